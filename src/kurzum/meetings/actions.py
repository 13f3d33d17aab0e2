"""Tasks that are put into words, with who is to do them and by when."""

from dataclasses import replace

from kurzum.analysis import Analysis
from kurzum.meetings.findings import Finding, context, reply
from kurzum.meetings.people import Names
from kurzum.meetings.speech import speech_of
from kurzum.meetings.statements import Statement, due_date, statements
from kurzum.meetings.wording.notation import SECTIONS, compiled, holds, opens

# How many words before a cue its addressee may be named.
_ADDRESS_REACH = 14


def actions(analysis: Analysis) -> list[Finding]:
    """For use with `analysis.once`. A request and the promise that answers it are one action."""
    found: dict[int, Finding] = {}
    answered: dict[int, int] = {}
    for statement in analysis.once(statements):
        unit = statement.unit
        if SECTIONS[statement.kind] != "actions":
            continue
        finding = _finding(analysis, statement)
        if finding is None:
            continue
        if statement.kind == "promise" and unit in answered and _only_accepts(analysis, unit, answered[unit]):
            asked = found[answered[unit]]
            found[asked.unit] = replace(asked, firm=True, owner=finding.owner, due=finding.due or asked.due)
            continue
        known = found.get(unit)
        if known is None or _detail(finding) > _detail(known):
            found[unit] = finding
        if statement.kind != "promise":
            answered.update(dict.fromkeys(reply(analysis, unit), unit))
    return list(found.values())


def inferred_action(analysis: Analysis, unit: int) -> Finding:
    """Owner and date for a unit that has no explicit wording."""
    speech = analysis.once(speech_of)
    first = speech.first[unit]
    owner = None
    if holds(speech.wording.you, speech.line(unit)):
        owner = _addressee(analysis, first, speech.first[unit + 1] - 1)
    due = due_date(analysis, first, speech.first[unit + 1] - 1)
    return Finding(unit, False, context(analysis, unit), owner, due, inferred=True)


def _detail(finding: Finding) -> tuple[bool, bool, bool]:
    return finding.firm, finding.owner is not None, finding.due is not None


def _finding(analysis: Analysis, statement: Statement) -> Finding | None:
    unit, firm = statement.unit, statement.firm
    if statement.kind == "promise":
        owner = analysis.document.units[unit].speaker
    elif statement.kind == "assignment":
        owner = _subject(analysis, statement)
        if owner is None:
            return None
    else:
        speech = analysis.once(speech_of)
        wording, turn = speech.wording, reply(analysis, unit)
        said = "\n".join(map(speech.line, turn))
        is_asked = statement.kind in ("request", "order")
        if is_asked and (opens(wording.refusal, said) or holds(wording.done, said)):
            return None
        if statement.kind == "label":
            owner = _mentioned(analysis, statement)
        else:
            owner = _addressee(analysis, statement.first, statement.last) if is_asked else None
        if owner is None and is_asked and turn and turn[0] == unit + 1 and opens(wording.acceptance, said):
            owner = analysis.document.units[turn[0]].speaker
    return Finding(unit, firm, context(analysis, unit), owner, statement.due)


def _only_accepts(analysis: Analysis, unit: int, request: int) -> bool:
    """Whether a promise takes on what was asked, and names no task of its own."""
    speech = analysis.once(speech_of)
    own = speech.content[unit] - speech.content[request]
    dated = holds(speech.wording.due, speech.line(unit))
    return len(own) <= dated + holds(speech.wording.anaphor, speech.line(unit))


