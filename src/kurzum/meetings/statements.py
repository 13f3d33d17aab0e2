"""Explicit wording that means what it says: not negated, supposed, asked about, or talk about the talk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kurzum.analysis import Analysis
from kurzum.meetings.speech import Speech, speech_of
from kurzum.meetings.wording.notation import SECTIONS, Cue, Force, Kind, closes, compiled, holds, opens

# How far from a cue its sentence is read, in words. Without punctuation nothing else tells where it ends.
_REACH = {True: 25, False: 8}
_DOTTED = re.compile(r"(?:\d\. ?|zum |am |de[mn] )\d\d?\.$")


@dataclass(frozen=True, slots=True)
class Statement:
    """A cue in its place. `first` and `last` number the words of `Speech`."""

    kind: Kind
    force: Force
    unit: int
    first: int
    last: int
    due: str | None

    @property
    def firm(self) -> bool:
        return self.force != "loose" or self.due is not None


@dataclass(frozen=True, slots=True)
class _Sentence:
    """The words before a cue, the cue, the rest of its clause, and the rest of its thought."""

    before: str
    cue: str
    clause: str
    after: str
    asked: bool
    # Whether a comma stands right before the cue.
    parted: bool
    # Whether the speaker breaks off before the object, as in "I'll check with my".
    broken: bool


def statements(analysis: Analysis) -> list[Statement]:
    """For use with `analysis.once`. In spoken order."""
    return sorted(_statements(analysis), key=lambda found: (found.first, not found.firm))


def ruled_out(analysis: Analysis) -> set[int]:
    """For use with `analysis.once`: units that suppose something, or say that it is done."""
    speech = analysis.once(speech_of)
    pattern = compiled(f"{speech.wording.condition}|{speech.wording.done}")
    return {speech.unit[speech.word_at(match.end() - 1)] for match in pattern.finditer(speech.text)}


def _statements(analysis: Analysis) -> Iterator[Statement]:
    speech = analysis.once(speech_of)
    dated = {
        speech.unit[speech.word_at(m.end() - 1)] for m in compiled(speech.wording.due).finditer(speech.text)
    }
    for cue in speech.wording.cues:
        pattern = compiled(cue.pattern)
        # Dated wording is wide and slow to match, so it is only sought where there is a date.
        spans = (
            [_span(speech, unit) for unit in sorted(dated)]
            if cue.force == "dated"
            else [(0, len(speech.text))]
        )
        for match in (match for span in spans for match in pattern.finditer(speech.text, *span)):
            first, last = speech.word_at(match.start() + 1), speech.word_at(match.end() - 1)
            sentence = _sentence(analysis, first, last)
            if _is_cancelled(speech, cue, sentence):
                continue
            due = due_date(analysis, first, last) if SECTIONS[cue.kind] == "actions" else None
            if due or cue.force != "dated":
                yield Statement(cue.kind, cue.force, speech.unit[first], first, last, due)


def _span(speech: Speech, unit: int) -> tuple[int, int]:
    return speech.at[speech.first[unit]] - 1, speech.at[speech.first[unit + 1]]


def _sentence(analysis: Analysis, first: int, last: int) -> _Sentence:
    speech, units = analysis.once(speech_of), analysis.document.units
    wording, reach = speech.wording, _REACH[speech.punctuated]
    start, end = speech.at[first], speech.at[last + 1] - 1
    *earlier, before = speech.text[speech.at[max(first - reach, 0)] : start].split("\n")
    unit = speech.unit[first]
    opens_unit = earlier and speech.at[speech.first[unit]] == start - len(before)
    if opens_unit and units[unit - 1].text.endswith(",") and units[unit - 1].speaker == units[unit].speaker:
        before = f"{earlier[-1]},{before}"
    before = f"\n{before[:-1]}\n"
    before = before[max((m.end() for m in compiled(wording.turn).finditer(before)), default=0) :].strip()
    rest = speech.text[end : speech.at[min(last + 1 + reach, len(speech.words))]].partition("\n")[0]
    tagged = holds(f"^(?:{wording.tag})(?=\\n)", rest)
    turn = compiled(wording.turn).search(f"{rest}\n")
    after = rest[: turn.start()] if turn else rest
    return _Sentence(
        before=before.lstrip(","),
        cue=speech.text[start:end],
        clause=after.partition(",")[0].strip(),
        after=after,
        asked=end + len(rest) in speech.asked and not tagged,
        parted=speech.text[start - 1] == ",",
        broken=speech.punctuated and len(rest.split()) <= 2 and closes("the|my|our|your|a|an", rest),
    )


def _is_cancelled(speech: Speech, cue: Cue, sentence: _Sentence) -> bool:
    wording = speech.wording
    if sentence.asked and cue.kind not in ("request", "proposal"):
        return True
    if sentence.broken:
        return True
    if cue.kind == "open":
        return holds(wording.premises, f"{sentence.before[-20:]} {sentence.cue}")
    if not sentence.parted and closes(wording.embedding, sentence.before):
        return True
    # A request may well have a "maybe" or an "if you have time".
    supposed = cue.kind != "request"
    harmless = compiled(wording.harmless)
    before = harmless.sub("", f"\n{sentence.before}\n").strip()
    if cue.kind == "decided" and not speech.punctuated:
        # What has been decided depends on no earlier "if", and without marks that may be another sentence's.
        before = " ".join(before.split()[-2:])
    if supposed and holds(wording.supposing, before):
        return True
    if cue.kind in ("decided", "label"):
        # "The buttons we agreed on" only mentions a decision.
        is_relative = sentence.cue.startswith("we ") and sentence.clause in ("", "on", "upon")
        return is_relative and not sentence.parted and closes("the (?:@ )?@(?: that)?", sentence.before)
    if supposed and holds(wording.condition, harmless.sub("", f"\n{sentence.cue}{sentence.after}\n")):
        return True
    whole = f"{sentence.cue} {sentence.clause}".strip()
    is_talk = holds(wording.talk, whole) and not holds(wording.deadline, whole)
    return is_talk or holds(wording.denial, sentence.clause) or holds(wording.denial, sentence.cue)


def due_date(analysis: Analysis, first: int, last: int) -> str | None:
    """The date that goes with these words, as it was spoken. A deadline wins over any other."""
    speech = analysis.once(speech_of)
    wording = speech.wording
    sentence = _sentence(analysis, first, last)
    start = speech.at[first] - 1
    end = start + 1 + len(sentence.cue) + len(sentence.after)
    found = []
    for match in compiled(wording.due).finditer(
        speech.text, max(start - len(sentence.before) - 1, 0), end + 60
    ):
        leads = start - 12 <= match.end() <= start
        if match.start() >= end or (match.end() <= start and not leads):
            continue
        binding = opens(wording.deadline, match[0][1:])
        if binding or not closes(wording.other_date, speech.text[max(match.start() - 40, 0) : match.start()]):
            found.append((not binding, match.start() + 1, match.end() - 1))
    if not found:
        return None
    a, b = map(speech.word_at, min(found)[1:])
    text = analysis.document.units[speech.unit[a]].text
    # The last period of "30.11." or "zum 20." belongs to the date.
    dotted = _DOTTED.search(text[speech.start[a] : speech.end[b] + 1])
    return " ".join(text[speech.start[a] : speech.end[b] + bool(dotted)].split())
