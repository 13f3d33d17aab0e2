"""The default's selection: the most gain for the budget, nothing twice, and no line without its context."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from kurzum.arrays import Bools, Floats, Ints, ranking
from kurzum.document import Unit
from kurzum.selection.budget import SCRAP_WORDS, Budget
from kurzum.selection.plain import wording

# A unit repeats a pick that holds this share of its terms' weight.
REPEAT_SHARE = 0.75
# A unit gives way to another if it needs more context than this, and a little if it needs any.
LONGEST_CHAIN = 3
CHAIN_WORTH = 0.9
# The last words of a budget, up to a quarter of it, are not spent on a unit worth far less than one too long for them.
REMAINDER_WORDS, REMAINDER_WORTH = 15, 0.5
# A long text is cut into stretches of equal length. Each fair share of the budget spent in one makes it dearer.
STRETCH_WORDS, MOST_STRETCHES = 500, 12
WORD_CROWDING, UNIT_CROWDING = 0.06, 0.2
# Repeats are looked for among this many picks per term, which keeps the work linear.
_HOLDERS = 4


@dataclass(frozen=True, slots=True)
class Candidates:
    """Units with what selection weighs. `worth` is per unit under a count, and per word under a word budget.

    `stale_worth` is the share of it that is left when all a unit's terms have been said, in different picks.
    A unit that a query `asked` for is taken even if it is weak or its context cannot be had.
    """

    units: Sequence[Unit]
    words: Ints
    worth: Floats
    weak: Bools
    terms: Callable[[int], dict[int, float]]
    needs: Callable[[int], int | None]
    stale_worth: float
    asked: frozenset[int] = frozenset()


def worth_under(budget: Budget, per_unit: Floats, per_word: Floats) -> Floats:
    """Under a count, length is free for the budget but not for the reader, who wants a report's short lead."""
    return per_word if budget.words is not None else np.cbrt(per_unit**2 * per_word)


def choose(candidates: Candidates, budget: Budget) -> list[int]:
    """Positions in rank order. Context ranks right after the pick that brought it."""
    if not candidates.words.any():
        return []
    selection = _Selection(candidates, budget)
    order, weak = ranking(candidates.worth), candidates.weak.copy()
    weak[list(candidates.asked)] = False
    strong = order[~weak[order]].tolist()
    selection.take_best(strong)
    # A count is always met. A word budget is rather left unused than spent on what cannot be read.
    if budget.words is None or budget.words >= candidates.words.sum() or not selection.chosen:
        selection.take_in_order([*strong, *order[weak[order]].tolist()])
    return list(selection.chosen)


class _Selection:
    def __init__(self, candidates: Candidates, budget: Budget) -> None:
        total = int(candidates.words.sum())
        self.chosen: dict[int, None] = {}
        self._candidates = candidates
        self._words: list[int] = candidates.words.tolist()
        self._worth: list[float] = candidates.worth.tolist()
        self._per_word = budget.words is not None
        self._units_left = budget.most_units(len(candidates.units), total)
        self._words_left = budget.words or total
        self._scrap = min(SCRAP_WORDS, total - self._words_left)
        self._remainder = min(REMAINDER_WORDS, self._words_left / 4) if self._scrap > 0 else 0
        stretches = min(max(total // STRETCH_WORDS, 1), MOST_STRETCHES)
        self._stretch: list[int] = ((candidates.words.cumsum() - 1) * stretches // total).tolist()
        self._crowding = [1.0] * stretches
        crowding = WORD_CROWDING / self._words_left if self._per_word else UNIT_CROWDING / self._units_left
        self._crowding_step = crowding * stretches
        self._wordings: set[str] = set()
        self._holders: defaultdict[int, list[int]] = defaultdict(list)
        self._terms: dict[int, dict[int, float]] = {}

    def take_best(self, order: list[int]) -> None:
        """Lazy greedy: a unit is weighed only when its worth alone could win, and again when it is on top."""
        waiting: list[tuple[float, int, int]] = []
        unseen = iter(order)
        upcoming = next(unseen, None)
        passed_over = 0.0
        while not self._is_full():
            if upcoming is not None and (not waiting or self._worth[upcoming] > -waiting[0][0]):
                at, upcoming = upcoming, next(unseen, None)
                weighed_at = -1
            elif waiting:
                _, at, weighed_at = heapq.heappop(waiting)
            else:
                return
            if self._words[at] > self._words_left and at not in self.chosen:
                passed_over = max(passed_over, self._worth[at])
            if self._words_left < self._remainder and self._worth[at] < REMAINDER_WORTH * passed_over:
                return
            chain = self._chain(at) or ([at] if at in self._candidates.asked and self._fits([at]) else [])
            if not chain:
                continue
            if weighed_at != len(self.chosen):
                heapq.heappush(waiting, (-self._gain(chain), at, len(self.chosen)))
            elif not self._repeats(at):
                self._take(chain)

    def take_in_order(self, order: list[int]) -> None:
        for at in order:
            if self._is_full():
                return
            if self._fits([at]):
                self._take([at])

    def _is_full(self) -> bool:
        return not self._units_left or (bool(self.chosen) and self._words_left < self._scrap)

    def _chain(self, at: int) -> list[int]:
        """The unit and the context that it lacks; nothing if they cannot be had."""
        if not 0 < self._words[at] <= self._words_left:
            return []
        chain = [at]
        while (needed := self._candidates.needs(chain[-1])) is not None and needed not in self.chosen:
            if needed == chain[-1] or len(chain) == LONGEST_CHAIN:
                return []
            chain.append(needed)
        return chain if self._fits(chain) else []

    def _fits(self, chain: list[int]) -> bool:
        wordings = {wording(self._candidates.units[at]) for at in chain} - {""}
        return (
            len(wordings - self._wordings) == len(chain) <= self._units_left
            and sum(self._words[at] for at in chain) <= self._words_left
        )

    def _gain(self, chain: list[int]) -> float:
        """The mean worth of a word, or of a unit, less what has been said."""
        costs = [self._cost(at) for at in chain]
        gain = sum(
            cost * self._worth[at] * self._freshness(at) for at, cost in zip(chain, costs, strict=True)
        )
        return gain / sum(costs) * CHAIN_WORTH ** (len(chain) - 1) / self._crowding[self._stretch[chain[0]]]

    def _cost(self, at: int) -> int:
        return self._words[at] if self._per_word else 1

    def _freshness(self, at: int) -> float:
        terms = self._terms_of(at)
        said = sum([weight for term, weight in terms.items() if term in self._holders])
        return 1 - (1 - self._candidates.stale_worth) * said / sum(terms.values()) if said else 1.0

    def _repeats(self, at: int) -> bool:
        terms, shared = self._terms_of(at), defaultdict[int, float](float)
        for term, weight in terms.items():
            for pick in self._holders.get(term, ()):
                shared[pick] += weight
        return max(shared.values(), default=0) > REPEAT_SHARE * sum(terms.values())

    def _terms_of(self, at: int) -> dict[int, float]:
        if at not in self._terms:
            self._terms[at] = self._candidates.terms(at)
        return self._terms[at]

    def _take(self, chain: list[int]) -> None:
        for at in chain:
            self.chosen[at] = None
            self._wordings.add(wording(self._candidates.units[at]))
            self._crowding[self._stretch[at]] += self._crowding_step * self._cost(at)
            self._units_left -= 1
            self._words_left -= self._words[at]
            for term in self._terms_of(at):
                if len(self._holders[term]) < _HOLDERS:
                    self._holders[term].append(at)
