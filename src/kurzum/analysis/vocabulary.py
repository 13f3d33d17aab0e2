"""A document's content words, weighted by how much each says about its subject."""

from dataclasses import dataclass
from functools import cache
from itertools import repeat, zip_longest

import numpy as np

from kurzum.analysis.document import Analysis
from kurzum.arrays import Floats, Ints, ratio
from kurzum.language.cues import CUE_NUMBERS, CUES, SPOKEN_CUES, cue_classes
from kurzum.language.terms import Terms

# Below this IDF a term is in every second document.
_CONTENT_IDF = 0.7
# Rarer terms count no more than this, so that typing errors and long compounds do not dominate.
_HIGHEST_IDF = 6.0


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """`rarity`, `holders` and `weight` are per term.

    `unit` and `term` list each unit's distinct content terms, and `per_unit` counts them.
    """

    terms: Terms
    rarity: Floats
    holders: Ints
    weight: Floats
    unit: Ints
    term: Ints
    per_unit: Ints


@dataclass(frozen=True, slots=True)
class CueWords:
    """The tokens that are in a class of `CUES`, once for each of their classes."""

    token: Ints
    cue: Ints

    def of(self, *names: str) -> Ints:
        """The tokens of these classes."""
        wanted = np.zeros(len(CUES), bool)
        wanted[[CUE_NUMBERS[name] for name in names]] = True
        return self.token[wanted[self.cue]]


def cue_words(analysis: Analysis) -> CueWords:
    tokens = analysis.tokens
    rows, layers = _cue_table(analysis.language)
    row = np.fromiter(map(rows.get, tokens.forms, repeat(0)), np.intp, len(tokens.forms))[tokens.form]
    token = row.nonzero()[0]
    cues = layers[:, row[token]].ravel()
    listed = (cues >= 0).nonzero()[0]
    return CueWords(np.tile(token, len(layers))[listed], cues[listed])


@cache
def _cue_table(language: str) -> tuple[dict[str, int], Ints]:
    """Each listed word's column from 1, and in it the word's classes, filled up with -1."""
    classes = cue_classes(language)
    layers = list(zip_longest((-1,), *classes.values(), fillvalue=-1))
    return {word: row for row, word in enumerate(classes, 1)}, np.array(layers, np.intp)


def vocabulary(analysis: Analysis) -> Vocabulary:
    definition = analysis.fitting("stems")
    terms, bags = analysis.terms(definition), analysis.bags(definition)
    idf = analysis.general_idf(definition)
    if analysis.background:
        # What the user's collection takes for granted is no news, however rare it is elsewhere.
        # A small collection can show that only so far.
        own, documents = analysis.idf(definition, "rare"), analysis.background.documents
        idf = np.clip(ratio(own * _HIGHEST_IDF, np.log(documents)), idf / documents, idf)
    rarity = np.where(idf >= _CONTENT_IDF, np.minimum(idf, _HIGHEST_IDF) / _HIGHEST_IDF, 0.0)
    if definition == "stems":
        spoken = analysis.once(cue_words).of(*SPOKEN_CUES, "will", "must", "want")
        rarity[terms.id[spoken]] = 0
        # A lone Latin letter is a false start, a variable or a list mark.
        spelling = terms.spelling
        rarity[(spelling.end - spelling.start == 1) & (spelling.codes[spelling.start] - ord("a") < 26)] = 0
    holders = np.bincount(bags.term, minlength=len(terms))
    content = np.flatnonzero(rarity[bags.term])
    weight = np.sqrt(rarity) * np.log1p(holders)
    unit, term = bags.unit[content], bags.term[content]
    return Vocabulary(terms, rarity, holders, weight, unit, term, np.bincount(unit, minlength=analysis.size))
