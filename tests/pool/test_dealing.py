"""The kernels' twin of the table, against the strict one; and the habits of the shipped pools."""

from functools import cache

import numpy as np
import pytest

from tests.pool.habits import habits, simulated
from trainer.poker.played.payouts import payout, showdown
from trainer.poker.played.stakes import Stakes
from trainer.poker.played.table import replay
from trainer.poker.spot import Rake
from trainer.pool.dealing import deal_hands, draw_styles
from trainer.pool.model import PLAYER_STYLES
from trainer.pool.shipped import moved, shipped_pools

FITTED = shipped_pools()["fitted"]


@pytest.mark.parametrize(
    "stakes",
    [
        Stakes(players=2),
        Stakes(players=3, straddle=4, rake=Rake(rate=0.1, cap=6)),
        Stakes(players=6, ante=0.5, straddle=5, button_straddles=True),
        Stakes(players=10, rake=Rake(rate=0.05, cap=3)),
    ],
)
def test_the_strict_table_allows_every_hand_and_pays_the_same(stakes):
    dice, shape = np.random.default_rng(stakes.players), (300, stakes.players)
    stacks = np.rint(np.exp(dice.uniform(0, 6, shape)))
    dealt = deal_hands(moved(FITTED, {"fold": -2, "raise": 2}), stakes, stacks, np.full(shape, 4), 1)
    for row, won in enumerate(dealt.won):
        hand = dealt.hand(row)
        paid = payout(replay(hand)[-1], showdown(hand), rake=stakes.rake)
        assert stacks[row] + won == pytest.approx(paid.stacks, abs=0.05)


def test_bad_seating_is_refused_before_a_kernel_sees_it():
    styles = draw_styles(FITTED, (1, 9), np.random.default_rng(0))
    with pytest.raises(ValueError, match="styles"):
        deal_hands(FITTED, Stakes(), np.full((1, 9), 200.0), styles + 9, 1)


@cache
def habits_of(name):
    return habits(simulated(shipped_pools()[name], 4000, 1))


def test_las_vegas_has_the_counted_habits():
    # Source: Steve Selbrede's count, as docs/pool.md gives it.
    found = habits_of("vegas")
    assert (found["enters"], found["raises"]) == pytest.approx((36, 6), abs=1.5)
    assert found["opens to"] == pytest.approx(5, abs=0.5)


@pytest.mark.parametrize("street", ["flop", "turn", "river"])
def test_sticky_and_tough_bracket_the_others(street):
    key = f"folds to a {street} bet, multiway"
    assert habits_of("sticky")[key] + 4 < habits_of("vegas")[key] < habits_of("tough")[key] - 4


def test_the_styles_play_as_they_are_named():
    found = {style.id: habits(simulated(FITTED, 500, 1, style=at)) for at, style in enumerate(PLAYER_STYLES)}
    enters = {name: each["enters"] for name, each in found.items()}
    raising = {name: each["raises"] / each["enters"] for name, each in found.items()}
    assert max(enters["tight"], enters["solid"]) < enters["aggressive"] < enters["caller"] < enters["gambler"]
    assert raising["caller"] < raising["tight"] < min(raising["solid"], raising["aggressive"])
