"""Going on with a solve, and making a game from tables that were saved."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from trainer.poker.spot import Spot
from trainer.solver.game import Game
from trainer.solver.sizing import HALF_ACCURACY
from trainer.solver.solve import converge, warm_up
from trainer.solver.watch import Watch


def go_on(game: Game, accuracy: float, threads: int | None, watch: Watch) -> Game:
    """Takes the game over. Half precision cannot reach a fine accuracy, so such tables move to a new game."""
    if accuracy < HALF_ACCURACY and any(table.dtype == np.float16 for table in game.tables()):
        with game as rough, restored(game.spot, accuracy, False, threads, watch) as game:
            for wide, narrow in zip(game.tables(), rough.tables(), strict=True):
                wide[:] = narrow
            game.take_up(rough.schedule_state, rough.seconds)
    with _closed_on_error(game):
        game.watch_with(watch)
        game.take_up(game.schedule_state, game.seconds, accuracy)
        converge(game, accuracy, watch)
    return game


@contextmanager
def restored(spot: Spot, accuracy: float, half: bool, threads: int | None, watch: Watch) -> Iterator[Game]:
    """An empty game for the block to fill. It stays open afterwards, unless the block fails."""
    warm_up(watch)
    with _closed_on_error(Game(spot, accuracy, threads=threads, watch=watch, half=half)) as game:
        yield game


@contextmanager
def _closed_on_error(game: Game) -> Iterator[Game]:
    try:
        yield game
    except BaseException:
        game.close()
        raise
