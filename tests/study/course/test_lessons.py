"""Renders every lesson with the real solver and library, and holds what it says to known values."""

import re
from functools import cache

import numpy as np
import pytest

from trainer.engine.engine import Engine
from trainer.poker.actions import Player, Street
from trainer.poker.cards import cards_text, parse_combo
from trainer.poker.hand_classes import HandClass
from trainer.poker.situation import decision_at
from trainer.poker.strength import strengths
from trainer.store.library import Library
from trainer.strategies.preflop.scenarios import shipped_scenarios
from trainer.study.course.blocks import DrillCall, LabCall, Prediction, parse_blocks
from trainer.study.course.closing_drill import closing_drill
from trainer.study.course.lessons import LESSON_FOLDER, lessons, next_lesson
from trainer.study.course.places import lesson_spot, place
from trainer.study.course.readings import Reading
from trainer.study.course.rivers import SIZES, river
from trainer.study.course.steps import steps_of


@pytest.fixture(scope="module")
def decide(tmp_path_factory):
    engine = Engine(library=Library(tmp_path_factory.mktemp("packs")), threads=1)

    @cache
    def decide(where):
        if where.spot.street is Street.FLOP:
            assert engine.ready(where.spot), f"the library lacks {cards_text(where.spot.board)}"
        return engine.decision(where.spot, where.line, accuracy=where.accuracy)

    return decide


@pytest.fixture(scope="module")
def texts(decide):
    return cache(lambda lesson_id: [step.text(decide) for step in steps_of(lesson_id)])


@pytest.fixture(scope="module")
def solved(decide):
    return lambda name, line="": Reading(decide(place(name, line)))


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_asks_for_a_guess_has_a_lab_and_ends_in_a_drill(lesson, texts):
    blocks = [block for text in texts(lesson.id) for block in parse_blocks(text)]
    kinds = [type(block) for block in blocks]
    assert {Prediction, LabCall} <= set(kinds)
    assert kinds.index(DrillCall) == len(blocks) - 1
    drill = closing_drill(lesson, blocks[-1])
    assert set(drill.filters.scenarios) <= {scenario.id for scenario in shipped_scenarios()}
    assert not re.search(r"\bnan\b|None|[{}]", "".join(texts(lesson.id)))


def test_every_text_is_in_the_course():
    assert {path.stem for path in LESSON_FOLDER.glob("*.md")} == {lesson.id for lesson in lessons()}


def test_optional_lessons_come_only_when_no_other_is_left():
    required = [lesson.id for lesson in lessons() if not lesson.optional]
    assert next_lesson(required[:2] + required[3:]).id == required[2]
    assert next_lesson(required).id == "cfr"
    assert next_lesson([lesson.id for lesson in lessons()]) is None


# Sources: the toy games' closed forms, checked against b-inary/postflop-solver; the three formulas; the
# [0, 1] game's published thresholds; and counting cards by hand. "[x]" marks a prediction's right answer:
# on real boards it is computed, so these check that it is still the one which the words around it explain.
SAYS = {
    "reading-hands": ["[x] They do"],
    "outs": ["[x] 9", "17.4%", "| Flush draw | 9 | 19% | 35% |"],
    "pot-odds": ["[x] About 25%", "You need 30%", "[x] Fold", "an extra $53"],
    "first-strategy": ["[x] About 0%", "0% are left"],
    "preflop": ["[x] About 10%", "[x] Raise"],
    "facing-raises": ["[x] It loses money", "[x] Call", "[x] It loses\n"],
    "value-bets": ["[x] A low pair", "[x] Bet", "[x] The whole pot"],
    "facing-bets": ["[x] Fold\n- [ ] Call, and see", "[x] Go on", "[x] Fold\n- [ ] Call: the hand"],
    "bluffs": ["[x] Bet\nA small", "[x] Check, and give up\n- [ ] Bet\nIf each"],
    "ranges": ["[x] Ace-king", "make 12", "16 in all", "only 9 combos"],
    "polar": [
        "$75 for you, and $25 for them",
        "150%, and theirs is 50%",
        "[x] No, never",
        "value bet 100%",
        "bluff 50% of the time, and the kings call 50%",
        "still earns 75%",
    ],
    "formulas": [
        "| A third of the pot | 20.0% | 75.0% |",
        "| Half the pot | 25.0% | 66.7% |",
        "| Three quarters | 30.0% | 57.1% |",
        "| The pot | 33.3% | 50.0% |",
        "| Twice the pot | 40.0% | 33.3% |",
    ],
    "exploiter": [
        "Call 100% of the time",
        "should call 0%",
        "Always bluffing earns $50, and never bluffing earns $50",
        "the bettor $100, and always folding hands over $100",
    ],
    "deep-stacks": ["They earn 95.5%", "bluff 90.9%", "call just 9.1%"],
    "traps": [
        "Just 47.6%",
        "[x] Twice the pot",
        "earns 72.8%",
        "2.3 pots earns 73.0%",
        "three pots earns 72.4%",
    ],
    "position": ["[x] The last to act", "earns $53, against $47", "[x] The first to act", "checks them 0%"],
    "blockers": ["[x] The one with the ace of hearts", "[x] Second pair"],
    "capped": ["[x] It bets more than the pot", "[x] About 15%"],
    "sizing": ["[x] Stronger hands"],
    "advantage": ["[x] The ace-high one", "[x] Larger"],
    "patterns": ["[x] A third of the pot", "[x] It has gone down"],
    "routine": ["[x] Yours", "[x] Mostly bet"],
    "live": ["an SPR of 18", "[x] About 9"],
    "multiway": ["[x] About 60%", "[x] About 35%", "- [x] Fold\n- [ ] Call: the price", "may fold 71%"],
    "cfr": ["queens bluff 0%"],
    "zero-one": ["| 1 | 0.222 | 0.444 | 0.889 |"],
}


