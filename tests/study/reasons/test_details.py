"""Every figure in the solver's details is recomputed here by plain loops, ranked by phevaluator."""

import math
import re
from collections import Counter
from functools import cache

import numpy as np
import pytest
from phevaluator import evaluate_cards

from tests.study.drill.sitting import POLAR, RIVER, TURN, after, question_in, shared_engine
from trainer.analysis.advantage.matchup import matchup_of
from trainer.analysis.advantage.patterns import advantage
from trainer.analysis.advantage.responses import response_of
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CALL, FOLD, Player, parse_line
from trainer.poker.cards import card_text, combo_cards
from trainer.poker.money import money_text
from trainer.study.grading import Question
from trainer.study.reasons.details import details
from trainer.study.reasons.hand_and_ranges import place_in_range, the_ranges
from trainer.study.reasons.nut_advantage import spoken_advantage
from trainer.study.reasons.side_remarks import notes, shortcut_of
from trainer.study.reasons.solver_facts import Facts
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


def naive_figures(question, action):
    """Each figure's name, with a way to compute it."""
    decision, situation, me = question.decision, question.situation, question.player
    reach, mine, later = decision.reach[me.other], set(combo_cards(question.hand)), after(question)
    theirs = np.flatnonzero(reach).tolist()
    weights = {hand: reach[hand] for hand in theirs if mine.isdisjoint(combo_cards(hand))}

    def mean(*factors):
        return sum(w * math.prod([f(hand) for f in factors]) for hand, w in weights.items()) / sum(
            weights.values()
        )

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

    def nut_leader():
        edges = (spoken_advantage(decision, player) for player in (me, me.other))  # tested below
        return max(edges, key=lambda edge: edge.nut_score)

    return {
        "equity": lambda: question.equity,
        "ahead": lambda: mean(worse),
        "ties": lambda: 1 - mean(worse) - mean(better),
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
    """A spread of hands, at decisions of both kinds on a turn and a river."""
    cases = []
    for spot, line in NODES:
        decision = shared_engine().decision(parse_spot(spot), parse_line(line))
        for hand in np.flatnonzero(decision.share(decision.player) > 1e-4)[::13].tolist():
            question = Question(decision, hand)
            cases.append((question, details(Facts(question, after(question)))[:-1]))
    return cases


def test_every_figure_is_recomputed():
    topics = Counter()
    for question, reasons in explained():
        for reason in reasons:
            topics[reason.topic] += 1
            if topics[reason.topic] > 15:  # the loops are slow
                continue
            naive = naive_figures(question, reason.action)
            for name, figure in reason.figures.items():
                assert figure == pytest.approx(naive[name](), abs=1e-5), (name, reason.text)
    assert set(topics) >= {"hand", "ranges", "place", "target", "blockers"}


def test_every_number_in_a_sentence_is_one_of_its_figures():
    for question, reasons in explained():
        amounts = {money_text(action.amount) for action in question.actions}
        for reason in reasons:
            figures = reason.figures.values()
            backed = amounts | {
                word(figure).split()[-1] for figure in figures for word in (percent, money_text)
            }
            assert set(re.findall(r"−?\$[\d,]*\d(?:\.\d\d)?|\d+%", reason.text)) <= backed, reason.text


def test_a_shortcut_is_taught_only_where_one_action_serves_the_range():
    condensed = question_in(POLAR.replace("oop = []", 'oop = ["allin"]'), "", "KsKh")
    assert [note.text for note in notes(condensed)] == [
        "Shortcut: check everything here. It is correct for 100% of your range."
    ]
    assert shortcut_of(question_in(RIVER, "check", "AsAh").decision) is None
    # Betting everything costs nothing against a fixed opponent, but a third of all bluffs is the limit.
    assert shortcut_of(question_in(POLAR, "check", "AsAh").decision) is None


def test_nobody_is_given_all_of_the_best_hands_where_they_tie():
    # Source: by hand. Both hold ace-king for the nut straight, in 16 of 22 and 16 of 28 combos.
    spot = 'board = "Qs Jh Td 4c 2d"\npot = 20\nstack = 20\noop = "AK,55"\nip = "AK,66,77"'
    question = question_in(spot, "", "AsKs")
    assert max(advantage(matchup_of(question.decision), each).top_share for each in Player) == 1
    assert "nobody has a clear nut advantage" in the_ranges(Facts(question)).text


def test_the_place_in_the_range_is_set_beside_the_move_that_is_right():
    question = question_in(RIVER, "check, bet 14", "8h8c")  # a set, at the top of the range
    folding, calling = (place_in_range(Facts(question), action).text for action in (FOLD, CALL))
    assert "calls or raises" in calling
    assert "equity alone" not in calling
    assert "folds" in folding
    assert "equity alone" in folding
