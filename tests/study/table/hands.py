"""Hands at a $1/$2 table, written in few words."""

from dataclasses import replace

from trainer.poker.actions import parse_action
from trainer.poker.cards import parse_cards
from trainer.poker.played.hand import Seated
from trainer.poker.played.stakes import Stakes
from trainer.poker.played.table import opening_table
from trainer.poker.verdict import Verdict
from trainer.study.table.decision import PricedAction, TableDecision, TableQuestion

SHORT = {"f": "fold", "c": "call", "x": "check"}


def played(actions, board="", cards=None, stacks=(200,) * 6, hero=None):
    cards = cards or {}
    seated = [Seated(f"p{at + 1}", stack, parse_cards(cards.get(at, ""))) for at, stack in enumerate(stacks)]
    hand = Stakes(players=len(stacks)).new_hand(seated)
    table, acts = opening_table(hand), []
    for word in filter(None, actions.split(", ")):
        acts.append(table.act(parse_action(SHORT.get(word, word))))
        table = table.play(acts[-1])
    return replace(hand, id="test", acts=tuple(acts), board=parse_cards(board), hero=hero)


def river_bet(cards):
    """The big blind has called the button down, and faces $40 more."""
    actions = "f, f, f, raise 10, f, c, x, bet 10, c, x, bet 20, c, x, bet 40"
    return TableDecision(
        hand=played(actions, "Kd 8s 4h 4d Jc", {1: cards}, hero=1), reads={5: "Played 9 of 14"}
    )


def priced(decision, **evs):
    """Made-up prices, in which only the best action is right."""
    best = max(evs.values())
    options = tuple(
        PricedAction(parse_action(name), ev, 0.5, Verdict.CORRECT if ev == best else Verdict.BLUNDER)
        for name, ev in evs.items()
    )
    return TableQuestion(decision=decision, options=options, equity=0.25)
