"""How much memory a three-player solve needs, found without allocating it. Does not load numba."""

import math
from collections.abc import Sequence

import numpy as np

from trainer.poker.cards import SUIT_MAPS, Board, Card, Floats, SuitMap, combo_map, map_card
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.memory import check_room
from trainer.solver.multiway.records import BUCKET_ROW, RIVERS, WIDE
from trainer.solver.multiway.tree import BettingTree
from trainer.solver.sizing import default_threads

_NODE_BYTES = 200  # of the forest and its terms
_DECISION_BYTES = 100_000  # of the solution


def alike_suits(board: Board, reach: Floats) -> tuple[SuitMap, ...]:
    """The changes of suits that leave the board and every range as they are."""
    return tuple(
        suit_map
        for suit_map in SUIT_MAPS
        if {map_card(card, suit_map) for card in board} == set(board)
        and np.array_equal(reach[:, combo_map(suit_map)], reach)
    )


def next_cards(board: Board, symmetries: Sequence[SuitMap]) -> dict[Card, int]:
    """The lowest card of each class that the symmetries make, with the size of its class."""
    classes = ({map_card(card, each) for each in symmetries} for card in range(52) if card not in board)
    return {min(alike): len(alike) for alike in classes}


def padded_width(hands: int) -> int:
    return -(-hands // WIDE) * WIDE


def tree_memory(tree: BettingTree, board: Board, reach: Floats, threads: int | None) -> int:
    hands = int(reach.any(axis=0).sum())
    width, dealt = padded_width(hands), len(next_cards(board, alike_suits(board, reach)))
    boards = (1, dealt, dealt * RIVERS)
    total = _DECISION_BYTES * tree.sizes[0].slots // 2
    for depth, size in enumerate(tree.sizes):
        total += _NODE_BYTES * size.nodes
        if depth == tree.exact_streets:
            total += dealt * (8 * size.slots * BUCKET_ROW + 4 * hands**2)
        else:
            copies = min(threads or default_threads(), dealt) if depth else 1
            total += 4 * width * (2 * size.slots * boards[depth] + 3 * size.nodes * copies)
    last = tree.exact_streets - 1
    runouts = boards[last] * math.comb(52 - len(board) - last, 5 - len(board) - last)
    return total + 6 * width * runouts


def estimate_three(start: MultiwaySituation, threads: int | None = None) -> int:
    """The bytes that a solve from this start allocates."""
    return tree_memory(BettingTree(start), start.board, start.spot.weights(start.board), threads)


def refuse_if_too_large(start: MultiwaySituation, needed: int) -> None:
    check_room(needed, could_be_lean=start.spot.lookahead == "full" and len(start.board) < 5)
