"""Fitting the trained part of the minutes, from the train splits of AMI and ICSI."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from kurzum.analysis import Analysis
from kurzum.arrays import Bools, Floats, ranking
from kurzum.document import Document
from kurzum.meetings.features import features
from kurzum.meetings.model import WEIGHTS, Model, save, shipped
from kurzum.pipeline.summaries import score
from kurzum.training.corpora import records

# The annotators' name for each section. They have no open questions, and problems come nearest.
LABELS = {"decisions": "decisions", "actions": "actions", "questions": "problems"}
SUREST, FOLDS = 5, 5
# scikit-learn's C: the larger, the less the weights are shrunk.
_FREEDOM = {"decisions": 0.08, "actions": 0.02, "questions": 0.02}
_PROBLEM_WEIGHT, _USUAL_LINKS = 3.0, 9
# ICSI has no label for actions, and files tasks under decisions. A small weight keeps the fit from being all AMI's.
_ICSI_WEIGHT = {"decisions": 0.2, "actions": 0.5, "questions": 0.5}
# The threshold gives up this share of the hits among the surest, for the sake of fewer wrong items.
_LOST_HITS = 0.01
# Many of the surest decisions are not fit to list, and the next in line need room below them.
_MARGIN = {"decisions": 0.6, "actions": 1.0}


@dataclass(frozen=True, slots=True)
class Meeting:
    """Meetings of one `series` have the same people and subject, and are never split between folds."""

    corpus: str
    series: str
    columns: dict[str, Floats]
    linked: dict[str, Bools]
    is_copy: bool = False


def fit(corpora: Path) -> None:
    """Refit and overwrite the shipped weights. Run it after every refit of `auto`, whose score is a feature."""
    known = [*meetings(corpora, "ami"), *meetings(corpora, "icsi")]
    names = list(known[0].columns)
    save({section: _with_threshold(known, section, names) for section in LABELS}, WEIGHTS)
    shipped.cache_clear()


def documents(corpora: Path, corpus: str, split: str) -> Iterator[Document]:
    return map(Document.from_dict, records(corpora, corpus, split))


def linked_to(document: Document, section: str) -> Bools:
    marks = document.gold.marks if document.gold else ()
    return np.array([LABELS[section] in (mark.sections or ()) for mark in marks])


def meetings(corpora: Path, corpus: str) -> Iterator[Meeting]:
    """The train split, and every other meeting once more as a file without speakers would have it."""
    for number, document in enumerate(documents(corpora, corpus, "train")):
        linked = {section: linked_to(document, section) for section in LABELS}
        series = str(document.id)[: 6 if corpus == "ami" else 3]
        # Shifted with each four, or the copies would all be of the same two stages of AMI's series.
        for version in (document, without_speakers(document))[: 1 + (number + number // 4) % 2]:
            analysis = Analysis(version)
            yield Meeting(
                corpus, series, features(analysis, score(analysis)), linked, version is not document
            )


def without_speakers(document: Document) -> Document:
    units = tuple(replace(unit, speaker=None, start=None, end=None) for unit in document.units)
    return replace(document, units=units)


def fitted(known: Sequence[Meeting], section: str, names: Sequence[str]) -> Model:
    """A model without a threshold."""
    from sklearn.linear_model import LogisticRegression

    weight = {"ami": 1.0, "icsi": _ICSI_WEIGHT[section]}
    known = [meeting for meeting in known if weight[meeting.corpus]]
    table = np.hstack([[meeting.columns[name] for name in names] for meeting in known]).T
    linked = np.concatenate([meeting.linked[section] for meeting in known])
    weights = np.concatenate([weight[m.corpus] / (1 + m.is_copy) * _unit_weights(m, section) for m in known])
    # Dividing by the whole deviation would let a rare phrase take a large weight from a few examples.
    mean, scale = table.mean(axis=0), np.sqrt(table.std(axis=0)) + 0.05
    table -= mean
    table /= scale
    regression = LogisticRegression(C=_FREEDOM[section], max_iter=500)
    regression.fit(table, linked, sample_weight=weights)
    slopes = regression.coef_[0] / scale
    bias = float(regression.intercept_[0] - slopes @ mean)
    return Model(dict(zip(names, slopes.round(4).tolist(), strict=True)), round(bias, 4), 0.0)


def _unit_weights(meeting: Meeting, section: str) -> Floats:
    if section == "decisions":
        # Lines about problems look most like decisions, so telling the two apart counts for more.
        weights = np.where(meeting.linked["questions"], _PROBLEM_WEIGHT, 1.0)
        # Some annotators link thirty lines and some three. Neither should have the say.
        linked = meeting.linked[section]
        return np.where(linked, (_USUAL_LINKS / max(linked.sum(), 3)) ** 0.6, weights)
    if section == "actions" and meeting.corpus == "icsi":
        # Only its lines that are surely no tasks can be learned from.
        return np.where(meeting.linked["decisions"] | (meeting.columns["wording.actions"] > 0), 0.0, 1.0)
    return np.ones(len(meeting.linked[section]))


def held_out(
    known: Sequence[Meeting], section: str, names: Sequence[str]
) -> Iterator[tuple[Meeting, Floats]]:
    """Each meeting with its chances by a model that has not seen its series."""
    series = sorted({meeting.series for meeting in known})
    for fold in range(FOLDS):
        left_out = series[fold::FOLDS]
        model = fitted([meeting for meeting in known if meeting.series not in left_out], section, names)
        yield from ((m, model.chances(m.columns)) for m in known if m.series in left_out and not m.is_copy)


def _with_threshold(known: Sequence[Meeting], section: str, names: Sequence[str]) -> Model:
    model = fitted(known, section, names)
    if section == "questions":
        # Questions are only ranked: a problem is too often no question at all.
        return Model(model.weights, model.bias, 1.0)
    hits = [
        chances[unit]
        for meeting, chances in held_out(known, section, names)
        for unit in ranking(chances)[:SUREST]
        if meeting.corpus == "ami" and meeting.linked[section][unit]
    ]
    return Model(model.weights, model.bias, round(_MARGIN[section] * float(np.quantile(hits, _LOST_HITS)), 4))
