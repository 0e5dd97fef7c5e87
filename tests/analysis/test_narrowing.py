from dataclasses import replace

import numpy as np
import pytest

from tests.play.live import RIVER_BET, live_hand
from trainer.analysis.narrowing import narrowings
from trainer.poker.cards import blocked_by, parse_cards
from trainer.poker.hand_groups import HandGroup
from trainer.pool.shipped import shipped_pools

HAND = live_hand(RIVER_BET)
BB, HJ = 1, 6


@pytest.fixture(scope="module")
def found():
    return narrowings(HAND, shipped_pools()["vegas"])


def test_each_opponent_who_entered_has_a_step_for_each_action_and_the_last_to_leave_is_first(found):
    assert list(found) == [BB, HJ]
    assert [step.at for step in found[BB]] == [
        None,
        *(at for at, act in enumerate(HAND.acts) if act.player == BB),
    ]


def test_a_range_only_narrows_and_never_holds_a_card_that_the_user_sees(found):
    for step in found[BB]:
        assert step.shares.sum() == pytest.approx(1)
        assert not step.chances[blocked_by((*parse_cards("AsAh"), *step.board))].any()
    kept = [step.kept for step in found[BB]]
    assert kept[0] == pytest.approx(1) and (np.diff(kept) < 0).all()


def test_bets_make_strong_hands_likelier_and_a_raise_makes_big_cards_likelier(found):
    checked, *_, bet_twice = found[BB][2:]
    assert bet_twice.shares[HandGroup.STRONG] > 2 * checked.shares[HandGroup.STRONG]
    assert found[HJ][1].shares[0] > 3 * found[HJ][0].shares[0]


def test_cards_shown_later_do_not_change_what_the_user_could_know(found):
    players = list(HAND.players)
    players[HJ] = players[HJ]._replace(cards=parse_cards("QcQd"))
    shown = narrowings(replace(HAND, players=tuple(players)), shipped_pools()["vegas"])
    assert np.array_equal(shown[BB][-1].chances, found[BB][-1].chances)
