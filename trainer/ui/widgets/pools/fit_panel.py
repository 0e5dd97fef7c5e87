"""Fits a pool to the user's own hand histories."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from trainer.engine.worker import Priority
from trainer.formats.histories.found import Found, Skipped
from trainer.formats.histories.reading import files_under, read_hands
from trainer.poker.watch import Watch
from trainer.pool.shipped import FITTED_POOL, shipped_pools
from trainer.store.hands import Hands
from trainer.store.pools import UserPools, own_pool_name
from trainer.ui.compiling import POOL, Compiler
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.basics import Panel, button, describe, label, row
from trainer.ui.widgets.dialogs import choose_paths, confirm, told_in
from trainer.ui.widgets.skipped import show_skipped
from trainer.ui.widgets.task_bar import TaskBar
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.pools import pool_title

if TYPE_CHECKING:
    from trainer.pool.fitting import PoolFit


class FitPanel(Panel):
    fitted = Signal(str)  # the name of the pool, which has been saved

    def __init__(self, session: ProfileSession, tasks: Tasks, compiler: Compiler) -> None:
        super().__init__()
        self._session, self._compiler, self._skipped = session, compiler, list[Skipped]()
        self.name, self.job = describe(QLineEdit("My games"), "Name", "Of the new pool"), TaskBar(tasks)
        self.base: ValueBox[str] = ValueBox("Leans on", "Fills in wherever your hands say little")
        self.base.offer({name: pool_title(name) for name in shipped_pools()}, FITTED_POOL)
        self.buttons = (
            button("My hands", self.fit_kept_hands, tip="Fit it to all that is on the Hands page"),
            button("Files…", self._ask, tip="Hand histories from most poker sites or PokerNow"),
            button("A folder…", partial(self._ask, folder=True), tip="Every history in it, at any depth"),
        )
        self.why_button = button("See why", self._why, role="quiet", tip="List the skipped hands")
        self.body.addWidget(label("Fit a pool to your own games", "strong"))
        base = label("leaning on", "muted"), self.base
        self.body.addLayout(row((self.name, 1), *base, label("from", "muted"), *self.buttons))
        self.body.addLayout(row((self.job, 1), self.why_button))
        self.why_button.hide()
        self.job.changed.connect(self._enable)

    def fit_kept_hands(self) -> None:
        self._start(lambda: Hands(self._session.profile).each())

    def fit_files(self, paths: Sequence[Path]) -> None:
        self._start(lambda: read_hands(files_under(paths), whole=False))

    def _ask(self, folder: bool = False) -> None:
        choose_paths(self, "Hand histories to fit", self.fit_files, folder)

    def _start(self, found: Callable[[], Iterable[tuple[Found, float]]]) -> None:
        self.why_button.hide()
        with told_in(self.job):
            name, pools = own_pool_name(self.name.text()), UserPools(self._session.profile)
            base, compiler = shipped_pools()[self.base.value], self._compiler

            def work(watch: Watch) -> "tuple[PoolFit, list[Skipped]]":
                compiler.wait(watch, POOL)
                from trainer.engine.pool_fitting import fit_hands

                return fit_hands(found(), name, base, watch)

            cancelled = partial(self.job.tell, "Cancelled: no pool was made.", "muted")
            run = partial(
                self.job.run, work, partial(self._keep, pools), on_cancel=cancelled, priority=Priority.AHEAD
            )
            if name.casefold() in map(str.casefold, pools.names()):
                confirm(self, f"Replace your pool “{name}” with a new fit?", "Replace", run)
            else:
                run()

    def _keep(self, pools: UserPools, outcome: "tuple[PoolFit, list[Skipped]]") -> None:
        fit, self._skipped = outcome
        with told_in(self.job):
            pools.save(fit.pool)
            skipped = f"; {len(self._skipped):,} skipped" if self._skipped else ""
            self.job.tell(f"Fitted to {fit.decisions:,} decisions in {fit.hands:,} hands{skipped}.", "good")
            self.why_button.setVisible(bool(self._skipped))
            self.fitted.emit(fit.pool.name)

    def _why(self) -> None:
        show_skipped(self._skipped, len(self._skipped), self)

    def _enable(self) -> None:
        for part in (self.name, self.base, *self.buttons):
            part.setEnabled(not self.job.active)
