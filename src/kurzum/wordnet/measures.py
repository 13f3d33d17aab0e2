"""The five measures of Gurevych & Strube §3.1, each as a matrix over two lists of concepts."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from itertools import combinations_with_replacement

import numpy as np

from kurzum.arrays import Bools, Floats, Ints, ratio
from kurzum.wordnet.glosses import PARTS, glosses
from kurzum.wordnet.information import Information
from kurzum.wordnet.overlaps import overlaps
from kurzum.wordnet.rows import Rows, join
from kurzum.wordnet.taxonomy import DEPTH, ROOT, taxonomy


@dataclass(frozen=True, slots=True)
class Measure:
    """A symmetric similarity. `tile` is the most concepts a side that `matrix` is given at once."""

    matrix: Callable[[Ints, Ints], Floats]
    tile: int = 256

    def _tiles(self, concepts: Ints) -> list[slice]:
        return [slice(start, start + self.tile) for start in range(0, len(concepts), self.tile)]

    def between(self, rows: Ints, columns: Ints) -> Floats:
        result = np.zeros((len(rows), len(columns)))
        for i in self._tiles(rows):
            for j in self._tiles(columns):
                result[i, j] = self.matrix(rows[i], columns[j])
        return result

    def weighted_sums(self, concepts: Ints, weights: Floats) -> Floats:
        """`between(concepts, concepts) @ weights`, without ever holding that matrix."""
        result = np.zeros(len(concepts))
        for i, j in combinations_with_replacement(self._tiles(concepts), 2):
            block = self.matrix(concepts[i], concepts[j])
            result[i] += (block * weights[j]).sum(axis=1)
            if i != j:
                result[j] += (block.T * weights[i]).sum(axis=1)
        return result


def lch() -> Measure:
    """Leacock & Chodorow 1998, Equation 1: -ln(nodes on the shortest path / 2D)."""
    return Measure(lambda rows, columns: np.log(2 * DEPTH / (_links_between(rows, columns) + 1)))


def res(information: Information) -> Measure:
    """Resnik 1995, Equation 3: the highest information content among the common subsumers."""
    return Measure(partial(_shared_content, information))


def lin(information: Information) -> Measure:
    """Lin 1998, Equation 5: twice the shared content over the sum of both."""

    def matrix(rows: Ints, columns: Ints) -> Floats:
        both = np.add.outer(information.content[rows], information.content[columns])
        return ratio(2 * _shared_content(information, rows, columns), both) * _seen(
            information, rows, columns
        )

    return Measure(matrix)


def jcn(information: Information, *, bounded: bool) -> Measure:
    """Jiang & Conrath 1997: Equation 4 is a distance, which WordNet::Similarity inverts and caps."""
    least = -np.log((information.total - 0.01) / information.total)

    def matrix(rows: Ints, columns: Ints) -> Floats:
        both = np.add.outer(information.content[rows], information.content[columns])
        distance = both - 2 * _shared_content(information, rows, columns)
        similarity = 1 / (1 + distance) if bounded else np.where(both > 0, 1 / distance.clip(least), 0)
        return np.where(_seen(information, rows, columns), similarity, 0)

    return Measure(matrix)


def lesk(stop_words: Collection[str]) -> Measure:
    """Banerjee & Pedersen 2003, Equation 2: the overlaps of related glosses, less their stop words."""
    # State grows with words times texts, so the tiles are small.
    return Measure(partial(_gloss_overlaps, ~glosses().among(stop_words)), tile=64)


def subsumer(first: int, second: int, information: Information | None) -> int:
    """The common subsumer with the most content or, given none, the one on the shortest path."""
    a, b = (taxonomy().ancestry(np.array([concept])) for concept in (first, second))
    i, j = join(a.subsumers, b.subsumers)
    common, links = a.subsumers[i], a.links[i] + b.links[j]
    keys = (links, -information.content[common]) if information else (links,)
    return int(common[np.lexsort(keys)[0]])


def _links_between(rows: Ints, columns: Ints) -> Ints:
    a, b = taxonomy().ancestry(rows), taxonomy().ancestry(columns)
    i, j = join(a.subsumers, b.subsumers)
    links = np.full(len(rows) * len(columns), 2 * DEPTH)
    np.minimum.at(links, (a.owners * len(columns))[i] + b.owners[j], a.links[i] + b.links[j])
    return links.reshape(len(rows), len(columns))


def _shared_content(information: Information, rows: Ints, columns: Ints) -> Floats:
    a, b = taxonomy().ancestry(rows), taxonomy().ancestry(columns)
    # Every pair shares the root, whose content is the 0 that all start from.
    below = a.subsumers != ROOT
    subsumers, owners = a.subsumers[below], a.owners[below]
    i, j = join(subsumers, b.subsumers)
    content = np.zeros(len(rows) * len(columns))
    np.maximum.at(content, (owners * len(columns))[i] + b.owners[j], information.content[subsumers][i])
    return content.reshape(len(rows), len(columns))


def _seen(information: Information, rows: Ints, columns: Ints) -> Bools:
    return information.seen[rows, None] & information.seen[columns]


def _compared(first: str, second: str) -> bool:
    """Definitions meet each other; examples and synonyms meet only the concept's own texts."""
    pair = {first, second}
    if pair.isdisjoint({"examples", "synonyms"}):
        return True
    return pair <= {"definition", "examples", "synonyms"} and pair != {"synonyms"}


_COMPARED = np.array([[_compared(first, second) for second in PARTS] for first in PARTS])


def _gloss_overlaps(kept: Bools, rows: Ints, columns: Ints) -> Floats:
    left, left_parts, left_owners = _texts(kept, rows)
    right, right_parts, right_owners = _texts(kept, columns)
    scores = overlaps(left, right, _COMPARED[np.ix_(left_parts, right_parts)])
    pairs = np.add.outer(left_owners * len(columns), right_owners).ravel()
    totals = np.bincount(pairs, scores.ravel(), len(rows) * len(columns))
    return totals.astype(np.float64).reshape(len(rows), len(columns))


def _texts(kept: Bools, concepts: Ints) -> tuple[Rows, Ints, Ints]:
    """The parts of the extended glosses that are not empty, each with its kind and its concept's position."""
    texts, words = glosses().extended(concepts)
    filled, lengths = np.unique(texts[kept[words]], return_counts=True)
    return Rows.of(lengths, words[kept[words]]), filled // len(concepts), filled % len(concepts)
