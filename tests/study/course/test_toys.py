from dataclasses import astuple

import numpy as np
import pytest

from trainer.poker.actions import Player
from trainer.solver.watch import Cancelled, Watch
from trainer.study.course import toys
from trainer.study.course.cfr_trace import learn
from trainer.study.course.toys import Toy


@pytest.mark.parametrize("bettor", Player)
@pytest.mark.parametrize(("spr", "bet"), [(1, 0.3), (1, 1), (5, 2), (20, 20)])
def test_the_polar_game_follows_its_closed_form(spr, bet, bettor):
    # Source: by hand. Queens bluff b / (1 + b), kings call 1 / (1 + b), and every bet is worth the pot.
    outcome = toys.play_toy(toys.in_memory(Watch()), Toy(spr=spr, bet=bet, bettor=bettor))
    bluffs = bet / (1 + bet)
    assert outcome.ev == pytest.approx((1 + bluffs) / 2, abs=2e-4)
    assert (outcome.value_bets, outcome.bluffs, outcome.calls) == pytest.approx(
        (1, bluffs, 1 - bluffs), abs=2e-3
    )


def test_more_traps_bring_the_best_size_down():
    # Source: with a tenth of traps, an independent solver finds the peak near 2.3 pots.
    peaks = [
        max(toys.ev_by_size(Toy(spr=10, traps=traps), Watch()), key=lambda point: point[1])
        for traps in (0, 0.1, 0.4)
    ]
    assert peaks[0][0] == 10
    assert peaks[1] == pytest.approx((2.3, 0.73), rel=0.1)
    assert peaks[2][0] < 1


@pytest.mark.parametrize("habit", ["bluff", "call"])
def test_a_habit_gives_away_half_of_its_distance_from_a_half(habit):
    # Source: by hand, from the payoffs of always and never.
    given = [point.given_away for point in toys.exploit_each_frequency(habit, Watch())]
    assert given == pytest.approx([abs(frequency - 0.5) / 2 for frequency in toys.FREQUENCIES], abs=3e-4)


def test_a_curve_can_be_cancelled():
    watch = Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        toys.ev_by_size(Toy(), watch)


def test_the_average_settles_while_best_responses_circle():
    rounds = learn(Watch())
    chase = np.array([astuple(each.chasing) for each in rounds]).round(2)
    assert chase.tolist() == [[0, 0], [1, 0], [1, 1], [0, 1]] * 15
    assert [each.chasing_exploitability for each in rounds] == pytest.approx([25] * 60, abs=0.02)
    assert astuple(rounds[-1].average) == pytest.approx((0.5, 0.5), abs=0.03)
    for each in rounds:
        # Source: the definition of regret matching.
        positive = np.maximum(each.queen_regrets, 0)
        assert each.current.bluffs == pytest.approx(positive[1] / positive.sum(), abs=1e-4)
    for each in rounds[10:]:
        # Source: by hand, once the aces have learned always to bet.
        leans = abs(each.average.bluffs - 0.5) + abs(each.average.calls - 0.5)
        assert each.exploitability == pytest.approx(25 * leans, abs=0.01)
