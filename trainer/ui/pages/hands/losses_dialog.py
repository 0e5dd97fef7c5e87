"""Where the graded hands lost their EV: by street, by seat and by the kind of pot."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QWidget

from trainer.solver.watch import Progress, Watch
from trainer.store.files import write_atomically
from trainer.store.hands import Hands
from trainer.study.explore.tables import NumberTable
from trainer.study.hands.findings import KeptHand
from trainer.study.progress.hand_losses import loss_tables
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.bar_table import BarCell, BarTable, Heading, table_rows
from trainer.ui.widgets.basics import Segmented, button, column, label, row
from trainer.ui.widgets.dialogs import Dialog, choose_file, told_in
from trainer.ui.widgets.task_bar import TaskBar

_ABOUT = (
    "EV lost in big blinds, over the decisions that have been graded. What the cards then did plays no part."
)


def _tally(hands: Hands, watch: Watch) -> dict[str, NumberTable]:
    def graded() -> Iterator[KeptHand]:
        for done, kept in enumerate(hands.graded()):
            watch.report(Progress(text=f"Adding up {done:,} hands"))
            yield kept

    return loss_tables(graded())


class LossesDialog(Dialog):
    def __init__(self, hands: Hands, tasks: Tasks, parent: QWidget) -> None:
        super().__init__("Where you lose", parent)
        self._tables: dict[str, NumberTable] = {}
        self.facets = Segmented(
            {name: f"By {name.lower()}" for name in ("Street", "Seat", "Pot type")}, "Group"
        )
        self.table, self.job = BarTable("EV lost", 26, sortable=True), TaskBar(tasks, unasked=True)
        self.save_button = button("Save as CSV…", self._ask_where, role="quiet", tip="This table")
        head = row(label("Where you lose", "heading"), None, self.facets)
        foot = row(self.save_button, None, button("Close", self.reject))
        parts = head, label(_ABOUT, "muted", wrap=True), (self.table, 1), self.job, self.message, foot
        self.setLayout(column(*parts, spacing=10, margin=18))
        self.resize(820, 460)
        self.save_button.setEnabled(False)
        self.facets.chosen.connect(self._draw)
        self.job.run(lambda watch: _tally(hands, watch), self._show, light=True)

    def _show(self, tables: dict[str, NumberTable]) -> None:
        self._tables = tables
        self.save_button.setEnabled(bool(tables))
        self.message.tell("" if tables else "No hand is graded yet.", "muted")
        self._draw()

    def _draw(self) -> None:
        if table := self._tables.get(self.facets.value):
            rows = table_rows(table, [None] * len(table.rows), lambda _, text: BarCell(text))
            headings = [Heading(each.name, 200 * (at == 0)) for at, each in enumerate(table.columns)]
            self.table.show_rows(headings, rows)

    def _ask_where(self) -> None:
        name = f"loss by {self.facets.value.lower()}.csv"
        choose_file(self, "Save the table", "CSV files (*.csv)", self._save, name)

    def _save(self, path: Path) -> None:
        with told_in(self.message):
            write_atomically(path, self._tables[self.facets.value].as_csv().encode("utf-8-sig"))
