"""The Progress page."""

from datetime import date, timedelta

from PySide6.QtWidgets import QTabWidget

from trainer.solver.watch import Watch
from trainer.store.overview import load_report, load_standing
from trainer.study.attempt import AttemptKind, local_now
from trainer.study.progress.report import KIND_LABELS, ProgressReport
from trainer.study.progress.standing import Standing
from trainer.ui.context import Context
from trainer.ui.pages.page import Page
from trainer.ui.pages.progress.breakdowns import Breakdowns
from trainer.ui.pages.progress.history import History
from trainer.ui.pages.progress.overview import OverviewPanel
from trainer.ui.pages.progress.ready import ReadyPanel
from trainer.ui.tasks import Latest
from trainer.ui.widgets.basics import EmptyState, Segmented, button, describe, page_layout, stacked
from trainer.ui.widgets.profiles.backup_bar import BackupBar
from trainer.ui.widgets.profiles.menu import ProfileButton
from trainer.ui.widgets.profiles.unreadable import UnreadableProfile
from trainer.ui.widgets.trip_sheet.dialog import open_sheet
from trainer.ui.widgets.value_box import ValueBox

_PERIODS = {None: "All time", 30: "30 days", 7: "7 days"}

Loaded = tuple[Standing, ProgressReport, dict[AttemptKind, int]]


class ProgressPage(Page):
    grows = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.report: ProgressReport | None = None
        self._session, self._loading = context.profiles, Latest(context.tasks, self)
        self._chosen: AttemptKind | None = None  # until the user chooses, the first kind that has answers
        self.kind: ValueBox[AttemptKind] = ValueBox(
            "Kind of answer", "Each kind is scored apart from the others"
        )
        self.kind.offer(KIND_LABELS)
        self.period, self.backup_bar = (
            Segmented(_PERIODS, "Period"),
            BackupBar(context.notices, context.profiles, context.tasks),
        )
        self.overview, self.breakdowns, self.history = (
            OverviewPanel(context.navigator),
            Breakdowns(),
            History(context.display, context.navigator, context.profiles),
        )
        self.ready = ReadyPanel(context.navigator)
        self.tabs, self.trouble = (
            describe(QTabWidget(), "Views"),
            UnreadableProfile(self.backup_bar, self.refresh),
        )
        self.empty = EmptyState(
            "No answers yet",
            "Answer a few hands, and this page shows what you lose per decision, whether that is falling, "
            "and which habits cost you most.",
            button("Go to today's plan", lambda: context.navigator.go("today"), role="primary"),
        )
        self.sheet = button("Trip sheet", self._open_sheet, tip="One page to print and take along")
        self.profile_button = ProfileButton(context.notices, context.profiles, self.backup_bar)
        self._lay_out()
        self.kind.activated.connect(self._choose_kind)
        self.tabs.currentChanged.connect(self._offer_period)
        self.period.chosen.connect(self.refresh)
        self._session.switched.connect(self._start_over)
        self._offer_period()

    def entered(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._session.settling.emit()
        profiles, name, chosen, now = self._session.profiles, self._session.name, self._chosen, local_now()
        period = self.period.value
        since = date.min if period is None else now.date() - timedelta(days=period - 1)

        def load(_: Watch) -> Loaded:
            with profiles.open(name) as profile:
                counts = {kind: profile.count(kind) for kind in AttemptKind}
                kind = chosen or next((each for each in AttemptKind if counts[each]), AttemptKind.EQUILIBRIUM)
                return load_standing(profile, now), load_report(profile, kind, since), counts

        self._loading.run(load, self._show, on_error=self._show_trouble, light=True)

    def _lay_out(self) -> None:
        self.tabs.addTab(self.ready, "Ready?")
        self.tabs.addTab(self.overview, "Scores and leaks")
        self.tabs.addTab(self.breakdowns, "Breakdowns")
        self.tabs.addTab(self.history, "Past answers")
        self._stack = stacked(self.tabs, self.empty, self.trouble)
        layout = page_layout(self, "Progress", "", self.kind, self.period, self.sheet, self.profile_button)
        layout.setSpacing(6)
        layout.addWidget(self._stack, 1)
        layout.addWidget(self.backup_bar)
        self.history.failed.connect(self._show_trouble)

    def _show(self, loaded: Loaded) -> None:
        standing, self.report, counts = loaded
        self.kind.set_value(self.report.kind)
        self._stack.setCurrentWidget(self.tabs if any(counts.values()) else self.empty)
        self.ready.show_standing(standing)
        self.overview.show_report(self.report, standing)
        self.breakdowns.show_report(self.report)
        self.history.show_kind(self.report.kind)

    def _show_trouble(self, error: Exception) -> None:
        self.trouble.tell(error)
        self._stack.setCurrentWidget(self.trouble)

    def _offer_period(self) -> None:
        self.kind.setEnabled(self.tabs.currentWidget() is not self.ready)
        self.period.setEnabled(self.tabs.currentWidget() not in (self.ready, self.history))

    def _choose_kind(self) -> None:
        self._chosen = self.kind.value
        self.refresh()

    def _start_over(self) -> None:
        self._chosen = None
        if self.isVisible():
            self.refresh()

    def _open_sheet(self) -> None:
        open_sheet(self.context.notices, self.context.profiles, self)
