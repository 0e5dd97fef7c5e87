"""Tables for the tests: set by hand, or played out at random."""

import random

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move, parse_line
from trainer.poker.played.hand import Seated
from trainer.poker.played.moment import moments
from trainer.poker.played.stakes import Stakes
from trainer.poker.played.table import opening_table


def seated(stacks, **stakes):
    players = [Seated(f"p{at}", stack) for at, stack in enumerate(stacks)]
    return Stakes(players=len(stacks), **stakes).new_hand(players)


def table_after(stacks, line="", **stakes):
    """Blinds are 1 and 2 unless given, and the stacks run from the small blind."""
    table = opening_table(seated(stacks, **stakes))
    for action in parse_line(line):
        table = table.play(table.act(action))
    return table


def random_action(table, dice):
    if table.raise_range and dice.random() < 0.3:
        least, most = table.raise_range
        amount = dice.choice([least, most, *[min(most, least + dice.randint(0, 30))] * 3])
        return Action(table.moves[-1], amount)
    return CHECK if Move.CHECK in table.moves else dice.choice([FOLD, CALL, CALL])


def random_hand(seed, shortest=1, button_straddles=True):
    """The stakes, each player's cards, and every moment of the hand. Amounts are whole."""
    dice = random.Random(seed)
    count = dice.randint(2, 10)
    stakes = Stakes(
        small_blind=5,
        big_blind=10,
        players=count,
        straddle=dice.choice([0, 0, 20]) * (count > 2),
        button_straddles=button_straddles and dice.random() < 0.5,
        ante=dice.choice([0, 0, 3]),
    )
    stacks = [dice.randint(shortest, dice.choice([30, 80, 600])) for _ in range(count)]
    deck = dice.sample(range(52) if seed % 2 else range(24, 52), 25)  # a short deck makes for ties
    cards = [(deck.pop(), deck.pop()) for _ in stacks]
    seen = moments(stakes.new_hand([Seated(f"p{at}", stack) for at, stack in enumerate(stacks)]))
    while (now := seen[-1]).cards_due or not now.table.over:
        if now.cards_due:
            seen[-1] = now.deal(tuple(deck.pop() for _ in range(now.cards_due)))
        else:
            seen.append(now.play(random_action(now.table, dice)))
    return stakes, cards, seen
