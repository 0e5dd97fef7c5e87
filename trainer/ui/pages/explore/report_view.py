"""The decision in view, over many flops, turns or rivers."""

from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from trainer.analysis.board_lists import stands_for_all
from trainer.engine.report_queue import ReportStatus
from trainer.poker.actions import Street, line_text
from trainer.poker.cards import cards_text
from trainer.poker.flops import Flop
from trainer.study.drill.spec import DrillSpec
from trainer.study.explore.board_report import (
    FAVOURS_A_SUIT,
    BoardRow,
    ReportOrder,
    favours_a_suit,
)
from trainer.study.explore.tables import NumberTable
from trainer.ui import theme
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.pages.explore.line_bar import LineBar
from trainer.ui.pages.explore.report_results import ReportResults
from trainer.ui.widgets.basics import ElidedLabel, EmptyState, button, column, describe, row, stacked
from trainer.wording.actions import capitalised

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
        self._drawn = ReportStatus()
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
        self.results, self.empty = ReportResults(self._context.display), EmptyState("", "")
        self._poll, self._stack = QTimer(self, interval=POLL_MS), stacked(self.empty, self.results)
        top = row(self.boards, self.run_button, (self.status, 1), self.drill_button)
        self.setLayout(column(LineBar(explorer), top, (self._stack, 1), spacing=6))
        if (status := self._queue.status).solving and status.order:  # it has gone on since the last launch
            names = {boards: name for name, boards in _SETS.items()}
            self.boards.setEditText(names.get(status.order.boards, status.order.boards))
        self._connect()

    def tables(self) -> dict[str, NumberTable]:
        return self.results.tables()

    def pictures(self) -> dict[str, QWidget]:
        return {"chart": self.results.chart} if self._drawn.rows else {}

    def showEvent(self, event: QShowEvent) -> None:
        self._poll.start()
        self._follow()

    def hideEvent(self, event: QHideEvent) -> None:
        self._poll.stop()

    def refresh(self) -> None:
        if (status := self._queue.status) is not self._drawn:
            self._drawn = status
            self._show_status(status)
            if status.order:
                self.results.show_rows(status.order, status.rows)

    def _connect(self) -> None:
        self._poll.timeout.connect(self.refresh)
        self._explorer.moved.connect(self._follow)
        self.boards.activated.connect(self._follow)
        self.boards.editTextChanged.connect(lambda: self._show_status(self._drawn))
        if box := self.boards.lineEdit():
            box.returnPressed.connect(self._follow)
        self.results.table.chosen.connect(self._open)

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
        for player, each in self.results.players.buttons.items():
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
        if order and (own is None or (own.spot, own.line) != (order.spot, order.line)):
            where = f"after {line_text(order.line)}" if order.line else "at the start"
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

    def _toggle(self) -> None:
        if self._queue.status.solving:
            self._queue.pause()
        elif order := self._order():
            self._queue.open(order, solving=True)
        self.refresh()

    def _open(self, chosen: BoardRow) -> None:
        assert self._drawn.order
        stop = chosen.stop
        place = replace(
            self._explorer.place, spot=stop.spot, line=stop.line, accuracy=self._drawn.order.accuracy
        )
        self.opened.emit(place if self._drawn.order == self._order() else replace(place, title=""))

    def _drill(self) -> None:
        order = self._drawn.order
        assert order
        boards = tuple(Flop(each.stop.board, each.stop.weight) for each in self.results.listed)
        name = f"One decision on {len(boards):,} boards"
        spec = DrillSpec(name=name, spot=order.spot, line=order.line, accuracy=order.accuracy, boards=boards)
        self._context.navigator.go("drill", spec)
