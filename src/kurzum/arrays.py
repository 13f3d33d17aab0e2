"""Array types, and the few operations on ragged arrays that numpy lacks."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]
Keys = NDArray[np.uint64]


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`arange(start, start + length)` for every pair, end to end."""
    before = np.cumsum(lengths) - lengths
    return np.repeat(starts - before, lengths) + np.arange(lengths.sum())


def sums(groups: Ints, values: Floats | Ints | Bools, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def ratio(top: Floats | Ints, bottom: Floats | Ints | float) -> Floats:
    """`top / bottom`, and 0 where the bottom is 0."""
    result: Floats = np.divide(top, bottom, out=np.zeros(top.shape), where=np.not_equal(bottom, 0))
    return result


def ranking(scores: Floats) -> Ints:
    """Positions from the best score to the worst. The earlier position wins a tie."""
    return np.argsort(-scores, kind="stable")
