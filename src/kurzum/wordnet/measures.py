"""The five measures of Gurevych & Strube §3.1, each as a matrix over two lists of concepts."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from kurzum.arrays import Bools, Floats, Ints, runs
from kurzum.wordnet.glosses import PARTS, glosses
from kurzum.wordnet.information import Information
from kurzum.wordnet.overlaps import overlaps
from kurzum.wordnet.rows import Rows
from kurzum.wordnet.taxonomy import DEPTH, Ancestry, taxonomy

# More than any path, and than the number of subsumers that a tile has.
_FAR = 1 << 14


@dataclass(frozen=True, slots=True)
class Measure:
    """A symmetric similarity. `tile` is the most concepts a side that `matrix` is given at once."""

    matrix: Callable[[Ints, Ints], Floats]
    tile: int = 384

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
            result[i] += np.einsum("ij,j->i", block, weights[j])
            if i != j:
                result[j] += np.einsum("ij,i->j", block, weights[i])
        return result


def lch() -> Measure:
    """Leacock & Chodorow 1998, Equation 1: -ln(nodes on the shortest path / 2D)."""
    by_links = np.log(2 * DEPTH / np.arange(1, 2 * DEPTH + 2))
    return Measure(lambda rows, columns: by_links[_links_between(rows, columns)])


def res(information: Information) -> Measure:
    """Resnik 1995, Equation 3: the highest information content among the common subsumers."""
    return Measure(partial(_shared_content, information))


def lin(information: Information) -> Measure:
    """Lin 1998, Equation 5: twice the shared content over the sum of both."""
    halves = _informative(information) / 2

    def matrix(rows: Ints, columns: Ints) -> Floats:
        shared = _shared_content(information, rows, columns)
        shared /= np.add.outer(halves[rows], halves[columns])
        return shared

    return Measure(matrix)


def jcn(information: Information, *, bounded: bool) -> Measure:
    """Jiang & Conrath 1997: Equation 4 is a distance, which WordNet::Similarity inverts and caps."""
    least = -np.log((information.total - 0.01) / information.total)
    content = (
        np.where(information.seen, information.content, np.inf) if bounded else _informative(information)
    )

    def matrix(rows: Ints, columns: Ints) -> Floats:
        # In place, since a new array costs more than the arithmetic.
        distance = _shared_content(information, rows, columns)
        distance *= -2
        distance += np.add.outer(content[rows], content[columns])
        divisor = np.add(distance, 1, out=distance) if bounded else distance.clip(least, out=distance)
        return np.reciprocal(divisor, out=divisor)

    return Measure(matrix)


def lesk(stop_words: Collection[str]) -> Measure:
    """Banerjee & Pedersen 2003, Equation 2: the overlaps of related glosses, less their stop words."""
    # State grows with words times texts, so the tiles are small.
    return Measure(partial(_gloss_overlaps, ~glosses().among(stop_words)), tile=64)


def subsumer(first: int, second: int, information: Information | None) -> int:
    """The common subsumer with the most content or, given none, the one on the shortest path."""
    a, b = (taxonomy().ancestry(np.array([concept])) for concept in (first, second))
    common, i, j = np.intersect1d(a.subsumers, b.subsumers, return_indices=True)
    links = a.links[i] + b.links[j]
    keys = (links, -information.content[common]) if information else (links,)
    return int(common[np.lexsort(keys)[0]])


def _links_between(rows: Ints, columns: Ints) -> NDArray[np.int16]:
    a, b = _ancestries(rows, columns)
    return _least_sums(a, a.links, b, b.links)


def _shared_content(information: Information, rows: Ints, columns: Ints) -> Floats:
    a, b = _ancestries(rows, columns)
    # Ranks stand in for the contents, so that the tables stay small enough for the processor's cache.
    falling, ranks = np.unique(-information.content[b.subsumers], return_inverse=True)
    content: Floats = np.abs(falling)[_least_sums(a, np.zeros_like(a.links), b, ranks)]
    return content


def _least_sums(a: Ancestry, a_costs: Ints, b: Ancestry, b_costs: Ints) -> NDArray[np.int16]:
    """For every pair of concepts, the least sum of both costs over their common subsumers."""
    subsumers, numbers = np.unique(b.subsumers, return_inverse=True)
    table = np.full((len(subsumers), b.owners[-1] + 1), _FAR, np.int16)
    table[numbers, b.owners] = b_costs
    found = np.searchsorted(subsumers, a.subsumers).clip(max=len(subsumers) - 1)
    common = subsumers[found] == a.subsumers
    found, owners, costs = found[common], a.owners[common], a_costs[common].astype(np.int16)
    # Every concept has a common subsumer, the root. One with few repeats its last.
    first, _ = runs(owners)
    last = np.append(first[1:], len(owners)) - 1
    slots = np.minimum(first + np.arange((last - first).max() + 1)[:, None], last)
    least = np.full((len(first), table.shape[1]), _FAR, np.int16)
    for slot in slots:
        np.minimum(least, table[found[slot]] + costs[slot, None], out=least)
    return least


def _informative(information: Information) -> Floats:
    """The reference gives 0 with the root or an unseen concept, and so does an infinite content."""
    return np.where(information.content > 0, information.content, np.inf)


def _ancestries(rows: Ints, columns: Ints) -> tuple[Ancestry, Ancestry]:
    ours = taxonomy().ancestry(rows)
    return ours, ours if np.array_equal(rows, columns) else taxonomy().ancestry(columns)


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
