"""Training examples for `auto`: the licensed train splits, and copies of them as real files would look."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.features import features
from kurzum.arrays import Floats, ratio
from kurzum.document import Document
from kurzum.evaluation.rouge import stems_of
from kurzum.training.captions import CAPTION_WIDTH, read_back
from kurzum.training.corpora import Record, records
from kurzum.training.descent import Examples

OPEN_GENRES = ("academic", "bio", "court", "interview", "news", "voyage")
# The mean target of a document, whatever the length of its reference.
_MEAN_OVERLAP = 0.12
# About three words in ten of a meeting are in relevant units.
_USUAL_LOGIT = -0.85


@dataclass(frozen=True, slots=True)
class Sample:
    """A document JSON whose `votes` are each unit's share of relevant words."""

    corpus: str
    record: Record
    weight: float


def samples(corpora: Path) -> Iterator[Sample]:
    for corpus, weight in (("ami", 1.0), ("icsi", 2.0)):
        for number, record in enumerate(records(corpora, corpus)):
            yield from _meeting(Sample(corpus, record, weight), number)
    for corpus, weight in (("dewiki-lead", 1.0), ("klexikon", 0.6), ("gum", 4.0)):
        for number, record in enumerate(records(corpora, corpus)):
            if record.get("genre", OPEN_GENRES[0]) in OPEN_GENRES:
                yield from _text(Sample(corpus, record, weight), number)


def _meeting(sample: Sample, number: int) -> Iterator[Sample]:
    whole = read_back(sample.record, CAPTION_WIDTH if number % 5 else None)
    yield sample
    yield _copy(sample, whole, 0.6)
    yield _copy(sample, _unpunctuated(sample.record), 0.3)
    missing = [("speaker",), ("speaker", "start", "end"), ("start", "end")][number // 3 % 3]
    yield _copy(sample, _without([whole, _unpunctuated(whole), sample.record][number % 3], *missing), 0.3)


def _text(sample: Sample, number: int) -> Iterator[Sample]:
    yield sample
    untitled = {**sample.record, "title": None}
    yield _copy(sample, _without(untitled, "paragraph") if number % 3 == 0 else untitled, 0.5)
    if sample.corpus == "gum" and sample.record["kind"] == "document":
        # This corpus keeps headlines, dates and captions as units. Pasted text has none, and readers mark them.
        body = [unit for unit in sample.record["units"] if re.search(r"[.!?]\W*$", unit["text"])]
        share = 2.0 if sample.record["genre"] == "news" else 0.5
        yield _copy(sample, {**sample.record, "units": body}, share)
        yield _copy(sample, {**untitled, "units": body}, share)


def examples_of(sample: Sample) -> Examples:
    """Output 0 is the overlap per word with written summaries. Output 1, for dialogues, is relevance."""
    record = sample.record
    analysis = Analysis(Document.from_dict(_without(record, "votes")))
    columns = features(analysis)
    words = analysis.words
    share = np.minimum(words, 20) / np.minimum(words, 20).sum()
    targets, weights, offsets = [_overlap(record, analysis.language)], [share], [np.zeros(analysis.size)]
    if analysis.document.kind == "dialogue":
        voted = "votes" in record["units"][0]
        targets.append(np.array([unit.get("votes", 0) for unit in record["units"]]))
        weights = [share * (0.5 if voted else 0.25), share * voted]
        rate = np.clip(np.average(targets[1], weights=share), 0.02, 0.9)
        offsets.append(np.full(analysis.size, np.log(rate / (1 - rate)) - _USUAL_LOGIT))
    arrays = list(columns.values()), targets, sample.weight * np.array(weights), offsets
    return Examples(tuple(columns), *(np.array(array, np.float32).T for array in arrays))


def _copy(sample: Sample, record: Record, share: float) -> Sample:
    return replace(sample, record=record, weight=sample.weight * share)


def _without(record: Record, *keys: str) -> Record:
    return {**record, "units": [{k: v for k, v in unit.items() if k not in keys} for unit in record["units"]]}


def _unpunctuated(record: Record) -> Record:
    units = [{**unit, "text": re.sub(r"[.,?!]", "", unit["text"].lower())} for unit in record["units"]]
    return {**record, "units": units}


def _overlap(record: Record, language: str) -> Floats:
    """How much of each unit's words and word pairs would count toward ROUGE, against the document's mean."""
    units = [stems_of(unit["text"], language) for unit in record["units"]]
    reference = stems_of(record["references"][0], language)
    sizes = np.array([len(unit) for unit in units])
    rate = len(reference) / sizes.sum()
    pairs = [list(pairwise(unit)) for unit in units]
    total = _matches(units, reference, rate) + 2 * _matches(pairs, pairwise(reference), rate)
    density: Floats = ratio(total, sizes + 2) / max(total.sum() / sizes.sum(), 1e-9)
    return np.minimum(_MEAN_OVERLAP * density**2, 1.0)


def _matches(units: Sequence[Sequence[Hashable]], reference: Iterable[Hashable], rate: float) -> Floats:
    """A summary that keeps this `rate` of the text holds its common words anyway, so those count less."""
    have = Counter(gram for unit in units for gram in unit)
    wanted = ((gram, count) for gram, count in Counter(reference).items() if gram in have)
    worth = {gram: min(count / (1 + (have[gram] - 1) * rate), 1.0) for gram, count in wanted}
    return np.array([sum(worth.get(gram, 0.0) for gram in dict.fromkeys(unit)) for unit in units])
