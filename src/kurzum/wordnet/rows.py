"""Lists of numbers of unequal length, held in two arrays."""

from dataclasses import dataclass

import numpy as np

from kurzum.arrays import Ints, ranges


@dataclass(frozen=True, slots=True)
class Rows:
    """Row i is `values[starts[i] : starts[i + 1]]`."""

    starts: Ints
    values: Ints

    @classmethod
    def of(cls, lengths: Ints, values: Ints) -> "Rows":
        return cls(np.concatenate(([0], np.cumsum(lengths, dtype=np.intp))), values)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> Ints:
        return self.values[self.starts[row] : self.starts[row + 1]]

    def owners(self) -> Ints:
        """The row of every value."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    def places(self, rows: Ints) -> tuple[Ints, Ints]:
        """For every value of these rows: the position of its row in `rows`, and its own in `values`."""
        lengths = self.starts[rows + 1] - self.starts[rows]
        return np.repeat(np.arange(len(rows)), lengths), ranges(self.starts[rows], lengths)

    def take(self, rows: Ints) -> tuple[Ints, Ints]:
        """For every value of these rows: the position of its row in `rows`, and the value."""
        owners, places = self.places(rows)
        return owners, self.values[places]

    def inverse(self) -> "Rows":
        """For links among the rows, the links in the other direction."""
        order = np.argsort(self.values, kind="stable")
        return Rows.of(np.bincount(self.values, minlength=len(self)), self.owners()[order])
