"""Every figure in a reason is recomputed here by plain loops over hands, ranked by phevaluator."""

import math
import re
from collections import Counter
from functools import cache

import numpy as np
import pytest
from phevaluator import evaluate_cards

from tests.study.drill.sitting import POLAR, RIVER, TURN, after, question_in, shared_engine
from trainer.analysis.advantage import advantage, matchup_of, response_of
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CALL, CHECK, FOLD, parse_line
from trainer.poker.cards import card_text, combo_cards
from trainer.poker.money import money_text
from trainer.study.grading import Question
from trainer.study.reasons import explain, is_live_bluff_catch, notes, shortcut_of
from trainer.study.reasons.betting import why_not_wait
from trainer.study.reasons.facts import Facts
from trainer.study.reasons.hand_and_ranges import place_in_range
from trainer.wording.actions import percent

RAKED_TURN = TURN + 'rake = { rate = "10%", cap = 6 }'
NODES = [
    (spot, line)
    for spot in (RAKED_TURN, RIVER)
    for line in ("", "check", "check, bet 7", "check, bet 14", "bet 7")
]


@cache
def rank(board, hand):
    return -evaluate_cards(*map(card_text, (*board, *combo_cards(hand))))


def naive_figures(question, action, best):
    """Each figure's name, with a way to compute it."""
    decision, situation, me = question.decision, question.situation, question.player
    reach, mine, later = decision.reach[me.other], set(combo_cards(question.hand)), after(question)
    theirs = np.flatnonzero(reach).tolist()
    weights = {hand: reach[hand] for hand in theirs if mine.isdisjoint(combo_cards(hand))}
    ev = dict(zip(question.actions, question.evs, strict=True))
    pot, to_call = situation.pot, situation.to_call

    def mean(*factors):
        return sum(w * math.prod([f(hand) for f in factors]) for hand, w in weights.items()) / sum(
            weights.values()
        )

    def given(value, condition):
        return mean(value, condition) / mean(condition) if mean(condition) else 0

    def removed(chance):
        return 1 - sum(w * chance(hand) for hand, w in weights.items()) / sum(
            reach[h] * chance(h) for h in theirs
        )

    def worse(hand):
        return rank(situation.board, hand) < rank(situation.board, question.hand)

    def better(hand):
        return rank(situation.board, hand) > rank(situation.board, question.hand)

    @cache
    def reply(to):
        return later((*situation.line, to))

    def folds(hand, to=action):
        return reply(to).strategy[0, hand]

    def stays(hand, to=action):
        return 1 - folds(hand, to)

    def against_raise():
        return 1 - later((*situation.line, action, reply(action).actions[2])).strategy[0, question.hand]

    def nut_leader():
        edges = (advantage(matchup_of(decision), player) for player in (me, me.other))  # tested elsewhere
        return max(edges, key=lambda edge: edge.nut_score)

    return {
        "equity": lambda: question.equity,
        "ahead": lambda: mean(worse),
        "behind": lambda: mean(better),
        "ties": lambda: 1 - mean(worse) - mean(better),
        "to_call": lambda: to_call,
        "pot": lambda: pot,
        "price": lambda: to_call / (pot + to_call),
        "raked_price": lambda: to_call / (pot + to_call - min(0.1 * (pot + to_call), 6)),
        "ev": lambda: ev[action],
        "loss": lambda: -ev[CALL],
        "cost": lambda: max(ev.values()) - ev[action],
        "waiting_ev": lambda: max(ev.get(each, -np.inf) for each in (CHECK, FOLD, CALL)),
        "kept": lambda: max(ev[CALL] + to_call, 0) / (pot + to_call),
        "folds": lambda: mean(folds),
        "continues": lambda: mean(stays),
        "raises": lambda: mean(lambda hand: reply(action).strategy[2:, hand].sum()),
        "best_folds": lambda: mean(lambda hand: folds(hand, best)),
        "folds_needed": lambda: 1 - pot / situation.play(action).pot,
        "worse_of_staying": lambda: given(worse, stays),
        "better_folded": lambda: given(folds, better),
        "worse_folding": lambda: mean(worse, folds),
        "paying": lambda: mean(worse, stays),
        "best_paying": lambda: mean(worse, lambda hand: stays(hand, best)),
        "paid": lambda: mean(worse, stays) * situation.play(action).to_call,
        "best_paid": lambda: mean(worse, lambda hand: stays(hand, best)) * situation.play(best).to_call,
        "denied": lambda: given(lambda hand: reply(action).equity[me.other, hand], folds),
        "stays": against_raise,
        "bets": lambda: mean(lambda hand: stays(hand, CHECK)),
        "checks_behind": lambda: mean(lambda hand: folds(hand, CHECK)),
        "indifferent": lambda: mean(response_of(reply(action)).indifferent.__getitem__),
        "calls_blocked": lambda: removed(stays),
        "folds_blocked": lambda: removed(folds),
        "value_blocked": lambda: removed(lambda hand: decision.equity[me.other, hand] >= 0.5),
        "bluffs_blocked": lambda: removed(lambda hand: decision.equity[me.other, hand] < 0.5),
        "top": lambda: decision.share(me)[decision.equity[me] >= question.equity].sum(),
        "bottom": lambda: decision.share(me)[decision.equity[me] <= question.equity].sum(),
        "defence": lambda: 1 - decision.frequency[0],
        "folded": lambda: decision.frequency[0],
        "range_bets": lambda: 1 - decision.frequency[0],
        "leading_equity": lambda: max(map(decision.range_equity, (me, me.other))),
        "best hands": lambda: nut_leader().nut_share,
        "very best hands": lambda: nut_leader().top_share,
    }


