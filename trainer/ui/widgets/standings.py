"""Equity and nut share for each of three players."""

from collections.abc import Sequence

from PySide6.QtGui import QColor

from trainer.analysis.advantage.matchup import TOP_TWO
from trainer.analysis.three_ranges import Standings
from trainer.ui import theme
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading

_POOLED = "Nut share. Pool the ranges at equal weight, and rank the hands by equity: the player's part of the"
HEADINGS = (
    Heading("Equity", tip="The share of the pot that the player wins if the cards are just dealt out."),
    Heading("Top tenth", tip=f"{_POOLED} best tenth."),
    Heading("Top 2%", tip=f"{_POOLED} best 2%."),
)


def seat_color(player: int) -> QColor:
    """The first and the last keep the colours that they have heads-up."""
    palette = theme.colors()
    return QColor((palette.oop, palette.warn, palette.ip)[player])


def standing_figures(standings: Standings) -> list[tuple[float, float, float]]:
    """For each player, in the order of `HEADINGS`."""
    figures = standings.range_equity, standings.nut_share(), standings.nut_share(TOP_TWO)
    return list(zip(*(each.tolist() for each in figures), strict=True))


class StandingsTable(BarTable):
    def __init__(self) -> None:
        super().__init__("Equity and nut share", 24, roomy=True)

    def show_standings(self, names: Sequence[str], standings: Standings) -> None:
        rows = [
            BarRow(player, [BarCell(name), *(BarCell(f"{x:.1%}", [(seat_color(player), x)]) for x in own)])
            for player, (name, own) in enumerate(zip(names, standing_figures(standings), strict=True))
        ]
        self.show_rows([Heading("Player", 64), *HEADINGS], rows)
