"""Workers of a Dask cluster."""

import logging
import pickle
import threading
import time
import uuid
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from typing import Any, Generic, TypeVar, cast

from kurzum.bulk.pool import Crash, Ticket, timed
from kurzum.errors import KurzumError, KurzumWarning, UsageError, require_extra
from kurzum.version import __version__

require_extra("cluster", "distributed")

import cloudpickle  # noqa: E402
import distributed  # noqa: E402
from distributed.comm.addressing import get_address_host_port  # noqa: E402

T = TypeVar("T")
R = TypeVar("R")

CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2
# Stemmers and the capture of warnings are not safe in threads, which the GIL would keep from helping anyway.
_ONE_AT_A_TIME = threading.Lock()


class Cluster(Generic[T, R]):
    def __init__(self, function: Callable[[T], R], address: str) -> None:
        self._address = address
        self._name = f"kurzum-{uuid.uuid4().hex}"
        self._width, self._counted = 0, float("-inf")
        with ExitStack() as stack:
            stack.enter_context(_quiet())
            self._client = stack.enter_context(_connect(address))
            stack.callback(self._withdraw)
            self._hand_out(function)
            self._exits = stack.pop_all()

    def width(self) -> int:
        """Workers may join and leave at any time."""
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            with self._connected():
                self._width, self._counted = len(self._client.nthreads()), time.monotonic()
            if not self._width:
                note = f"Waiting for a worker. Start one with: dask worker {self._address}"
                warnings.warn(note, KurzumWarning, stacklevel=2)
        return max(self._width, 1)

    def submit(self, chunk: list[T]) -> Ticket[R]:
        # As bytes, because Dask would search a list for tasks and futures.
        packed = cloudpickle.dumps(chunk)
        with self._connected():
            return partial(self._result, self._client.submit(_run, self._name, packed, pure=False))

    def close(self) -> None:
        self._exits.close()

    def _result(self, future: "distributed.Future[bytes]") -> tuple[list[R], float]:
        with self._connected():
            try:
                result: tuple[list[R], float] = pickle.loads(future.result())
            except distributed.KilledWorker as error:
                raise Crash from error
        return result

    def _hand_out(self, function: Callable[[T], R]) -> None:
        try:
            with self._connected():
                self._client.register_plugin(_Holder(cloudpickle.dumps(function), __version__), self._name)
        except ImportError as error:
            raise KurzumError(
                f"The cluster lacks a module ({error}). "
                f'Install kurzum {__version__} with the "cluster" extra for the scheduler and every worker.'
            ) from error

    def _withdraw(self) -> None:
        # The scheduler may be gone, and the error that ended the run is the one to show.
        if self._client.status == "running":
            with suppress(OSError, ValueError):
                self._client.unregister_worker_plugin(self._name)

    @contextmanager
    def _connected(self) -> Iterator[None]:
        lost = KurzumError(f"The scheduler at {self._address} is gone. Start it, then run this again.")
        if self._client.status != "running":
            raise lost
        try:
            yield
        except (OSError, CancelledError) as error:
            raise lost from error


class _Holder(distributed.WorkerPlugin):
    """Carries the function to every worker, also to those that join later."""

    def __init__(self, packed: bytes, version: str) -> None:
        self._packed, self._version = packed, version

    @cached_property
    def function(self) -> Any:
        # Not in `setup`: an error there would keep a worker from starting at all.
        if self._version != __version__:
            raise KurzumError(
                f"A worker has kurzum {__version__}, not {self._version}. Install the same version everywhere."
            )
        return pickle.loads(self._packed)


def _run(name: str, packed: bytes) -> bytes:
    holder = cast(_Holder, distributed.get_worker().plugins[name])
    with _ONE_AT_A_TIME:
        return pickle.dumps(timed(holder.function, pickle.loads(packed)))


def _connect(address: str) -> distributed.Client:
    try:
        # A client with a malformed address fails a second time, with a traceback, when it is collected.
        get_address_host_port(address)
    except ValueError as error:
        raise UsageError(f"{address} is no scheduler's address. Give one such as tcp://host:8786.") from error
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise KurzumError(
            f"No Dask scheduler answers at {address}. "
            "Start one with `dask scheduler`, and give the address that it prints, such as tcp://host:8786."
        ) from error


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs tracebacks for what is told here in one line, and warns of any document over 10 MB."""
    warnings.filterwarnings("ignore", "Sending large graph")
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)
