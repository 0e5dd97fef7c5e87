"""The expected plays are poker's own: quads call, and a hand that beats nothing does not."""

import pytest

from tests.study.drill.sitting import shared_engine
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CALL, FOLD, parse_line
from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.played.in_spot import moment_of, situation_of
from trainer.poker.situation import situation_at
from trainer.poker.watch import Watch
from trainer.pool.shipped import shipped_pools
from trainer.strategies.pool_in_tree import hand_to
from trainer.strategies.preflop.scenarios import shipped_scenarios
from trainer.study.grading import Question
from trainer.study.pool_verdict import pool_verdict
from trainer.wording.units import DOLLARS

VEGAS = shipped_pools()["vegas"]
SPOT = parse_spot(
    'board = "Ad Ac 9h 7s 2c"\npot = 40\nstack = 400\nchip = 1\nbig_blind = 2\n'
    'oop = "99,QJs,A9s"\nip = "AA,43s,KK"\n[river]\noop = ["100%"]\nraise = ["allin"]\n'
)


def question(hand):
    return Question(shared_engine().decision(SPOT, parse_line("bet 40")), parse_combo(hand))


def test_folding_quad_aces_is_wrong_in_every_pool():
    verdict = pool_verdict(question("AsAh"), None, VEGAS, Watch())
    assert not verdict.sound(FOLD)
    assert "more than folding, which is wrong in every pool" in verdict.sentence(FOLD, DOLLARS)


def test_both_judges_fold_four_high_and_a_huge_bluff_is_never_advised():
    asked = question("4h3h")
    verdict = pool_verdict(asked, None, VEGAS, Watch())
    assert (verdict.best, verdict.sound(CALL)) == (FOLD, False)
    assert verdict.advice.ev[1] == pytest.approx(-40, abs=1)
    assert "say little about so large a bet" in verdict.sentence(asked.actions[-1], DOLLARS)
    assert pool_verdict(asked, None, VEGAS, Watch(), quick=True).agrees == asked.grade(FOLD).correct


@pytest.mark.parametrize("scenario", shipped_scenarios(), ids=lambda each: each.id)
def test_a_scenario_s_line_is_the_same_at_a_table(scenario):
    at = situation_at(scenario.spot(parse_cards("Kd 8s 4h")))
    for pick in (1, 1):
        at = at.play(at.actions[pick])
    at = at.play(parse_cards("2c")[0])
    moment = moment_of(at, hand_to(at.spot, scenario))
    assert (moment.table.pot, moment.hand.seats[moment.table.actor]) == (at.pot, scenario.seat_of(at.player))
    assert situation_of(at.spot, moment).line == at.line
