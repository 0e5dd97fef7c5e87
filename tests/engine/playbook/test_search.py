"""The searches, on gains that are made up so that the answer is known."""

from itertools import product

import numpy as np
import pytest

from trainer.engine.playbook.chart_search import smooth
from trainer.engine.playbook.hand_values import BATCHES, steadied
from trainer.engine.playbook.rule_search import CORE, best_rules
from trainer.engine.playbook.size_search import TRIED, best_sizes
from trainer.engine.playbook.staircase import best_staircase
from trainer.formats.range_text import format_range, parse_range
from trainer.poker.actions import Move
from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES
from trainer.poker.seats import Seat
from trainer.strategies.playbook.rules import Play, RaiseSizes, Rule
from trainer.strategies.preflop.cases import Occasion, Setting, cases
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style
from trainer.strategies.preflop.worth import Worths, read_worths


def cells(text):
    return np.array([parse_range(text).weights[combos[0]] > 0 for combos in CELL_COMBOS])


def names(chosen):
    return {CELL_NAMES[cell] for cell in np.flatnonzero(chosen)}


@pytest.mark.parametrize(
    ("good", "gain", "chosen"),
    [
        ("TT+,AQs+,KQs,AKo", 1, "TT+,AQs+,KQs,AKo"),  # it has no holes as it is
        ("AKs,AJs", 1, "AJs+"),  # a hole that costs less than what lies beyond it is filled
        ("AKs,A2s", 1, "AKs"),  # ten holes cost more
        ("AQo", 9, "AQs+,AQo+"),  # an offsuit hand brings its suited twin
        ("JTs", 9, "AKs,KQs,QJs,JTs"),  # and a connector the higher ones
    ],
)
def test_a_staircase_fills_a_hole_only_where_that_pays(good, gain, chosen):
    assert names(best_staircase(np.where(cells(good), gain, -0.5))) == names(cells(chosen))


def planted(*rules):
    """Gains in four pools: every play loses a little in every cell, but for each rule's, which gains."""
    gains = np.full((4, 8, 3, 2, 2, 3, 2, 3, 3, 4), -0.05)
    gains[..., 0] = 0
    for rule, by_pool in rules:
        faced, play = rule.play.answers_a_bet, {Play.BET_POT: 3, Play.CALL: 1, Play.BET_THIRD: 1}[rule.play]
        for cell in product(
            *rule.when[:6], *(([at + 1 for at in rule.when[6]], rule.when[7]) if faced else ([0], [0]))
        ):
            gains[(slice(None), *cell, play)] = by_pool
    return gains


def test_the_search_finds_the_rules_that_pay_and_no_others():
    value, call = (
        Rule.of(Play.BET_POT, {"hands": (6, 7)}),
        Rule.of(Play.CALL, {"hands": (2, 5, 6, 7), "size": (0,)}),
    )
    steal = Rule.of(Play.BET_THIRD, {"hands": (0, 1, 2), "opponents": (0,)})
    assert best_rules(planted((value, 0.1), (call, 0.1), (steal, 0.1)), (), 1e6) == (value, CORE, steal, call)
    # The first steal earns less than a rule costs. The second loses in the last pool, which counts twice.
    for gains in (0.001, [0.2, 0.2, 0.2, -0.35]):
        assert best_rules(planted((value, 0.1), (steal, gains)), (steal,), 1e6) == (value, CORE)


def test_a_size_changes_only_for_a_gain_beyond_the_margin():
    measured = np.zeros((4, len(TRIED), 2))
    measured[..., 1] = 1.0  # in each pool, and so 0.5 for their mean
    measured[:, TRIED.index({"open": 6.0}), 0], measured[:, TRIED.index({"per_limper": 2.0}), 0] = 0.6, 0.4
    assert best_sizes(measured, RaiseSizes()) == RaiseSizes(open=6.0)


def made_up_worths():
    """Queens raise and ace-king calls everywhere; other pairs call a raise only where it has a caller."""
    shape = len(Setting), len(cases()), 2
    ev = np.full((*shape, 2, 169), -2.0)
    ev[..., 0, cells("QQ+,AKs,AKo")], ev[..., 1, cells("QQ+")] = 3, 9
    for at, case in enumerate(cases()):
        if case.facing is Facing.RAISE:
            ev[:, at, :, 0][..., cells("JJ-22")] = 2 if case.is_within(Occasion.CALLED.spans) else -4
    return Worths(pools=("a", "b"), ev=ev, errors=np.full((*shape, 3, 169), 0.1), rates=np.full(shape, 0.01))


def test_smoothing_gives_one_chart_and_an_exception_for_the_rest():
    book, (exception,) = smooth(made_up_worths(), 2.0, 0.5, with_exceptions=True)
    chart = book.chart(ChartKey(Style.LIVE, Facing.RAISE, Seat.BTN, Seat.MP))
    assert (chart.raises, chart.calls) == (parse_range("QQ+"), parse_range("AKs,AKo"))
    found = (
        exception.facing,
        exception.when,
        format_range(exception.hands),
        exception.instead_of,
        exception.move,
    )
    assert found == (Facing.RAISE, Occasion.CALLED, "22+", Move.FOLD, Move.CALL)


def test_a_table_of_worths_is_stored_with_its_errors_rounded_up(tmp_path):
    worths = made_up_worths()
    worths.errors[0, 0] = np.inf
    (tmp_path / "worths.npz").write_bytes(worths.packed())
    read = read_worths(tmp_path / "worths.npz")
    np.testing.assert_allclose(read.ev, worths.ev, atol=0.01)
    assert (read.errors >= worths.errors).all() and (read.errors[1:] < 1.2 * worths.errors[1:]).all()
    assert not read.values(Setting.USUAL, 0, 0, 2.0) and read.values(Setting.USUAL, 1, 0, 2.0)["a"].ev[
        2
    ] == pytest.approx(18)


def test_steadied_worths_are_nearer_the_truth_and_their_errors_are_honest():
    # The truth is smooth but for a scatter of 0.3; each mean is of 200 deals with a spread of 14, so errs by
    # 1.
    dice, shape = np.random.default_rng(3), (2, 2, 1, len(cases()), 2, 169)
    truth = dice.normal(size=(len(cases()), 2, 1)) + 3 * cells("22+") + dice.normal(0, 0.3, shape)
    won = 10 * truth + dice.normal(0, 14.14 * np.sqrt(10), (2, 2, BATCHES, *shape[3:]))
    counts = np.full_like(won[..., :1, :], 10)
    worths = steadied(np.concatenate([counts, won, counts], axis=-2), ("a", "b"))
    missed = worths.ev - truth[:, :, 0].swapaxes(1, 2)
    assert missed.std() < 0.45
    assert 0.93 < (abs(missed) < 1.96 * worths.errors[..., :2, :]).mean() < 0.98
