"""Each lesson's rule of thumb passes the drill after it. tests/benchmarks/lesson_rules.py asks more."""

import pytest

from tests.benchmarks.simulated_players import NoJournal
from tests.study.course.rules_of_thumb import GRADED_BY_THEIR_RULE, RULES, SLOW, scores
from tests.study.drill.sitting import RememberingEngine
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.poker.actions import CHECK, FOLD
from trainer.poker.hand_groups import HandGroup, hand_groups
from trainer.store.library import Library
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.study.course.lessons import lessons
from trainer.study.drill.sources import Sources
from trainer.study.drill.summary import PASS_MARK
from trainer.study.grading import correct_actions


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("packs"))
    threes = ThreeWayLibrary(tmp_path_factory.mktemp("three-way"))
    engine = MultiwayEngine(packs=threes)
    return Sources(
        three_way=lambda: (engine, threes),
        engine=RememberingEngine(library=library, threads=1),
        library=library,
        journal=NoJournal(),
    )


def test_no_lesson_is_left_out():
    assert {each.id for each in lessons()} == RULES.keys() | GRADED_BY_THEIR_RULE


@pytest.mark.parametrize("lesson", sorted(RULES.keys() - SLOW))
def test_the_rule_passes_its_drill_and_a_guess_does_not(lesson, sources):
    rule, guess, _ = scores(lesson, sources, deals=4 if lesson == "routine" else 14)
    assert guess < PASS_MARK <= rule


def test_a_strong_draw_should_not_fold_to_a_flop_bet_as_the_outs_lesson_says(sources):
    folds = draws = 0.0
    for scenario in sources.library.scenarios:
        for flop in sources.library.flops(scenario.id)[:6] if scenario.live and scenario.pot < 40 else ():
            spot = scenario.spot(flop.board)
            first = sources.engine.ready(spot, (CHECK,) * scenario.user.other)
            for bet in first.actions[1:3]:
                facing = sources.engine.ready(spot, (*first.situation.line, bet))
                held = facing.share(facing.player) * (hand_groups(flop.board) == HandGroup.STRONG_DRAW)
                only_fold = ~correct_actions(facing, 0.5 * spot.big_blind)[
                    facing.actions.index(FOLD) + 1 :
                ].any(axis=0)
                folds, draws = (
                    folds + held @ only_fold * facing.reliable,
                    draws + held.sum() * facing.reliable,
                )
    assert draws > 0.5 and folds / draws < 0.1
