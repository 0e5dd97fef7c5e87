"""The Edit menu: other sizes at this decision, a finer solve, a new spot from here, or the spot in Build."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from trainer.analysis.walk import playable
from trainer.poker.actions import line_text
from trainer.poker.situation import situation_at
from trainer.poker.spot import Spot
from trainer.study.explore.new_spot import spot_from
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.widgets.work_dialog import WorkDialog

FINER = (0.1, 0.05, 0.02)  # percent of the pot


class ChangeMenu(QMenu):
    def __init__(self, explorer: Explorer, page: QWidget) -> None:
        super().__init__(page)
        self._explorer, self._context, self._page = explorer, explorer.context, page
        self.aboutToShow.connect(self._offer)

    def _offer(self) -> None:
        node = self._explorer.node
        self.clear()
        self.addAction("Change the sizes here…", self._show_tree)
        self.addAction("Change the spot in Build", self._build)
        self.addAction("Start a new spot from here", self._new_spot).setEnabled(bool(node and node.decision))
        self.addSeparator()
        for accuracy in FINER:
            if accuracy < self._explorer.accuracy:
                self.addAction(f"Go on solving to {accuracy:g}% of the pot", partial(self._go_on, accuracy))

    def _show_tree(self) -> None:
        from trainer.ui.widgets.tree.dialog import TreeDialog  # late, so that the page opens sooner

        place, context = self._explorer.place, self._context
        dialog = TreeDialog(
            place.spot,
            place.line,
            place.accuracy,
            self._explorer.unit,
            context.engine,
            context.tasks,
            self._page,
        )
        dialog.taken.connect(self._use_tree)
        dialog.open()

    def _use_tree(self, spot: Spot) -> None:
        """As far along the line as the new tree goes."""
        place = self._explorer.place
        self._explorer.open(replace(place, spot=spot, line=playable(situation_at(spot), place.line)))

    def _build(self) -> None:
        self._context.navigator.build(self._explorer.place.spot, self._explorer.title)

    def _new_spot(self) -> None:
        if node := self._explorer.node:
            with self._context.notices.reporting():
                line = line_text(node.situation.line)
                self._context.navigator.build(spot_from(node), f"The ranges after {line}" if line else "")

    def _go_on(self, accuracy: float) -> None:
        place, engine = self._explorer.place, self._context.engine
        WorkDialog(
            f"Solving to {accuracy:g}% of the pot", self._context.tasks, self._page, stoppable=True
        ).run(
            lambda watch: engine.solve_further(place.spot, accuracy=accuracy, watch=watch),
            lambda reached: self._explorer.open(replace(place, accuracy=reached)),
        )
