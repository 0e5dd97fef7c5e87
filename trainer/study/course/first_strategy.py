"""Practice at the first strategy: sorting hands into its four groups, and finding its hole."""

import numpy as np

from trainer.poker.cards import RANKS, Board, Card, Floats, combo_cards
from trainer.poker.hand_groups import HandGroup, hand_groups
from trainer.poker.texture import Pairing, Suits, texture
from trainer.solver.solution import Decision
from trainer.strategies.rule_tables.four_groups import bluffs_left
from trainer.study.counting import deal
from trainer.study.course.places import scenario


def shows_the_hole(flop: Board) -> bool:
    """Whether it is unpaired, with a flush draw that the turn can complete, and big cards can miss it."""
    missable = min(flop) >> 2 < RANKS.index("T")
    return missable and {Suits.TWO_TONE, Pairing.UNPAIRED} <= set(texture(flop).tags)


def betting_range(decision: Decision) -> Floats:
    """The hands that the solver bets."""
    return np.asarray(decision.reach[decision.player] * (1 - decision.strategy[0]))


def bluffs_by_turn(flop: Board, hands: Floats) -> dict[Card, float]:
    return {card: bluffs_left((*flop, card), hands) for card in range(52) if card not in flop}


def deal_group(rng: np.random.Generator) -> tuple[tuple[int, int], Board]:
    """A hand that the button raises, and a flop. Every group comes up equally often."""
    group, playable = rng.integers(len(HandGroup)), scenario("live-button-raise").ip.weights > 0
    while True:
        flop = deal(rng, 3)
        members = np.flatnonzero(playable & (hand_groups(flop) == group))
        if len(members):
            return combo_cards(int(rng.choice(members))), flop
