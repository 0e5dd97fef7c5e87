"""The big blind bets the river with top pair (KQ) or queen high (QJ). Aces beat both."""

from datetime import timedelta

import pytest

from tests.play.live import RIVER_BET, RIVER_RANGES, live_hand
from trainer.engine.engine import Engine
from trainer.engine.hand_review import solve_hand
from trainer.formats.range_text import parse_range
from trainer.solver.watch import Watch
from trainer.store.hands import Hands
from trainer.store.profiles import Profiles
from trainer.store.reviews import Reviews
from trainer.study.attempt import AttemptKind, local_now
from trainer.study.grading import Verdict
from trainer.study.hands.findings import KeptHand
from trainer.wording.units import DOLLARS


@pytest.fixture
def profile():
    with Profiles().open() as opened:
        yield opened


def solved(profile, text, ranges=RIVER_RANGES, keep=True):
    kept = KeptHand(live_hand(text), ranges)
    if keep:
        Hands(profile).save(kept)
    return solve_hand(Engine(), profile, kept, DOLLARS, Watch())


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


def test_a_live_fold_of_a_bluff_catcher_is_never_a_mistake(profile):
    ranges = RIVER_RANGES | {1: parse_range("KK,QJ,QT"), 8: parse_range("AA")}
    (finding,) = solved(profile, RIVER_BET.replace("40", "90") + ", f", ranges).solved
    assert (finding.verdict, finding.loss, due(profile)) == (Verdict.CORRECT, 0, 0)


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
