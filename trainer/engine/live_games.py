"""The solves whose tables are still in memory: to read a later street from, to go on with, or to save.

Every spot here is in its canonical suits.
"""

import math
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.solver.watch import Watch
from trainer.store.solve_file import SavedSolve, fill_tables, read_saved
from trainer.store.spot_key import spot_key

if TYPE_CHECKING:
    from trainer.solver.game import Game


class Live(NamedTuple):
    """`accuracy` is what its streets are filed under. A `kept` one outlasts the solves of later streets."""

    game: "Game"
    accuracy: float
    kept: bool = False


class LiveGames:
    """A game that is taken is the taker's alone, to `put` back or to close."""

    def __init__(self, threads: int | None) -> None:
        self._threads, self._lock = threads, threading.Lock()
        self._games: list[Live] = []
        self._files: dict[tuple[str, float], tuple[Path, SavedSolve]] = {}  # opened solves, to read again

    def take(self, spot: Spot, accuracy: float, watch: Watch) -> Live:
        """From memory, else from the file that it was opened from, else by solving it."""
        from trainer.solver.solve import solved_game  # loads numba, which stored solutions do without

        key = spot_key(spot)
        if live := self._pop(lambda each: each.accuracy == accuracy and spot_key(each.game.spot) == key):
            return live
        if (opened := self._files.get((key, accuracy))) and _is_still_there(*opened):
            return self.open(spot, *opened, watch)
        self.release(spot)
        game = solved_game(spot, accuracy, threads=self._threads, watch=watch)
        return Live(game, max(accuracy, game.measure().exploitability) if watch.stopped else accuracy)

    def take_further(self, spot: Spot, accuracy: float, watch: Watch) -> Live | None:
        """Goes on with any solve of the spot that is in memory.

        The result is filed under the accuracy that it has, so that it never answers for a fresh solve.
        """
        from trainer.solver.resuming import go_on

        key = spot_key(spot)
        if (live := self._pop(lambda each: spot_key(each.game.spot) == key)) is None:
            return None
        if live.game.measure().exploitability <= accuracy:
            return live
        game = go_on(live.game, accuracy, self._threads, watch)
        return Live(game, filed_under(game.measure().exploitability), kept=True)

    def open(self, spot: Spot, path: Path, saved: SavedSolve, watch: Watch) -> Live:
        from trainer.solver.resuming import restored

        self.release()
        accuracy, half = filed_under(saved.exploitability), "float16" in saved.kinds
        with restored(spot, accuracy, half, self._threads, watch) as game:
            fill_tables(path, saved, game.tables(), watch)
            game.take_up(saved.schedule, saved.seconds)
            if not math.isclose(
                game.measure().exploitability, saved.exploitability, rel_tol=0.05, abs_tol=1e-3
            ):
                raise InputError(
                    f"{path.name} is not as accurate as it says: it is damaged, or its tables are laid out"
                    " for another version of the solver"
                )
        self._files[spot_key(spot), accuracy] = path, saved
        return Live(game, accuracy, kept=True)

    def put(self, live: Live) -> None:
        """It is closed, unless it is kept or has later streets to be read."""
        spot = live.game.spot
        if live.kept or (spot.lookahead == "full" and len(spot.board) < 5):
            with self._lock:
                self._games.append(live)
        else:
            live.game.close()

    def release(self, solving: Spot | None = None) -> None:
        """Frees them all, or all that the solve of this spot should not have beside it."""
        while live := self._pop(
            lambda each: not (solving and each.kept and each.game.spot.street < solving.street)
        ):
            live.game.close()

    def _pop(self, wanted: Callable[[Live], bool]) -> Live | None:
        with self._lock:
            at = next((at for at, live in enumerate(self._games) if wanted(live)), None)
            return None if at is None else self._games.pop(at)


def _is_still_there(path: Path, saved: SavedSolve) -> bool:
    try:
        return read_saved(path) == saved
    except (InputError, OSError):
        return False


def filed_under(exploitability: float) -> float:
    return max(exploitability, 1e-6)  # an accuracy is above zero
