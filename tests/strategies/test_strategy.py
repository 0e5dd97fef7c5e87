"""Charts, solutions, rule tables and player types all answer at a table, in actions that it accepts."""

from dataclasses import replace

import numpy as np
import pytest

from tests.play.live import live_hand
from tests.study.drill.sitting import shared_engine
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move, parse_line
from trainer.poker.cards import parse_combo
from trainer.poker.errors import InputError
from trainer.poker.played.moment import moments
from trainer.strategies.preflop.chart_keys import Style
from trainer.strategies.preflop.chart_strategy import ChartStrategy
from trainer.strategies.preflop.charts import ChartBook
from trainer.strategies.rule_tables.rule_strategy import RuleStrategy, TypeStrategy
from trainer.strategies.rule_tables.rules import HandRule, Instead, RuleMove, RuleTable, When
from trainer.strategies.spot_strategy import SolvedStrategy
from trainer.strategies.strategy import chances_taken

HAND = live_hand("btn 200 AsAh, me 10, bb c, Kd7h2c, x x, 3s, x x, 9d, 21")
FACING = moments(HAND)[-1]
RIVER = parse_spot(
    'board = "Kd 7h 2c 3s 9d"\npot = 21\nstack = 190\nchip = 1\noop = "77,QJs"\nip = "AA,TT"\n'
    '[river]\noop = ["100%"]\nraise = []\n'
)
ACES = parse_combo("AsAh")
CALLS = RuleTable(
    id="calls", name="Calls", rules=(HandRule(when=When.FACING, act=RuleMove.CALL, instead=Instead.FOLD),)
)


def solved(line):
    return shared_engine().decision(RIVER, line, accuracy=0.1)


def test_a_solution_answers_with_its_decision():
    mix, decision = SolvedStrategy(RIVER, solved).mix(FACING), solved(parse_line("bet 21"))
    assert mix.actions[:2] == (FOLD, CALL)
    assert np.array_equal(mix.chances, decision.strategy)
    assert 0 < mix.chance_of(FOLD)[decision.held[1]].mean() < 1  # bluff-catchers, against sets and air


@pytest.mark.parametrize("strategy", [RuleStrategy(RIVER, CALLS), TypeStrategy(RIVER, solved, CALLS)])
def test_rules_and_types_answer_by_their_rules(strategy):
    mix = strategy.mix(FACING)
    assert (mix.chance_of(FOLD)[ACES], mix.chance_of(CALL)[ACES]) == (0, pytest.approx(1))
    assert FACING.play(mix.sample(ACES, np.random.default_rng(1))).table.over


def test_a_hand_that_no_rule_fits_checks():
    assert RuleStrategy(RIVER, CALLS).mix(moments(HAND)[-2]).chance_of(CHECK).all()


def test_a_spot_s_strategy_refuses_another_hand():
    with pytest.raises(InputError, match="another board"):
        RuleStrategy(RIVER, CALLS).mix(moments(live_hand("btn 200 AsAh, me 10, bb c, Qd7h2c"))[-1])


def test_charts_raise_aces_and_fold_seven_deuce():
    charts, preflop = ChartStrategy(ChartBook(), Style.LIVE, HAND.seats), replace(HAND, acts=HAND.acts[:9])
    (raised,) = chances_taken(charts, preflop, HAND.hero)
    assert (raised[ACES], raised[parse_combo("7s2h")]) == (1, 0)
    assert charts.mix(moments(HAND)[6]).actions[-1] == Action(Move.RAISE, 6)
    with pytest.raises(InputError, match="before the flop"):
        charts.mix(FACING)
