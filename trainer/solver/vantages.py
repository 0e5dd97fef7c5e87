"""Keeps a hand exact when it blocks nearly all of the opponent's weight.

Kernels remove cards by subtraction, which leaves only rounding error where a blocked combo holds nearly all
the weight. So such hands get a pass of their own, against the range without the cards that they all block:
their *vantage*. Cards that a full tree deals block too. Nearly every spot has one vantage for each player.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Player
from trainer.poker.cards import COMBO_COUNT, COMBOS, Card, Floats, blocked_by
from trainer.poker.spot import Spot
from trainer.poker.strength import CARD_BITS, COMBO_BITS
from trainer.solver.runouts import Runouts

LEAST_MET = 0.01  # of the range that a hand is valued against


@dataclass(frozen=True, slots=True)
class View:
    """What one vantage's pass starts from."""

    number: int  # for Step.vantage
    hands: NDArray[np.bool_]  # the player's combos that have it on the first street
    reach: Floats  # the opponent's range as seen from it, made as heavy as the whole
    share: float  # how much of the whole that really is


@dataclass(frozen=True, slots=True)
class Vantages:
    """One player's. Each has the opponent's combos that it leaves, as `seen[vantage, combo]`."""

    seen: NDArray[np.bool_]
    numbers: tuple[NDArray[np.int8], ...]  # for each street, the vantage of each [board, combo]

    def views(self, theirs: Floats) -> list[View]:
        shares = (self.seen @ theirs / theirs.sum()).tolist()
        return [
            View((index + 1) * (len(shares) > 1), self.numbers[0][0] == index, theirs * seen / share, share)
            for index, (seen, share) in enumerate(zip(self.seen, shares, strict=True))
        ]

    def groups(self, depth: int, board: int) -> list[tuple[NDArray[np.bool_], NDArray[np.bool_]]]:
        """For each vantage in use on the board: the player's combos, and the opponent's."""
        numbers = self.numbers[depth][board]
        return [(numbers == number, self.seen[number]) for number in np.unique(numbers)]


def find_vantages(spot: Spot, streets: list[Runouts], me: Player) -> Vantages:
    theirs = spot.range_of(me.other).weights
    known = _known_cards(spot)
    seen, numbers = [theirs > 0], [np.broadcast_to(np.int8(0), (len(s.cards), COMBO_COUNT)) for s in streets]
    if can_vanish(spot, me.other):
        bits = np.concatenate([CARD_BITS[street.cards[:, :known]].sum(axis=1) for street in streets])
        boards, places = np.unique(bits, return_inverse=True)
        seen, found = _assign(boards, spot.range_of(me).combos, theirs)
        numbers = np.split(found[places], np.cumsum([len(street.cards) for street in streets])[:-1])
    return Vantages(np.array(seen), tuple(numbers))


def _known_cards(spot: Spot) -> int:
    """A lean tree answers for no later card."""
    return 5 if spot.lookahead == "full" else len(spot.board)


def can_vanish(spot: Spot, player: Player) -> bool:
    """Whether a hand and the dealt cards might block nearly all of the player's weight, but not all."""
    weights, cards = spot.range_of(player).weights, 2 + _known_cards(spot) - len(spot.board)
    by_card, least = np.bincount(COMBOS.ravel(), weights.repeat(2), 52), LEAST_MET * weights.sum()
    return bool(
        weights[weights > 0].min() < least and np.sort(by_card)[-cards:].sum() > weights.sum() - least
    )


def _assign(
    boards: NDArray[np.int64], mine: NDArray[np.intp], theirs: Floats
) -> tuple[list[NDArray[np.bool_]], NDArray[np.int8]]:
    """A hand that meets too little, and blocks the heaviest combo, goes on without that card."""
    held = np.flatnonzero(theirs)
    met = (theirs[held] * (boards[:, None] & COMBO_BITS[held] == 0)) @ (
        COMBO_BITS[held, None] & COMBO_BITS[mine] == 0
    )
    cards, meets = boards[:, None] | COMBO_BITS[mine], (met > 0) & (boards[:, None] & COMBO_BITS[mine] == 0)
    seen: list[NDArray[np.bool_]] = []
    numbers = np.zeros((len(boards), COMBO_COUNT), np.int8)
    waiting: list[tuple[tuple[Card, ...], NDArray[np.bool_]]] = [((), meets)]
    for dead, hands in waiting:
        left = theirs * ~blocked_by(dead)
        for card in COMBOS[left.argmax()].tolist():
            moved = hands & (met < LEAST_MET * left.sum()) & (cards & CARD_BITS[card] > 0)
            if moved.any():
                waiting.append(((*dead, card), moved))
                hands = hands & ~moved
        if hands.any():
            numbers[:, mine] = np.where(hands, len(seen), numbers[:, mine])
            seen.append(left > 0)
    return seen, numbers
