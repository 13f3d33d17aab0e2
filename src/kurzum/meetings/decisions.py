"""Decisions that are put into words, or proposed and agreed to."""

from kurzum.analysis import Analysis
from kurzum.meetings.findings import Finding, context, reply
from kurzum.meetings.speech import speech_of
from kurzum.meetings.statements import statements
from kurzum.meetings.wording.notation import SECTIONS, holds, opens


def decisions(analysis: Analysis) -> list[Finding]:
    """For use with `analysis.once`."""
    speech = analysis.once(speech_of)
    found: dict[int, Finding] = {}
    for statement in analysis.once(statements):
        unit = statement.unit
        if SECTIONS[statement.kind] != "decisions" or (unit in found and found[unit].firm):
            continue
        if statement.kind == "proposal":
            if speech.content[unit] and _is_agreed(analysis, unit):
                found[unit] = Finding(unit, context=context(analysis, unit))
            continue
        about = context(analysis, unit)
        if about in found and not speech.content[unit]:
            # "That's settled" adds nothing but certainty to the line before it.
            found[about] = Finding(about, context=found[about].context)
        else:
            found[unit] = Finding(unit, statement.firm, about)
    return list(found.values())


def _is_agreed(analysis: Analysis, unit: int) -> bool:
    speech = analysis.once(speech_of)
    wording = speech.wording
    turn = reply(analysis, unit)
    if not turn or any(speech.content[at] for at in range(unit + 1, turn[0])):
        return False
    said = "\n".join(map(speech.line, turn))
    return opens(f"(?:{wording.opener} )*(?:{wording.assent})$", said) and not holds(wording.objection, said)
