"""Asks for the date of the trip and the hours to spend, and shows what they come to."""

from dataclasses import replace
from datetime import date, timedelta

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from trainer.store.overview import save_goal
from trainer.store.preflop import UserGames
from trainer.study.course.lessons import lessons
from trainer.study.progress.goal import FEWEST_HOURS, MOST_HOURS, Goal
from trainer.study.progress.plan import plan_for
from trainer.study.progress.standing import Standing
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import button, column, describe, label, row
from trainer.ui.widgets.date_box import date_box
from trainer.ui.widgets.dialogs import Dialog, told_in
from trainer.ui.widgets.value_box import ValueBox

_OFFERED = timedelta(days=25)


def _qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class GoalDialog(Dialog):
    def __init__(self, parent: QWidget, session: ProfileSession, standing: Standing) -> None:
        super().__init__("Your trip", parent)
        self._session, self._standing = session, standing
        goal, today = standing.goal, standing.today
        self.game: ValueBox[str] = ValueBox("Your game", "Drills and lessons keep to this kind of game")
        self.game.offer({game.id: game.name for game in UserGames(session.profile).games()})
        self.game.set_value(goal.game)
        self.trip = date_box("d MMMM yyyy")
        self.trip.setMinimumDate(_qt_date(today))
        self.trip.setDate(_qt_date(goal.trip if goal.trip and goal.trip >= today else today + _OFFERED))
        self.hours = QSpinBox(minimum=FEWEST_HOURS, maximum=MOST_HOURS, value=round(goal.hours), suffix=" h")
        self.undated, self.afresh = QCheckBox("I have no date yet"), QCheckBox("Count the hours from today")
        self.outlook = label(role="muted", wrap=True)
        self.save = button("Save", self._save, role="primary")
        self._lay_out()
        for signal in (
            self.trip.dateChanged,
            self.hours.valueChanged,
            self.undated.toggled,
            self.afresh.toggled,
        ):
            signal.connect(self._preview)
        self._preview()

    @property
    def goal(self) -> Goal:
        trip = self.trip.date()
        return Goal(
            game=self.game.value,
            hours=self.hours.value(),
            trip=None if self.undated.isChecked() else date(trip.year(), trip.month(), trip.day()),
            start=self._standing.today if self.afresh.isChecked() else self._standing.goal.start,
        )

    def _lay_out(self) -> None:
        form = QFormLayout(verticalSpacing=10, horizontalSpacing=14)
        form.setLabelAlignment(Qt.AlignmentFlag.AlignVCenter)
        form.addRow("Your game", self.game)
        form.addRow("You leave on", describe(self.trip, "Date of the trip", "The plan ends the day before"))
        form.addRow("", describe(self.undated, "No date yet", "The plan then asks for an hour a day"))
        form.addRow(
            "Time to study", describe(self.hours, "Hours to study", "In all. Only active time counts")
        )
        form.addRow("", describe(self.afresh, "Count from today", "For a new trip. Your answers are kept"))
        form.setRowVisible(4, self._standing.minutes_before() > 0)
        self.outlook.setMinimumSize(380, 54)
        self.save.setDefault(True)
        buttons = row(None, button("Cancel", self.reject), self.save)
        heading = label("Your trip", "heading")
        self.setLayout(column(heading, form, self.outlook, self.message, buttons, spacing=12, margin=18))

    def _preview(self) -> None:
        self.trip.setEnabled(not self.undated.isChecked())
        standing = replace(self._standing, goal=self.goal)
        self.outlook.setText(plan_for(standing, lessons()).outlook)

    def _save(self) -> None:
        with told_in(self.message):
            save_goal(self._session.profile, self.goal)
            self.accept()
