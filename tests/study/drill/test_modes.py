import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from phevaluator import evaluate_cards

from tests.study.drill import sitting
from tests.study.drill.sitting import POLAR, RIVER, TURN, question_in, sit, summarise
from trainer.analysis.advantage.patterns import Advantage
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CHECK, Move, Player, Street
from trainer.poker.cards import card_text, combo_cards
from trainer.study.attempt import AttemptKind
from trainer.study.course.closing_drill import closing_drill
from trainer.study.course.lessons import lesson
from trainer.study.course.steps import steps_of
from trainer.study.drill.mix_roll import roll_for
from trainer.study.drill.modes.routine import nut_point, plan_point, range_point
from trainer.study.drill.painting import canvas_of, score_painting
from trainer.study.drill.spec import DrillSpec, Mode
from trainer.study.drill.steps import Ask, Ending, Quiz


def only(kind, steps):
    return [step for step in steps if isinstance(step, kind)]


def test_a_full_hand_keeps_its_cards_and_the_better_hand_wins(sources):
    endings = only(
        Ending, sit(DrillSpec(mode=Mode.HAND, spot=parse_spot(TURN), length=8), sources, sitting.passive)[1]
    )
    showdowns = [ending for ending in endings if "fold" not in ending.headline]
    assert len(endings) == 8
    assert showdowns
    for ending in showdowns:
        mine, theirs = (place.cards for place in ending.table.places)
        assert {combo_cards(answer.ask.question.hand) for answer in ending.answers} == {mine}
        assert len({*mine, *theirs, *ending.table.board}) == 9
        ranks = [evaluate_cards(*map(card_text, (*hand, *ending.table.board))) for hand in (mine, theirs)]
        assert ending.headline.startswith(("You split", "They win", "You win")[np.sign(ranks[0] - ranks[1])])


def test_the_opponent_plays_its_own_hand_by_the_equilibrium_mix(sources):
    # In the polar game AA always shoves, and QQ half the time: the user's KK faces 3 shoves in 4.
    spot = replace(parse_spot(POLAR.replace("oop = []", 'oop = ["allin"]')))
    spec = DrillSpec(
        mode=Mode.HAND, spot=spot, length=36, filters=replace(DrillSpec().filters, seats=(Player.OOP,))
    )
    endings = only(Ending, sit(spec, sources, sitting.passive)[1])
    shoved = {
        rank: [len(e.answers) == 2 for e in endings if card_text(e.table.places[1].cards[0])[0] == rank]
        for rank in "AQ"
    }
    assert all(shoved["A"])
    assert np.mean(shoved["Q"]) == pytest.approx(0.5, abs=0.25)


def test_one_street_stops_before_the_next_card(sources):
    _, steps = sit(DrillSpec(mode=Mode.STREET, spot=parse_spot(TURN), length=6), sources, sitting.aggressive)
    assert {ask.question.situation.street for ask in only(Ask, steps)} == {Street.TURN}
    assert [len(ending.table.board) for ending in only(Ending, steps)] == [4] * 6


def test_answers_on_a_line_that_equilibrium_never_takes_are_not_stored(sources, profile):
    # KK never leads in the polar game, so what IP does against a lead cannot be trusted.
    spot = parse_spot(POLAR.replace("oop = []", 'oop = ["allin"]'))
    session, _ = sit(
        DrillSpec(spot=spot, line=sitting.parse_line("bet 100"), length=2, accuracy=0.02), sources
    )
    assert (summarise(session.outcomes).unscored, profile.count()) == (2, 0)


def test_the_dice_split_a_mix_from_passive_to_aggressive():
    bluff = question_in(POLAR, "check", "QsQh")
    strategy = np.outer([0.3, 0.7], np.ones(1326))
    bluff = replace(bluff, decision=replace(bluff.decision, strategy=strategy))
    assert [roll_for(bluff, number).action == CHECK for number in (1, 30, 31, 100)] == [
        True,
        True,
        False,
        False,
    ]
    assert [roll_for(bluff, number).matches(CHECK) for number in (40, 41)] == [True, False]
    assert not roll_for(question_in(POLAR, "check", "AsAh"), 1).matches(CHECK)


def test_the_dice_mode_asks_mixed_hands_and_counts_the_rolls(sources):
    session, steps = sit(DrillSpec(spot=parse_spot(RIVER), dice=True, length=10), sources)
    assert sum(len(ask.roll.bands) > 1 for ask in only(Ask, steps)) >= 7
    assert [tally.asked for tally in summarise(session.outcomes).tallies if "dice" in tally.label] == [10]


def test_the_routine_scores_each_step(sources, profile):
    session, _ = sit(DrillSpec(mode=Mode.ROUTINE, spot=parse_spot(RIVER), length=2), sources)
    topics = {tally.label: tally.asked for tally in summarise(session.outcomes).tallies}
    assert sum(topics.pop(label) for label in list(topics) if label.startswith("River")) == 2
    assert topics == dict.fromkeys(["Recap", "Range advantage", "Nut advantage", "Range plan"], 2)
    assert (profile.count(AttemptKind.ROUTINE), profile.count(AttemptKind.EQUILIBRIUM)) == (8, 2)


def test_the_routine_accepts_near_neighbours_and_no_more():
    def accepted(point):
        return {point.options[at] for at in point.right}

    assert accepted(range_point(Advantage(Player.IP, 0.6, 0.5, 0.5))) == {"You do"}
    assert accepted(range_point(Advantage(Player.IP, 0.485, 0.5, 0.5))) == {"They do", "It is close"}
    assert accepted(nut_point(Advantage(Player.IP, 0.6, 0.2, 0.1))) == {"They do"}
    edge = Advantage(Player.IP, 0.5, 1, 1)  # the polar player bets the pot 3 times in 4, and KK calls half
    assert accepted(plan_point(question_in(POLAR, "check", "AsAh"), edge)) == {"Large, often"}
    assert accepted(plan_point(question_in(POLAR, "check, bet 100", "KsKh"), edge)) == {"40% to 60%"}


