"""The coach's figures are recomputed by plain loops over hands, ranked by phevaluator."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from phevaluator import evaluate_cards

from tests.study.drill.sitting import POLAR, RIVER, TURN, after, question_in, shared_engine
from trainer.formats.range_text import parse_range
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Move, parse_line
from trainer.poker.cards import card_text, combo_cards, parse_cards, parse_combo
from trainer.study.feedback import Option
from trainer.study.grading import Question
from trainer.study.reasons.coach import feedback_for, has_a_thought, thought_for
from trainer.study.reasons.context import board_note, outs_words
from trainer.study.reasons.contrast import contrast
from trainer.study.reasons.figures import HandFigures
from trainer.study.reasons.scene import Opponent, Scene
from trainer.study.reasons.solved import solver_feedback, theory_scene
from trainer.study.reasons.thought import BoardSign


@cache
def rank(board, hand):
    return -evaluate_cards(*map(card_text, (*board, *combo_cards(hand))))


@cache
def scenes():
    found = []
    for spot in (TURN, RIVER):
        for line in ("", "check", "check, bet 14", "bet 7"):
            decision = shared_engine().decision(parse_spot(spot), parse_line(line))
            for hand in np.flatnonzero(decision.share(decision.player) > 1e-4)[::9].tolist():
                question = Question(decision, hand)
                found.append(theory_scene(question, after(question)))
    return found


def scene(board, hand, *opponents, right, to_call=0, moves=()):
    menu = (Move.FOLD, Move.CALL) if to_call else (Move.CHECK, Move.BET)
    return Scene(
        board=parse_cards(board),
        hand=parse_combo(hand),
        pot=60 + to_call,
        to_call=to_call,
        behind=200,
        last_to_act=True,
        opponents=tuple(Opponent(weights=parse_range(each).weights, moves=moves) for each in opponents),
        options=tuple(
            Option(label=str(m), move=m, right=m is right, ev=float(m is right), amount=40) for m in menu
        ),
    )


@pytest.mark.parametrize("at", range(0, 70, 7))
def test_the_figures_match_plain_loops(at):
    given = scenes()[at]
    figures, board, seen = HandFigures(given), given.board, {*given.board, *combo_cards(given.hand)}
    reach = given.opponents[0].weights
    hands = {
        each: reach[each] for each in np.flatnonzero(reach).tolist() if seen.isdisjoint(combo_cards(each))
    }
    worse = {each: w for each, w in hands.items() if rank(board, each) < rank(board, given.hand)}
    better = {each: w for each, w in hands.items() if rank(board, each) > rank(board, given.hand)}
    assert figures.ahead == pytest.approx(sum(worse.values()) / sum(hands.values()), abs=1e-6)
    assert figures.behind == pytest.approx(sum(better.values()) / sum(hands.values()), abs=1e-6)
    bet = given.options[-1]
    going_on = [
        sum(w * (1 - bet.folds[0][each]) for each, w in some.items()) for some in (worse, better, hands)
    ]
    assert figures.reply(bet).worse_of_staying == pytest.approx(going_on[0] / going_on[2], abs=1e-5)
    if better:
        assert figures.reply(bet).better_folded == pytest.approx(
            1 - going_on[1] / sum(better.values()), abs=1e-5
        )
    outs = 0
    for card in set(range(52)) - seen if len(board) == 4 else ():
        left = {each: w for each, w in better.items() if card not in combo_cards(each)}
        then = (*board, card)
        passed = sum(w for each, w in left.items() if rank(then, each) < rank(then, given.hand))
        dealt = bool(left) and sum(left.values()) >= 0.5 * sum(better.values())
        outs += dealt and passed >= 0.6 * sum(left.values())
    assert figures.outs(figures.better) == outs


def test_a_thought_names_the_right_move_and_is_true_to_its_name():
    topics = set()
    for given in scenes():
        figures = HandFigures(given)
        for chosen in (each for each in given.options if not each.right):
            thought, reply = thought_for(figures, chosen), figures.reply(given.best)
            topics.add(thought.topic)
            if "value" in thought.topic:  # so a bluff is never called thin value
                assert reply.worse_of_staying >= 0.5
            if thought.topic in ("bluff", "river bluff", "semi-bluff", "bluff raise"):
                assert reply.better_folded >= 0.15 and figures.ahead < 0.5
            named = re.match("(?:Just )?(Fold|Call|Check|Bet|Raise)", thought.headline, re.IGNORECASE)
            assert not named or named[1].lower() == str(given.best.move)
    assert topics >= {"river value", "value raise", "middling", "fold", "only call"}


def test_every_answer_gets_whole_sentences_and_bars_that_add_up():
    for given in scenes():
        blind = replace(given, options=tuple(replace(each, folds=()) for each in given.options))
        for each, chosen in [(blind, None), *((given, at) for at in range(len(given.options)))]:
            feedback = feedback_for(each, chosen, None)
            assert 1 <= len(feedback.because) <= 3
            for text in (feedback.thought, *feedback.because):
                assert re.fullmatch(r"[A-Z0-9][^\n]*\.", text) and "  " not in text and "()" not in text
            assert sum(
                bar.share for bar in feedback.ranges[0].bars if "draw" not in bar.label
            ) == pytest.approx(1, abs=0.011)


def test_the_polar_game_is_explained_as_the_theory_has_it():
    # Source: the closed form. Aces are called only by worse; the kings fold half the time.
    def told(hand):
        question = question_in(POLAR, "check", hand)
        return solver_feedback(question, question.actions[-1], after=after(question)).text

    assert told("AsAh").startswith("Bet for value") and "you beat all" in told("AsAh")
    assert told("QsQh").startswith("Bluff") and "folds out 5 in 10 of the hands that beat you" in told("QsQh")


def test_a_fold_names_their_actions_the_board_and_the_price():
    # Source: by hand. 9 flushes (AhQh to 7h6h less those on the board) and one bluff; 40 into 140 is 29%.
    moves = ((Move.CHECK, Move.CALL), (Move.CHECK, Move.CALL), (Move.BET,))
    theirs = "AhQh,AhJh,AhTh,QhJh,QhTh,JhTh,Th9h,7h6h,Ah5h,7s6s"
    given = scene("Kh 8h 3c 4d 2h", "AsKd", theirs, right=Move.FOLD, to_call=40, moves=moves)
    why, board = feedback_for(given, 1, None).because
    assert "They called on the flop and turn, then bet the river" in why
    assert "9 in 10 beat you (mostly flushes)" in why and "29% of the time; you win 10%" in why
    assert board == "With three hearts on the board, 9 in 10 of their hands are flushes."


def test_a_value_bet_names_the_cards_to_fear():
    given = scene("Kh 8h 3c", "AsKd", "QhJh,Th9h,7h6h,Ah5h,KQo", right=Move.BET)
    assert feedback_for(given, 0, None).because[-1].endswith("with more care after a heart or a queen.")


def test_against_several_players_a_hand_must_beat_them_all():
    given = scene("Kh 8d 3c", "QsQd", "AcKc,7s6s", "KdJd,5s4s", right=Move.CHECK)
    feedback = feedback_for(given, 1, None)
    assert HandFigures(given).ahead == pytest.approx(0.25)
    assert "several players" in feedback.thought and len(feedback.ranges) == 2


def test_where_no_idea_holds_the_coach_says_so():
    given = scene("Kh 8d 3c 2s 2d", "KsKd", "AA", right=Move.CHECK)
    assert not has_a_thought(given)
    assert feedback_for(given, 1, None).thought.startswith("No simple rule")


def test_a_contrast_names_the_difference_only_where_it_explains_the_answer():
    # Source: by hand. The kings beat the 6 combos of queens, and lose to the 6 of aces.
    def facing(theirs, right):
        return scene("2c 2d 7h 3c 8d", "KsKh", theirs, right=right, to_call=60)

    theory = facing("AA,QQ", Move.CALL)
    told = contrast(theory, facing("AA,QQ:0.25", Move.FOLD))
    assert told.startswith("Theory calls here. Against these players, fold: you beat 20%") and "50%" in told
    assert (
        contrast(theory, facing("AA:0.25,QQ", Move.FOLD)) == "Theory calls here. Against these players, fold."
    )


def test_a_draw_is_counted_as_a_player_would_and_a_second_best_one_is_called_that():
    # Source: by hand. Nine hearts are unseen; the flush beats top pair, and never the higher flush.
    def outs(theirs):
        figures = HandFigures(scene("Kh 8h 3c 2d", "7h6h", theirs, right=Move.FOLD, to_call=40))
        return outs_words(figures, figures.better)

    assert outs("AsKs") == "9 cards complete your draw (20% on the river)"
    assert outs("AhQh").endswith("though all of those better hands would still beat you")


@pytest.mark.parametrize(
    ("board", "hand", "seen"),
    [  # Source: by hand.
        ("6c 5c 4s 7d", "3s3d", "With four to a straight on the board, any eight beats you."),
        ("6c 5h 4s 7d", "AsAd", "With four to a straight on the board, any eight or three beats you."),
        ("6c 5h 4s 7d", "9s8d", ""),
        ("Jh Jd 7h Kc Jc", "AhQh", "With three jacks on the board, any pair makes a full house."),
        (
            "9d 5s 5h 3d 9c",
            "7d7c",
            "With two pairs on the board, any nine or five beats you with a full house.",
        ),
        ("As Kd Qh Jc Jd", "KsQs", "With four to a straight on the board, any ten beats you."),
        (
            "As Kd 7h 4c 4d",
            "Ks7s",
            "The pair on the board is everybody's, so any ace makes a better two pair than yours.",
        ),
        ("Qs 8s 5s 4s", "JdJc", "Four spades are out and you hold none, so any spade beats you."),
        ("Qh 8h 5h 2c 2d", "KsQc", "Three hearts are out, so two hearts beat you."),
        ("Qh 8h 5h 2c 2d", "8s8c", ""),
    ],
)
def test_what_one_card_does_is_said_whatever_the_ranges(board, hand, seen):
    assert board_note(HandFigures(scene(board, hand, "T2o", right=Move.CHECK)), BoardSign.NONE) == seen


def test_a_draw_to_the_low_end_of_a_straight_is_not_trusted():
    # Source: by hand. A nine gives the sixes a straight, and any jack a better one. AJ draws to both ends.
    def outs(hand):
        figures = HandFigures(scene("Td 8d 7s Qs", hand, "AhQh", right=Move.CHECK))
        return outs_words(figures, figures.better)

    assert outs("6h6c").endswith("a single card in their hand could then beat it")
    assert outs("AcJh") == "8 cards complete your draw (17% on the river)"


def test_whoever_folds_a_monster_is_told_that_it_is_ahead():
    given = scene("8h 4s 2h", "8s8d", "AhKh,76s", right=Move.CALL, to_call=28)
    raising = Option(label="raise", move=Move.RAISE, right=False, ev=0.5, amount=126, folds=(np.ones(1326),))
    given = replace(given, options=(*given.options, raising))
    assert "you are ahead" in feedback_for(given, 0, None).thought


def test_a_huge_bet_that_passes_comes_with_a_warning():
    given = scene("Kh 8d 3c", "AsKd", "KQo,QJs", right=Move.BET)
    shove = Option(label="all-in", move=Move.BET, right=True, ev=0.9, amount=200)  # into 60
    given = replace(given, options=(*given.options, shove))
    assert "Do not make it a habit" in feedback_for(given, 2, None).because[-1]
    assert "habit" not in " ".join(feedback_for(given, 1, None).because)
