"""A labelled meeting as the readers would give it: written out as Zoom's WebVTT, and read back."""

from collections import defaultdict, deque
from collections.abc import Iterator
from textwrap import wrap

from kurzum.readers import read_text
from kurzum.training.corpora import Record

CAPTION_WIDTH = 42


def read_back(record: Record, width: int | None = None) -> Record:
    """The meeting in the readers' longer units, whose `votes` are their share of relevant words.

    Each act is a cue, or is cut into cues of `width` characters, which hides where it began.
    """
    acts = sorted((act for act in record["units"] if "start" in act), key=lambda act: act["start"])
    cues = (
        cue for _, cue in sorted((cue for act in acts for cue in _cues(act, width)), key=lambda cue: cue[0])
    )
    units = read_text("\n\n".join(["WEBVTT", *cues]), language=record["language"]).to_dict()["units"]
    # Each speaker's words keep their order, so the nth "the" of theirs is still the nth.
    votes: defaultdict[tuple[str | None, str], deque[int]] = defaultdict(deque)
    for act in acts:
        for word in act["text"].split():
            votes[act["speaker"], word].append(act["votes"])
    for unit in units:
        waiting = [votes[unit.get("speaker"), word] for word in unit["text"].split()]
        unit["votes"] = sum(queue.popleft() for queue in waiting if queue) / len(waiting)
    return {**record, "units": units}


def _cues(act: Record, width: int | None) -> Iterator[tuple[float, str]]:
    lines = wrap(act["text"], width, break_on_hyphens=False) if width else [act["text"]]
    for number, line in enumerate(lines):
        start, end = (
            act["start"] + (act["end"] - act["start"]) * n / len(lines) for n in (number, number + 1)
        )
        yield start, f"{_time(start)} --> {_time(end)}\n{act['speaker']}: {line}"


def _time(seconds: float) -> str:
    return f"{seconds // 3600:02.0f}:{seconds // 60 % 60:02.0f}:{seconds % 60:06.3f}"
