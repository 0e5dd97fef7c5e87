"""What the next card can do to a hand, and such cards in words."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import COMBO_COUNT, COMBOS, Board, Card, Combo, Floats, blocked_by
from trainer.poker.strength import COMBO_BITS, Category, card_bits, strength

SUIT_WORDS = ("club", "diamond", "heart", "spade")
RANK_WORDS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
CATEGORY_SHIFT = 26  # see `strength`
MOST_NAMES = 4
ONE_RANK = 0.15  # of all hands: about those that hold a given rank


@lru_cache(maxsize=256)
def worth_on(board: Board) -> NDArray[np.int32]:
    """Each combo's strength, or -1. Suits matter only where they can make a flush, so few are ranked."""
    flushing = np.bincount(np.array(board) & 3, minlength=4) >= 3
    kinds = 2 * (COMBOS >> 2) + flushing[COMBOS & 3]
    free = np.flatnonzero(~blocked_by(board))
    _, first, kind_of = np.unique(kinds[free] @ (26, 1), return_index=True, return_inverse=True)
    worth = np.full(COMBO_COUNT, -1, np.int32)
    ranked = [strength(bits) for bits in (COMBO_BITS[free[first]] | card_bits(board)).tolist()]
    worth[free] = np.array(ranked)[kind_of]
    return worth


class NextCards:
    """One hand on a flop or turn, against every combo, after each card that can come."""

    def __init__(self, board: Board, hand: Combo) -> None:
        self.cards = np.array([card for card in range(52) if card not in (*board, *COMBOS[hand])])
        worth = np.array([worth_on((*board, card)) for card in self.cards.tolist()])
        self._possible = worth >= 0
        self._drawn = np.isin(
            worth >> CATEGORY_SHIFT, (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
        )
        own = len(board) < 4 or worth[:, hand] > [
            strength(card_bits((*board, card))) for card in self.cards.tolist()
        ]
        self.completing = self._drawn[:, hand] & own
        self._wins, self._loses = (worth < worth[:, [hand]]) & self._possible, worth > worth[:, [hand]]

    def ahead_of(self, weights: Floats) -> Floats:
        """For each card, the share of these hands that the hand then beats."""
        return self._share(self._wins, weights)

    def left(self, weights: Floats) -> Floats:
        """For each card, the share of these hands that do not hold it."""
        return np.asarray(self._possible @ weights / max(weights.sum(), 1e-12))

    def behind(self, weights: Floats) -> Floats:
        return self._share(self._loses, weights)

    def behind_once_completed(self, weights: Floats) -> float:
        """The share of these hands that still win, after the cards that complete a draw."""
        possible = (self._possible[self.completing] @ weights).sum()
        return float((self._loses[self.completing] @ weights).sum() / possible) if possible else 0.0

    @property
    def completes_weakly(self) -> bool:
        """Whether the draw is to the low end of a straight, or to a low flush with one card."""
        return self.behind_once_completed(np.ones(COMBO_COUNT)) >= ONE_RANK

    @property
    def outs_against(self) -> NDArray[np.intp]:
        """For each combo, how many cards give it a straight or a flush that beats the hand."""
        return np.asarray((self._loses & self._drawn).sum(axis=0))

    def named(self, chosen: NDArray[np.bool_]) -> str:
        return cards_named(self.cards[chosen].tolist(), self.cards.tolist())

    def _share(self, outcome: NDArray[np.bool_], weights: Floats) -> Floats:
        return np.asarray(outcome @ weights / np.maximum(self._possible @ weights, 1e-12))


def cards_named(cards: Collection[Card], unseen: Collection[Card]) -> str:
    """Whole suits and ranks; empty if they leave out many of the cards, or make too long a list.

    >>> cards_named([*range(2, 52, 4), 48, 49, 51, 44, 45, 47], range(52))
    'a heart, an ace or a king'
    """

    def most(some: list[Card]) -> bool:
        return bool(some) and sum(card in cards for card in some) >= 0.75 * len(some)

    suits = [suit for suit in range(4) if most([card for card in unseen if card & 3 == suit])]
    others = [card for card in unseen if card & 3 not in suits]
    ranks = [rank for rank in range(12, -1, -1) if most([card for card in others if card >> 2 == rank])]
    covered = sum(card & 3 in suits or card >> 2 in ranks for card in cards)
    names = [
        with_article(word) for word in (*(SUIT_WORDS[s] for s in suits), *(RANK_WORDS[r] for r in ranks))
    ]
    if not names or len(names) > MOST_NAMES or covered < 0.75 * len(cards):
        return ""
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"


def with_article(word: str) -> str:
    return f"{'an' if word[0] in 'ae' else 'a'} {word}"
