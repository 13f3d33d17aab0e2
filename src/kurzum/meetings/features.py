"""What the trained part knows of each unit, in named groups. Nothing here depends on the meeting's subject."""

from collections.abc import Iterator

import numpy as np

from kurzum.analysis import Analysis
from kurzum.arrays import Bools, Floats, Ints, ratio, sums
from kurzum.meetings.actions import actions
from kurzum.meetings.decisions import decisions
from kurzum.meetings.questions import questions
from kurzum.meetings.speech import speech_of
from kurzum.meetings.wording.hints import HINTS
from kurzum.meetings.wording.notation import compiled

Named = Iterator[tuple[str, Floats | Ints | Bools]]
_AROUND = (
    "we-will",
    "we-want",
    "choose",
    "decide",
    "decided",
    "you-will",
    "work",
    "next-time",
    "task",
    "last-time",
    "summary",
    "talk",
    "number",
    "thanks",
    "yes",
    "okay",
    "we",
    "i",
    "you",
    "problem",
    "money",
)
# Hints that say how a thing is to be, or who is to do it.
_PRESCRIBING = (
    "we-will",
    "we-want",
    "we-need",
    "we-should",
    "we-are-doing",
    "we-not",
    "it-must",
    "it-will",
    "choose",
    "use",
    "drop",
    "decided",
)
_DIRECTING = ("i-will", "i-must", "you-will", "you-must", "you-two", "we-must", "we-will", "work", "ask")
# A regression cannot learn by itself that the same words count for more from the chair, or late in the meeting.
_PAIRS = (
    ("hints.prescribes", "speaker.chairs"),
    ("hints.prescribes", "importance.own"),
    ("hints.directs", "speaker.chairs"),
    ("position.late", "speaker.chairs"),
    ("position.late", "wording.decisions"),
    ("position.late", "wording.decisions-near"),
    ("position.late", "content.terms"),
)


def features(analysis: Analysis, importance: Floats) -> dict[str, Floats]:
    """Columns by `group.name`. `importance` is the default method's score."""
    groups = {
        "importance": _importance(importance),
        "wording": _wording(analysis),
        "hints": _hints(analysis),
        "around": _around(analysis),
        "position": _position(analysis),
        "content": _content(analysis),
        "subject": _subject(analysis, importance),
        "speaker": _speaker(analysis),
    }
    columns = {
        f"{group}.{name}": np.asarray(v, float) for group, named in groups.items() for name, v in named
    }
    return columns | {f"{one}*{other}": columns[one] * columns[other] for one, other in _PAIRS}


def _importance(scores: Floats) -> Named:
    relative = ratio(scores, scores.mean())
    yield "own", np.log(relative + 0.05)
    yield "before", _window(relative, -3, 0)
    yield "after", _window(relative, 1, 4)
    yield "near", _window(relative, -15, 16)


def _wording(analysis: Analysis) -> Named:
    for find in (decisions, actions, questions):
        force = np.zeros(analysis.size)
        for finding in analysis.once(find):
            force[finding.unit] = 1 if finding.firm else 0.5
        yield find.__name__, force
        yield f"{find.__name__}-near", _nearness(force, 6)


def hints(analysis: Analysis) -> dict[str, Floats]:
    """For use with `analysis.once`: 1 for each unit that holds the hint."""
    speech = analysis.once(speech_of)
    opens = np.array(speech.at)[speech.first]
    columns = {}
    for name, (english, german) in HINTS.items():
        pattern = compiled(german if analysis.language == "de" else english)
        columns[name] = np.zeros(analysis.size)
        columns[name][
            np.searchsorted(opens, [m.end() for m in pattern.finditer(speech.text)], "right") - 1
        ] = 1
    columns["prescribes"] = np.max([columns[name] for name in _PRESCRIBING], axis=0)
    columns["directs"] = np.max([columns[name] for name in _DIRECTING], axis=0)
    columns["asks"] = np.fromiter(map(speech.asks, range(analysis.size)), float)
    return columns


def _hints(analysis: Analysis) -> Named:
    hinted = analysis.once(hints)
    yield from hinted.items()
    # The one sum of a meeting is a result. One of fifty is a step in a calculation.
    for name in ("money", "number", "goal", "decided"):
        yield f"rare-{name}", hinted[name] / np.sqrt(max(hinted[name].sum() / 2, 1))


def _around(analysis: Analysis) -> Named:
    hinted = analysis.once(hints)
    for name in _AROUND:
        yield name, _nearness(hinted[name], 8)
    for name in ("decided", "summary", "decide", "last-time", "talk", "thanks"):
        yield f"after-{name}", _window(hinted[name], -25, 0) > 0
    yield "prescribes", _nearness(hinted["prescribes"], 5)
    yield "prescribes-far", _nearness(hinted["prescribes"], 25)
    yield "prescribes-before", _window(hinted["prescribes"], -1, 0)
    for name in ("agree", "but", "asks"):
        yield f"before-{name}", 4 * _window(hinted[name], 1, 5)
    for name in ("asks", "or"):
        yield f"answers-{name}", 2 * _window(hinted[name], -4, 0)
    yield "assent", _window(np.maximum(hinted["yes"], hinted["okay"]), 1, 5)


def _position(analysis: Analysis) -> Named:
    """By words, so that it does not matter how long the units are."""
    said = np.cumsum(analysis.words)
    share = ratio(said, said[-1])
    yield "late", share > 0.5
    for point in (0.0, 0.1, 0.3, 0.5, 0.7, 0.85, 0.95, 1.0):
        yield f"at-{point}", np.exp(-np.abs(share - point) / (0.05 if point in (0, 0.95, 1) else 0.12))


