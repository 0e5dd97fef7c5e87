"""Preflop charts as the rows of a table."""

from collections.abc import Sequence
from itertools import groupby

from trainer.formats.range_text import format_range
from trainer.poker.ranges import Range
from trainer.strategies.preflop.chart_groups import GROUPS
from trainer.strategies.preflop.chart_keys import Style
from trainer.strategies.preflop.charts import Chart, ChartBook

CHART_HEADINGS = "Your charts", "Raise", "Call; fold the rest"
NOTATION = (
    "77+: sevens or better. A9s+: an ace with a nine or better, of one suit; “o”: of two suits. "
    "The cutoff sits just before the button; before it come the hijack and the lojack."
)


def chart_rows(charts: Sequence[tuple[str, Chart]]) -> list[tuple[str, str, str]]:
    return [
        (title, _hands(chart.raises), "Check the rest" if chart.key.free else _hands(chart.calls))
        for title, chart in charts
    ]


def live_charts(book: ChartBook) -> list[tuple[str, Chart]]:
    """A group's seats are parted where the user has edited one.

    Of a seat's charts, an edited one is shown.
    """
    found = []
    for group in GROUPS:
        seated = (
            list(keys)
            for _, keys in groupby(
                sorted(group.keys(Style.LIVE), key=lambda key: key.seat), lambda key: key.seat
            )
        )
        charts = [book.chart(max(keys, key=book.is_edited)) for keys in seated]
        runs = [list(run) for _, run in groupby(charts, lambda chart: (chart.raises, chart.calls))]
        for run in runs:
            seats = " to ".join(dict.fromkeys(str(chart.key.seat) for chart in (run[0], run[-1])))
            found.append((group.title if len(runs) == 1 else f"{group.facing.label}, {seats}", run[0]))
    return found


def _hands(hands: Range) -> str:
    return ", ".join(part.strip() for part in format_range(hands).split(",")) or "–"
