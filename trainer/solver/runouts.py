"""The boards that must be dealt: one card for each class of suits that the spot treats alike."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Player
from trainer.poker.cards import COMBOS, SUIT_MAPS, Card, SuitMap, combo_map, map_card
from trainer.poker.spot import Spot

Symmetries = tuple[SuitMap, ...]


@dataclass(frozen=True, slots=True)
class Runouts:
    """One street's boards. The children of a board lie together in the next street's list."""

    cards: NDArray[np.int64]  # [board, card]
    parent: NDArray[np.int64]
    copies: NDArray[np.int64]  # how many of the parent's next cards each board stands for
    symmetries: list[Symmetries]

    def live_hands(self, combos: NDArray[np.intp]) -> NDArray[np.int64]:
        """How many of the combos each board leaves."""
        pairs = np.zeros((52, 52), np.int64)
        pairs[COMBOS[combos, 0], COMBOS[combos, 1]] = 1
        with_card = pairs.sum(axis=0) + pairs.sum(axis=1)
        with_two = pairs[self.cards[:, :, None], self.cards[:, None, :]].sum(axis=(1, 2))
        return len(combos) - with_card[self.cards].sum(axis=1) + with_two


def symmetries_of(spot: Spot) -> Symmetries:
    """The changes of suits that leave the board, both ranges and the locks as they are."""
    ranges = [spot.range_of(player).weights for player in Player]
    return tuple(
        suit_map
        for suit_map in SUIT_MAPS
        if {map_card(card, suit_map) for card in spot.board} == set(spot.board)
        and all(np.array_equal(weights[combo_map(suit_map)], weights) for weights in ranges)
        and {lock.with_suits(suit_map) for lock in spot.locks} == set(spot.locks)
    )


def deal_runouts(spot: Spot, *, every_suit: bool = False) -> list[Runouts]:
    """The boards of each street, from the spot's own to the rivers."""
    one = np.ones(1, np.int64)
    alike = SUIT_MAPS[:1] if every_suit else symmetries_of(spot)
    streets = [Runouts(np.array([spot.board], np.int64), 0 * one, one, [alike])]
    for _ in range(5 - len(spot.board)):
        last = streets[-1]
        dealt = [
            (parent, *choice)
            for parent, board in enumerate(last.cards.tolist())
            for choice in _representatives(last.symmetries[parent])
            if choice[0] not in board
        ]
        parents, cards, copies, symmetries = zip(*dealt, strict=True)
        boards = np.column_stack([last.cards[list(parents)], cards])
        streets.append(Runouts(boards, np.array(parents), np.array(copies), list(symmetries)))
    return streets


@cache
def _representatives(symmetries: Symmetries) -> list[tuple[Card, int, Symmetries]]:
    """The lowest card of each class, the size of the class, and the symmetries that the card leaves."""
    classes = [{map_card(card, suit_map) for suit_map in symmetries} for card in range(52)]
    return [
        (card, len(alike), tuple(each for each in symmetries if map_card(card, each) == card))
        for card, alike in enumerate(classes)
        if card == min(alike)
    ]
