"""The solved library: its scenarios, more flops for them, and packs to share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHeaderView, QSpinBox, QTreeWidget, QTreeWidgetItem, QWidget

from trainer.analysis.flop_sets import chosen_flops
from trainer.poker.flops import FLOP_COUNT
from trainer.solver.watch import Watch
from trainer.store.packs import SUFFIX, Pack
from trainer.strategies.preflop.scenarios import USUAL_FLOPS, Scenario
from trainer.ui.context import Context
from trainer.ui.notices import error_text
from trainer.ui.pages.build.queue_panel import QueuePanel
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.dialogs import Dialog, choose_file, confirm, told_in
from trainer.ui.widgets.task_bar import TaskBar
from trainer.wording.preflop import scenario_story

_KINDS = f"Packs (*{SUFFIX});;All files (*)"
_COLUMNS = ("Scenario", "Game", "Flops", "Accuracy")


def add_pack(context: Context, path: Path, parent: QWidget | None = None) -> "LibraryDialog":
    """Opens the library, and adds the pack to it."""
    dialog = LibraryDialog(context, parent=parent)
    dialog.open()
    dialog.add_pack(path)
    return dialog


class LibraryDialog(Dialog):
    """`offered` is listed and selected even if it has no flops yet, so that it can be queued."""

    def __init__(
        self, context: Context, offered: Scenario | None = None, parent: QWidget | None = None
    ) -> None:
        super().__init__("Solved library", parent)
        self._context, self._library, self._offered = context, context.library, offered
        self.scenarios: list[Scenario] = []
        self.list = describe(QTreeWidget(), "Scenarios")
        self.story = label(role="muted", wrap=True)
        self.count = describe(
            QSpinBox(minimum=1, maximum=FLOP_COUNT, singleStep=USUAL_FLOPS),
            "Flops in all",
            f"From 1 to all {FLOP_COUNT:,}. The most typical flops come first",
        )
        self.all_button = button(
            "All", lambda: self.count.setValue(FLOP_COUNT), role="quiet", tip="Every flop"
        )
        self.queue_button = button(
            "Solve", self._queue, role="primary", tip="Solve the missing flops in the background"
        )
        self.add_button = button("Add a pack…", self._choose_pack, tip="Add flops that a friend has solved")
        self.export_button = button("Export…", self._choose_place, tip="Save this scenario's flops as a pack")
        self.remove_button = button(
            "Remove added flops", self._ask_remove, role="quiet", tip="The shipped ones stay"
        )
        self.queue, self.bar = QueuePanel(context.flop_queue), TaskBar()
        self._lay_out()
        self.list.currentItemChanged.connect(self._select)
        self.queue.advanced.connect(self._changed)
        self._reload(offered)
        # Ranking the flops takes a moment, which is better spent now than when Solve is pressed.
        context.tasks.run(lambda _: chosen_flops(1), lambda _: None, owner=self, light=True)
        self.message.tell("\n".join(self._library.problems))

    @property
    def scenario(self) -> Scenario:
        return self.scenarios[max(0, self.list.currentIndex().row())]

    def add_pack(self, path: Path) -> None:
        self._run(lambda watch: self._library.add_pack(path, watch), self._added)

    def export(self, path: Path) -> None:
        scenario = self.scenario
        self._run(lambda _: self._library.export(scenario, path), self._exported)

    def _lay_out(self) -> None:
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels(_COLUMNS)
        self.list.headerItem().setToolTip(
            3, "The largest exploitability among its flops, in percent of the pot"
        )
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        heading = row(label("Solved library", "heading"), None, self.add_button)
        more = (label("Grow it to"), self.count, label("flops"), self.all_button, self.queue_button)
        actions = row(*more, None, self.remove_button, self.export_button)
        close = button("Close", self.accept, tip="The queue goes on")
        foot = row((column(self.bar, self.message), 1), close)
        self.setLayout(
            column(heading, (self.list, 1), self.story, actions, self.queue, foot, spacing=10, margin=18)
        )
        self.resize(820, 640)
        self.list.ensurePolished()  # or the first rows are measured without the theme's padding

    def _reload(self, chosen: Scenario | None = None) -> None:
        chosen = chosen or (self.scenario if self.scenarios else None)
        waiting = [order.scenario for order in self._context.flop_queue.status.orders]
        listed = (*self._library.scenarios, *waiting, *filter(None, [self._offered]))
        self.scenarios = list({one.fingerprint: self._library.listed(one) for one in listed}.values())
        prints = [one.fingerprint for one in self.scenarios]
        at = prints.index(chosen.fingerprint) if chosen and chosen.fingerprint in prints else 0
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addTopLevelItems([QTreeWidgetItem(self._cells(one)) for one in self.scenarios])
            self.list.setCurrentIndex(self.list.model().index(at, 0))
        self._select()

    def _cells(self, scenario: Scenario) -> list[str]:
        solved = self._library.solved(scenario)
        accuracy = f"{max(solved.values()):.2f}%" if solved else ""
        first = next(one for one in self.scenarios if _names(one) == _names(scenario))
        title = scenario.title if scenario is first else f"{scenario.title} (other charts or stakes)"
        return [title, scenario.game.name, f"{len(solved):,}", accuracy]

    def _select(self) -> None:
        scenario = self.scenario
        solved = len(self._library.solved(scenario))
        unit = self._context.display.unit.at(scenario.game.big_blind)
        sizes = f"The pot is {unit.text(scenario.pot)}, with {unit.text(scenario.stack)} behind."
        self.story.setText(f"{scenario_story(scenario, unit)} {sizes} The ranges are approximations.")
        if self.count.value() <= max(1, solved) and not self.count.hasFocus():
            self.count.setValue(solved + USUAL_FLOPS)
        self.export_button.setEnabled(solved > 0)
        self.remove_button.setEnabled(bool(self._library.own_packs(scenario)))

    def _changed(self, chosen: Scenario | None = None) -> None:
        self._reload(chosen)
        self._context.library_changed.emit()

    def _queue(self) -> None:
        with told_in(self.message):
            if not self._context.flop_queue.add(self.scenario, self.count.value()):
                self.message.tell("Those flops are solved already: ask for more.", "muted")
        self.queue.refresh()

    def _choose_pack(self) -> None:
        choose_file(self, "Add a pack", _KINDS, self.add_pack)

    def _choose_place(self) -> None:
        choose_file(self, "Export a pack", _KINDS, self.export, self.scenario.id + SUFFIX)

    def _run(self, work: Callable[[Watch], Any], on_done: Callable[[Any], None]) -> None:
        """Several packs may be on their way at once."""
        self.message.tell("")
        self.bar.follow(self._context.tasks.run(work, on_done, owner=self, on_error=self._failed, light=True))

    def _failed(self, error: Exception) -> None:
        self.message.tell(error_text(error))

    def _added(self, outcome: tuple[Scenario, int]) -> None:
        scenario, added = outcome
        self._changed(scenario)
        news = (
            f"Added {added:,} flop{'s' * (added > 1)}."
            if added
            else "You have all of that pack's flops already."
        )
        self.message.tell(news, "good")

    def _exported(self, pack: Pack[Scenario]) -> None:
        self.message.tell(f"Saved {pack.path}. A friend can add it to their library.", "good")

    def _ask_remove(self) -> None:
        question = "Delete the flops that you have solved or added for this scenario? Your answers are kept."
        confirm(self, question, "Delete", self._remove)

    def _remove(self) -> None:
        with told_in(self.message):
            self._context.flop_queue.remove(self.scenario)
            self._library.remove(self.scenario)
        self.queue.refresh()
        self._changed()


def _names(scenario: Scenario) -> tuple[str, str]:
    return scenario.title, scenario.game.name
