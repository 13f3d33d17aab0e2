"""A document's content words, weighted by how much each says about its subject."""

from dataclasses import dataclass
from itertools import repeat

import numpy as np

from kurzum.analysis.document import Analysis
from kurzum.arrays import Floats, Ints, ratio
from kurzum.language.cues import CUES, SPOKEN_CUES, cue_classes
from kurzum.language.terms import Terms

# Below this IDF a term is in every second document.
_CONTENT_IDF = 0.7
# Rarer terms count no more than this, so that typing errors and long compounds do not dominate.
_HIGHEST_IDF = 6.0


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """`rarity`, `holders` and `weight` are per term. `unit`, `term` and `count` list each unit's content terms."""

    terms: Terms
    rarity: Floats
    holders: Ints
    weight: Floats
    unit: Ints
    term: Ints
    count: Ints


@dataclass(frozen=True, slots=True)
class CueWords:
    """The tokens that are in a class of `CUES`, once for each of their classes."""

    token: Ints
    cue: Ints

    def of(self, *names: str) -> Ints:
        """The tokens of these classes."""
        return self.token[np.array([name in names for name in CUES])[self.cue]]


def cue_words(analysis: Analysis) -> CueWords:
    tokens, classes = analysis.tokens, cue_classes(analysis.language)
    found = list(map(classes.get, tokens.forms, repeat(())))
    sizes = np.fromiter(map(len, found), np.intp, len(found))
    listed = np.array([cue for cues in filter(None, found) for cue in cues], np.intp)
    starts, counts = np.cumsum(sizes) - sizes, sizes[tokens.form]
    layers = [np.flatnonzero(counts > layer) for layer in range(sizes.max(initial=1))]
    cues = [listed[starts[tokens.form[at]] + layer] for layer, at in enumerate(layers)]
    return CueWords(np.concatenate(layers), np.concatenate(cues))


def vocabulary(analysis: Analysis) -> Vocabulary:
    definition = analysis.fitting("stems")
    terms, bags = analysis.terms(definition), analysis.bags(definition)
    idf = analysis.general_idf(definition)
    if analysis.background:
        # What the user's collection takes for granted is no news, however rare it is elsewhere.
        own = analysis.idf(definition, "rare")
        idf = np.minimum(idf, ratio(own * _HIGHEST_IDF, np.log(analysis.background.documents)))
    rarity = np.where(idf >= _CONTENT_IDF, np.minimum(idf, _HIGHEST_IDF) / _HIGHEST_IDF, 0.0)
    if definition == "stems":
        spoken = analysis.once(cue_words).of(*SPOKEN_CUES, "will", "must", "want")
        rarity[terms.id[spoken]] = 0
    holders = np.bincount(bags.term, minlength=len(terms))
    content = np.flatnonzero(rarity[bags.term])
    weight = np.sqrt(rarity) * np.log1p(holders)
    return Vocabulary(
        terms, rarity, holders, weight, bags.unit[content], bags.term[content], bags.count[content]
    )