def _subject(analysis: Analysis, statement: Statement) -> str | None:
    """The person before the verb, or after it as in "Das übernimmt Jörg"."""
    speech, names = analysis.once(speech_of), analysis.once(Names)
    wording, first = speech.wording, statement.first
    before, after = first - 1, min(first + 1, len(speech.words) - 1)
    has_before = speech.text[speech.at[first] - 1] == " "
    has_after = analysis.language == "de" and speech.text[speech.at[after] - 1] == " "
    if has_after and speech.words[after] == "sich" and speech.text[speech.at[after + 1] - 1] == " ":
        after += 1
    if has_before and (owner := names.participant(before)):
        return owner
    needs_person = opens(wording.person, speech.text[speech.at[first] : speech.at[statement.last + 1] - 1])
    if has_before and (owner := names.anyone(before)):
        # A capital proves little at the start of a sentence, and nothing in German.
        lead = speech.text[max(speech.at[before] - 40, 0) : speech.at[before]]
        is_bare = holds(f"^(?:{wording.opener} )*_", f"_ {lead}_"[2:] if len(lead) < 40 else f"x{lead}_")
        if names.is_titled(before) or " " in owner or (is_bare and (needs_person or statement.due)):
            return owner
        if (
            analysis.language == "en"
            and not names.is_plural(before)
            and not holds("(?:the|a|our|this) _", f"{lead}_")
        ):
            return owner
    if has_after and (owner := names.participant(after)):
        return owner
    if has_after and needs_person:
        titled = names.is_title(after) and speech.text[speech.at[after + 1] - 1] == " "
        if owner := names.anyone(after + titled):
            return owner
    if has_before and needs_person:
        lead = speech.text[speech.at[max(first - 4, speech.first[statement.unit])] - 1 : speech.at[first]]
        if group := compiled(f"{wording.group}(?= \\Z)").search(lead):
            return names.spoken(first - len(group[0][1:].split()), before)
    return None


def _addressee(analysis: Analysis, first: int, last: int) -> str | None:
    """Who is called by name, just before these words or at the end of their sentence."""
    speech, names = analysis.once(speech_of), analysis.once(Names)
    units, unit = analysis.document.units, speech.unit[first]
    speaker, stop = units[unit].speaker, speech.first[unit + 1]
    nearby = [*range(first - 1, max(first - _ADDRESS_REACH, 0) - 1, -1), *range(first, min(stop, last + 25))]
    for word in nearby:
        if units[speech.unit[word]].speaker != speaker or speech.unit[word] < unit - 1:
            continue
        if (name := _called(analysis, word, is_next_to_cue=word == first - 1)) and name != speaker:
            return name
    if speaker and len(names.speakers) == 2:
        return next(name for name in names.speakers if name != speaker)
    return None


def _called(analysis: Analysis, word: int, *, is_next_to_cue: bool) -> str | None:
    """The name that ends with this word, if it stands apart as a name that is called out does."""
    speech, names = analysis.once(speech_of), analysis.once(Names)
    mark = speech.text[speech.at[word + 1] - 1]
    if mark == " ":
        is_first = speech.text[speech.at[word] - 1] != " " or not speech.punctuated
        return names.participant(word) if is_next_to_cue and is_first else None
    name = names.anyone(word)
    if name is None:
        return None
    first = word
    while speech.text[speech.at[first] - 1] == " " and word - first < 3 and names.is_part(first - 1):
        first -= 1
    lead = speech.text[speech.at[max(first - 3, 0)] - 1 : speech.at[first]]
    if not holds(f"^(?:{speech.wording.opener} )*_", f"x{lead}_"):
        return None
    # A stranger's name at the start of a sentence looks like any other word, unless the request follows.
    return name if names.participant(word) or is_next_to_cue or lead.endswith(",") else None


def _mentioned(analysis: Analysis, statement: Statement) -> str | None:
    """The name that follows a label, as in "Action item for Tomo"."""
    speech, names = analysis.once(speech_of), analysis.once(Names)
    word = statement.last + 1
    if word >= speech.first[statement.unit + 1]:
        return None
    if speech.words[word] in ("me", "mich", "i", "ich"):
        return analysis.document.units[statement.unit].speaker
    return names.anyone(word) if speech.words[statement.last] in ("for", "fuer") else names.participant(word)
