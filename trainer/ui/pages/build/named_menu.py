"""A menu of named parts of the form, such as ranges or presets of the tree, and a way to add one."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from trainer.store.named_texts import NamedTexts
from trainer.ui.context import Context
from trainer.ui.widgets.dialogs import NameDialog, confirm

Texts = Mapping[str, str]


class NamedMenu(QMenu):
    """`current` gives the texts to keep, or raises their fault. `more` are the menu's last entries."""

    chosen = Signal(object)  # the texts

    def __init__(
        self,
        context: Context,
        collection: str,
        kind: str,
        current: Callable[[], Texts],
        owner: QWidget,
        shipped: Mapping[str, Texts] | None = None,
        more: list[QAction] | None = None,
    ) -> None:
        super().__init__(owner)
        self._context, self._collection, self._kind, self._current = context, collection, kind, current
        self._owner, self._shipped, self._more = owner, shipped or {}, more or []
        self.deleting = QMenu("Delete", self)
        self.aboutToShow.connect(self._offer)

    @property
    def _store(self) -> NamedTexts:
        return NamedTexts(self._context.profiles.profile, self._collection)

    def _offer(self) -> None:
        self.clear()
        self.deleting.clear()
        for name, texts in self._shipped.items():
            self.addAction(name, partial(self.chosen.emit, texts))
        self.addSeparator()
        with self._context.notices.reporting():
            for name in self._store.names():
                self.addAction(name.replace("&", "&&"), partial(self._load, name))
                self.deleting.addAction(name.replace("&", "&&"), partial(self._ask_delete, name))
        self.addSeparator()
        self.addAction(f"Name this {self._kind}…", self._ask_name)
        if not self.deleting.isEmpty():
            self.addMenu(self.deleting)
        self.addSeparator()
        self.addActions(self._more)

    def _load(self, name: str) -> None:
        with self._context.notices.reporting():
            self.chosen.emit(self._store.load(name))

    def _ask_name(self) -> None:
        with self._context.notices.reporting():
            add = partial(self._store.add, texts=self._current())
            NameDialog(f"Keep this {self._kind} as", "", add, self._owner).open()

    def _ask_delete(self, name: str) -> None:
        def delete() -> None:
            with self._context.notices.reporting():
                self._store.delete(name)

        confirm(self._owner, f"Delete the {self._kind} {name}?", "Delete", delete)
