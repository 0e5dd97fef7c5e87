"""The playbook as Python reads it, against the same playbook as the kernels play it."""

from dataclasses import replace

import numpy as np
import pytest

from trainer.engine.playbook.trials import CardRoom
from trainer.formats.range_text import parse_range
from trainer.poker.actions import CALL, FOLD, Move, parse_line
from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.played.moment import turns
from trainer.poker.ranges import Range
from trainer.poker.situation import situation_at
from trainer.strategies.playbook.documents import first_strategy, shipped_playbook
from trainer.strategies.playbook.plan import plan_of
from trainer.strategies.playbook.rules import ChartRule, Play, Playbook, Rule
from trainer.strategies.playbook.strategy import NO_RULE, PlaybookStrategy
from trainer.strategies.preflop.cases import Occasion, Setting
from trainer.strategies.preflop.chart_keys import Facing, Style, chart_keys
from trainer.strategies.preflop.charts import Chart, ChartBook, shipped_charts
from trainer.strategies.preflop.scenarios import shipped_scenarios


def scrambled(seed):
    """Rules and charts at random, which ask about everything, and play many hands."""
    dice = np.random.default_rng(seed)

    def rule(play):
        sizes = {"hands": 8, "streets": 3, "opponents": 2, "position": 2, "last_round": 3, "board": 2}
        sizes |= {"against": 2, "size": 3} if play.answers_a_bet else {}
        return Rule.of(play, {key: dice.choice(size, size + 1).tolist() for key, size in sizes.items()})

    def chart(key):
        cells = dice.choice(["AA", "22+", "A2s+,K2o+,Q2o+", "J2o+,T2o+,92o+:0.5"], 2, replace=False)
        raises, calls = (parse_range(each).weights for each in cells)
        return Chart(key, *(Range(each) for each in (raises, calls * (raises == 0))))

    exceptions = [
        ChartRule(facing=facing, when=when, hands=parse_range("22+,32o+,82o+"), instead_of=old, move=new)
        for when, facing in zip(Occasion, [Facing.LIMPERS] * 3 + [Facing.RAISE] * 13, strict=True)
        for old, new in [(Move.FOLD, Move.CALL if dice.random() < 0.7 else Move.RAISE)]
    ]
    rules = [rule(play) for play in (*Play, Play.CALL, Play.CALL, Play.BET_THIRD)]
    return Playbook(exceptions=tuple(exceptions), rules=tuple(rules)), ChartBook(
        map(chart, chart_keys(Style.LIVE))
    )


@pytest.mark.parametrize("setting", [None, Setting.STRADDLE, Setting.DEEP])
@pytest.mark.parametrize("kind", ["shipped", "scrambled"])
def test_python_and_the_kernels_play_it_alike(kind, setting):
    playbook, book = scrambled(1) if kind == "scrambled" else (shipped_playbook(), shipped_charts())
    room = CardRoom().in_setting(setting) if setting else CardRoom()
    trial, strategy = room.trial("twins", room.pools[1], 0, 200), PlaybookStrategy(playbook, book)
    dealt, later = trial.dealt(plan_of(playbook, book)), 0
    for row, hero in enumerate(trial.heroes.tolist()):
        hand = dealt.hand(row)
        for moment, action in turns(hand, hero):
            assert strategy.ruling(moment, hand.combo(hero)).action == action, hand
            if row < 30:
                assert strategy.mix(moment).chance_of(action)[hand.combo(hero)] == 1
            later += bool(moment.hand.board)
    assert later > 20


def test_in_a_solvers_tree_it_takes_the_nearest_size_and_names_its_rule():
    # Source: the first strategy's rules. The raiser bets top pair for two thirds of $21, and checks a low
    # pair.
    spot, strategy = shipped_scenarios()[0].spot(parse_cards("Kd 8s 4h")), PlaybookStrategy(first_strategy())
    at = situation_at(spot, parse_line("check"))
    rulings = [strategy.ruling(at, parse_combo(hand)) for hand in ("AsKs", "5s4s")]
    assert [(str(each.action), each.number) for each in rulings] == [("bet 14", 1), ("check", NO_RULE)]


def test_the_best_possible_hand_never_folds_though_no_rule_covers_it():
    spot = replace(shipped_scenarios()[0].spot(parse_cards("Ad Ks Qh Jc Td")), raiser=None)
    at = situation_at(spot, parse_line("bet 7"))
    assert PlaybookStrategy(Playbook()).ruling(at, parse_combo("5s4s")).action == CALL
    at = situation_at(replace(spot, board=parse_cards("Ad Ks Qh Jc 2d")), parse_line("bet 7"))
    assert PlaybookStrategy(Playbook()).ruling(at, parse_combo("5s4s")).action == FOLD