def _mentions(analysis: Analysis) -> tuple[Ints, Ints, Ints, Ints]:
    """For each term in each unit: the term, the unit, how many units hold the term, and how many came before."""
    content = analysis.once(speech_of).content
    ids = {stem: number for number, stem in enumerate(sorted(set[str]().union(*content)))}
    pairs = np.sort(np.array([ids[s] << 32 | at for at, stems in enumerate(content) for s in stems], np.intp))
    term, unit = pairs >> 32, pairs & 0xFFFFFFFF
    return term, unit, np.bincount(term)[term], np.arange(len(term)) - np.searchsorted(term, term)


def _content(analysis: Analysis) -> Named:
    """How much a unit says, and whether it is the first or the last word on its subject."""
    (term, unit, count, nth), size = analysis.once(_mentions), analysis.size
    place = np.cumsum(analysis.words)[unit]
    since = np.where(nth > 0, np.diff(place, prepend=0), np.inf)
    until = np.append(since[1:], np.inf)[: len(since)]
    weight = np.log(count)
    terms = sums(unit, count > 0, size)
    yield "words", np.log1p(analysis.words)
    yield "long", np.log(np.maximum(analysis.words / 18, 1))
    yield "terms", np.log1p(terms)
    yield "none", terms == 0
    yield "density", terms / (analysis.words + 3)
    yield "recurring", np.log1p(sums(unit, weight, size))
    yield "lone", sums(unit, count == 1, size) / (terms + 1)
    yield "first", np.log1p(sums(unit, weight * (nth == 0), size))
    yield "fresh", np.log1p(sums(unit, weight * (since > 400), size))
    yield "closing", np.log1p(sums(unit, weight * (until > 400), size))
    yield "discussed", np.log1p(sums(unit, np.log1p(nth), size))
    yield "echoed", np.log1p(sums(unit, until < 60, size))
    yield "echoing", np.log1p(sums(unit, since < 60, size))
    prescribes = analysis.once(hints)["prescribes"][unit]
    yield (
        "prescribed",
        np.log1p(sums(unit, (sums(term, prescribes, 0)[term] - prescribes) / (count + 3), size)),
    )
    yield "near", _window(terms, -8, 9) / (_window(analysis.words.astype(float), -8, 9) + 1)


def _subject(analysis: Analysis, importance: Floats) -> Named:
    """How far the talk about a unit's terms has come, and in what kind of line they stand elsewhere."""
    (term, unit, count, nth), size = analysis.once(_mentions), analysis.size
    recurs, terms = count > 2, sums(unit, count > 0, size)
    yield "progress", sums(unit, recurs * nth / count, size) / (sums(unit, recurs, size) + 1)
    yield "last", np.log1p(sums(unit, (count - nth == 1) * np.log1p(nth), size))
    said = np.cumsum(analysis.words)
    kinds = {
        "prescribing": analysis.once(hints)["prescribes"],
        "important": importance,
        "opening": said < 0.1 * said[-1],
        "short": analysis.words < 6,
    }
    for name, kind in kinds.items():
        own = kind[unit].astype(float)
        relative = ratio(own, own.sum() / max(len(own), 1))
        # Three average mentions are added, so that a rare term counts as an average one.
        elsewhere = (sums(term, relative, 0)[term] - relative + 3) / (count + 2)
        yield name, sums(unit, np.log(elsewhere), size) / (terms + 1)


def _speaker(analysis: Analysis) -> Named:
    """Whoever opens and closes a meeting is taken to chair it."""
    names = [unit.speaker for unit in analysis.document.units]
    ids = {name: number for number, name in enumerate(dict.fromkeys(names))}
    speaker, words, known = np.array([ids[name] for name in names]), analysis.words, len(ids) > 1
    share = np.cumsum(words) / max(words.sum(), 1)
    edges = sums(speaker, words * ((share < 0.06) | (share > 0.94)), len(ids))
    yield "known", np.full(analysis.size, known)
    yield "chairs", known * (speaker == edges.argmax())
    yield "share", known * ratio(sums(speaker, words, len(ids)), words.sum())[speaker]
    changes = np.diff(speaker, prepend=speaker[0]) != 0
    yield "takes-over", changes
    yield "hands-over", np.append(changes[1:], False)
    yield "changes-near", _window(changes.astype(float), -12, 13)
    # A presentation reports. It takes several voices to decide.
    yield "holds-floor", known * _own_share(speaker, words, -30, 31)
    yield "goes-on", known * _own_share(speaker, words, 1, 6)
    yield "words-before", np.log1p(_window(words.astype(float), -5, 0))


def _own_share(speaker: Ints, words: Ints, first: int, stop: int) -> Floats:
    """The share of the words in each unit's window that its own speaker says."""
    size = len(speaker)
    own = np.zeros(size)
    for step in range(first, stop):
        other = np.arange(size) + step
        inside = (other >= 0) & (other < size)
        own += inside * (speaker.take(other, mode="clip") == speaker) * words.take(other, mode="clip")
    return own / (stop - first) / (_window(words.astype(float), first, stop) + 0.1)


def _window(values: Floats, first: int, stop: int) -> Floats:
    """The sum over the units from `first` to before `stop`, counted from each unit, per unit of the window."""
    total, index = np.append(0.0, np.cumsum(values)), np.arange(len(values))
    inside: Floats = total.take(index + stop, mode="clip") - total.take(index + first, mode="clip")
    return inside / (stop - first)


def _nearness(values: Floats, reach: int) -> Floats:
    """How much of it there is in the other units within reach."""
    return np.log1p(np.maximum(_window(values, -reach, reach + 1) * (2 * reach + 1) - values, 0))
