"""The panels around the day's steps: the hours that are left, the effort so far, and what it has brought."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QLabel, QProgressBar, QVBoxLayout

from trainer.study.course.lessons import lessons
from trainer.study.progress.activity import Activity
from trainer.study.progress.mending import things_to_mend
from trainer.study.progress.plan import StudyPlan, time_text
from trainer.ui.navigation import Navigator
from trainer.ui.notices import Notices
from trainer.ui.pages.today.recent_days import RecentDays
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, describe, label, row
from trainer.ui.widgets.readiness import MendList, RatingView

_SHARES = {
    "Drills": (Activity.DRILLS, Activity.LEAKS, Activity.PLACEMENT),
    "Table": (Activity.TABLE,),
    "Exploits": (Activity.EXPLOITS,),
    "Lessons": (Activity.LESSONS,),
    "Charts": (Activity.CHARTS,),
    "Reviews": (Activity.REVIEWS,),
}


def _bar(name: str, done: float, wanted: float) -> QProgressBar:
    bar = QProgressBar(textVisible=False, maximum=1000)
    bar.setValue(round(1000 * min(1.0, done / wanted)))
    return describe(bar, name, f"{time_text(done)} of {time_text(wanted)}")


class TripPanel(Panel):
    def __init__(self, edit: Callable[[], None]) -> None:
        super().__init__()
        self.title, self.outlook = label(role="heading"), label(role="muted", wrap=True)
        self.edit = button(
            "", edit, role="quiet", tip="Set your game, the date of your trip, and the hours that you have"
        )
        self._shares = QGridLayout()
        self._shares.setHorizontalSpacing(12)
        self._shares.setVerticalSpacing(8)
        self._shares.setColumnStretch(1, 1)
        self.body.addLayout(column(row(self.title, None, self.edit), self.outlook, self._shares, spacing=10))
        self.setAccessibleName("Your trip")

    def show_plan(self, plan: StudyPlan) -> None:
        standing, trip = plan.standing, plan.standing.goal.trip
        self.title.setText(f"Trip on {trip.day} {trip:%B}" if trip else "Your trip")
        self.edit.setText("Change" if trip else "Set the date")
        self.outlook.setText(plan.outlook)
        clear_layout(self._shares)
        self._add("In all", standing.minutes(), plan.budget.total, "strong")
        for name, activities in _SHARES.items():
            if wanted := sum(plan.budget.shares.get(activity, 0.0) for activity in activities):
                self._add(name, standing.minutes(*activities), wanted, "muted")

    def _add(self, name: str, done: float, wanted: float, role: str) -> None:
        at = self._shares.count() // 3
        self._shares.addWidget(label(name, role), at, 0)
        self._shares.addWidget(_bar(name, done, wanted), at, 1)
        self._shares.addWidget(label(f"{done / 60:.1f} of {round(wanted / 60, 1):g} h", role), at, 2)


class RecentPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.streak, self.decisions, self.due = (label(role="big") for _ in range(3))
        self.days = RecentDays()
        self._decisions_word, self._due_word = label(role="caption"), label(role="caption")
        figures = row(
            _figure(
                self.streak,
                label("day streak", "caption"),
                "Days in a row with an answer, or a minute of study",
            ),
            _figure(self.decisions, self._decisions_word, "Against the solver, and at the table"),
            _figure(self.due, self._due_word, "Past mistakes that come back today, the costliest first"),
        )
        self.body.addLayout(row((figures, 1), (self.days, 1), spacing=20))
        self.setAccessibleName("Your effort")

    def show_plan(self, plan: StudyPlan) -> None:
        standing = plan.standing
        self.streak.setText(f"{standing.streak:,}")
        self.decisions.setText(f"{standing.decisions:,}")
        self.due.setText(f"{standing.reviews_due:,}")
        self._decisions_word.setText("decision" if standing.decisions == 1 else "decisions")
        self._due_word.setText("review due" if standing.reviews_due == 1 else "reviews due")
        self.days.show_plan(plan)


class ResultsPanel(Panel):
    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        session: ProfileSession,
        open_playbook: Callable[[], object],
    ) -> None:
        super().__init__("Ready?")
        self._notices, self._session = notices, session
        self.rating, self.mends, self._to_mend = (
            RatingView(),
            MendList(navigator),
            label(role="muted"),
        )
        progress = button(
            "See progress", lambda: navigator.go("progress"), tip="Each skill, your leaks and past answers"
        )
        self.sheet = button("Trip sheet", self._open_sheet, tip="One page to print and take along")
        self.playbook = button(
            "Playbook", open_playbook, tip="Your plan from preflop to river, and its price"
        )
        parts = self.rating, None, self._to_mend, self.mends, None, row(progress, self.playbook, self.sheet)
        self.body.addLayout(column(*parts, spacing=6), 1)

    def show_plan(self, plan: StudyPlan) -> None:
        self.rating.show_readiness(plan.standing.readiness)
        self.mends.show_mends(things_to_mend(plan.standing, lessons()))
        self._to_mend.setText("Mend these first" if plan.standing.readiness.rated else "What counts most")

    def _open_sheet(self) -> None:
        from trainer.ui.widgets.trip_sheet.dialog import (
            open_sheet,  # printing is slow to load, and seldom needed
        )

        open_sheet(self._notices, self._session, self)


def _figure(value: QLabel, caption: QLabel, tip: str) -> QVBoxLayout:
    return column(None, describe(value, "", tip), caption, None, spacing=0)
