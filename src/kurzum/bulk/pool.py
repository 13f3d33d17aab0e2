"""What local processes and a cluster have in common."""

import time
from collections.abc import Callable
from functools import cache
from typing import Protocol, TypeAlias, TypeVar

from threadpoolctl import ThreadpoolController

T = TypeVar("T")
R = TypeVar("R")

# Waits for a chunk, and gives its results and the seconds that they took.
Ticket: TypeAlias = Callable[[], tuple[list[R], float]]


class Crash(Exception):
    """A worker died with this chunk under way. The pool can be used again."""


class Pool(Protocol[T, R]):
    """Workers that all hold one function."""

    def width(self) -> int: ...

    def submit(self, chunk: list[T]) -> Ticket[R]: ...

    def close(self) -> None: ...


def timed(function: Callable[[T], R], chunk: list[T]) -> tuple[list[R], float]:
    """On one BLAS thread: the last digits of a product depend on how threads share it."""
    start = time.perf_counter()
    with _libraries().limit(limits=1):
        return [function(item) for item in chunk], time.perf_counter() - start


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()