@pytest.mark.parametrize(("lesson_id", "words"), [(key, words) for key in SAYS for words in SAYS[key]])
def test_a_lesson_gives_the_known_figures(lesson_id, words, texts):
    assert words in "".join(texts(lesson_id))


def test_every_view_of_a_lab_is_a_decision(texts):
    blocks = [block for lesson in lessons() for text in texts(lesson.id) for block in parse_blocks(text)]
    views = [view for block in blocks if isinstance(block, LabCall) for view in block.options.get("view", ())]
    assert len(views) > 10
    for view in views:
        where = place(view["spot"], view.get("line", ""))
        assert len(decision_at(where.spot, where.line).actions) > 1


@pytest.mark.parametrize("marks", ["  ", "xx"])
def test_a_prediction_needs_one_right_choice(marks):
    with pytest.raises(ValueError, match="exactly one right choice"):
        parse_blocks(f"```predict\nWhich?\n- [{marks[0]}] One\n- [{marks[1]}] Two\nWhy.\n```")


# What the lessons say in words about a solution. Source: the standard theory that they teach.


def test_against_traps_the_chosen_size_is_two_pots(solved):
    assert solved("traps", "check").does("bet 200", "AA") > 0.95


def test_with_equal_ranges_the_middle_checks_and_the_bluffs_copy_the_sizes(solved):
    for line in ("", "check"):
        assert solved("equal", line).does("check", "88-66") > 0.99
    last = solved("equal", "check")
    used = [str(action) for action in last.decision.actions[1:] if last.does(str(action)) > 0.02]
    assert len(used) > 1
    assert all(0.1 < last.part(size, "55,44") < 0.5 for size in used)


def test_the_blocker_hands_are_pure_bluffs_and_pure_bluff_catchers(solved):
    assert solved("blockers", "check").equity("ip", "AhQc,AsQc") == 0
    bettor = lesson_spot("blockers").range_of(Player.IP)
    worths = strengths(lesson_spot("blockers").board)
    low, high = worths[parse_combo("Ah9c")], worths[parse_combo("KcJh")]
    assert not ((low <= worths) & (worths <= high))[bettor.combos].any()


def test_the_best_size_is_the_largest_that_keeps_the_weak_pairs_indifferent(decide):
    rivers = [river(decide, "sizing", size) for size in SIZES]
    best = int(np.argmax([each.bet.range_ev(Player.IP) for each in rivers]))
    reactions = {kind: split for kind, _, split in rivers[0].reactions()}
    assert reactions[HandClass.SECOND_PAIR][1] == reactions[HandClass.LOW_PAIR][1] == pytest.approx(1)
    assert rivers[best].response.indifferent_share > 0.6 > 0.3 > rivers[best + 1].response.indifferent_share


def test_the_example_flops_are_played_as_the_lesson_says(solved):
    flops = [f"online-button-raise on {flop}" for flop in ("Ad Qs 3h", "Qd Jd Td", "6c 5c 4d")]
    first, checked = ([solved(flop, line) for flop in flops] for line in ("", "check"))
    patterns = [each.advantage("ip").pattern.label for each in first]
    assert patterns == ["large and often", "small and often", "mostly check"]
    assert first[2].advantage("oop").nut_share == pytest.approx(0.5, abs=0.05)
    assert first[2].advantage("oop").top_share == pytest.approx(0.8, abs=0.05)
    turn = solved("online-button-raise on Ad Qs 3h", "check, small, call, 2c, check")
    assert all(0.4 < each.does("bet") < 0.8 for each in checked)
    assert first[2].does("bet") > 0.2
    assert checked[2].advantage("ip").nut_share > first[2].advantage("ip").nut_share + 0.05
    assert turn.advantage("ip").has_nuts
    assert turn.does("check") > turn.does("large") > turn.does("small")
