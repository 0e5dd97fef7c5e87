"""A report's solved boards: their groups, a chart, and a table of each."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.poker.actions import Player
from trainer.poker.cards import cards_text
from trainer.poker.situation import decision_at
from trainer.poker.texture import FACETS
from trainer.study.explore.board_report import (
    CARD_FACETS,
    BoardFigures,
    BoardRow,
    ReportOrder,
    boards_table,
    figures_table,
    grouped,
    mean_of,
)
from trainer.study.explore.tables import NumberTable
from trainer.ui import theme
from trainer.ui.display import Display
from trainer.ui.pages.explore.report_chart import Charted, ReportChart
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import Segmented, column, row
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.actions import action_label

_WEIGHT, _REACH = Heading("Weight", 58), Heading("Reach", 64, "How often play gets here")
_EQUITY, _REALISED = Heading("Equity", 56), Heading("Real.", 50, "Realisation")
_RARE = "Play hardly ever gets here on this board, so its figures are unreliable. "
_MEANS = "All", "All, as played"


class ReportResults(QWidget):
    def __init__(self, display: Display) -> None:
        super().__init__()
        self._display, self._chosen = display, ""
        self._order: ReportOrder | None = None
        self._rows: Sequence[BoardRow] = ()
        self.players = Segmented({player: player.name for player in Player}, "Whose equity and EV")
        self.charted = Segmented({each: each for each in Charted}, "What the chart shows")
        self.facet: ValueBox[str] = ValueBox("Group by", "A click on a group lists only its boards")
        self.groups = BarTable("The groups", 22, sortable=True)
        self.table, self.chart = BarTable("Each board", 22, sortable=True), ReportChart()
        self.groups.setMinimumHeight(38 + 7 * 22)
        left = column(row(self.facet, self.players, None), (self.groups, 1), spacing=6)
        right = column(row(None, self.charted), (self.chart, 1), spacing=0)
        self.setLayout(column((row((left, 1), (right, 1), spacing=12), 2), (self.table, 3)))
        display.changed.connect(self._draw)
        self.players.chosen.connect(self._draw)
        self.charted.chosen.connect(self._draw_chart)
        self.facet.activated.connect(lambda: self._choose(""))
        self.groups.chosen.connect(self._choose)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._draw_chart)

    @property
    def listed(self) -> list[BoardRow]:
        """In the order shown."""
        return [each.key for each in self.table.rows]

    def show_rows(self, order: ReportOrder, rows: Sequence[BoardRow]) -> None:
        if order != self._order:
            self._chosen = ""
            self.facet.offer(
                {name: f"By {name.lower()}" for name in (CARD_FACETS if order.varied else FACETS)}
            )
            self.players.set_value(order.place.betting.player)
        elif rows is self._rows:
            return
        self._order, self._rows = order, rows
        self._draw()

    def tables(self) -> dict[str, NumberTable]:
        if self._order is None or not self._rows:
            return {}
        facet = self.facet.value
        groups = figures_table(self._order, facet, self._named_groups())
        return {"each board": boards_table(self._order, self._rows), f"boards by {facet.lower()}": groups}

    def _named_groups(self) -> list[tuple[str, BoardFigures]]:
        rows = self._rows
        means = [(_MEANS[0], mean_of(rows))]
        if min(each.figures.reach for each in rows) < 0.999:
            means.append((_MEANS[1], mean_of(rows, by_reach=True)))
        return means + [(name, mean_of(part)) for name, part in grouped(rows, self.facet.value).items()]

    def _draw(self) -> None:
        if self._order is None or not self._rows:
            return
        at, player = decision_at(self._order.spot, self._order.line), self.players.value
        unit, colors = self._display.unit.at(at.spot.big_blind), theme.action_colors(at)

        def numbers(each: BoardFigures) -> list[BarCell]:
            realised = each.realisation(player)
            return [
                BarCell(f"{each.equity[player]:.1%}", rank=each.equity[player]),
                BarCell(f"{unit.number(each.ev[player]):z.2f}", rank=each.ev[player]),
                BarCell("–" if realised is None else f"{realised:z.0%}", rank=realised),
            ]

        def group_row(name: str, each: BoardFigures) -> BarRow:
            mix = BarCell(bar=list(zip(colors, each.frequency, strict=True)), rank=1 - each.frequency[0])
            return BarRow(name, [BarCell(name), _share(each.weight), mix, *numbers(each)])

        def board_row(each: BoardRow) -> BarRow:
            figures, board = each.figures, each.stop.board
            first = [BarCell(cards_text(board), cards=board), _share(figures.weight), _share(figures.reach)]
            parts = zip(colors, figures.frequency, strict=True)
            taken = [BarCell(f"{often:.1%}", [(color, often)], rank=often) for color, often in parts]
            tip = _RARE * (not figures.reliable) + "Click to open this board"
            return BarRow(each, [*first, *taken, *numbers(figures)], tip, faint=not figures.reliable)

        last = _EQUITY, Heading(self._order.ev_name, 62), _REALISED
        headings = [Heading("Group", 140), _WEIGHT, Heading("Strategy"), *last]
        self.groups.show_rows(headings, [group_row(*pair) for pair in self._named_groups()], self._chosen)
        listed = sorted(grouped(self._rows, self.facet.value).get(self._chosen, self._rows), key=_by_cards)
        actions = [Heading(action_label(at, action, unit, sized=False)) for action in at.actions]
        headings = [Heading("Board", 140), _WEIGHT, _REACH, *actions, *last]
        self.table.show_rows(headings, [board_row(each) for each in reversed(listed)])
        self._draw_chart()

    def _draw_chart(self) -> None:
        if order := self._order:
            colors, what = theme.action_colors(decision_at(order.spot, order.line)), self.charted.value
            self.chart.show_rows(self.listed, what, self.players.value, colors, bool(order.varied))

    def _choose(self, name: str) -> None:
        self._chosen = "" if name in (self._chosen, *_MEANS) else name
        self._draw()


def _share(value: float) -> BarCell:
    return BarCell(f"{value:.2%}" if value < 0.002 else f"{value:.1%}", rank=value)


def _by_cards(each: BoardRow) -> list[int]:
    flop = sorted(each.stop.board[:3], reverse=True)
    return [*(card >> 2 for card in flop), *flop, *each.stop.board[3:]]
