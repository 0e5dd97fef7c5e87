"""What one player's values on a street are made of, in the order in which the kernels take it."""

from typing import NamedTuple

import numpy as np

from trainer.poker.spot import MOST_SIZES
from trainer.solver.multiway.boards import aligned_zeros
from trainer.solver.multiway.records import (
    ANY_CARDS,
    BEAT_BOTH,
    BEAT_NEXT,
    BEAT_PREVIOUS,
    REACH_ROWS,
    WIDE,
    Numbers,
    Rows,
)


class Terms(NamedTuple):
    rows: Numbers  # [term, 3]: the reach of whom I must beat, the other opponent's, and the node
    chips: Numbers


def terms_of(nodes: Numbers, pay: Numbers, me: int, chance: float) -> dict[int, Terms]:
    """By kind, with BEAT_NEXT for either single opponent. `pay` is [node, kind]; `chance` is a runout's."""
    after, before = (nodes[:, REACH_ROWS + (me + side) % 3] for side in (1, 2))
    in_turn = np.column_stack([after, before, np.arange(len(nodes))])
    parts = {
        ANY_CARDS: (in_turn, pay[:, ANY_CARDS]),
        BEAT_NEXT: (
            np.concatenate([in_turn, in_turn[:, (1, 0, 2)]]),
            chance * np.concatenate([pay[:, BEAT_NEXT], pay[:, BEAT_PREVIOUS]]),
        ),
        BEAT_BOTH: (in_turn, chance * pay[:, BEAT_BOTH]),
    }
    return {
        kind: Terms(np.ascontiguousarray(rows[chips > 0], np.int64), chips[chips > 0].astype(np.float32))
        for kind, (rows, chips) in parts.items()
        if chips.any()
    }


def empty_rows(nodes: int, width: int) -> Rows:
    return Rows(
        reach=aligned_zeros(nodes * width),
        mass=np.zeros(nodes, np.float32),
        weight=np.zeros(nodes, np.float32),
        value=aligned_zeros(2 * nodes * width),
        mix=aligned_zeros(2 * WIDE * (MOST_SIZES + 2)),
    )
