"""What a section may list, and how a line stands to the lines around it."""

from dataclasses import dataclass

from kurzum.analysis import Analysis
from kurzum.meetings.speech import speech_of
from kurzum.meetings.wording.notation import holds

# In units. Back-channels come between a line and its reply.
_REPLY_REACH, _REPLY_LENGTH, _CONTEXT_REACH = 4, 3, 6


@dataclass(frozen=True, slots=True)
class Finding:
    """A unit that a section may list. `context` is the unit that it refers to."""

    unit: int
    firm: bool = True
    context: int | None = None
    owner: str | None = None
    due: str | None = None
    inferred: bool = False


def reply(analysis: Analysis, unit: int) -> list[int]:
    """The first units of the next speaker's turn, if it comes soon. Without speakers, just the next units."""
    units, speech = analysis.document.units, analysis.once(speech_of)
    speaker = units[unit].speaker
    coming = [at for at in range(unit + 1, min(unit + 8, analysis.size)) if speech.line(at)]
    if speaker is None:
        return coming[:2]
    for place, at in enumerate(coming[:_REPLY_REACH]):
        if units[at].speaker != speaker:
            turn = coming[place : place + _REPLY_LENGTH]
            stop = next(
                (n for n, other in enumerate(turn) if units[other].speaker != units[at].speaker), None
            )
            return turn[:stop]
    return []


def context(analysis: Analysis, unit: int) -> int | None:
    """The line that a unit refers to, if it says too little by itself."""
    speech = analysis.once(speech_of)
    wording, content = speech.wording, speech.content
    leans = len(content[unit]) <= 3 and holds(wording.anaphor, speech.line(unit))
    if content[unit] and not leans:
        return None
    earlier = range(unit - 1, max(unit - _CONTEXT_REACH, 0) - 1, -1)
    # "Who makes the posters?" has a single word of content, and is all the context that its answer needs.
    telling = [at for at in earlier if len(content[at]) >= (1 if speech.asks(at) else 2)]
    finished = (at for at in telling if analysis.document.units[at].text.endswith((".", "?", "!", ",")))
    return next(finished, telling[0] if telling else None)


def repeats(analysis: Analysis, unit: int, other: int) -> bool:
    """Whether two units say much the same."""
    content = analysis.once(speech_of).content
    shared = len(content[unit] & content[other])
    return shared >= 2 and shared >= 0.7 * len(content[unit] | content[other])
