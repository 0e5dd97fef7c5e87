import numpy as np
import pytest

from trainer.study.course.session_sums import DrawingCall, Trip, house_take
from trainer.study.rulings import silent_ruling


def test_a_draw_breaks_even_on_the_implied_odds_that_it_needs():
    # Source: by hand. Nine cards win 70 and 37 lose 30, so the nine must make up 480 between them.
    draw = DrawingCall(pot=40, bet=30, outs=9)
    assert draw.ev == pytest.approx(-480 / 46)
    assert draw.later_needed == pytest.approx(480 / 9)
    assert DrawingCall(pot=40, bet=30, outs=9, later=480 / 9).ev == pytest.approx(0)
    assert DrawingCall(pot=40, bet=5, outs=9).later_needed == 0


@pytest.mark.parametrize("hourly", [-20, 0, 14])
def test_the_chance_of_going_broke_matches_simulated_trips(hourly):
    # Tolerance: three standard errors, and the dips that fall between two steps.
    trip = Trip(hourly=hourly, bankroll=400)
    ends = trip.paths(np.random.default_rng(2), 4000, steps=1000)[:, -1]
    assert (ends == -400).mean() == pytest.approx(trip.chance_broke, abs=0.035)


def test_trips_with_endless_money_end_as_the_bell_curve_says():
    trip = Trip(hourly=10, bankroll=1e5)
    ends = trip.paths(np.random.default_rng(2), 4000, steps=5)[:, -1]
    assert (ends < 0).mean() == pytest.approx(trip.chance_down, abs=0.025)
    assert (ends < trip.result(0.95)).mean() == pytest.approx(0.95, abs=0.012)


def test_a_long_run_tends_to_the_classic_risk_of_ruin():
    # Source: exp(-2 * win rate * bankroll / variance); a losing player is ruined for certain.
    assert Trip(hours=1e5, hourly=10, swing=100, bankroll=1000).chance_broke == pytest.approx(np.exp(-2))
    assert Trip(hours=2000, hourly=-30, swing=60, bankroll=6000).chance_broke == pytest.approx(1)


@pytest.mark.parametrize(
    ("bet", "chips", "ruling"),
    [  # Source: the one-chip, multiple-chip and half-raise rules of card rooms.
        (10, (25,), "call"),
        (0, (25,), "bet 25"),  # Poker TDA rule 44: with no bet to face, it is a bet of the whole chip
        (10, (5,), "call"),
        (10, (5, 5), "call"),
        (30, (25, 25), "call"),
        (10, (5, 5, 1), "call"),
        (10, (5, 5, 5), "raise 20"),
        (10, (25, 1), "raise 26"),
    ],
)
def test_silent_chips_are_ruled_as_a_dealer_would(bet, chips, ruling):
    assert str(silent_ruling(bet, chips)[0]) == ruling


def test_the_house_takes_its_capped_rake_and_the_drop():
    # By hand: 10% of $30 is $3, and 10% of $400 is past the $5 cap; the drop is $2 each time.
    assert [house_take(pot, cap=5, drop=2) for pot in (30, 400)] == [5, 7]
