"""Many short strings as spans of one array of code points, and a 64-bit key for each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kurzum.arrays import Ints, Keys, ranges

Codes = NDArray[np.uint32]
SPACE = ord(" ")

# Stored backgrounds hold these keys: another base needs a new format version.
_BASE = 0x9E3779B97F4A7C15


def encode(text: str) -> Codes:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


class Hasher:
    """The key of any span in constant time: the sum of `code * BASE**position`, modulo 2**64."""

    def __init__(self, codes: Codes) -> None:
        self._powers = np.full(len(codes) + 1, _BASE, np.uint64)
        np.multiply.accumulate(self._powers, out=self._powers)
        self._before = np.zeros(len(codes) + 1, np.uint64)
        np.multiply(codes, self._powers[:-1], out=self._before[1:])
        np.cumsum(self._before, out=self._before)
        self._shift = np.uint64(pow(_BASE, -len(codes) - 2, 2**64))

    def keys(self, start: Ints, end: Ints) -> Keys:
        keys: Keys = (self._before[end] - self._before[start]) * self._powers[::-1][start] * self._shift
        return keys


@dataclass(frozen=True, slots=True)
class Spans:
    codes: Codes
    start: Ints
    end: Ints

    @classmethod
    def of(cls, words: Sequence[str]) -> "Spans":
        """Words without spaces in them. Each has a space on either side of its span."""
        return cls.between_spaces(f" {' '.join(words)} " if words else " ")

    @classmethod
    def between_spaces(cls, text: str) -> "Spans":
        codes = encode(text)
        spaces = np.flatnonzero(codes == SPACE)
        return cls(codes, spaces[:-1] + 1, spaces[1:])

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, index: int) -> str:
        return self.codes[self.start[index] : self.end[index]].tobytes().decode("utf-32-le")

    def keys(self) -> Keys:
        return Hasher(self.codes).keys(self.start, self.end)

    def take(self, chosen: Ints) -> "Spans":
        return Spans(self.codes, self.start[chosen], self.end[chosen])

    def padded(self) -> "Spans":
        return Spans(self.codes, self.start - 1, self.end + 1)

    def ngrams(self, n: int) -> tuple["Spans", Ints]:
        """Every n characters in a row inside a span, in order, and how many each span gave."""
        counts = np.maximum(self.end - self.start - n + 1, 0)
        start = ranges(self.start, counts)
        return Spans(self.codes, start, start + n), counts
