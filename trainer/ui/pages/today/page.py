"""The Today page."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.poker.errors import InputError
from trainer.store.overview import load_standing, save_goal
from trainer.strategies.preflop.games import find_game, shipped_games
from trainer.study.attempt import local_now
from trainer.study.course.lessons import Lesson, lessons
from trainer.study.progress.plan import Start, StudyPlan, plan_for
from trainer.ui.context import Context
from trainer.ui.pages.page import Page
from trainer.ui.pages.today.auto_backup import AutoBackup
from trainer.ui.pages.today.goal_dialog import GoalDialog
from trainer.ui.pages.today.steps import NextUp, StepList
from trainer.ui.pages.today.summary import RecentPanel, ResultsPanel, TripPanel
from trainer.ui.pages.today.time_keeping import Timekeeper
from trainer.ui.pages.today.welcome import Welcome
from trainer.ui.widgets.basics import column, page_layout, row
from trainer.ui.widgets.profiles.backup_bar import BackupBar
from trainer.ui.widgets.profiles.menu import ProfileButton
from trainer.ui.widgets.profiles.unreadable import UnreadableProfile


class TodayPage(Page):
    """The window opens on it, so it also owns the time keeping and the automatic backups."""

    grows = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.plan: StudyPlan | None = None
        self._session = context.profiles
        self.timekeeper, self.auto_backup = (
            Timekeeper(context.navigator, context.profiles, self),
            AutoBackup(context.profiles, context.tasks, self),
        )
        self.backup_bar = BackupBar(context.notices, context.profiles, context.tasks)
        self.profile_button, self.trouble = (
            ProfileButton(context.notices, context.profiles, self.backup_bar),
            UnreadableProfile(self.backup_bar, self.refresh),
        )
        self.next_up, self.steps = NextUp(self._start), StepList(self._start)
        self.trip, self.results = (
            TripPanel(self._edit_goal),
            ResultsPanel(context.navigator, context.notices, context.profiles, self._open_playbook),
        )
        self._body, self._stack = QWidget(), QStackedWidget()
        self.welcome = Welcome(self._edit_goal)
        self.welcome.changed.connect(self.refresh)
        self.recent = RecentPanel()
        left = column(self.welcome, self.next_up, (self.steps, 1), self.recent, spacing=12)
        self._body.setLayout(
            row((left, 5), (column(self.trip, (self.results, 1), spacing=12), 3), spacing=12)
        )
        self._stack.addWidget(self._body)
        self._stack.addWidget(self.trouble)
        layout = page_layout(self, "Today", "", self.profile_button)
        layout.addWidget(self._stack, 1)
        layout.addWidget(self.backup_bar)
        self._session.switched.connect(self.refresh)
        self._calendar = QTimer(self, interval=60_000)
        self._calendar.timeout.connect(self._turn_the_day)
        self._calendar.start()

    def _open_playbook(self) -> None:
        from trainer.ui.widgets.playbook.dialog import PlaybookDialog  # it is not needed at launch

        PlaybookDialog(self._session, self.context.tasks, self.context.compiler, self).open()

    def entered(self) -> None:
        self.refresh()
        self.next_up.start.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if handle := self.window().windowHandle():
            handle.installEventFilter(self.timekeeper)  # which Qt does only once, however often it is asked

    def shut_down(self) -> None:
        self._calendar.stop()
        self.timekeeper.stop()
        self.auto_backup.stop()

    def refresh(self) -> None:
        self._session.settling.emit()
        try:
            standing = load_standing(self._session.profile, local_now())
        except InputError as error:
            self.trouble.tell(error)
            self._stack.setCurrentWidget(self.trouble)
            return
        self.welcome.setVisible(not standing.goal.game)
        self.recent.setVisible(bool(standing.goal.game))
        if not standing.goal.game:  # the plan shows what the answers would come to
            goal = self.welcome.applied_to(standing.goal, standing.today)
            standing = replace(standing, goal=goal, live=find_game(shipped_games(), goal.game).live)
        self.plan = plan_for(standing, lessons())
        for part in (self.next_up, self.steps, self.trip, self.results, self.recent):
            part.show_plan(self.plan)
        self._stack.setCurrentWidget(self._body)

    def _turn_the_day(self) -> None:
        if self.isVisible() and self.plan and self.plan.standing.today != local_now().date():
            self.refresh()

    def _start(self, what: Start) -> None:
        if self.plan and not self.welcome.isHidden():
            with self.context.notices.reporting():
                save_goal(self._session.profile, self.plan.standing.goal)
            if self.plan.standing.live and not self.plan.standing.decisions:
                self.context.display.set_deck(two_colour=True)  # the one that they will be dealt
        self.navigator.go("learn" if isinstance(what, Lesson) else "drill" if what else "table", what)

    def _edit_goal(self) -> None:
        if self.plan:
            dialog = GoalDialog(self, self._session, self.plan.standing)
            dialog.accepted.connect(self.refresh)
            dialog.open()
