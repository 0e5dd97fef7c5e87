import gc
import tracemalloc
import weakref

import numpy as np
import pytest

from tests.solver.spots import menu, small_flop, small_turn, spot, toy
from trainer.poker.actions import parse_line
from trainer.poker.cards import combo_text
from trainer.poker.errors import InputError
from trainer.solver import memory
from trainer.solver import solve as solving
from trainer.solver.game import Game
from trainer.solver.sizing import plan_of
from trainer.solver.solve import solve, solved_game
from trainer.solver.watch import Cancelled, Watch


class At(Watch):
    """Calls one of its own methods at an iteration."""

    def __init__(self, iteration, method):
        super().__init__()
        self.iteration, self.method = iteration, method

    def report(self, progress):
        if progress.iteration == self.iteration:
            getattr(self, self.method)()
        super().report(progress)


@pytest.mark.parametrize("small", [small_turn(), small_flop()], ids=["turn", "flop"])
def test_results_do_not_depend_on_the_threads(small, monkeypatch):
    monkeypatch.setattr("trainer.solver.passes.TASK_ENTRIES", 1)  # or so small a turn is one task
    one, *others = (solve(small, 1, threads=threads) for threads in (1, 3, 16))
    for other in others:
        assert other.report.exploitability == one.report.exploitability
        for line, node in one.nodes.items():
            np.testing.assert_array_equal(other.nodes[line].strategy, node.strategy)
            np.testing.assert_array_equal(other.nodes[line].action_ev, node.action_ev)


def test_suits_that_are_alike_are_dealt_once():
    # Source: counted by hand. On three spades, a turn is one of 10 spades or of 13 ranks in another suit.
    assert len(plan_of(small_flop("Ks 9s 4s")).streets[1].hands) == 10 + 13
    assert len(plan_of(small_flop("Ks 9s 4s", oop="QQ,AhKh")).streets[1].hands) == 10 + 13 + 13
    assert len(plan_of(small_flop("Ks 9h 4d")).streets[1].hands) == 49


def test_hands_that_mirror_each_other_play_alike():
    decision = solve(small_turn("Js 8s 4s 2s"), 0.05).at()
    queens = [combo for combo in range(1326) if combo_text(combo) in ("QsQh", "QsQd", "QsQc")]
    assert np.ptp(decision.strategy[:, queens], axis=1).max() == 0


def test_only_hands_that_the_board_leaves_are_held():
    decision = solve(spot("Ad Kd 4h 2h", oop="A2s", ip="QQ"), 1).at()
    assert {combo_text(combo) for combo in np.flatnonzero(decision.held[0])} == {"Ac2c", "As2s"}


def test_stopping_early_keeps_the_solution_with_its_true_accuracy():
    stopped = solve(small_turn(), 0.001, watch=At(7, "stop")).report
    with Game(small_turn(), 0.001) as game:
        game.pace()
        for _ in range(8):
            game.step()
        assert (stopped.iterations, stopped.exploitability) == (8, game.measure().exploitability)


def test_cancelling_frees_the_game(monkeypatch):
    games = weakref.WeakSet()

    def remembered(*args, **kwargs):
        games.add(game := Game(*args, **kwargs))
        return game

    solving.warm_up()
    monkeypatch.setattr(solving, "Game", remembered)
    gc.disable()  # the window turns the collector off, so no cycle may hold the tables
    try:
        try:
            solve(small_turn(), 0.001, watch=At(3, "cancel"))
        except Cancelled:
            assert len(games) == 1
        else:
            pytest.fail("the solve was not cancelled")
        assert not games
    finally:
        gc.enable()


def test_cancelling_reaches_into_an_iteration():
    watch = Watch()
    with Game(small_flop(), watch=watch) as game, pytest.raises(Cancelled):
        watch.cancel()
        game.step()


def test_an_accuracy_out_of_reach_ends_at_the_stated_iterations(monkeypatch):
    monkeypatch.setattr(solving, "MOST_ITERATIONS", 40)
    report = solve(toy(1000), 1e-9).report
    assert report.iterations == 40
    assert report.exploitability > 1e-9


@pytest.mark.parametrize("board", ["Js 8s 4d 4c", "Js 8s 4d 4c 2h"])
def test_a_fine_accuracy_is_reached_a_hundred_pots_deep(board):
    deep = spot(board, stack=10_000, extra=menu("turn", ["67%"], ["67%"], ["allin"]))
    assert solve(deep, 0.02).report.exploitability <= 0.02


def test_the_estimate_covers_what_is_allocated():
    wide = small_turn(oop="22+,A2s+,K9o+", ip="22+,K2s+,A2o+")
    solving.warm_up()
    tracemalloc.start()
    with Game(wide):
        allocated = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert memory.estimate_memory(wide) == pytest.approx(allocated, rel=0.1)


def test_a_tree_too_large_for_the_free_memory_is_refused(monkeypatch):
    monkeypatch.setattr(memory, "free_memory", lambda: 600_000_000)
    wide = spot("Ks 9h 4d", stack=2000, oop="22+,A2+,K2+,Q2+", ip="22+,A2+,K2+", extra='lookahead="full"')
    with pytest.raises(InputError, match=r"needs [\d.]+ GB of memory, and 500 MB is free: use fewer.*lean"):
        solve(wide)


def test_an_endless_tree_is_refused():
    with pytest.raises(InputError, match="too large"):
        solve(spot("Ks 9h 4d 2c 2d", stack=100_000, extra=menu("river", ["1c"], ["1c"], ["1c"])))


def later_menus(lean, *lines):
    with Game(lean) as game:
        return [len(game.average_strategy(parse_line(line))) for line in lines]


def test_a_lean_flop_looks_ahead_with_one_bet_and_one_raise_in_all():
    turn, raised = "check, check, 2h", "check, check, 2h, bet 67, raise 201"
    lines = turn, f"{turn}, bet 67", raised, f"{raised}, call, 3h, bet 336"
    assert later_menus(spot("Js 8s 4s", stack=5000, oop="QQ", ip="TT"), *lines) == [2, 3, 2, 2]


def test_a_rich_flop_adds_a_raise_and_the_largest_bet_on_the_river():
    turn = "check, check, 2h"
    river = f"{turn}, bet 67, raise 201, call, 3h"
    rich = spot("Js 8s 4s", stack=5000, oop="QQ", ip="TT", extra='lookahead="rich"')
    assert later_menus(rich, turn, river, f"{river}, bet 336", f"{river}, bet 4799") == [2, 3, 3, 2]


def test_a_lean_turn_keeps_the_rivers_bets_and_one_raise():
    river = "check, check, 2h"
    lines = river, f"{river}, bet 33", f"{river}, bet 33, raise 99"
    assert later_menus(spot("Js 8s 4s 4c", stack=5000), *lines) == [4, 3, 2]


def test_a_lean_tree_keeps_the_sizes_that_a_later_lock_names():
    line = "check, check, 2h, bet 33"
    lock = f'[[lock]]\nline = "{line}"\nstrategy = {{ fold = "TT:0.25" }}\n'
    with solved_game(spot("Js 8s 4s", stack=150, oop="QQ", ip="TT", extra=lock), 50) as game:
        tens = [combo for combo in range(1326) if combo_text(combo)[::2] == "TT"]
        assert game.average_strategy(parse_line(line))[0, tens] == pytest.approx(0.25, abs=1e-3)
        with pytest.raises(InputError, match="not in the lean look-ahead"):
            game.average_strategy(parse_line("check, check, 2h, check, bet 33"))
