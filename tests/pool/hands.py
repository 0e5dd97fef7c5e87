"""Hands that stop at a decision, typed as in live entry."""

from dataclasses import replace

from tests.play.live import entered
from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.cards import parse_cards
from trainer.poker.played.hand import Seated
from trainer.poker.played.moment import moments
from trainer.poker.played.stakes import Stakes

HEADS_UP = "f, f, f, f, f, f, 10, f, c"  # for `after`: the big blind calls the button, and the pot is 21
LIMPERS = "co, 200, AsQd, limp, mp c, f, f"
FOUR_WAY = "co, 200, AsQd, limp, mp c, me 15, c f f c c, Qh9h6c, x x"
RIVER_BET = "btn, 200, KsQd, me 10, bb c, Kd8s4h, x 14 c, 2c, x x, Jc, 30"


def decision(text, **stakes):
    return entered(text, **stakes).hand


def after(text, stack=200.0, players=9):
    """The moment after `f`, `c`, `x`, totals and dealt cards, comma-separated. Nobody's cards are known."""
    now = moments(Stakes(players=players).new_hand([Seated("", stack)] * players))[0]
    for word in filter(None, map(str.strip, text.split(","))):
        if now.cards_due:
            now = now.deal(parse_cards(word))
        else:
            passive = {"f": FOLD, "c": CALL, "x": CHECK}.get(word)
            now = now.play(passive or Action(Move.RAISE if now.table.level else Move.BET, float(word)))
    return now


def holding(hand, **cards):
    """With cards for the players p1, p2 and so on."""
    players = (
        player._replace(cards=parse_cards(cards[f"p{at + 1}"])) if f"p{at + 1}" in cards else player
        for at, player in enumerate(hand.players)
    )
    return replace(hand, players=tuple(players))
