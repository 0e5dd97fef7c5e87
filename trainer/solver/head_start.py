"""Cheap first iterations, in which like river cards share what they learn.

Early on, a river strategy is mostly a matter of hand strength. So of each family of like rivers only one is
played, and stands for all. They take turns, and each takes over the last one's regrets, by order of strength.
"""

from collections.abc import Generator

import numpy as np
from numpy.typing import NDArray

from trainer.solver.kernels.records import Boards
from trainer.solver.runouts import Runouts

# Each stage's iterations, and how many ranks make a family: where no flush is possible, and where one is.
STAGES = ((20, 4, 7), (22, 1, 4))
USUAL_ACCURACY = 0.3  # which those iterations suit


def share_rivers(runouts: Runouts, boards: Boards, accuracy: float) -> Generator[None]:
    """Sets the boards' chances and sources for one iteration after another.

    Once it has ended or is closed, all are played again, and each one's source is the last of its family.
    """
    chance, stretch = boards.chance.copy(), min((USUAL_ACCURACY / accuracy) ** 0.5, 1.25)
    latest = np.arange(len(chance))  # for each board, the one that last played for it
    try:
        for iterations, plain, flush in STAGES:
            family = _families(runouts, plain, flush)
            members, sizes = np.argsort(family, kind="stable"), np.bincount(family)
            for turn in range(int(iterations * stretch)):
                playing = members[sizes.cumsum() - sizes + (turn + np.arange(len(sizes))) % sizes]
                boards.chance[:], boards.source[:] = 0, latest
                boards.chance[playing] = np.bincount(family, chance)
                latest = playing[family]
                yield
    finally:
        boards.chance[:], boards.source[:] = chance, latest


def _families(runouts: Runouts, plain: int, flush: int) -> NDArray[np.intp]:
    earlier, card = runouts.cards[:, :-1], runouts.cards[:, -1]
    rank, suit = card >> 2, card & 3
    pairs = (earlier >> 2 == rank[:, None]).any(axis=1)
    flushes = (earlier & 3 == suit[:, None]).sum(axis=1) >= 2
    kind = np.where(flushes, np.where(pairs, 13, rank // flush), np.where(pairs, 13 + rank, rank // plain))
    return np.unique((runouts.parent * 5 + np.where(flushes, suit, 4)) * 26 + kind, return_inverse=True)[1]
