"""The charts as a strategy: which chart a hand's action leads to, and the ranges that they leave."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.errors import InputError
from trainer.poker.mix import Mix
from trainer.poker.played.hand import Act, PlayedHand, Round
from trainer.poker.played.moment import Moment
from trainer.poker.ranges import Range
from trainer.poker.seats import Seat
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style, nearest_key
from trainer.strategies.preflop.charts import EVERY_HAND, Chart, ChartBook, rounded_range
from trainer.strategies.preflop.pots import usual_raise
from trainer.strategies.strategy import chances_taken


@dataclass(frozen=True, slots=True)
class ChartRange:
    hands: Range
    note: str = ""  # says so, if the seat's own chart never plays this way


@dataclass(frozen=True, slots=True)
class ChartStrategy:
    book: ChartBook
    style: Style
    seats: tuple[Seat, ...]  # for each player, the seat whose charts they play
    open_blinds: float = 3.0  # what the first raiser makes it
    chip: float = 0.01

    def chart(self, player: int, before: Sequence[Act]) -> Chart:
        """The chart for the player's next decision, or the nearest that there is."""
        raises = [at for at, act in enumerate(before) if act.move >= Move.BET]
        calls = [at for at, act in enumerate(before) if act.move is Move.CALL]
        acted = [at for at in (*raises, *calls) if before[at].player == player]
        seat, against = self.seats[player], self.seats[before[raises[-1]].player] if raises else None
        if not raises:
            facing = Facing.LIMPERS if calls or seat is Seat.BB else Facing.UNOPENED
        elif len(raises) == 1:
            facing = Facing.LIMP_RAISED if acted else Facing.RAISE
        elif len(raises) == 2:
            facing = Facing.THREE_BET if max(acted, default=-1) >= raises[0] else Facing.COLD_THREE_BET
        else:
            facing = Facing.FOUR_BET
        against = Seat(abs(seat - 1)) if against is seat else against  # two players may share a seat's charts
        return self.book.chart(nearest_key(ChartKey(self.style, facing, seat, against)))

    def mix(self, moment: Moment) -> Mix:
        """Hands that would fold check if they can, and those that would raise call if they must."""
        hand, table = moment
        if table.over or table.round is not Round.PREFLOP:
            raise InputError("the charts are for decisions before the flop")
        chart, free = self.chart(table.actor, hand.acts), Move.CHECK in table.moves
        stay, size = (
            CHECK if free else CALL,
            usual_raise(moment, self.open_blinds * hand.big_blind, self.chip),
        )
        return Mix.gathered(
            (CHECK if free else FOLD, stay, Action(table.moves[-1], size) if table.raise_range else stay),
            np.array([chart.folds.weights, chart.calls.weights, chart.raises.weights]),
        )


def style_for(live: bool, is_user: bool) -> Style:
    return Style.ONLINE if not live else Style.LIVE if is_user else Style.POOL


def range_after(charts: ChartStrategy, hand: PlayedHand, player: int) -> ChartRange:
    """The hands with which the player plays as they did before the flop. The range is never empty."""
    hand = replace(hand, acts=tuple(act for act in hand.acts if act.round is Round.PREFLOP))
    (own, followed), place = _follow(charts, hand, player), charts.seats[player].place
    if followed:
        return ChartRange(own)
    pool, followed = _follow(replace(charts, style=Style.POOL), hand, player)
    if followed:
        return ChartRange(pool, f"The chart never plays this way {place}, so the pool's range stands in.")
    return ChartRange(own, f"No chart plays this way {place}, so the range ignores part of the action.")


def _follow(charts: ChartStrategy, hand: PlayedHand, player: int) -> tuple[Range, bool]:
    """Passes over a move that would leave no hand, and says whether every move could be followed."""
    hands, followed = EVERY_HAND, True
    for chances in chances_taken(charts, hand, player):
        left = rounded_range(hands.weights * chances)
        hands, followed = left or hands, followed and bool(left)
    return hands, followed
