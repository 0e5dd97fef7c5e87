"""The two questions of a first launch: which game, and when."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout

from trainer.strategies.preflop.games import shipped_games
from trainer.study.progress.goal import Goal
from trainer.ui.widgets.basics import Panel, Segmented, button, label, row

_WHEN = {None: "No date yet", 7: "In a week", 14: "In two weeks", 30: "In a month"}


class Welcome(Panel):
    changed = Signal()

    def __init__(self, pick_date: Callable[[], None]) -> None:
        super().__init__("Welcome. Two questions, and your plan is ready")
        self.game = Segmented({game.id: game.name for game in shipped_games()}, "Which game will you play?")
        self.when = Segmented(_WHEN, "When?")
        exact = button(
            "Pick a date…", pick_date, role="quiet", tip="An exact date, and the hours that you have"
        )
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        for at, (choice, *rest) in enumerate(((self.game,), (self.when, exact))):
            grid.addWidget(label(("Which game?", "When?")[at], "muted"), at, 0)
            grid.addLayout(row(choice, *rest, None), at, 1)
        self.game.chosen.connect(self.changed)
        self.when.chosen.connect(self.changed)
        self.body.addLayout(grid)

    def applied_to(self, goal: Goal, today: date) -> Goal:
        """A date that was set before stays, unless another is chosen."""
        days = self.when.value
        return replace(
            goal, game=self.game.value, trip=goal.trip if days is None else today + timedelta(days)
        )
