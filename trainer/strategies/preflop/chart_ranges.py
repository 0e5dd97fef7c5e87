"""From the action before the flop to the charts that it follows, and the ranges that it leaves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.ranges import Range
from trainer.poker.seats import Seat
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style, nearest_key
from trainer.strategies.preflop.charts import EVERY_HAND, ChartBook, rounded_range


class PreflopAction(NamedTuple):
    """A limp is a call. Blinds are not actions, and folds may be left out."""

    seat: Seat
    move: Move


@dataclass(frozen=True, slots=True)
class ChartRange:
    hands: Range
    note: str = ""  # says so, if the seat's own chart never plays this way


def style_for(live: bool, is_user: bool) -> Style:
    return Style.ONLINE if not live else Style.LIVE if is_user else Style.POOL


def chart_key(style: Style, seat: Seat, before: Sequence[PreflopAction]) -> ChartKey:
    """The chart for the seat's next decision, or the nearest that there is."""
    raises = [at for at, action in enumerate(before) if action.move >= Move.BET]
    calls = [at for at, action in enumerate(before) if action.move is Move.CALL]
    acted = [at for at in (*raises, *calls) if before[at].seat is seat]
    if not raises:
        facing = Facing.LIMPERS if calls or seat is Seat.BB else Facing.UNOPENED
    elif len(raises) == 1:
        facing = Facing.LIMP_RAISED if acted else Facing.RAISE
    elif len(raises) == 2:
        facing = Facing.THREE_BET if max(acted, default=-1) >= raises[0] else Facing.COLD_THREE_BET
    else:
        facing = Facing.FOUR_BET
    return nearest_key(ChartKey(style, facing, seat, before[raises[-1]].seat if raises else None))


def range_after(book: ChartBook, style: Style, seat: Seat, actions: Sequence[PreflopAction]) -> ChartRange:
    """The hands with which the seat plays as it did. The range is never empty."""
    own, followed = _follow(book, style, seat, actions)
    if followed:
        return ChartRange(own)
    pool, followed = _follow(book, Style.POOL, seat, actions)
    if followed:
        return ChartRange(
            pool, f"The chart never plays this way {seat.place}, so the pool's range stands in."
        )
    return ChartRange(own, f"No chart plays this way {seat.place}, so the range ignores part of the action.")


def _follow(
    book: ChartBook, style: Style, seat: Seat, actions: Sequence[PreflopAction]
) -> tuple[Range, bool]:
    """Passes over a move that would leave no hand, and says whether every move could be followed."""
    hands, followed = EVERY_HAND, True
    for at, action in enumerate(actions):
        if action.seat is seat:
            chart = book.chart(chart_key(style, seat, actions[:at]))
            left = rounded_range(hands.weights * chart.of(action.move).weights)
            hands, followed = left or hands, followed and bool(left)
    return hands, followed