@cache
def explained():
    """Every answer with a spread of hands, at decisions of both kinds on a turn and a river."""
    cases = []
    for spot, line in NODES:
        decision = shared_engine().decision(parse_spot(spot), parse_line(line))
        for hand in np.flatnonzero(decision.share(decision.player) > 1e-4)[::13].tolist():
            question = Question(decision, hand)
            cases += [
                (question, action, explain(question, action, after=after(question)))
                for action in question.actions
            ]
    return cases


def test_every_figure_is_recomputed():
    topics = Counter()
    for question, _, reasons in explained():
        for reason in reasons:
            topics[reason.topic] += 1
            if topics[reason.topic] > 15:  # the loops are slow
                continue
            naive = naive_figures(question, reason.action, question.best)
            for name, figure in reason.figures.items():
                assert figure == pytest.approx(naive[name](), abs=1e-5), (name, reason.text)
    assert set(topics) >= {
        "hand",
        "price",
        "value",
        "bluff",
        "middling",
        "call",
        "fold",
        "size",
        "ranges",
        "target",
        "blockers",
    }


def test_every_number_in_a_sentence_is_one_of_its_figures():
    for question, _, reasons in explained():
        amounts = {money_text(action.amount) for action in question.actions}
        for reason in reasons:
            figures = reason.figures.values()
            backed = amounts | {
                word(figure).split()[-1] for figure in figures for word in (percent, money_text)
            }
            assert set(re.findall(r"−?\$[\d,]*\d(?:\.\d\d)?|\d+%", reason.text)) <= backed, reason.text


def test_there_are_two_or_three_whole_sentences_with_or_without_the_replies():
    for question, action, reasons in explained():
        for told in (reasons, explain(question, action)):
            assert 2 <= len(told) <= 3
            assert all(reason.text[0].isupper() and reason.text.endswith(".") for reason in told)


def test_the_polar_game_is_explained_as_the_theory_has_it():
    def text(line, hand, action=None):
        question = question_in(POLAR, line, hand)
        action = question.actions[-1] if action is None else action
        return " ".join(reason.text for reason in explain(question, action, after=after(question)))

    assert "for value" in text("check", "AsAh")
    assert "100% of those hands are worse" in text("check", "AsAh")
    assert re.search(
        r"is a bluff: it folds out (49|50|51)% of the hands that beat you", text("check", "QsQh")
    )
    assert "$100 to win $200, ask for 33%" in text("check, bet 100", "KsKh")


def test_a_shortcut_is_taught_only_where_one_action_serves_the_range():
    condensed = question_in(POLAR.replace("oop = []", 'oop = ["allin"]'), "", "KsKh")
    assert [note.text for note in notes(condensed)] == [
        "Shortcut: check everything here. It is correct for 100% of your range."
    ]
    assert shortcut_of(question_in(RIVER, "check", "AsAh").decision) is None
    # Betting everything costs nothing against a fixed opponent, but a third of all bluffs is the limit.
    assert shortcut_of(question_in(POLAR, "check", "AsAh").decision) is None


@pytest.mark.parametrize(
    ("line", "hand", "expected"),
    [
        ("check, bet 14", "9s9h", True),
        ("check, bet 7", "9s9h", False),
        ("check, bet 14", "8h8c", False),
        ("check, bet 14", "6s5s", False),
    ],
)
def test_a_bluff_catcher_faces_a_big_bet_and_beats_only_bluffs(line, hand, expected):
    question = question_in(RIVER, line, hand)
    assert is_live_bluff_catch(question) == expected
    assert any(note.topic == "live" for note in notes(question, live=True)) == expected
    assert not any(note.topic == "live" for note in notes(question))


def told(topic):
    return [
        (question, reason)
        for question, _, reasons in explained()
        for reason in reasons
        if reason.topic == topic
    ]


def test_a_bet_that_is_graded_correct_is_never_said_to_be_at_fault():
    sound = [reason.text for question, reason in told("middling") if question.grade(reason.action).correct]
    assert sound
    assert not [text for text in sound if "too thin" in text or "gain little" in text]


def test_a_hand_that_is_usually_ahead_is_not_simply_called_a_bluff():
    ahead = [reason.text for question, reason in told("poor_bluff") if Facts(question).ahead >= 0.3]
    assert ahead
    assert all("turn this hand into a bluff" in text for text in ahead)


def test_a_free_card_is_held_against_a_check_only_where_there_is_a_hand_to_protect():
    texts = {}
    for hand in ("AsAh", "7d6d", "6s5s"):
        question = question_in(TURN.replace("65s", "65s,76s"), "check", hand)
        texts[hand] = why_not_wait(Facts(question, after(question)), CHECK).text
    assert [hand for hand, text in texts.items() if "free card" in text] == ["AsAh"]


def test_the_place_in_the_range_is_set_beside_the_move_that_is_right():
    question = question_in(RIVER, "check, bet 14", "8h8c")  # a set, at the top of the range
    folding, calling = (place_in_range(Facts(question), action).text for action in (FOLD, CALL))
    assert "calls or raises" in calling
    assert "equity alone" not in calling
    assert "folds" in folding
    assert "equity alone" in folding
