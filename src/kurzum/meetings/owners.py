"""Whose task it is, where the words say so."""

from kurzum.analysis import Analysis
from kurzum.meetings.people import Name, Names
from kurzum.meetings.speech import speech_of
from kurzum.meetings.statements import Statement
from kurzum.meetings.wording.notation import compiled, opens

# How many words from a cue its addressee may be named.
_REACH = 20


def subject(analysis: Analysis, statement: Statement) -> str | None:
    """The person before the verb, or after it as in "Das übernimmt Jörg"."""
    speech, names = analysis.once(speech_of), analysis.once(Names)
    first = statement.first
    before = names.ending_at(first - 1) if speech.runs_on(first - 1) else None
    after = None
    if speech.wording.inverts and speech.runs_on(first):
        skips = speech.words[first + 1] in ("sich", "dann", "das") and speech.runs_on(first + 1)
        after = names.starting_at(first + 1 + skips)
    if sure := next((name for name in (before, after) if name and name.is_sure), None):
        return sure.text
    if statement.force == "named":
        return None
    # A capital proves little at the start of a sentence, and nothing in German. The verb must help.
    needs_person = opens(speech.wording.person, speech.span(first, statement.last))
    if before and _may_act(analysis, before, statement, needs_person=needs_person):
        return before.text
    if not needs_person:
        return None
    if after:
        return after.text
    start = max(first - 4, speech.first[statement.unit])
    group = compiled(rf"{speech.wording.group}(?= \Z)").search(
        speech.text[speech.at[start] - 1 : speech.at[first]]
    )
    return names.spoken(first - len(group[0][1:].split()), first - 1) if group else None


def _may_act(analysis: Analysis, name: Name, statement: Statement, *, needs_person: bool) -> bool:
    speech = analysis.once(speech_of)
    if speech.wording.inverts:
        is_plain = speech.words[name.last].endswith(("ung", "keit", "heit", "ion", "en"))
        is_task = needs_person or (statement.force == "firm" and not is_plain)
        return speech.opens_clause(name.first) and is_task
    if speech.runs_on(name.first - 1):
        return speech.words[name.first - 1] not in ("the", "a", "our", "this")
    # "Customers will order more" is a forecast.
    is_plural = speech.words[name.last].endswith("s")
    return needs_person or (statement.force == "firm" and not is_plural)


def addressee(analysis: Analysis, first: int, last: int) -> str | None:
    """Who is called by name in the unit of these words, or in one of a word or two just before."""
    speech, names = analysis.once(speech_of), analysis.once(Names)
    units, unit = analysis.document.units, speech.unit[first]
    start, stop = speech.first[unit : unit + 2]
    if unit and units[unit - 1].speaker == units[unit].speaker and start - speech.first[unit - 1] <= 2:
        start = speech.first[unit - 1]
    for word in (
        *range(first - 1, max(first - _REACH, start) - 1, -1),
        *range(first, min(stop, last + _REACH)),
    ):
        is_next = word == first - 1 and speech.unit[word] == unit
        name = names.ending_at(word) if is_next or not speech.runs_on(word) else None
        if name is None or name.text == units[unit].speaker:
            continue
        if not speech.punctuated and name.is_sure and is_next:
            return name.text
        # A stranger's name at the start of a sentence looks like any other word, unless the request follows.
        follows_comma = speech.text[speech.at[name.first] - 1] == ","
        if speech.opens_clause(name.first) and (name.is_sure or is_next or follows_comma):
            return name.text
    return None


def mentioned(analysis: Analysis, statement: Statement) -> str | None:
    """The name in "Action item for Tomo" or "Let's have Tomo check"."""
    speech, names = analysis.once(speech_of), analysis.once(Names)
    for word in range(statement.first, min(statement.last + 2, speech.first[statement.unit + 1])):
        if word > statement.last and speech.words[word] in ("me", "mich", "i", "ich"):
            return analysis.document.units[statement.unit].speaker
        name = names.starting_at(word)
        is_announced = speech.words[word - 1] in ("for", "fuer", "have", "ask", "get")
        if name and (is_announced or (name.is_sure and statement.kind == "label")):
            return name.text
    return None
