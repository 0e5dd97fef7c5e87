"""The decision in view, over many flops, turns or rivers."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from trainer.analysis.board_lists import stands_for_all
from trainer.engine.report_queue import ReportStatus
from trainer.poker.actions import Player, Street, line_text
from trainer.poker.cards import cards_text
from trainer.poker.flops import Flop
from trainer.poker.situation import decision_at
from trainer.poker.texture import FACETS
from trainer.study.drill.spec import DrillSpec
from trainer.study.explore.board_report import (
    CARD_FACETS,
    FAVOURS_A_SUIT,
    BoardFigures,
    BoardRow,
    ReportOrder,
    Stop,
    boards_table,
    favours_a_suit,
    figures_table,
    grouped,
    mean_of,
)
from trainer.study.explore.tables import NumberTable
from trainer.ui import theme
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.line_bar import LineBar
from trainer.ui.pages.explore.report_chart import Charted, ReportChart
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import ElidedLabel, EmptyState, Segmented, button, column, describe, row
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.actions import action_label, capitalised

POLL_MS = 400
_SETS = {
    **{f"{count} flops": str(count) for count in (32, 64, 100, 200)},
    "All 1,755 flops": "all",
    "Every turn": "turns",
    "Every river": "rivers",
}
_BOARDS_TIP = (
    "Weighted flops that stand for all, or every card of a later street.\n"
    "You can type any number of flops, or a list: Kd8s4h, 6c5c4d"
)


class ReportView(QWidget):
    opened = Signal(object)  # a SpotLine

    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer, self._context, self._queue = explorer, explorer.context, explorer.context.report_queue
        self._drawn, self._chosen = ReportStatus(), ""
        self.boards = describe(QComboBox(editable=True), "Boards", _BOARDS_TIP)
        self.boards.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.boards.setCompleter(None)  # type: ignore[arg-type]
        self.boards.setMinimumWidth(210)
        self.run_button = button(
            "Solve", self._toggle, role="primary", tip="In the background, across restarts"
        )
        self.drill_button = button(
            "Drill these", self._drill, tip="This decision, on the boards that are listed"
        )
        self.status = ElidedLabel(role="muted")
        self.players = Segmented({player: player.name for player in Player}, "Whose equity and EV")
        self.charted = Segmented({each: each for each in Charted}, "What the chart shows")
        self.facet: ValueBox[str] = ValueBox("Group by", "A click on a group lists only its boards")
        self.groups, self.table = (
            BarTable("The groups", 22, sortable=True),
            BarTable("Each board", 22, sortable=True),
        )
        self.chart, self.empty, self._stack = ReportChart(), EmptyState("", ""), QStackedWidget()
        self._poll = QTimer(self, interval=POLL_MS)
        self._lay_out()
        self._connect()

    @property
    def listed(self) -> list[BoardRow]:
        """In the order shown."""
        return [each.key for each in self.table.rows]

    def tables(self) -> dict[str, NumberTable]:
        order, rows = self._drawn.order, self._drawn.rows
        if order is None or not rows:
            return {}
        facet, actions = self.facet.value, list(map(str, order.place.actions))
        groups = figures_table(facet, self._named_groups(), actions, list(Player))
        return {"each board": boards_table(order, rows), f"boards by {facet.lower()}": groups}

    def pictures(self) -> dict[str, QWidget]:
        return {"chart": self.chart} if self._drawn.rows else {}

    def showEvent(self, event: QShowEvent) -> None:
        self._poll.start()
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._poll.stop()

    def refresh(self) -> None:
        before, status = self._drawn, self._queue.status
        if status is before:
            return
        self._drawn = status
        if status.order != before.order and status.order:
            self._chosen = ""
            self.facet.offer(
                {name: f"By {name.lower()}" for name in (CARD_FACETS if status.order.varied else FACETS)}
            )
            self.players.set_value(status.order.place.betting.player)
        self._show_status(status)
        if status.rows is not before.rows:
            self._draw()

    def _lay_out(self) -> None:
        results = QWidget()
        left = column(row(self.facet, self.players, None), (self.groups, 1), spacing=6)
        right = column(row(None, self.charted), (self.chart, 1), spacing=0)
        self.groups.setMinimumHeight(38 + 7 * 22)
        results.setLayout(column((row((left, 1), (right, 1), spacing=12), 2), (self.table, 3)))
        self._stack.addWidget(self.empty)
        self._stack.addWidget(results)
        top = row(self.boards, self.run_button, (self.status, 1), self.drill_button)
        self.line_bar = LineBar(self._explorer)
        self.setLayout(column(self.line_bar, top, (self._stack, 1), spacing=6))

    def _connect(self) -> None:
        self._poll.timeout.connect(self.refresh)
        self._explorer.moved.connect(self._follow)
        self._context.display.changed.connect(self._draw)
        self.boards.activated.connect(self._follow)
        self.boards.editTextChanged.connect(lambda: self._show_status(self._drawn))
        if box := self.boards.lineEdit():
            box.returnPressed.connect(self._follow)
        self.players.chosen.connect(self._draw)
        self.charted.chosen.connect(self._draw_chart)
        self.facet.activated.connect(lambda: self._choose(""))
        self.groups.chosen.connect(self._choose)
        self.table.chosen.connect(self._open)
        self.table.horizontalHeader().sortIndicatorChanged.connect(self._draw_chart)

    def _order(self) -> ReportOrder | None:
        """For the decision in view, and the boards that are chosen."""
        if self._explorer.walk is None or not self._explorer.walk.situation.actions:
            return None
        place, text = self._explorer.place, self.boards.currentText().strip()
        return ReportOrder(
            place.spot, _SETS.get(text, text.removesuffix(" flops")), place.line, place.accuracy
        )

    def _follow(self) -> None:
        """A report that is being solved follows only to a decision that needs the same solves."""
        if not self.isVisible() or self._explorer.walk is None:
            return
        self._offer_sets()
        for player, each in self.players.buttons.items():
            each.setText(self._explorer.names.short[player])
        order, status = self._order(), self._queue.status
        if order and order != status.order:
            if not status.solving:
                self._queue.open(order, solving=False)
            elif status.order and order.shares_solves(status.order):
                self._queue.open(order, solving=True)
        self.refresh()
        self._show_status(self._drawn)

    def _offer_sets(self) -> None:
        assert self._explorer.walk
        at, text = self._explorer.walk.situation, self.boards.currentText()
        streets = {"turns": Street.TURN, "rivers": Street.RIVER}
        offered = [
            name
            for name, boards in _SETS.items()
            if (
                at.spot.street < streets[boards] <= at.street
                if boards in streets
                else at.spot.street is Street.FLOP
            )
        ]
        if offered != [self.boards.itemText(index) for index in range(self.boards.count())]:
            self.boards.clear()
            self.boards.addItems(offered)
            cards = [name for name in offered if _SETS[name] in streets]
            kept = text if text and (text in offered or text not in _SETS) else ""
            self.boards.setCurrentText(
                cards[-1] if cards else kept or (offered or [cards_text(at.spot.board)])[0]
            )

    def _show_status(self, status: ReportStatus) -> None:
        order, own, solved, missing = status.order, self._order(), len(status.rows), status.missing
        notes = [status.text if status.solving else ""]
        if missing is None:
            notes = [f"Reading the solved boards: {solved:,}"]
        elif not status.solving:
            notes = [f"{solved:,} of {solved + len(missing):,} boards are solved"]
        if order and missing is not None and not status.problem:
            notes += [f"{len(order.plan[1]):,} cannot have this line"] * bool(order.plan[1])
            notes += [FAVOURS_A_SUIT] * (stands_for_all(order.boards) and favours_a_suit(order.spot))
        if order and order != own:
            where = f"after {line_text(order.line)}" if order.line else "at the start"
            if own is None or (own.spot, own.line) != (order.spot, order.line):
                notes.insert(0, f"This report is for another decision, {where}")
        self.status.setText(capitalised(status.problem) or " · ".join(filter(None, notes)) * bool(order))
        theme.set_role(self.status, "bad" if status.problem else "muted")
        self.run_button.setText("Pause" if status.solving else "Solve the rest" if solved else "Solve")
        self.run_button.setEnabled(
            status.solving or (own is not None and (own != order or missing != () or bool(status.problem)))
        )
        self.drill_button.setEnabled(bool(solved) and order is not None and len(order.place.actions) > 1)
        self._stack.setCurrentIndex(int(bool(solved)))
        if own is None:
            self.empty.set_text("Nobody is to act", "Go to a decision to see it on many boards.")
        else:
            self.empty.set_text(
                "This decision on many boards",
                "Choose the boards, and press Solve. Each is kept once solved, so any other decision of "
                "the street then takes no solving, and you can use the other pages meanwhile.",
            )

    def _named_groups(self) -> list[tuple[str, BoardFigures]]:
        rows = self._drawn.rows
        named = [
            ("All", mean_of(rows)),
            *((n, mean_of(part)) for n, part in grouped(rows, self.facet.value).items()),
        ]
        if min(each.figures.reach for each in rows) < 0.999:
            named.insert(1, ("All, as played", mean_of(rows, by_reach=True)))
        return named

    def _draw(self) -> None:
        order, rows = self._drawn.order, self._drawn.rows
        if order is None or not rows:
            return
        at, player = decision_at(order.spot, order.line), self.players.value
        unit, colors = self._context.display.unit.at(order.spot.big_blind), theme.action_colors(at)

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
            taken = [
                BarCell(f"{f:.1%}", [(color, f)], rank=f)
                for color, f in zip(colors, figures.frequency, strict=True)
            ]
            first = [BarCell(cards_text(board), cards=board), _share(figures.weight), _share(figures.reach)]
            return BarRow(each, [*first, *taken, *numbers(figures)], "Click to open this board")

        weight, last = (
            Heading("Weight", 58),
            [Heading("Equity", 56), Heading("EV", 56), Heading("Real.", 50, "Realisation")],
        )
        headings = [Heading("Group", 140), weight, Heading("Strategy"), *last]
        self.groups.show_rows(headings, [group_row(*pair) for pair in self._named_groups()], self._chosen)
        listed = grouped(rows, self.facet.value).get(self._chosen, rows)
        actions = [Heading(action_label(at, action, unit, sized=False)) for action in at.actions]
        headings = [
            Heading("Board", 140),
            weight,
            Heading("Reach", 64, "How often play gets here"),
            *actions,
            *last,
        ]
        self.table.show_rows(
            headings, [board_row(each) for each in sorted(listed, key=_high_first, reverse=True)]
        )
        self._draw_chart()

    def _draw_chart(self) -> None:
        if order := self._drawn.order:
            colors = theme.action_colors(decision_at(order.spot, order.line))
            self.chart.show_rows(
                self.listed, self.charted.value, self.players.value, colors, bool(order.varied)
            )

    def _choose(self, name: str) -> None:
        self._chosen = "" if name == self._chosen or name.startswith("All") else name
        self._draw()

    def _toggle(self) -> None:
        if self._queue.status.solving:
            self._queue.pause()
        elif order := self._order():
            self._queue.open(order, solving=True)
        self.refresh()

    def _open(self, chosen: BoardRow) -> None:
        assert self._drawn.order
        stop: Stop = chosen.stop
        place = replace(
            self._explorer.place, spot=stop.spot, line=stop.line, accuracy=self._drawn.order.accuracy
        )
        self.opened.emit(place if self._drawn.order == self._order() else replace(place, title=""))

    def _drill(self) -> None:
        order, boards = (
            self._drawn.order,
            tuple(Flop(each.stop.board, each.stop.weight) for each in self.listed),
        )
        assert order
        name = f"One decision on {len(boards):,} boards"
        spec = DrillSpec(name=name, spot=order.spot, line=order.line, accuracy=order.accuracy, boards=boards)
        self._context.navigator.go("drill", spec)


def _share(value: float) -> BarCell:
    return BarCell(f"{value:.2%}" if value < 0.002 else f"{value:.1%}", rank=value)


def _high_first(each: BoardRow) -> list[int]:
    board = each.stop.board
    flop = sorted(board[:3], reverse=True)
    return [*(card >> 2 for card in flop), *flop, *board[3:]]
