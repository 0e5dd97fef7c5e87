"""The big blind bets the river with top pair (KQ) or queen high (QJ). Aces beat both."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.play.live import ALL_INS, RIVER_BET, RIVER_RANGES, live_hand
from trainer.engine.engine import Engine
from trainer.engine.hand_review import grade_hand, solve_hand
from trainer.formats.range_text import parse_range
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Move
from trainer.poker.cards import parse_combo
from trainer.pool.shipped import shipped_pools
from trainer.solver.watch import Watch
from trainer.store.hands import Hands
from trainer.store.profiles import Profiles
from trainer.store.reviews import Reviews
from trainer.store.table_cards import TableCards
from trainer.study.attempt import AttemptKind, local_now
from trainer.study.grading import Verdict
from trainer.study.hands.findings import KeptHand
from trainer.study.hands.review import decisions_of
from trainer.wording.units import DOLLARS

pytestmark = pytest.mark.usefixtures("few_deals")
VEGAS = shipped_pools()["vegas"]


@pytest.fixture
def profile():
    with Profiles().open() as opened:
        yield opened


def solved(profile, text, ranges=RIVER_RANGES, keep=True, live=False):
    kept = KeptHand(replace(live_hand(text), live=live), ranges)
    if keep:
        Hands(profile).save(kept)
    return solve_hand(Engine(), profile, kept, VEGAS, DOLLARS, Watch())


def graded(profile, hand):
    Hands(profile).save(KeptHand(hand))
    return grade_hand(profile, Hands(profile).get(hand.id), VEGAS, DOLLARS, Watch())


def due(profile):
    return Reviews(profile).count_due(local_now() + timedelta(days=1))


def test_folding_the_best_hand_costs_the_pot_and_is_scheduled_once(profile):
    kept = solved(profile, RIVER_BET + ", f")
    (finding,) = kept.solved
    assert finding.verdict is Verdict.BLUNDER
    # Source: a call always wins the 91 in the pot and the bet of 40; a raise can win at most 120 more.
    assert next(option.ev for option in finding.options if option.label == "Call $40") == pytest.approx(
        131, abs=0.1
    )
    assert 130.9 < kept.loss < 251
    assert finding.reasons
    assert "multiway" in finding.caveats[0]
    assert Hands(profile).get("live") == kept
    solved(profile, RIVER_BET + ", f")
    assert (profile.count(AttemptKind.PLAYED), due(profile)) == (1, 1)


def test_a_hand_outside_its_range_is_graded_with_a_note(profile):
    (finding,) = solved(profile, RIVER_BET.replace("AsAh", "5s4h") + ", c").solved
    # Source: five high never wins, so the call loses its 40, against at least the nothing of a fold.
    assert finding.loss >= 39.9
    assert "outside the range" in finding.caveats[0]


def test_a_heads_up_street_after_a_multiway_one_starts_from_narrowed_ranges(profile):
    kept = solved(profile, RIVER_BET + ", c")
    bettor = parse_spot(kept.solved[0].spot).oop.weights
    # The big blind bet the turn into two players, which top pair does far more often than queen high.
    assert 0 < 2 * bettor[parse_combo("QcJc")] < bettor[parse_combo("KcQc")]
    assert kept.ranges == RIVER_RANGES


def test_every_decision_is_graded_and_the_last_call_s_equity_reflects_the_two_all_ins(profile):
    hand = live_hand(ALL_INS)
    kept = graded(profile, hand)
    assert [each.at for each in kept.graded] == decisions_of(hand) and len(kept.graded) == 4
    assert all(each.verdict and each.reasons[0] for each in kept.graded)
    # Source: against the ranges from before the flop, the first release said 52%.
    (equity,) = re.findall(r"both players.* is (\d+)%", kept.graded[-1].reasons[-1])
    assert 5 < int(equity) < 30
    assert Hands(profile).get("live") == kept
    graded(profile, hand)
    assert profile.count(AttemptKind.TABLE) == 4


@pytest.mark.parametrize("text", ["btn 200 AsAh, hj 10, me f", RIVER_BET.replace("Kd7h2c", "AdAc2c") + ", f"])
def test_a_live_fold_of_aces_or_of_quad_aces_is_a_blunder_that_comes_back(profile, text):
    kept = graded(profile, live_hand(text))
    assert (kept.graded[-1].verdict, kept.worst) == (Verdict.BLUNDER, Verdict.BLUNDER)
    assert TableCards(profile).count_due(local_now() + timedelta(days=1)) >= 1


@pytest.mark.parametrize(("live", "kinds"), [(True, (4, 0)), (False, (3, 1))])
def test_heads_up_the_pool_judges_a_live_hand_and_the_solver_a_history(profile, live, kinds):
    kept = graded(profile, replace(live_hand(RIVER_BET + ", f"), live=live))
    kept = solve_hand(Engine(), profile, kept, VEGAS, DOLLARS, Watch())
    assert (profile.count(AttemptKind.TABLE), profile.count(AttemptKind.PLAYED)) == kinds
    assert max(kept.counted, key=lambda each: each.at) == (kept.graded if live else kept.solved)[-1]


def test_a_fold_to_no_bet_is_left_ungraded_with_the_reason(profile):
    hand = live_hand("bb 200 72o, btn c, sb c, me x, K93, x, x")
    kept = graded(profile, replace(hand, acts=(*hand.acts[:-1], hand.acts[-1]._replace(move=Move.FOLD))))
    assert [bool(each.verdict) for each in kept.graded] == [True, False]
    assert "no bet to fold to" in kept.graded[-1].reasons[0]


def test_each_street_is_graded_from_its_own_solve(profile):
    text = "btn 60 AsAh, hj 10, me c, bb c, Kd7h2c, 10, f, c, 3s, x, 13, c, 9d, 7, 19, c"
    findings = solved(profile, text).solved
    assert [[option.label.split()[-1] for option in each.options if option.chosen] for each in findings] == [
        ["$13"],
        ["$19"],
    ]
    assert all(
        sum(option.frequency for option in each.options) == pytest.approx(1, abs=0.01) for each in findings
    )


def test_after_a_bet_that_equilibrium_never_makes_the_reply_is_still_solved(profile):
    # Kings cannot bet into a range of sets and air: only better hands would call.
    ranges = RIVER_RANGES | {1: parse_range("KQ,KJ"), 8: parse_range("77,QJs")}
    (finding,) = solved(
        profile, RIVER_BET.replace("AsAh", "QsJs").replace("40", "160") + ", c", ranges
    ).solved
    assert [caveat[:12] for caveat in finding.caveats[1:]] == ["This follows"]
    assert (finding.verdict, finding.loss) == (Verdict.BLUNDER, pytest.approx(160, abs=0.5))
    assert finding.options[0].frequency > 0.99


def test_a_hand_deleted_during_its_solve_stays_deleted(profile):
    solved(profile, RIVER_BET + ", f", keep=False)
    assert (len(Hands(profile)), profile.count(), due(profile)) == (0, 0, 0)
