from dataclasses import replace
from datetime import timedelta

from tests.study.table.hands import played, priced, river_bet
from trainer.poker.actions import CALL, FOLD, parse_action
from trainer.poker.cards import parse_combo
from trainer.poker.verdict import Verdict
from trainer.pool.shipped import shipped_pools
from trainer.store.profiles import Profiles
from trainer.store.table_cards import TableCards
from trainer.study.attempt import local_now
from trainer.study.table.attempts import grade_of, table_attempt
from trainer.study.table.coach import feedback_of
from trainer.study.table.decision import TableDecision, hand_before
from trainer.study.table.grading import grade_decision
from trainer.study.table.preflop_reasons import dominating
from trainer.wording.units import Unit

VEGAS = shipped_pools()["vegas"]


def test_a_decision_shows_neither_other_cards_nor_what_came_later():
    hand = played(
        "f, f, f, c, c, x, x, x, x, x, x, x", "Kd 8s 4h 4d Jc", {0: "As Ah", 1: "7c 2c", 5: "Qs Qh"}
    )
    seen = hand_before(hand, 7)
    assert [bool(player.cards) for player in seen.players] == [False, True, False, False, False, False]
    assert (seen.hero, seen.board, seen.acts) == (1, hand.board[:3], hand.acts[:7])


def test_plain_errors_are_found_and_the_size_chosen_is_graded():
    # Source: quads lose to nothing here, so a fold gives up the whole pot; the board at best ties.
    folded = grade_decision(river_bet("4s 4c"), FOLD, VEGAS)
    assert folded.verdict is Verdict.BLUNDER and folded.loss >= folded.decision.table.pot
    called = grade_decision(river_bet("3s 2c"), CALL, VEGAS)
    assert called.verdict is Verdict.BLUNDER and 35 < called.loss <= 40
    assert grade_decision(river_bet("3s 2c"), FOLD, VEGAS).verdict is Verdict.CORRECT
    assert grade_decision(river_bet("4s 4c"), parse_action("raise 97"), VEGAS).chosen.action.amount == 97


def test_a_mistake_comes_back_until_its_review_is_answered():
    question = priced(replace(river_bet("3s 2c"), beliefs={5: (0.5, 0.5)}), fold=0.0, call=-40.0)
    mistake, soon = table_attempt(question.grade(CALL)), local_now() + timedelta(minutes=11)
    with Profiles().open() as profile:
        cards = TableCards(profile)
        cards.record(table_attempt(question.grade(FOLD)))
        assert not cards.count_due(soon)
        cards.record(mistake)
        assert grade_of(profile.attempt(mistake.id)) == question.grade(CALL)
        assert not cards.due(local_now(), 5)
        (card,) = cards.due(soon, 5)
        assert card.mistake == question.grade(CALL)
        cards.record(table_attempt(question.grade(FOLD), review_key=card.key, at=soon))
        assert not cards.count_due(soon + timedelta(hours=1))
        assert cards.due(soon + timedelta(days=30), 5) == [card]


def test_the_coach_explains_before_and_after_the_flop():
    fold = feedback_of(grade_decision(river_bet("3s 2c"), CALL, VEGAS), VEGAS, Unit())
    assert fold.thought.startswith("Fold") and "Better: Fold" in fold.cost
    assert [each.name for each in fold.ranges] == ["p6 (BTN)"]
    aces = TableDecision(hand=played("c, c", cards={4: "As Ah"}, hero=4))
    assert feedback_of(grade_decision(aces, FOLD, VEGAS), VEGAS, Unit()).thought.startswith("Raise: limpers")


def test_what_dominates_a_hand():
    # Source: counted by hand. KQ: AA, KK and QQ (6 each), AK and AQ (16 each). Tens: four higher pairs.
    assert [dominating(parse_combo(each)).sum() for each in ("KsQh", "TsTh", "AsAh")] == [50, 24, 0]
