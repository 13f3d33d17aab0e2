"""The extended gloss of a concept: its own definition, examples and synonyms, and its neighbours' definitions."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import numpy as np

from kurzum.arrays import Bools, Ints
from kurzum.wordnet.archive import LEXICON, shipped
from kurzum.wordnet.rows import Rows
from kurzum.wordnet.taxonomy import taxonomy

# The reference also lists also-see, pertainym and similar-to links, which no noun has.
PARTS = ("definition", "examples", "synonyms", "hypernyms", "hyponyms", "holonyms", "meronyms", "attributes")


@dataclass(frozen=True, slots=True)
class Glosses:
    """Texts are rows of numbers into `vocabulary`. `links` lead to rows of `definitions`."""

    vocabulary: list[str]
    definitions: Rows
    examples: Rows
    synonyms: Rows
    links: tuple[Rows, ...]

    def among(self, words: Collection[str]) -> Bools:
        """For every word number, whether it is one of these words."""
        return np.array([word in words for word in self.vocabulary])

    def extended(self, concepts: Ints) -> tuple[Ints, Ints]:
        """The words of all `PARTS`, part by part. Before them, `part * len(concepts) + position` of each."""
        parts = [texts.take(concepts) for texts in (self.definitions, self.examples, self.synonyms)]
        for links in self.links:
            owners, neighbours = links.take(concepts)
            which, words = self.definitions.take(neighbours)
            parts.append((owners[which], words))
        texts = [part * len(concepts) + owners for part, (owners, _) in enumerate(parts)]
        return np.concatenate(texts), np.concatenate([words for _, words in parts])


@cache
def glosses() -> Glosses:
    archive = shipped(LEXICON)
    hypernyms, holonyms = taxonomy().hypernyms, archive.rows("holonyms")
    return Glosses(
        vocabulary=archive.words("vocabulary"),
        definitions=archive.rows("definitions"),
        examples=archive.rows("examples"),
        synonyms=archive.rows("synonyms"),
        links=(hypernyms, hypernyms.inverse(), holonyms, holonyms.inverse(), archive.rows("attributes")),
    )
