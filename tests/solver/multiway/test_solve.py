import numpy as np
import pytest

from tests.solver.multiway.spots import WIDE, menu, spot
from trainer.poker.actions import parse_line
from trainer.poker.cards import combo_map, parse_combo
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.watch import Cancelled, Watch
from trainer.solver.memory import NotEnoughMemory
from trainer.solver.multiway.game import ThreeWayGame
from trainer.solver.multiway.kernels.estimates import add_estimates
from trainer.solver.multiway.memory import estimate_three
from trainer.solver.multiway.records import ANY_CARDS, BEAT_BOTH, BEAT_NEXT, RIVERS
from trainer.solver.multiway.solve import SolvedThree
from trainer.solver.multiway.terms import Terms, empty_rows

LEAN = 'lookahead = "lean"\ndonk = false'


def small_flop(board="Ks 9s 4s"):
    menus = menu("flop", ["200%"]) + menu("turn", ["67%"]) + menu("river", ["67%"])
    return MultiwaySituation.after(
        spot(board, pot=20, stacks=(50, 50, 50), ranges=WIDE, top=LEAN, menus=menus)
    )


@pytest.fixture(scope="module")
def flop():
    with SolvedThree(small_flop(), accuracy=3) as solved:
        return solved.read()


def test_two_defenders_share_the_duty_to_call():
    # Source: derived by hand. BB has the nuts or nothing, and the others tie with each other. A bluff of
    # the pot breaks even when both fold half the time, and a call when a third of the bets are bluffs.
    polar = spot("2c 2d 2h 3c 3d", pot=100, ranges=("AA,55", "KdKh", "KcKs"), menus=menu("river", ["allin"]))
    with SolvedThree(MultiwaySituation.after(polar), accuracy=0.02) as solved:
        street = solved.read()
    first, second = (street.at(parse_line(line)).frequency[0] for line in ("bet 100", "bet 100, fold"))
    assert first * second == pytest.approx(0.5, abs=0.01)
    assert street.at().strategy[1, parse_combo("5s5h")] == pytest.approx(0.5, abs=0.02)
    assert street.report.ev[0] == pytest.approx(75, abs=0.2)


def test_a_lean_flop_says_that_it_is_approximate_and_loses_no_chips(flop):
    # Without rake the EVs share out the pot. Buckets ignore card removal, which can leak a little.
    assert flop.report.approximate
    assert sum(flop.report.ev) == pytest.approx(20, rel=0.003)
    assert sum(flop.at().range_equity(player) for player in range(3)) == pytest.approx(1, abs=1e-4)


def test_mirrored_hands_get_the_very_same_strategy(flop):
    strategy = flop.at().strategy
    np.testing.assert_array_equal(strategy[:, combo_map((1, 2, 0, 3))], strategy)


def test_the_estimate_is_what_the_solve_reports(flop):
    assert estimate_three(flop.start) == flop.report.memory_bytes


def test_threads_change_no_digit():
    start, found = small_flop(), []
    for threads in (1, 3):
        with ThreeWayGame(start, start.spot.weights(), threads) as game:
            for _ in range(3):
                game.step()
            found.append(game.first_board.tables.regret)
    assert found[0].any()
    np.testing.assert_array_equal(*found)


@pytest.mark.parametrize(("kind", "within"), [(ANY_CARDS, 0.003), (BEAT_NEXT, 0.04), (BEAT_BOTH, 0.001)])
def test_the_estimates_that_train_a_flop_are_near_the_exact_showdown(kind, within):
    # Source: the exact kernel, which the naive twin checks. A three-way estimate is right in the mean.
    start = small_flop("Ks 9s 4h")
    with ThreeWayGame(start, start.spot.weights(), 1) as game:
        board, hands = next(iter(game.first_board.later.values()))[1], game.hands
    rows, term, lanes = empty_rows(3, hands.width), np.array([[1, 2, 0]]), hands.lanes()
    rows.reach[:], rows.weight[0] = (hands.rows(game.reach) * board.live).ravel(), 1

    def valued(add):
        rows.value[:] = 0
        add()
        return rows.value[: hands.width][hands.list.held[0] & (board.live > 0)]

    def exact(kind):
        boards, chips = (board.unranked, 1) if kind == ANY_CARDS else (board.runouts, 1 / (RIVERS - 6))
        return valued(
            lambda: game.showdowns.add(Terms(term, np.float32([chips])), kind, 0, boards, rows, lanes)
        )

    def estimate(first):
        chips = np.float32([1 / (RIVERS - 6) if kind == BEAT_BOTH else 1])
        given = board.rivers.classes, board.runouts, (first, 4), hands.list, rows, lanes
        return valued(lambda: add_estimates(term, chips, kind, 0, *given))

    errors = (np.mean([estimate(first) for first in range(4)], axis=0) - exact(kind)) / exact(ANY_CARDS)
    assert np.abs(errors).max() < within
    assert np.abs(errors).mean() < within / 5


def test_a_tree_that_does_not_fit_is_refused_before_it_is_built():
    whole = spot("Ks 9s 4h", stacks=(900, 900, 900), ranges=WIDE, top='lookahead = "full"')
    with pytest.raises(NotEnoughMemory, match='lookahead = "lean"'):
        SolvedThree(MultiwaySituation.after(whole))


def test_a_solve_can_be_stopped_or_cancelled():
    start, watch = MultiwaySituation.after(spot("Qd Jh 6c 6s 2h")), Watch()
    watch.stop()
    with SolvedThree(start, watch=watch) as solved:
        assert solved.report.iterations == 1 and solved.report.exploitability > 1
    watch.cancel()
    with pytest.raises(Cancelled):
        SolvedThree(start, watch=watch)
