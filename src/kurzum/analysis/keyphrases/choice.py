"""The best phrases of a document or of a stretch of it, none of which repeats another."""

import heapq
import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.keyphrases.candidates import LONGEST, Candidates, candidates
from kurzum.analysis.keyphrases.words import words
from kurzum.arrays import Floats, Ints, factorize, ranges, ranking
from kurzum.summary import Keyword

_GROWTH = 0.9
_SHARED_WORD = 0.6
_EARLY = 1.2
_ONCE = 0.7
_FOCUS = 0.8
_SAMPLE = 60
_POSSESSIVE = re.compile(r"['’ʼ][sS]$")


def keyphrases(analysis: Analysis, count: int) -> list[Keyword]:
    """Up to `count` keywords, best first. The best scores 1."""
    everything = range(analysis.size)
    found = best(analysis, everything, count)
    if len(found) < count:
        # A short text may have enough content words only if its phrases are taken apart.
        single = best(analysis, everything, count, longest=1)
        found = single if len(single) == count else found
    return [Keyword(keyword.text, keyword.score / found[0].score) for keyword in found]


def best(analysis: Analysis, units: range, count: int, *, longest: int = LONGEST) -> list[Keyword]:
    """The phrases that mark these units. One that also stands outside them counts for less."""
    if not len(analysis.tokens) or count < 1:
        return []
    text, every = analysis.once(words), analysis.once(candidates)
    low, high = np.searchsorted(every.first, np.searchsorted(text.unit, [units.start, units.stop]))
    at = low + np.flatnonzero(every.length[low:high] <= longest)
    if not len(at):
        return []
    phrase, example = factorize(every.phrase[at])
    uses = np.bincount(phrase)
    known = every.phrase[at[example]]
    here = Candidates(
        every.first[at], every.length[at], phrase, uses, every.weight[known], every.full_name[known]
    )
    scores = here.weight * np.where(uses > 1, uses**_GROWTH, _ONCE) * (uses / every.count[known]) ** _FOCUS
    if analysis.document.kind == "document":
        scores *= 1 + _EARLY * 30 / (30 + here.first[example] - here.first[0])
    chosen = _distinct(analysis, here, _absorbed(here, scores))
    return [
        Keyword(_spelling(analysis, here, places), score)
        for _, (places, score) in zip(range(count), chosen, strict=False)
    ]


def _absorbed(here: Candidates, scores: Floats) -> Floats:
    """A word or phrase hands its score to a longer phrase that accounts for most of its uses, and scores 0."""
    scores = scores.copy()
    origin = here.first[0]
    table = np.full((LONGEST + 1, here.first[-1] - origin + LONGEST + 1), -1)
    table[here.length, here.first - origin] = here.phrase
    surname = np.full(len(scores), -1)
    surname[here.phrase] = table[1, here.first - origin + here.length - 1]
    for inner in range(1, LONGEST):
        pairs = []
        for outer in range(inner + 1, LONGEST + 1):
            at = np.flatnonzero(here.length == outer)
            for shift in range(outer - inner + 1):
                part = table[inner, here.first[at] - origin + shift]
                pairs.append((part << 32 | here.phrase[at])[part >= 0])
        keys, shared = np.unique(np.concatenate(pairs), return_counts=True)
        part, whole = keys >> 32, keys & 0xFFFFFFFF
        most = (2 * shared > here.count[part]) | (here.full_name[whole] & (part == surname[whole]))
        np.maximum.at(scores, whole[most], scores[part[most]])
        scores[part[most]] = 0
    return scores


def _distinct(analysis: Analysis, here: Candidates, scores: Floats) -> Iterator[tuple[Ints, float]]:
    """Each next phrase's occurrences and score. It loses by sharing a word with a better one."""
    text = analysis.once(words)
    by_phrase = np.argsort(here.phrase, kind="stable")
    ends = np.cumsum(here.count)
    order = ranking(scores)[: np.count_nonzero(scores)]
    # A sorted list is a heap.
    heap = list(zip((-scores[order]).tolist(), order.tolist(), strict=True))
    covered = np.zeros(len(text.form), bool)
    used: Counter[int] = Counter()
    listed: set[str | tuple[int, ...]] = set()
    while heap:
        negative, phrase = heapq.heappop(heap)
        places = by_phrase[ends[phrase] - here.count[phrase] : ends[phrase]]
        inside = ranges(here.first[places], here.length[places])
        stems = tuple(text.stem[text.form[inside[: here.length[places[0]]]]].tolist())
        # Whiteboard, white-board and white board are one.
        letters = "".join(text.forms[form] for form in text.form[inside[: len(stems)]]).replace("-", "")
        if stems in listed or letters in listed or 2 * covered[inside].sum() > len(inside):
            continue
        score = float(scores[phrase]) * _SHARED_WORD ** min(sum(used[stem] for stem in stems), 4)
        if score < -negative:
            heapq.heappush(heap, (-score, phrase))
            continue
        covered[inside] = True
        used.update(stems)
        listed.update((stems, letters))
        yield places, score


def _spelling(analysis: Analysis, here: Candidates, places: Ints) -> str:
    """The uninflected form if the text uses it much at all, in the letter case that it has inside a sentence."""
    text = analysis.once(words)
    places = places[:: 1 + len(places) // _SAMPLE]
    spellings: dict[tuple[str, ...], dict[str, float]] = {}
    uses: Counter[tuple[str, ...]] = Counter()
    for first, length in zip(here.first[places].tolist(), here.length[places].tolist(), strict=True):
        forms = tuple(
            text.forms[form].removesuffix("'s") for form in text.form[first : first + length].tolist()
        )
        spelt = " ".join(analysis.tokens.text[text.start[first] : text.end[first + length - 1]].split())
        spelt = _POSSESSIVE.sub("", spelt)
        votes = spellings.setdefault(forms, {})
        votes[spelt] = votes.get(spelt, 0) + (1 if text.follows[first] else 0.1)
        uses[forms] += 1
    usual = [forms for forms, count in uses.most_common() if 5 * count >= max(uses.values())]
    votes = spellings[min(usual, key=lambda forms: sum(map(len, forms)))]
    return max(votes, key=votes.__getitem__)
