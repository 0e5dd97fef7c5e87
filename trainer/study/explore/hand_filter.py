"""Narrowing a range by hand class, draw, suit and action."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from trainer.analysis.walk import Waypoint
from trainer.poker.actions import Action, Player
from trainer.poker.cards import COMBO_COUNT, COMBOS, SUIT_WORDS, Floats
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes


class SuitCount(NamedTuple):
    """Hands with so many cards of one suit."""

    suit: int
    cards: int

    @property
    def label(self) -> str:
        return ("No {}", "One {}", "Two {}s")[self.cards].format(SUIT_WORDS[self.suit])


SUIT_COUNTS = tuple(SuitCount(suit, cards) for suit in (3, 2, 1, 0) for cards in (2, 1, 0))
Condition = HandClass | Draw | SuitCount | Action


@dataclass(frozen=True, slots=True)
class HandFilter:
    """A hand passes if it meets a condition of each kind that has any. With none, every hand passes."""

    classes: frozenset[HandClass] = frozenset()
    draws: frozenset[Draw] = frozenset()
    suits: frozenset[SuitCount] = frozenset()
    actions: frozenset[Action] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.classes or self.draws or self.suits or self.actions)

    @property
    def labels(self) -> list[str]:
        """Of all but the actions, whose words depend on the decision."""
        kinds: list[HandClass | Draw | SuitCount] = [
            *sorted(self.classes),
            *sorted(self.draws),
            *sorted(self.suits),
        ]
        return [kind.label for kind in kinds]

    def holds(self, condition: Condition) -> bool:
        return condition in getattr(self, _FIELDS[type(condition)])

    def toggled(self, condition: Condition) -> "HandFilter":
        name = _FIELDS[type(condition)]
        return replace(self, **{name: getattr(self, name) ^ {condition}})

    def weights(self, node: Waypoint, player: Player) -> Floats:
        """How much of each combo passes: a hand that bets half the time is half a betting hand."""
        board, passing = node.situation.board, np.ones(COMBO_COUNT)
        if self.classes:
            passing *= np.isin(hand_classes(board), list(self.classes))
        if self.draws:
            passing *= np.isin(draws(board), list(self.draws))
        for suit in {each.suit for each in self.suits}:  # each suit is a kind of its own
            counts = [each.cards for each in self.suits if each.suit == suit]
            passing *= np.isin(np.equal(COMBOS & 3, suit).sum(axis=1), counts)
        if self.actions and node.decision and node.decision.player is player:
            passing *= node.decision.strategy[[each in self.actions for each in node.decision.actions]].sum(
                axis=0
            )
        return passing


_FIELDS: dict[type, str] = {HandClass: "classes", Draw: "draws", SuitCount: "suits", Action: "actions"}


def combos_text(count: float) -> str:
    """
    >>> combos_text(1), combos_text(3.26), combos_text(212.4)
    ('1 combo', '3.3 combos', '212 combos')
    """
    number = count_text(count)
    return f"{number} combo{'' if number == '1' else 's'}"


def count_text(count: float) -> str:
    return f"{round(count, 1 if count < 100 else 0):g}"
