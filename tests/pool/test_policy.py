"""What must hold of the policy whatever was fitted, and what the shipped numbers must do."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from tests.pool.hands import HEADS_UP, after
from trainer.formats.range_text import parse_range
from trainer.poker.actions import FOLD
from trainer.poker.cards import blocked_by, card_text
from trainer.poker.errors import InputError
from trainer.poker.played.moment import moments
from trainer.poker.played.stakes import Stakes
from trainer.poker.strength import COMBO_BITS, card_bits, strength
from trainer.pool.dealing import deal_hands
from trainer.pool.layout import STYLES
from trainer.pool.model import certain
from trainer.pool.network import Network
from trainer.pool.ranges import PoolStrategy, RangeTracker
from trainer.pool.shipped import shipped_pools
from trainer.pool.tracing import hands_on

FITTED, DEEP = shipped_pools()["fitted"], 20_000.0
_DICE = np.random.default_rng(0)
WILD = replace(
    FITTED, network=Network(*(_DICE.normal(0, 0.3, each.shape).astype("f4") for each in FITTED.network))
)
POOLS = [*shipped_pools().values(), WILD]
SIZES = (2, 7, 21, 50, 190, 2000, DEEP - 10)
BOARDS = [
    "Kd8s4h, 2c, Jc",
    "As9s4s, 2s, 9d",
    "7h7d7c, 7s, 2d",
    "9h8h7h, 6d, 5h",
    "AhKhQh, Jh, Th",
    "2c2d9s, 9h, Ks",
]
BOARDS += [
    "{}{}{}, {}, {}".format(*map(card_text, _DICE.choice(52, 5, replace=False).tolist())) for _ in range(4)
]


def facing(board, street, size):
    streets = ", x, x, ".join(board.split(", ")[:street])
    return after(f"{HEADS_UP}, {streets}, x, {size}", DEEP)


def folds(now, pool, style=None):
    return PoolStrategy(pool, None if style is None else certain(style)).mix(now).chance_of(FOLD)


@pytest.mark.parametrize("street", [1, 2, 3])
@pytest.mark.parametrize("board", BOARDS)
def test_no_stronger_hand_folds_more_and_the_nuts_never_fold(board, street):
    """Before the river, a hand is held against those with the same draws and overcards."""
    cards = facing(board, street, 2).hand.board
    free = np.flatnonzero(~blocked_by(cards))
    worths = np.array([strength(card_bits(cards) | int(COMBO_BITS[combo])) for combo in free])
    beaten = (worths > worths[:, None]) & (COMBO_BITS[free] & COMBO_BITS[free, None] == 0)
    nuts = ~beaten.any(axis=1)
    draws = np.unique(hands_on(cards).features[free, 22:30], axis=0, return_inverse=True)[1].ravel()
    order = np.lexsort((worths, draws))
    for number, size in enumerate(SIZES):
        now = facing(board, street, size)
        for at, pool in enumerate(POOLS):
            chances = folds(now, pool, (number + at) % STYLES)[free]
            assert nuts.any() and not chances[nuts].any()
            assert (np.diff(chances[order])[np.diff(draws[order]) == 0] < 1e-5).all()


@pytest.mark.parametrize("size", [4, 10, 40, 200, DEEP])
@pytest.mark.parametrize("line", ["f, f", "10, f, f, f, f, f, f, f"])
def test_before_the_flop_a_dominating_hand_folds_no_more_and_aces_never(line, size):
    now = after(f"{line}, {max(size, 18 * line.startswith('10'))}", DEEP)
    ladders = [
        "AA KK QQ JJ TT 99 88 77 66 55 44 33 22",
        "AKs AKo AQo AJo ATo A9o A7o",
        "KQs KQo KJo K9o K5o K2o",
    ]
    for pool in POOLS:
        for style in range(STYLES):
            chances = folds(now, pool, style)
            assert not chances[parse_range("AA").weights > 0].any()
            for ladder in ladders:
                each = [chances[parse_range(hand).weights.argmax()] for hand in ladder.split()]
                assert (np.diff(each) > -1e-5).all()


@pytest.mark.parametrize("street", [1, 2, 3])
@pytest.mark.parametrize("name", ["fitted", "vegas"])
def test_a_larger_bet_is_called_less_but_a_huge_bluff_loses(name, street):
    pool, shares = shipped_pools()[name], []
    for size in SIZES:
        now = facing(BOARDS[0], street, size)
        shares.append(RangeTracker(now.hand, pool).holdings(now.table.actor) @ folds(now, pool))
    assert shares[0] < 0.3 and (np.diff(shares) > 0).all()
    bluffs = [21 * share - size * (1 - share) for size, share in zip(SIZES, shares, strict=True)]
    assert max(bluffs[-2:]) < 0


def test_very_strong_hands_seldom_fold_to_a_shove():
    """Source: the limits in docs/pool.md."""
    assert folds(after("f, f, 200"), FITTED)[parse_range("KK").weights > 0].max() < 0.25
    now = after(f"{HEADS_UP}, Kd8s4h, x, 190")
    assert folds(now, FITTED)[parse_range("88").weights > 0].max() < 0.15


@pytest.mark.parametrize("players", range(2, 11))
def test_a_mix_is_legal_and_sums_to_one(players):
    for stack in (3.0, 11.0, 200.0):
        now = after("", stack, players)
        actions, chances = PoolStrategy(shipped_pools()["vegas"]).mix(now)
        assert chances.sum(axis=0) == pytest.approx(1) and chances.min() >= 0
        assert len({now.play(action).table for action in actions}) == len(actions)


def test_nobody_acts_while_cards_are_due():
    with pytest.raises(InputError, match="nobody is to act"):
        PoolStrategy(FITTED).mix(after(HEADS_UP))


def test_the_compiled_players_play_the_mix_that_ranges_are_read_by():
    """Every act of simulated hands is set against its chance: each move's count within 4 standard errors."""
    shape, pool = (250, 4), shipped_pools()["vegas"]
    dealt = deal_hands(pool, Stakes(players=4), np.full(shape, 200.0), np.full(shape, 4), 1)
    seen, expected, strategy = Counter(), Counter(), PoolStrategy(pool, certain(4))
    for hand in map(dealt.hand, range(250)):
        for now, act in zip(moments(hand), hand.acts, strict=False):
            actions, chances = strategy.mix(now)
            assert chances[actions.index(act.action), hand.combo(act.player)] > 0
            seen[bool(act.round), act.move] += 1
            for action, chance in zip(actions, chances[:, hand.combo(act.player)], strict=True):
                expected[bool(act.round), action.move] += chance
    assert all(abs(seen[key] - count) < 4 * count**0.5 for key, count in expected.items())
