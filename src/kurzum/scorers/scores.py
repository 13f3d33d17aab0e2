"""What every scorer returns."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kurzum.arrays import Floats, Ints, ranking, sums
from kurzum.language.terms import Terms
from kurzum.summary import Reason

Why = Callable[[int], tuple[Reason, ...]]
SHOWN_REASONS = 5


@dataclass(frozen=True, slots=True)
class Scores:
    """One finite value from 0 per unit, and `why(index)`: what carried that unit, the strongest first."""

    values: Floats
    why: Why


def heaviest_terms(terms: Terms, weights: Floats) -> Why:
    """Explain a unit by the terms in it that weigh the most."""

    def why(index: int) -> tuple[Reason, ...]:
        first, last = np.searchsorted(terms.unit, [index, index + 1])
        return reasons_from(terms, terms.id[first:last], weights)

    return why


def reasons_from(terms: Terms, occurrences: Ints, weights: Floats) -> tuple[Reason, ...]:
    ids, where = np.unique(occurrences, return_inverse=True)
    total = sums(where, weights[occurrences], len(ids))
    best = ranking(total)[:SHOWN_REASONS]
    return tuple(Reason(terms.name(ids[at]), float(total[at])) for at in best if total[at] > 0)
