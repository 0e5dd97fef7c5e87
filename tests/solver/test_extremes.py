"""Weights that vanish beside blocked ones, and very deep stacks. Expected values: the twin in naive.py."""

import hashlib

import numpy as np
import pytest

from tests.solver.naive import Naive
from tests.solver.spots import menu, small_flop, small_turn, spot
from trainer.engine.engine import Engine
from trainer.poker.actions import Player, parse_line, street_start
from trainer.poker.cards import parse_combo
from trainer.solver.sizing import plan_of
from trainer.solver.solve import solve, solved_game
from trainer.store.cache import entry_name
from trainer.store.spot_key import spot_key

RIVER = "Kd 8s 4h 2c 7d"
ACES = parse_combo("AsAh")
LOPSIDED = {
    "one hand blocks": spot(RIVER, oop="AsAh,QQ", ip="AsKs,JJ:1e-9,88:1e-9"),
    "weights in steps": spot(
        RIVER, oop="AsAh,AsQh,KsKh,QQ", ip="AsKs,AhJh:1e-6,QhJh:1e-12,88:1e-18,33:1e-18"
    ),
    "both ways": spot(RIVER, oop="AsAh,KK:1e-8,55:1e-8", ip="AsKs,JJ:1e-8,88:1e-8"),
    "turn, suits alike": small_turn(
        "Js 8s 4s 2s", oop="AhAd,AhAc,AdAc", ip="AhAd,AhAc,AdAc,TT:1e-8,KsQs:1e-8"
    ),
    "turn with rake": small_turn(top='rake={rate="10%"}\n', oop="AsAh,QQ:1e-9", ip="AsKs,TT:1e-9,88:1e-9"),
}


@pytest.mark.parametrize("weight", ["1e-3", "1e-5", "1e-7", "1e-9", "1e-30"])
def test_a_blocked_hand_changes_nothing(weight):
    plain = solve(spot(RIVER, stack=300, oop="AsAh", ip="JJ,88"), 0.05).report
    found = solve(spot(RIVER, stack=300, oop="AsAh", ip=f"AsKs,JJ:{weight},88:{weight}"), 0.05)
    assert found.report.exploitability <= 0.05
    assert found.report.ev == pytest.approx(plain.ev, abs=0.2)
    assert found.at().range_ev(Player.OOP) == pytest.approx(plain.ev[0], abs=0.2)


def test_nor_does_it_on_a_flop():
    plain = solve(small_flop(oop="AhAd", ip="TT,98s"), 0.1).report
    found = solve(small_flop(oop="AhAd", ip="AhKh,TT:1e-9,98s:1e-9"), 0.1).report
    assert found.ev == pytest.approx(plain.ev, abs=0.4)


@pytest.mark.parametrize("name", LOPSIDED)
def test_values_are_true_and_every_hand_plays_well(name):
    lopsided = LOPSIDED[name]
    with solved_game(lopsided, 0.01) as game:
        naive, decision, measure = Naive(lopsided, game.average_strategy), game.read().at(), game.measure()
        assert measure.best == pytest.approx([naive.value(me, True) for me in Player], abs=1e-3)
        assert game.value(Player.OOP) == pytest.approx(naive.value(0, False), abs=1e-3)
        expected = naive.action_evs(())
    assert measure.exploitability <= 0.01
    np.testing.assert_allclose(decision.action_ev[:, naive.combos[0]], expected, atol=0.05)
    assert (expected.max(axis=0) - (expected * decision.strategy[:, naive.combos[0]]).sum(axis=0)).max() < 1


def test_a_dealt_card_may_be_what_blocks():
    lopsided = small_turn(oop="QQ,76s", ip="AsKs,TT:1e-9,88:1e-9,65s:1e-9")
    line = parse_line("check, check, As, check, bet 75")
    with solved_game(lopsided, 0.01) as game:
        decision, naive = game.read(street_start(line)).at(line), Naive(lopsided, game.average_strategy)
        expected = naive.action_evs(line)
    np.testing.assert_allclose(decision.action_ev[:, naive.combos[0]], expected, atol=0.05)
    played = (expected * decision.strategy[:, naive.combos[0]]).sum(axis=0)
    assert (expected.max(axis=0) - played).max() < 2


def test_a_re_solve_is_as_without_the_blocked_hand():
    rules = 'lookahead="lean"\n' + menu("turn") + menu("river", ["50%"], ["50%"], ["allin"])
    line, engine = parse_line("check, check, 7d"), Engine(cache=None)
    plain, found = (
        engine.decision(spot("Kd 8s 4h 2c", oop="AsAh", ip=ip, extra=rules), line, accuracy=0.05)
        for ip in ("JJ,88", "AsKs,JJ:1e-9,88:1e-9")
    )
    assert found.ev[0, ACES] == pytest.approx(plain.ev[0, ACES], abs=0.2)


def test_ordinary_ranges_take_one_pass_each():
    assert not plan_of(small_flop(oop="AA", ip="AKs,QQ:0.25,22:1e-9")).lopsided


def test_a_turn_a_thousand_pots_deep_converges():
    rules = menu("turn", ["67%"], ["67%"]) + menu("river", ["67%", "allin"], ["67%", "allin"], ["allin"])
    deep = spot("Kd 8s 4h 2c", stack=100_000, oop="QQ+,AK,76s", ip="JJ-88,AQs,KQs", extra=rules)
    report = solve(deep).report
    assert report.exploitability <= 0.3
    assert report.iterations < 5000


def test_only_answers_that_the_first_release_could_get_wrong_are_solved_again():
    def released_name(each):
        return hashlib.sha256(f"1 {spot_key(each)}  0.3".encode()).hexdigest()[:32]

    assert entry_name(small_turn(), (), 0.3) == released_name(small_turn())
    assert entry_name(LOPSIDED["both ways"], (), 0.3) != released_name(LOPSIDED["both ways"])
