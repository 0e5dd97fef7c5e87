"""Solving flops on a Dask cluster that the user names. Dask is an optional extra."""

import logging
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, TypeVar

from trainer.engine.packing import FlopTask, Solver, solve_flop
from trainer.poker.cards import Board, cards_text
from trainer.poker.errors import InputError
from trainer.store.packs import SolvedFlop

T = TypeVar("T")
CONNECT_SECONDS = 10
_POLL_SECONDS = 0.1


def on_cluster(address: str, threads: int | None = None) -> Solver:
    """One task to a flop."""

    def solver(
        tasks: Sequence[FlopTask], waiting: Callable[[], None]
    ) -> Iterator[tuple[FlopTask, SolvedFlop]]:
        calls = [(task, threads or 1) for task in tasks]
        for number, result in map_on_cluster(address, solve_flop, calls, waiting):
            with blamed_on_cluster(tasks[number].board):
                solved = result()
                tasks[number].check(solved)
            yield tasks[number], solved

    return solver


def map_on_cluster(
    address: str, function: Callable[..., T], calls: Sequence[tuple[Any, ...]], waiting: Callable[[], None]
) -> Iterator[tuple[int, Callable[[], T]]]:
    """As each call ends: its number, and a function that gives its result or raises its error.

    The scheduler hands the calls of a lost worker to the others.
    """
    with _connect(address) as client:
        run = uuid.uuid4().hex[:8]
        pending = {
            client.submit(function, *call, key=f"flop-{run}-{at}"): at for at, call in enumerate(calls)
        }
        while pending:
            waiting()
            time.sleep(_POLL_SECONDS)
            for future in [future for future in pending if future.done()]:
                fetched: Future[T] = Future()
                try:
                    fetched.set_result(future.result())
                except Exception as error:
                    fetched.set_exception(error)
                future.release()  # or the scheduler would solve it again if its worker died
                yield pending.pop(future), fetched.result


@contextmanager
def blamed_on_cluster(board: Board) -> Iterator[None]:
    """For taking a result and checking it, since a worker may run another version."""
    try:
        yield
    except Exception as error:
        raise InputError(
            f"the cluster could not solve {cards_text(board)}: {str(error) or type(error).__name__}. "
            "Every worker needs this version of Bluffcatcher. The same command goes on from here."
        ) from None


def _connect(address: str) -> Any:
    if not address.strip():
        raise InputError("the scheduler's address is empty")
    try:
        from distributed import Client
    except ImportError:
        raise InputError('a cluster needs Dask: install "bluffcatcher[cluster]"') from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # its failures are reported below
    try:
        return Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at '{address}': {error}") from None
