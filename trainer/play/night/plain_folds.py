"""The folds before the flop that nobody needs to practise."""

from functools import cache

from trainer.formats.range_text import parse_range
from trainer.poker.actions import Move
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import TableState
from trainer.poker.ranges import Range
from trainer.poker.seats import Seat

# Much wider than good play: they hold the hands that tempt a beginner, too.
_RAISED = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,97s+,87s,76s,65s,54s,A9o+,KTo+,QTo+,JTo"
_EARLY = f"{_RAISED},K6s+,Q8s,J8s,86s,75s,A7o+,K9o,T9o"
_LATE = f"{_EARLY},K2s+,Q2s+,J6s+,T6s+,96s,85s,74s,64s,53s,43s,A2o+,K7o+,Q8o+,J8o+,T8o,98o,87o"
CHEAP = 0.2  # of the pot after calling: a raise that costs less than this is not held against a hand
_range = cache(parse_range)


def worth_a_thought(hand: PlayedHand, table: TableState) -> Range | None:
    """The hands that are no plain fold for the player to act; None if no hand is one."""
    player = table.actor
    price = table.to_call(player)
    if table.round is not Round.PREFLOP or not price or player in table.acted:
        return None
    if any(act.move is Move.RAISE for act in hand.acts) and price > CHEAP * (table.pot + price):
        return _range(_RAISED)
    return _range(_LATE if hand.seats[player] >= Seat.CO else _EARLY)


def is_plain_fold(hand: PlayedHand, table: TableState) -> bool:
    hands = worth_a_thought(hand, table)
    return hands is not None and not hands.weights[hand.combo(table.actor)]
