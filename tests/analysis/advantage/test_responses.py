import pytest

from tests.study.explore.spots import POLAR, TURN, decision
from trainer.analysis.advantage.breakdown import breakdown, realisation
from trainer.analysis.advantage.patterns import Pattern, betting_of, verdict
from trainer.analysis.advantage.responses import Reaction, response_of
from trainer.poker.actions import Player
from trainer.poker.draws import Draw
from trainer.poker.hand_classes import HandClass
from trainer.wording.advantage import defence_sentence


def test_a_pot_sized_polar_bet_makes_the_whole_range_indifferent():
    # Source: by hand. A bluff risks 100 to win 100, so KK calls half the time, and needs a third.
    response = response_of(decision(POLAR, "check, bet 100"))
    assert (response.size, response.minimum_defence, response.needed_equity) == pytest.approx(
        (1, 1 / 2, 1 / 3)
    )
    assert response.defence == pytest.approx(0.5, abs=0.02)
    assert response.parts[Reaction.INDIFFERENT].sum() == pytest.approx(1)
    assert response.target is HandClass.FULL_HOUSE
    assert "close to the minimum defence of 50%" in defence_sentence(response, "OOP")


def test_the_polar_player_bets_three_hands_in_four_and_realises_half_again():
    # Source: by hand. All of AA and half of QQ bet, for an EV of 75 from 50% equity.
    node = decision(POLAR, "check")
    found = verdict(node)
    assert (found.betting.frequency, found.betting.size) == pytest.approx((0.75, 1), abs=0.02)
    assert found.betting.pattern is Pattern.LARGE_OFTEN and found.agrees is False
    assert [realisation(node, player) for player in Player] == pytest.approx([0.5, 1.5], abs=0.01)


def test_there_is_no_betting_to_judge_when_forced_to_check_or_facing_a_bet():
    assert betting_of(decision(POLAR)) is None
    assert verdict(decision(POLAR, "check, bet 100")).agrees is None
    with pytest.raises(ValueError, match="nobody faces a bet"):
        response_of(decision(POLAR, "check"))


def test_the_minimum_defence_against_a_raise_counts_all_that_the_raiser_risks():
    # Source: by hand. The raiser risks 21 to win the 27 in the middle; calling costs 14 more into 48.
    response = response_of(decision(TURN, "bet 7, raise 21"))
    assert (response.minimum_defence, response.needed_equity) == pytest.approx((27 / 48, 14 / 62))


def test_the_three_parts_cover_the_range_and_do_as_they_are_named():
    reply = decision(TURN, "check, bet 13")
    response = response_of(reply)
    assert sum(part.sum() for part in response.parts.values()) == pytest.approx(1)
    assert response.defence == pytest.approx(1 - reply.frequency[0])
    assert response.folds[response.parts[Reaction.FOLDS] > 0].min() > 0.9
    assert response.folds[response.parts[Reaction.CONTINUES] > 0].max() < 0.1


@pytest.mark.parametrize("kinds", [HandClass, Draw])
def test_the_classes_add_up_to_the_whole_range(kinds):
    node = decision(TURN)
    parts = breakdown(node, Player.OOP, kinds)
    assert len(parts) > 2
    for at, frequency in enumerate(node.frequency):
        assert sum(part.share * part.strategy[at] for part in parts) == pytest.approx(frequency, abs=1e-3)
    assert sum(part.share * part.ev for part in parts) == pytest.approx(node.range_ev(Player.OOP), abs=0.01)
