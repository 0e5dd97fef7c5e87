"""The pools side by side: what each is, what of it is measured and what assumed, and which one grades."""

from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QWidget

from trainer.pool.model import Pool
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools
from trainer.store.pools import UserPools
from trainer.ui import theme
from trainer.ui.compiling import Compiler
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.dialogs import Dialog, confirm, told_in
from trainer.ui.widgets.pools.fit_panel import FitPanel
from trainer.wording.pools import pool_title

_ABOUT = (
    "A pool is a model of the players at one kind of table. The one in use gives the numbers; a play counts "
    "as wrong only if it is also wrong against every shipped pool."
)


class PoolsDialog(Dialog):
    def __init__(self, session: ProfileSession, tasks: Tasks, compiler: Compiler, parent: QWidget) -> None:
        super().__init__("Who you play against", parent)
        self._session, self._names = session, tuple[str, ...]()
        self.list = describe(QListWidget(), "Pools", "The shipped pools, and then your own")
        self.list.setFixedWidth(210)
        self.description, self.measured, self.assumed = (label(wrap=True) for _ in range(3))
        self.styles, self.fit = BarTable("Kinds of player", 22), FitPanel(session, tasks, compiler)
        self.use_button = button(
            "Use this pool", self._use, role="primary", tip="Grade against these players"
        )
        self.delete_button = button("Delete", self._ask_to_delete, role="quiet", tip="Remove this pool")
        about = column(
            self.description,
            *(label("Measured", "strong"), self.measured, label("Assumed", "strong"), self.assumed),
            (self.styles, 1),
            spacing=6,
        )
        close = button("Close", self.reject, tip="Back to the page; a fit that is running is cancelled")
        self.setLayout(
            column(
                label("Who you play against", "heading"),
                label(_ABOUT, "muted", wrap=True),
                (row(self.list, (about, 1), spacing=16), 1),
                self.fit,
                self.message,
                row(self.delete_button, None, close, self.use_button),
                spacing=10,
                margin=18,
            )
        )
        self.resize(900, 590)
        self.list.currentRowChanged.connect(self._show)
        self.list.itemActivated.connect(self._use)
        self.fit.fitted.connect(self._fitted)
        self.finished.connect(self.fit.job.cancel)
        self._load()

    @property
    def name(self) -> str:
        return self._names[self.list.currentRow()] if self._names else DEFAULT_POOL

    def _load(self, select: str = "") -> None:
        """A pool that cannot be read is still listed, so that it can be deleted."""
        used, self._names = "", tuple(shipped_pools())
        with told_in(self.message):
            self._names = UserPools(self._session.profile).names()
            used = self._session.pool.name
        problem = self.message.text()
        self.list.clear()
        self.list.addItems([_listed(name) + "  ✓" * (name == used) for name in self._names])
        self.list.setCurrentRow(self._names.index(select or used or DEFAULT_POOL))
        self.message.tell(problem)

    def _show(self, at: int) -> None:
        if at < 0:
            return
        self.delete_button.setVisible(self.name not in shipped_pools())
        pool: Pool | None = None
        with told_in(self.message):
            pool = UserPools(self._session.profile).get(self.name)
        self.use_button.setEnabled(pool is not None)
        for part, key in (
            (self.description, "description"),
            (self.measured, "measured"),
            (self.assumed, "assumed"),
        ):
            part.setText(getattr(pool, key, ""))
        self.styles.show_rows(
            (Heading("Kind of player"), Heading("Share", 80)), _style_rows(pool) if pool else ()
        )

    def _use(self) -> None:
        with told_in(self.message):
            self._session.choose_pool(self.name)
            if self.fit.job.active:
                self._load(self.name)
            else:
                self.accept()

    def _fitted(self, name: str) -> None:
        with told_in(self.message):
            if UserPools(self._session.profile).chosen().name == name:
                self._session.choose_pool(name)
        self._load(name)

    def _ask_to_delete(self) -> None:
        confirm(
            self,
            f"Delete the pool “{self.name}”? Your hands stay.",
            "Delete",
            partial(self._delete, self.name),
        )

    def _delete(self, name: str) -> None:
        with told_in(self.message):
            pools = UserPools(self._session.profile)
            pools.delete(name)
            self._session.choose_pool(pools.chosen().name)
            self._load()


def _listed(name: str) -> str:
    """With the name that the commands, and the pools' own texts, use."""
    return f"{pool_title(name)} ({name})" if name in shipped_pools() else name


def _style_rows(pool: Pool) -> list[BarRow]:
    color = QColor(theme.colors().accent)
    return [
        BarRow(
            style.id,
            [
                BarCell(f"{style.name}: {style.description.lower()}"),
                BarCell(f"{share:.0%}", [(color, share)]),
            ],
            style.description,
        )
        for style, share in zip(pool.styles, pool.shares.tolist(), strict=True)
    ]
