"""The few charts that the live sets are made of: each serves several seats, against any raiser."""

from dataclasses import dataclass

from trainer.formats.range_text import format_range
from trainer.poker.seats import Seat
from trainer.strategies.preflop.cases import ALL_SEATS, BIG_BLIND, EARLY, LATE, MIDDLE, NOT_LATE, SMALL_BLIND
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style, chart_keys
from trainer.strategies.preflop.charts import ChartBook, rounded_range

_PLACES = {
    EARLY: "first three seats",
    MIDDLE: "lojack and hijack",
    NOT_LATE: "before the cutoff",
    LATE: "cutoff and button",
    SMALL_BLIND: "small blind",
    BIG_BLIND: "big blind",
    ALL_SEATS: "any seat",
}


@dataclass(frozen=True, slots=True)
class ChartGroup:
    facing: Facing
    seats: tuple[Seat, Seat]  # the first and the last

    @property
    def place(self) -> str:
        return _PLACES[self.seats]

    @property
    def title(self) -> str:
        return self.facing.label + ("" if self.seats == ALL_SEATS else f", {self.place}")

    @property
    def free(self) -> bool:
        return self.keys(Style.LIVE)[0].free

    def holds(self, seat: Seat) -> bool:
        return self.seats[0] <= seat <= self.seats[1]

    def keys(self, style: Style) -> list[ChartKey]:
        return [key for key in chart_keys(style) if key.facing is self.facing and self.holds(key.seat)]


GROUPS = (
    *(ChartGroup(Facing.UNOPENED, seats) for seats in (EARLY, MIDDLE, LATE, SMALL_BLIND)),
    *(ChartGroup(Facing.LIMPERS, seats) for seats in (NOT_LATE, LATE, SMALL_BLIND, BIG_BLIND)),
    *(ChartGroup(Facing.RAISE, seats) for seats in (NOT_LATE, LATE, SMALL_BLIND, BIG_BLIND)),
    *(ChartGroup(facing, ALL_SEATS) for facing in list(Facing)[3:]),
)


def group_of(key: ChartKey) -> ChartGroup:
    return next(group for group in GROUPS if group.facing is key.facing and group.holds(key.seat))


def format_groups(book: ChartBook, style: Style) -> str:
    """A chart file, for a book whose charts are the same throughout each group."""
    lines = ["version = 1"]
    for group in GROUPS:
        chart = book.chart(group.keys(style)[0])
        seats = ", ".join(f'"{seat!s}"' for seat in Seat if group.holds(seat))
        lines += ["", "[[chart]]", f'facing = "{group.facing}"', f"seats = [{seats}]"]
        lines.append(f'raise = "{format_range(chart.raises)}"')
        if chart.calls and not group.free:
            lines.append(f'play = "{format_range(rounded_range(1 - chart.folds.weights))}"')
    return "\n".join(lines) + "\n"
