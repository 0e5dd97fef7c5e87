from dataclasses import replace

import numpy as np
import pytest

from tests.benchmarks.simulated_players import NoJournal
from tests.solver.multiway.spots import menu, spot
from trainer.engine.engine import Engine
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.poker.actions import CALL, FOLD, Street, parse_action, parse_line
from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.watch import Watch
from trainer.store.library import Library
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.study.attempt import AttemptKind
from trainer.study.course.side_by_side import side_by_side
from trainer.study.drill.session import Session
from trainer.study.drill.sources import Sources
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.drill.spec_text import dump_spec, load_spec
from trainer.study.drill.steps import Work
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.study.multiway.reasons import player_behind

POLAR = spot("2c 2d 2h 3c 3d", pot=100, ranges=("AA,55", "KdKh", "KcKs"), menus=menu("river", ["allin"]))


def play(spec, option=0):
    """Each answer, and whether any step had to solve."""
    library = ThreeWayLibrary()
    engine = MultiwayEngine(packs=library)
    sources = Sources(
        engine=Engine(), library=Library(), journal=NoJournal(), three_way=lambda: (engine, library)
    )
    session, solved = Session(spec, sources, np.random.default_rng(5)), False
    session.advance()
    while step := session.step:
        solved |= isinstance(step, Work) and bool(step.solving)
        session.advance(step.run(Watch()) if isinstance(step, Work) else session.decide(option))
    return session.outcomes, solved


def test_the_library_drill_solves_nothing_and_grades_by_the_ev_given_up():
    answers, solved = play(DrillSpec(mode=Mode.THREE_WAY, length=6))
    assert len(answers) == 6 and not solved
    assert {each.attempt.correct for each in answers} == {True, False}
    for attempt in (each.attempt for each in answers):
        assert attempt.kind is AttemptKind.EQUILIBRIUM and attempt.facets.scenario.startswith("three-way")
        assert attempt.loss == pytest.approx(max(attempt.evs) - attempt.evs[0])
        assert attempt.details["players"] == 2 or "behind" in attempt.explanation


def test_a_drill_of_one_decision_asks_only_that_and_can_be_saved():
    spec = DrillSpec(mode=Mode.THREE_WAY, multiway=POLAR, line=parse_line("bet 100"), length=2)
    answers, _ = play(spec)
    assert {each.choice.options for each in answers} == {("Fold", "Call 100")}
    assert [place.name for place in answers[0].choice.table.places] == ["You · CO", "BTN", "BB"]
    assert load_spec(dump_spec(spec)) == spec


def test_a_later_street_is_reached_with_all_three_in():
    turn = spot("Js 8s 4d 4c", top='lookahead = "lean"', menus=menu("turn", ["50%"]) + menu("river", ["50%"]))
    spec = DrillSpec(mode=Mode.THREE_WAY, multiway=turn, length=1, accuracy=3)
    (answer,), _ = play(replace(spec, filters=Filters(streets=(Street.RIVER,))))
    assert len(answer.choice.table.board) == 5 and "fold" not in answer.choice.table.history[0][1]


def test_the_reasons_count_what_the_player_behind_does():
    # Source: derived by hand, as in the solver's tests: both must fold half the time. An overcall needs
    # 25% to split the pot, and with a third of the bets bluffs it has 17%, so there is none.
    engine = MultiwayEngine()

    def said(line, hand, action):
        at = MultiwaySituation.after(POLAR, parse_line(line))
        solved = engine.decision(at, accuracy=0.01), engine.solution(at, accuracy=0.01)
        return player_behind(MultiwayQuestion(*solved, parse_combo(hand)), action)

    assert "both fold 50%, where a pure bluff needs 50%" in said("", "5s5h", parse_action("bet 100"))
    assert "BTN is still to act behind you, and after your call also calls 0%" in said(
        "bet 100", "KhKd", CALL
    )
    assert not said("bet 100, fold", "KsKc", FOLD)


def test_the_lessons_three_way_figures_are_the_librarys():
    library = ThreeWayLibrary()
    at = MultiwaySituation.after(library.scenario("three-way-raised").spot(parse_cards("As Th 2d")))
    street = MultiwayEngine(packs=library).solution(at, accuracy=0.5)
    for name, line, move in (("betting", "check", "check"), ("facing", "check, bet 21", "fold")):
        told = side_by_side(name)[1].does(move)
        assert told == pytest.approx(street.at(parse_line(line)).frequency[0], abs=1e-3), "run its script"


def test_the_lessons_words_fit_its_figures():
    (two, three), (alone, behind) = side_by_side("betting"), side_by_side("facing")
    assert min(two.does("bet", "TcTd"), three.does("bet", "TcTd")) > 0.9
    assert all(three.does("bet", hand) < 0.1 < 0.3 < two.does("bet", hand) for hand in ("Ac5c", "8c7c"))
    assert three.does("bet", "KcQc") > 0.3
    assert abs(alone.worth("call", "JcTd")) < 0.5 and behind.worth("call", "JcTd") < -1