def test_a_painting_loses_what_its_hands_lose():
    decision = question_in(RIVER, "check", "AsAh").decision
    canvas, share = canvas_of(decision), decision.share(Player.IP)
    assert sum(row.members for row in canvas.rows).max() == 1
    checked = score_painting(canvas, [0] * len(canvas.rows))
    asked = [hand for hand in range(1326) if any(row.members[hand] for row in canvas.rows)]
    lost = sum(
        share[hand] * (decision.action_ev[:, hand].max() - decision.action_ev[0, hand]) for hand in asked
    )
    best = score_painting(canvas, [int(row.loss_pct.argmin()) for row in canvas.rows])
    assert checked.loss_pct == pytest.approx(100 * lost / 21)
    assert checked.frequency[0] == pytest.approx(1, abs=0.02)
    assert (checked.verdict != "correct", best.verdict, best.loss_pct) == (
        True,
        "correct",
        pytest.approx(best.floor_pct),
    )


def test_a_painting_that_ev_cannot_fault_is_marked_down_for_its_balance():
    # KK may call or fold for the same EV, and one row cannot mix: neither painting is at fault.
    catcher = canvas_of(question_in(POLAR, "check, bet 100", "KsKh").decision)
    assert not any(score_painting(catcher, [choice]).lopsided for choice in (0, 1))
    canvas = canvas_of(question_in(RIVER, "", "8h8c").decision)
    free = replace(canvas, rows=tuple(replace(row, loss_pct=0 * row.loss_pct) for row in canvas.rows))
    score = score_painting(free, [1] * len(free.rows))
    assert (score.loss_pct, score.lopsided, score.verdict) == (0, True, "inaccuracy")


def test_a_painting_is_stored_apart_from_decisions(sources, profile):
    sit(DrillSpec(mode=Mode.PAINT, spot=parse_spot(RIVER), length=2), sources)
    assert (profile.count(AttemptKind.PAINTED), profile.count()) == (2, 2)


def test_online_preflop_is_scored_as_agreement_with_the_chart_and_never_as_ev(sources, profile):
    quizzes = only(Quiz, sit(DrillSpec(mode=Mode.PREFLOP, game="online", length=40), sources)[1])
    for quiz in quizzes:
        assert quiz.arriving.weights[quiz.hand] > 0
        assert quiz.right == {
            at for at, move in enumerate(quiz.moves) if quiz.chart.of(move).weights[quiz.hand] >= 0.05
        }
        assert len(quiz.table.places) == 6
    assert {quiz.moves[min(quiz.right)] for quiz in quizzes} >= {Move.FOLD, Move.CALL, Move.RAISE}
    assert {(attempt.kind, attempt.loss) for attempt in profile.attempts()} == {(AttemptKind.PREFLOP, None)}


def test_the_routine_says_when_its_answer_goes_against_the_rule_or_one_of_the_figures():
    question = question_in(POLAR, "check", "AsAh")  # the solver bets large and often
    both, neither = Advantage(Player.IP, 0.7, 0.9, 0.9), Advantage(Player.IP, 0.3, 0.1, 0.1)
    assert "exception" not in plan_point(question, both).explanation
    assert plan_point(question, neither).explanation.startswith("This board is an exception")
    assert "average" not in nut_point(both).explanation
    assert "average" in nut_point(Advantage(Player.IP, 0.5, 0.3, 1.0)).explanation


def test_the_first_strategy_says_what_a_weak_draw_is_and_never_that_they_checked_when_they_did_not(sources):
    quizzes = only(Quiz, sit(DrillSpec(mode=Mode.FIRST_STRATEGY, length=60), sources)[1])
    turns = [quiz.explanation for quiz in quizzes if quiz.situation.street is Street.TURN]
    weak = [text for text in turns if "a weak draw or nothing" in text]
    assert weak
    assert all("two overcards" in text.partition(". ")[2] for text in weak)
    raising_first = parse_spot('raiser = "oop"\n' + TURN.replace(" 2c", ""))
    first = only(Quiz, sit(DrillSpec(mode=Mode.FIRST_STRATEGY, spot=raising_first, length=12), sources)[1])
    assert not [quiz for quiz in first if "if they check" in quiz.explanation.lower()]


def test_arithmetic_has_one_right_option_among_four(sources):
    # Source: the three formulas, for a bet of b pots.
    formulas = {"Pot odds": lambda b: b / (1 + 2 * b), "Minimum defence": lambda b: 1 / (1 + b)}
    quizzes = only(Quiz, sit(DrillSpec(mode=Mode.ARITHMETIC, length=60), sources)[1])
    for quiz in quizzes:
        size = Fraction(*map(int, re.findall(r"\$(\d+)", quiz.prompt)))
        expected = 100 * formulas.get(quiz.topic, formulas["Pot odds"])(size)
        assert {
            at for at, text in enumerate(quiz.options) if abs(int(text[:-1]) - expected) < 5
        } == quiz.right
        assert len(quiz.options) == 4
    assert len({quiz.topic for quiz in quizzes}) == 3
    assert len({min(quiz.right) for quiz in quizzes}) == 4


def test_the_lesson_on_pot_odds_asks_only_what_it_has_taught(sources):
    spec = closing_drill(lesson("pot-odds"), steps_of("pot-odds")[-1].blocks(None)[-1])
    assert {each.quiz.topic for each in sit(spec, sources)[0].outcomes} == {"Pot odds"}
