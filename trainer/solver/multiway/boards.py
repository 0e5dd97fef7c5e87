"""The hands in play, and what each board makes of them."""

import itertools
import math
from functools import cached_property

import numpy as np

from trainer.poker.cards import COMBO_COUNT, COMBOS, Board, Floats, blocked_by
from trainer.poker.strength import CARD_BITS, COMBO_BITS, card_bits
from trainer.solver.multiway.kernels.ranking import add_wins, rate_hands
from trainer.solver.multiway.memory import padded_width
from trainer.solver.multiway.records import (
    BUCKET_ROW,
    HOLDERS,
    RIVERS,
    TOGETHER,
    WIDE,
    HandList,
    Lanes,
    Numbers,
    Rankings,
)


class HandsInPlay:
    """The combos of any of three ranges."""

    def __init__(self, held: Numbers) -> None:
        self.combos = np.flatnonzero(held.any(axis=0))
        self.width = padded_width(len(self.combos))
        cards = COMBOS[self.combos]
        place = np.full((52, 52), self.width, np.uint16)
        place[cards[:, 0], cards[:, 1]] = place[cards[:, 1], cards[:, 0]] = np.arange(len(cards))
        holders = np.column_stack([np.sort(place)[:, :HOLDERS], (place < self.width).sum(axis=1)])
        self.list = HandList(cards.astype(np.uint8), place, self.rows(held) > 0, holders.astype(np.uint16))
        self._bits = COMBO_BITS[self.combos]

    @cached_property
    def apart(self) -> Numbers:
        """[hand, other hand]: 1 if they share no card."""
        return (self._bits[:, None] & self._bits == 0).astype(np.float32)

    def rows(self, values: Numbers) -> Numbers:
        """From all the combos, on the last axis, to the kernels' rows."""
        rows = np.zeros((*values.shape[:-1], self.width), np.float32)
        rows[..., : len(self.combos)] = values[..., self.combos]
        return rows

    def by_combo(self, rows: Numbers) -> Floats:
        values = np.zeros((*rows.shape[:-1], COMBO_COUNT))
        values[..., self.combos] = rows[..., : len(self.combos)]
        return values

    def live(self, board: Board) -> Numbers:
        return self.rows(~blocked_by(board))

    def unranked(self, board: Board) -> Rankings:
        """The hands that the board leaves, for counting deals."""
        order = np.flatnonzero(self._bits & card_bits(board) == 0).astype(np.uint16)[None]
        return Rankings(order, order, np.array([order.size]))

    def strengths(self, board: Board) -> Numbers:
        """[runout, hand], with -1 where the hand is blocked."""
        deck = np.delete(CARD_BITS, board).tolist()
        runouts = np.array([sum(cards) for cards in itertools.combinations(deck, 5 - len(board))], np.int64)
        strengths = np.empty((len(runouts), len(self.combos)), np.int32)
        rate_hands(self._bits, runouts | card_bits(board), strengths)
        return strengths

    def equities(self, strengths: Numbers) -> Numbers:
        """[hand, other hand] on a turn, and 0 where they share a card."""
        wins = np.zeros((len(self.combos),) * 2, np.float32)
        add_wins(strengths, wins)
        return wins * self.apart / np.float32(RIVERS - 4)

    def lanes(self) -> Lanes:
        def vectors(count: int) -> Numbers:
            return aligned_zeros(WIDE * count)

        return Lanes(
            first=vectors(self.width + 1),
            second=vectors(self.width + 1),
            result=vectors(self.width + 1),
            added=vectors(2 * self.width + 2),
            by_card=vectors(2 * 52),
            around=vectors(52),
            links=np.zeros(52 * 104, np.uint32),
            counts=np.zeros(105, np.uint32),
            offsets=np.zeros(4 * WIDE, np.uint32),
            factor=vectors(1),
            sums=vectors(BUCKET_ROW + 9 * (self.width + 2 * TOGETHER)),
        )


def aligned_zeros(count: int) -> Numbers:
    """Floats that start on a cache line, so that no vector straddles two."""
    room = np.zeros(count + WIDE, np.float32)
    return room[-room.ctypes.data // 4 % WIDE :][:count]


def runout_chance(board: Board) -> float:
    """Of any one way to finish the board, with three hands out of the deck."""
    return 1 / math.comb(46 - len(board), 5 - len(board))


def rank(strengths: Numbers) -> Rankings:
    keys = strengths.view(np.uint32)  # blocked hands go last
    order = np.argsort(keys, axis=1, kind="stable")
    ranked, count = np.take_along_axis(keys, order, axis=1), keys.shape[1]
    ends = np.where(ranked != np.roll(ranked, -1, axis=1), np.arange(1, count + 1), count)
    tie_end = np.minimum.accumulate(ends[:, ::-1], axis=1)[:, ::-1]
    return Rankings(
        order.astype(np.uint16), np.array(tie_end, np.uint16, order="C"), (strengths >= 0).sum(axis=1)
    )
