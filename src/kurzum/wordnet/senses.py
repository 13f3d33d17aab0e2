"""Choosing a noun's sense: the commonest, or the one that suits the document."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
import Stemmer

from kurzum.arrays import Floats, Ints, ratio, runs, sums
from kurzum.wordnet.glosses import PARTS, glosses
from kurzum.wordnet.lexicon import Lexicon
from kurzum.wordnet.rows import Rows

# A concept's own words say more about it than its neighbours' do.
_PART_WEIGHTS = np.array([1.0 if part in ("definition", "examples", "synonyms") else 0.5 for part in PARTS])
# Judged by reading the choices on ami/train. The floor lets the prior decide in a short text.
_FIT_POWER = 3.0
_FIT_FLOOR = 0.01


def candidates(lexicon: Lexicon, lemma: str, *, is_name: bool) -> list[int]:
    """The senses that the spelling allows, commonest first. `Bush` is no shrub, and `java` no island."""
    senses = lexicon.senses(lemma)
    if is_name:
        fitting = [sense for sense in senses if lexicon.is_name[sense]]
    else:
        fitting = [sense for sense in senses if lexicon.counts[sense] or not lexicon.is_name[sense]]
    return fitting or list(senses)


def in_context(lexicon: Lexicon, choices: Sequence[Sequence[int]], words: Mapping[str, int]) -> Ints:
    """One sense of each noun for a whole document, which has these lower-case words so many times.

    A sense scores its prior times a power of its fit: the cosine of its extended gloss and the document.
    """
    if not choices:
        return np.zeros(0, np.intp)
    rows = Rows.of(np.array([len(row) for row in choices]), np.concatenate(choices))
    nouns, senses = rows.owners(), rows.values
    rank = np.arange(len(senses)) - rows.starts[nouns]
    prior = lexicon.counts[senses] + 2 / (rank + 1)
    lemmas = [lexicon.lemma(row[0]) for row in choices]
    fit = _fit(lexicon.concepts.values[senses], _stem_numbers(lemmas)[nouns], words)
    best_first = np.lexsort((-prior * (fit + _FIT_FLOOR) ** _FIT_POWER, nouns))
    return senses[best_first[runs(nouns)[0]]]


def _fit(concepts: Ints, own_stems: Ints, words: Mapping[str, int]) -> Floats:
    _, stem_of, rarity = _stems()
    document = (
        np.log1p(sums(_stem_numbers(list(words)), np.array(list(words.values())), len(rarity))) * rarity
    )
    texts, gloss_words = glosses().extended(concepts)
    parts, owners = np.divmod(texts, len(concepts))
    cells, where = np.unique(owners * len(rarity) + stem_of[gloss_words], return_inverse=True)
    owners, stems = np.divmod(cells, len(rarity))
    # The noun itself is in the document whatever it means.
    weights = (
        np.log1p(sums(where, _PART_WEIGHTS[parts], len(cells))) * rarity[stems] * (stems != own_stems[owners])
    )
    lengths = np.sqrt(sums(owners, weights**2, len(concepts)) * (document**2).sum())
    return ratio(sums(owners, weights * document[stems], len(concepts)), lengths)


def _stem_numbers(words: list[str]) -> Ints:
    numbers = _stems()[0]
    return np.array([numbers.get(stem, 0) for stem in Stemmer.Stemmer("english").stemWords(words)], np.intp)


@cache
def _stems() -> tuple[dict[str, int], Ints, Floats]:
    """Numbers for the glosses' stems, the stem of each gloss word, and each stem's rarity. 0 is no stem."""
    numbers: dict[str, int] = {}
    stems = Stemmer.Stemmer("english", 0).stemWords(glosses().vocabulary)
    stem_of = np.array([numbers.setdefault(stem, len(numbers)) for stem in stems])
    counts = np.bincount(stem_of[np.concatenate((glosses().definitions.values, glosses().examples.values))])
    return numbers, stem_of, np.log(counts[0] / counts)
