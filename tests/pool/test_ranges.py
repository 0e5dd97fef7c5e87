from dataclasses import replace

import numpy as np
import pytest

from tests.pool.habits import simulated
from tests.pool.hands import HEADS_UP, after, holding
from trainer.formats.range_text import parse_range
from trainer.poker.cards import blocked_by, parse_cards
from trainer.poker.played.hand import Forced, Post
from trainer.poker.played.moment import moments
from trainer.pool.beliefs import sharpened
from trainer.pool.layout import STYLES
from trainer.pool.model import certain
from trainer.pool.ranges import PoolStrategy, RangeTracker
from trainer.pool.shipped import shipped_pools
from trainer.strategies.strategy import chances_taken

POOL = shipped_pools()["fitted"]
RAISED = after(f"{HEADS_UP}, Kd8s4h, x, 15, 50, c, 2c").hand


def test_a_range_is_the_product_of_the_mixes():
    for hand in simulated(POOL, 20, 3, players=3):
        for player in range(3):
            product = np.prod(
                [~blocked_by(hand.board), *chances_taken(PoolStrategy(POOL), hand, player)], axis=0
            )
            # Where rungs round to one amount, the mix adds them and the range reads only the nearest.
            assert (RangeTracker(hand, POOL).reach(player) <= product + 1e-9).all()
    hand = after("f, f, c, f, f, f, f, c, x, Kd8s4h, x, x, x").hand
    product = np.prod([~blocked_by(hand.board), *chances_taken(PoolStrategy(POOL), hand, 4)], axis=0)
    assert RangeTracker(hand, POOL).reach(4) == pytest.approx(product)


def test_a_check_raise_moves_the_range_to_strong_hands():
    tracker, strong = RangeTracker(RAISED, POOL), parse_range("88,44,K8s").weights
    assert tracker.holdings(1) @ strong > 3 * tracker.holdings(1, 10) @ strong


def test_only_blocked_combos_are_impossible_and_a_viewer_sees_only_their_own_cards():
    tracker = RangeTracker(holding(RAISED, p9="AsKs", p3="8d8c"), POOL)
    for viewer, seen in ((None, "AsKs8d8c"), (8, "AsKs")):
        chances = tracker.holdings(1, viewer=viewer)
        assert chances.sum() == pytest.approx(1)
        assert ((chances == 0) == blocked_by((*RAISED.board, *parse_cards(seen)))).all()


def test_a_loose_player_has_a_wider_range():
    tight, loose = (RangeTracker(RAISED, POOL, {8: certain(style)}).reach(1, 9).sum() for style in (1, 4))
    assert tight == loose  # the belief is about another player
    tight, loose = (RangeTracker(RAISED, POOL, {1: certain(style)}).reach(1, 9).sum() for style in (1, 4))
    assert loose > 1.5 * tight


def test_a_bomb_pot_starts_on_the_flop():
    antes = tuple(Post(player, Forced.ANTE, 5.0) for player in range(3))
    hand = replace(after("", players=3).hand, posts=antes, board=parse_cards("Kd8s4h"))
    now = moments(hand)[-1]
    mix = PoolStrategy(POOL).mix(now)
    chances = RangeTracker(now.play(mix.actions[3]).hand, POOL).holdings(0)
    assert chances @ parse_range("K4o").weights > 2 * chances @ parse_range("Q4o").weights


@pytest.mark.parametrize("style", range(STYLES))
def test_a_belief_sharpens_towards_the_true_style(style):
    names = [f"player {at}" for at in range(6)]
    hands = [
        replace(
            hand,
            players=tuple(
                each._replace(name=name, cards=()) for name, each in zip(names, hand.players, strict=True)
            ),
        )
        for hand in simulated(POOL, 250, style, players=6, style=style)
    ]
    early = sharpened(POOL, hands[:15])
    late = sharpened(POOL, hands[15:], early)
    first, last = (np.mean([beliefs[name][style] for name in names]) for beliefs in (early, late))
    assert POOL.shares[style] < first < last and last > 0.6
