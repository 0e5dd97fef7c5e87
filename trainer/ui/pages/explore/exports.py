"""The Export menu: ranges as text, tables as CSV, pictures as PNG, and the whole solve."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from trainer.analysis.walk import Waypoint
from trainer.poker.actions import Action, Player
from trainer.poker.cards import cards_text
from trainer.poker.ranges import Range
from trainer.store.files import write_atomically
from trainer.store.solve_file import SUFFIX
from trainer.study.explore.tables import NumberTable
from trainer.ui import theme
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.widgets.dialogs import choose_file
from trainer.ui.widgets.range_editor import DIALECTS
from trainer.ui.widgets.work_dialog import WorkDialog


class Exportable(Protocol):
    def tables(self) -> dict[str, NumberTable]: ...
    def pictures(self) -> dict[str, QWidget]: ...


class ExportMenu(QMenu):
    def __init__(self, explorer: Explorer, page: QWidget) -> None:
        super().__init__(page)
        self._explorer, self._page = explorer, page

    def offer(self, view: Exportable, node: Waypoint | None) -> None:
        """Lists what the view shows now, and the ranges at the node."""
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()
        for dialect, write in DIALECTS.items():
            if node:
                self._add_ranges(self.addMenu(f"Copy a range {dialect}"), node, write)
        self.addSeparator()
        for name, table in view.tables().items():
            self.addAction(f"Save {name} as CSV…", partial(self._save_table, name, table))
        self.addSeparator()
        for name, widget in (view.pictures() | {"page": self._page}).items():
            self.addAction(f"Save the {name} as PNG…", partial(self._save_picture, name, widget))
        if node:
            self.addSeparator()
            self.addAction("Save the whole solve…", self._ask_where)

    def _ask_where(self) -> None:
        place, context = self._explorer.place, self._explorer.context

        def save(path: Path) -> None:
            WorkDialog(f"Saving {path.name}", context.tasks, self._page).run(
                lambda watch: context.engine.save_solve(
                    place.spot, path, accuracy=place.accuracy, watch=watch
                ),
                lambda _: context.notices.notify(f"Saved {path}", "good"),
            )

        name = cards_text(place.spot.board).replace(" ", "") + SUFFIX
        choose_file(self._page, "Save the whole solve", f"Solves (*{SUFFIX})", save, name)

    def _add_ranges(self, menu: QMenu, node: Waypoint, write: Callable[[Range], str]) -> None:
        names, situation = self._explorer.names.short, node.situation
        choices: list[tuple[str, Player, Action | None]] = [
            (f"{names[p]}: the whole range", p, None) for p in Player
        ]
        for action in situation.actions:
            text = f"{names[situation.player]}: {self._explorer.action_text(situation, action).lower()}"
            choices.append((text, situation.player, action))
        for text, player, taken in choices:
            hands = node.range_of(player, taken)
            menu.addAction(text, partial(self._copy, hands, write)).setEnabled(bool(hands))

    def _copy(self, hands: Range, write: Callable[[Range], str]) -> None:
        QApplication.clipboard().setText(write(hands))
        self._explorer.context.notices.notify(f"Copied a range of {hands.size:.1f} combos.", "good")

    def _save_table(self, name: str, table: NumberTable) -> None:
        self._save(name, "csv", table.as_csv().encode("utf-8-sig"))  # the mark tells Excel that it is UTF-8

    def _save_picture(self, name: str, widget: QWidget) -> None:
        """At twice the density of the layout, whatever the screen's."""
        picture, buffer = QPixmap(widget.size() * 2), QBuffer()
        picture.setDevicePixelRatio(2)
        picture.fill(QColor(theme.colors().window))
        widget.render(picture, renderFlags=QWidget.RenderFlag.DrawChildren)
        picture.save(buffer, "PNG")
        self._save(name, "png", bytes(buffer.data().data()))

    def _save(self, name: str, suffix: str, data: bytes) -> None:
        context = self._explorer.context
        offered, kinds = str(Path.home() / f"{name}.{suffix}"), f"{suffix.upper()} files (*.{suffix})"
        chosen, _ = QFileDialog.getSaveFileName(self._page, f"Save the {name}", offered, kinds)
        if not chosen:
            return
        try:
            write_atomically(Path(chosen), data)
        except OSError as error:
            context.notices.notify(f"Could not save {chosen}: {error.strerror or error}", "bad")
        else:
            context.notices.notify(f"Saved {chosen}", "good")
