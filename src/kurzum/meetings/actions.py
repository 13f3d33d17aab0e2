"""Tasks that are put into words, with who is to do them and by when."""

from dataclasses import replace

from kurzum.analysis import Analysis
from kurzum.meetings.findings import Finding, context, reply
from kurzum.meetings.owners import addressee, mentioned, subject
from kurzum.meetings.people import Names
from kurzum.meetings.speech import speech_of
from kurzum.meetings.statements import Statement, due_date, statements
from kurzum.meetings.wording.notation import SECTIONS, holds, opens


def actions(analysis: Analysis) -> list[Finding]:
    """For use with `analysis.once`. A request and the promise that answers it are one action."""
    found: dict[int, Finding] = {}
    request_before: dict[int, int] = {}
    for statement in analysis.once(statements):
        unit = statement.unit
        finding = _finding(analysis, statement) if SECTIONS[statement.kind] == "actions" else None
        if finding is None:
            continue
        request = request_before.get(unit) if statement.kind == "promise" else None
        if request is not None and _only_accepts(analysis, unit, request):
            asked = found[request]
            found[request] = replace(
                asked, firm=True, owner=finding.owner or asked.owner, due=finding.due or asked.due
            )
            continue
        if unit not in found or _detail(finding) > _detail(found[unit]):
            found[unit] = finding
        if statement.kind != "promise":
            request_before.update(dict.fromkeys(reply(analysis, unit), unit))
    return list(found.values())


def action_in(analysis: Analysis, unit: int) -> Finding:
    """Owner, date and context of any unit that is taken for an action."""
    speech = analysis.once(speech_of)
    first, last = speech.first[unit], speech.first[unit + 1] - 1
    if last < first:
        return Finding(unit, firm=False)
    you = next(
        (word for word in range(first, last + 1) if opens(speech.wording.you, speech.words[word])), None
    )
    owner = None if you is None else addressee(analysis, you, you)
    return Finding(unit, False, context(analysis, unit), owner, due_date(analysis, first, last))


def _detail(finding: Finding) -> tuple[bool, bool, bool]:
    return finding.firm, finding.owner is not None, finding.due is not None


def _finding(analysis: Analysis, statement: Statement) -> Finding | None:
    unit, firm = statement.unit, statement.firm
    if statement.kind == "promise":
        owner = analysis.document.units[unit].speaker
    elif statement.kind == "assignment":
        if (owner := subject(analysis, statement)) is None:
            return None
    elif statement.kind in ("request", "order"):
        speech = analysis.once(speech_of)
        turn = reply(analysis, unit)
        said = "\n".join(map(speech.line, turn))
        if opens(speech.wording.refusal, said) or holds(speech.wording.done, said):
            return None
        owner = addressee(analysis, statement.first, statement.last)
        if statement.force == "named" and owner not in analysis.once(Names).speakers:
            return None
        accepts = turn and turn[0] <= unit + 2 and opens(speech.wording.acceptance, said)
        owner = owner or (analysis.document.units[turn[0]].speaker if accepts else _listener(analysis, unit))
    else:
        owner = mentioned(analysis, statement)
    return Finding(unit, firm, context(analysis, unit), owner, statement.due)


def _listener(analysis: Analysis, unit: int) -> str | None:
    """The other one of two people."""
    speakers, speaker = analysis.once(Names).speakers, analysis.document.units[unit].speaker
    return next(name for name in speakers if name != speaker) if speaker and len(speakers) == 2 else None


def _only_accepts(analysis: Analysis, unit: int, request: int) -> bool:
    """Whether a promise takes on what was asked, and names no task of its own."""
    speech = analysis.once(speech_of)
    own = speech.content[unit] - speech.content[request]
    line = speech.line(unit)
    return len(own) <= holds(speech.wording.due, line) + holds(speech.wording.anaphor, line)
