"""A learner for each lesson, who knows nothing but its rule of thumb, as its text gives it."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
from phevaluator import evaluate_cards

from trainer.poker.actions import Move, Player
from trainer.poker.cards import card_text, combo_cards, combo_of, parse_cards
from trainer.poker.draws import Draw, draw
from trainer.poker.hand_classes import HandClass, hand_class
from trainer.poker.hand_groups import HandGroup, hand_group
from trainer.poker.texture import Connection, HighCard, Suits, texture
from trainer.solver.watch import Watch
from trainer.study.course.blocks import DrillCall, parse_blocks
from trainer.study.course.closing_drill import closing_drill
from trainer.study.course.lessons import lesson
from trainer.study.course.steps import steps_of
from trainer.study.drill.session import Session
from trainer.study.drill.steps import Ask, Choice, Quiz, Work

ACE_OF_HEARTS = parse_cards("Ah")[0]


def numbers(text):
    return [float(each) for each in re.findall(r"[+-]?\d+", text.replace(",", ""))]


def nearest(step, percent):
    return int(np.argmin([abs(numbers(option)[0] - percent) for option in step.options]))


def price(bet, pot):
    """The three prices that the lesson has by heart, and a guess in between."""
    return np.interp(bet / pot, (0, 1 / 3, 1 / 2, 1, 2), (0, 20, 25, 33, 40))


def rank(*cards):
    return -evaluate_cards(*map(card_text, cards))


def best_five(step):
    mine, theirs = (rank(*place.cards, *step.table.board) for place in step.table.places)
    return 1 + int(np.sign(mine - theirs))


def doubled_outs(step):
    (mine, theirs), board = (place.cards for place in step.table.places), step.table.board
    unseen = set(range(52)) - {*mine, *theirs, *board}
    outs = sum(rank(*mine, *board, card) > rank(*theirs, *board, card) for card in unseen)
    return int(2 * outs >= price(*numbers(step.prompt)[:2]))


def three_formulas(step):
    bet, pot = numbers(step.prompt)[:2]
    defence = np.interp(bet / pot, (0, 1 / 3, 1 / 2, 1, 2), (100, 75, 67, 50, 33))
    return nearest(step, defence if "go on" in step.prompt else price(bet, pot))


def one_chip(step):
    return int(not ("They bet" in step.prompt and "out 1 " in step.prompt))


def chance_against_price(step):
    bet, pot, chance = numbers(step.prompt)
    return int(chance >= price(bet, pot))


def multiplied(step):
    ranks = re.search(r"hold (\w\w)", step.prompt)[1]
    left = [4 - sum(card_text(card)[0] == each for card in step.table.board) for each in ranks]
    return nearest(step, {4: 6, 3: 3}[left[0]] if ranks[0] == ranks[1] else left[0] * left[1])


def against_the_habit(step):
    if "nothing" in step.prompt:
        folds, bet, pot = numbers(step.prompt)
        return int(folds > 100 * bet / (bet + pot))
    return chance_against_price(step)


def in_proportion(step):
    bet, check = (max(each, 0) for each in numbers(step.prompt))
    return nearest(step, 100 * bet / (bet + check))


def held(ask):
    return hand_class(ask.question.situation.board, ask.question.hand)


def high_card(ask):
    """From 2 to 14."""
    return 2 + (combo_cards(ask.question.hand)[0] >> 2)


def sized(ask, pots):
    """The action that is nearest to so many pots; 0 checks."""
    return int(
        np.argmin([abs(each.amount - pots * ask.question.situation.pot) for each in ask.question.actions])
    )


def strong(ask):
    return held(ask) <= HandClass.TOP_PAIR_WEAK_KICKER


def worst(ask):
    return held(ask) is HandClass.NOTHING and high_card(ask) <= 8


def both_chairs(ask):
    pair = high_card(ask)
    if ask.question.situation.to_call:
        return int(pair >= 10)
    return int(ask.question.player is Player.IP and (pair >= 12 or pair == 4))


def ninths(ask):
    place = (14 - high_card(ask) + 0.5) / 11
    return int(place < 4 / 9 if ask.question.situation.to_call else not 2 / 9 < place < 8 / 9)


def hearts(ask):
    cards = combo_cards(ask.question.hand)
    if ask.question.situation.to_call:
        return int(held(ask) is HandClass.FLUSH or ACE_OF_HEARTS in cards)
    return int(strong(ask) or any(card & 3 == ACE_OF_HEARTS & 3 for card in cards))


def against_a_cap(ask):
    return sized(ask, 3 if held(ask) <= HandClass.TOP_PAIR_TOP_KICKER or worst(ask) else 1.5 * strong(ask))


def by_target(ask):
    sizes = {HandClass.SET: 3, HandClass.UNDERPAIR: 1 / 3}
    return sized(ask, sizes.get(held(ask), 1.5 * strong(ask)))


def four_groups(step):
    at, group = step.situation, hand_group(step.situation.board, step.hand)
    if at.spot.raiser is not at.player:
        return 0
    if len(at.board) == 3 or group is not HandGroup.WEAK:
        return int(len(at.board) > 3 or group in (HandGroup.STRONG, HandGroup.STRONG_DRAW))
    return int(draw(at.board, step.hand) <= Draw.OVERCARDS)


def as_the_raiser(step):
    if isinstance(step, Ask):
        group = hand_group(step.question.situation.board, step.question.hand)
        return sized(step, 2 / 3 * (group in (HandGroup.STRONG, HandGroup.STRONG_DRAW)))
    board = texture(step.table.board)
    theirs_too = (
        board.high is HighCard.LOW
        or board.suits is Suits.MONOTONE
        or board.connection is Connection.CONNECTED
    )
    if "kind of hand" in step.prompt:
        return int(hand_group(step.table.board, step.hand))
    if "in position" in step.prompt:
        return int(step.situation.player)
    return {"Nut advantage": 2 - theirs_too, "Range advantage": 2, "Range plan": 2, "Recap": 1}[step.topic]


def by_the_read(ask):
    here, in_theory = numbers(ask.question.read.text)[-2:]
    return int(here > in_theory)


def believe_big_bets(choice):
    board, mine = choice.table.board, combo_of(*choice.table.places[0].cards)
    if hand_class(board, mine) <= HandClass.SET:
        return min(2, len(choice.options) - 1)
    return int(hand_group(board, mine) is HandGroup.STRONG or draw(board, mine) is Draw.COMBO_DRAW)


def in_a_crowd(step):
    board, hand = step.table.board, combo_of(*step.table.places[0].cards)
    made, drawing = hand_class(board, hand), draw(board, hand) <= Draw.OPEN_ENDED
    if step.moves[0] is Move.CHECK:
        return (len(step.moves) - 1) * (made <= HandClass.TOP_PAIR_GOOD_KICKER or drawing)
    if made <= HandClass.TWO_PAIR:
        return len(step.moves) - 1
    return int(made <= HandClass.TOP_PAIR_WEAK_KICKER or drawing)


RULES = {
    "multiway": in_a_crowd,
    "reading-hands": best_five,
    "outs": doubled_outs,
    "pot-odds": three_formulas,
    "formulas": three_formulas,
    "first-strategy": four_groups,
    "table-procedure": one_chip,
    "variance": chance_against_price,
    "ranges": multiplied,
    "polar": lambda ask: int(strong(ask)),
    "exploiter": against_the_habit,
    "deep-stacks": lambda step: int("passive" not in step.prompt),
    "traps": lambda ask: sized(ask, 2 / 3 * (held(ask) <= HandClass.TWO_PAIR or worst(ask))),
    "position": both_chairs,
    "blockers": hearts,
    "advantage": as_the_raiser,
    "patterns": lambda step: int(numbers(step.prompt)[0] >= 52),
    "capped": against_a_cap,
    "sizing": by_target,
    "routine": as_the_raiser,
    "reads": by_the_read,
    "live": believe_big_bets,
    "cfr": in_proportion,
    "zero-one": ninths,
}
SLOW = {"reads", "live"}  # they solve turns and rivers, so only the benchmark plays them
GRADED_BY_THEIR_RULE = {"preflop", "facing-raises", "value-bets", "facing-bets", "bluffs"}


@cache
def drill_of(lesson_id):
    """Only the last block is read, so that nothing is solved for the text."""
    block = "```drill" + steps_of(lesson_id)[-1].template.rpartition("```drill")[2]
    (call,) = parse_blocks(block)
    assert isinstance(call, DrillCall)
    return closing_drill(lesson(lesson_id), call)


def scores(lesson_id, sources, deals, seed=1):
    """The share right by the rule, the share that a guess gets, and the number of questions."""
    session = Session(replace(drill_of(lesson_id), length=deals), sources, np.random.default_rng(seed))
    marks = []
    session.advance()
    while step := session.step:
        if isinstance(step, Work):
            session.advance(step.run(Watch()))
            continue
        chosen = RULES[lesson_id](step)
        if isinstance(step, Quiz):
            right, outcome = [at in step.right for at in range(len(step.options))], session.choose(chosen)
        elif isinstance(step, Choice):
            outcome = session.decide(chosen)
            right = [option.right for option in outcome.feedback.options]
        else:
            right, outcome = step.question.correct, session.answer(step.question.actions[chosen])
        marks.append((right[chosen], np.mean(right)))
        session.advance(outcome)
    return *np.mean(marks, axis=0), len(marks)
