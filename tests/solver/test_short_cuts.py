"""What training does to save time must leave the measured figures true. Expected values: naive.py."""

import numpy as np
import pytest

from tests.solver.naive import Naive
from tests.solver.spots import small_flop, small_turn
from tests.solver.test_solve import At
from trainer.poker.actions import Player
from trainer.solver.compiling import has_half_floats
from trainer.solver.game import Game
from trainer.solver.head_start import share_rivers
from trainer.solver.solve import converge
from trainer.solver.watch import Watch

pytestmark = pytest.mark.skipif(not has_half_floats(), reason="they serve only half-precision tables")
WIDE = {"oop": "22+,A2s+,KTs+,98s,AJo+", "ip": "JJ-22,A2s+,QTs+,76s,KQo:0.5"}


@pytest.fixture(autouse=True)
def small_games_take_the_short_cuts(monkeypatch):
    monkeypatch.setattr("trainer.solver.sizing.HALF_ENTRIES", 0)


@pytest.mark.parametrize("top", ["", 'rake = { rate = "10%", cap = 25 }\n'])
def test_a_solve_with_a_head_start_is_measured_truly(top):
    spot, watch = small_turn(top=top), Watch()
    with Game(spot) as game:
        converge(game, 0.3, watch)
        naive, measure = Naive(spot, game.average_strategy), game.measure()
        played, best = ([naive.value(me, mode) for me in Player] for mode in (False, True))
    assert watch.progress.curve[0][0] > 42  # no measuring before the head start was over
    assert measure.best == pytest.approx(best, abs=1e-3)
    assert measure.exploitability == pytest.approx((sum(best) - sum(played)) / 2, abs=1e-3)


def test_stopping_within_the_head_start_measures_every_river():
    spot = small_turn()
    with Game(spot) as game:
        converge(game, 0.3, At(5, "stop"))
        naive = Naive(spot, game.average_strategy)
        assert game.iterations == 6
        assert game.measure().best == pytest.approx([naive.value(me, True) for me in Player], abs=1e-3)


@pytest.mark.parametrize("small", [small_turn(), small_turn(**WIDE), small_flop(**WIDE)])
def test_a_head_start_does_not_depend_on_the_threads(small, monkeypatch):
    monkeypatch.setattr("trainer.solver.passes.TASK_ENTRIES", 1)  # or so small a turn is one task

    def learnt(threads):
        with Game(small, threads=threads) as game:
            converge(game, 0.3, Watch())
            return game.tables()[-2].copy()  # the rivers' regrets, padding and all

    one = learnt(1)
    for threads in (2, 3, 16):
        np.testing.assert_array_equal(learnt(threads), one)


def test_rivers_that_sat_out_inherit_what_their_family_learnt(monkeypatch):
    def reached():
        with Game(small_turn(**WIDE)) as game:
            game.pace()
            list(game.head_start(0.3))
            while game.iterations < 50:
                game.step()
            return game.measure().exploitability

    def each_for_itself(runouts, boards, accuracy):
        own = np.arange(len(boards.source))
        for _ in share_rivers(runouts, boards, accuracy):
            boards.source[:] = own
            yield
        boards.source[:] = own

    inheriting = reached()
    monkeypatch.setattr("trainer.solver.game.share_rivers", each_for_itself)
    assert inheriting < reached() / 2


@pytest.mark.parametrize("board", ["Js 8s 4d 4c", "Ah Kd Qc Js"])
def test_showdowns_in_integers_give_the_regrets_that_floats_do(board):
    regrets = []
    for half in (False, True):
        with Game(small_turn(board, **WIDE), half=half) as game:
            game.step()
            regrets.append(game.regrets())
    assert np.abs(regrets[0]).max() > 2
    np.testing.assert_allclose(*regrets, atol=0.01)  # chips, in a pot of 100
