"""A past attempt, shown again from what was stored with it."""

from PySide6.QtWidgets import QGridLayout, QProgressBar

from trainer.poker.cards import combo_cards
from trainer.study.attempt import Attempt
from trainer.study.progress.attempt_words import Recall, frequency_text, recall
from trainer.ui import theme
from trainer.ui.display import Display
from trainer.ui.navigation import Navigator
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, describe, label, row, scrolling
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.glossary import TermLabel


class AttemptView(Panel):
    def __init__(self, display: Display, navigator: Navigator) -> None:
        super().__init__()
        self._display, self._navigator = display, navigator
        self.attempt: Attempt | None = None
        self._parts = column(spacing=12)
        self.explore = button("Open in Explore", self._explore, tip="See the whole solution at this decision")
        self.drill = button("Drill this decision", self._drill, tip="Answer it again, with other hands")
        self.body.addWidget(scrolling(self._parts), 1)
        self.body.addLayout(row(self.explore, self.drill))
        self.setAccessibleName("The open answer")
        display.changed.connect(self._redraw)
        self._redraw()

    def show_attempt(self, attempt: Attempt | None) -> None:
        self.attempt = attempt
        self._redraw()

    def _redraw(self) -> None:
        clear_layout(self._parts)
        attempt, situation = self.attempt, None
        if attempt is None:
            self._parts.addWidget(label("No answers to show here yet.", "muted", wrap=True))
        else:
            told = recall(attempt, self._display.unit.at(attempt.big_blind))
            self._fill(attempt, told)
            situation = told.situation
        self._parts.addStretch(1)
        self.explore.setVisible(situation is not None)
        self.drill.setVisible(situation is not None)

    def _fill(self, attempt: Attempt, told: Recall) -> None:
        add = self._parts.addWidget
        add(label(told.title, "heading", wrap=True))
        board = told.situation.board if told.situation else ()
        hand = () if attempt.hand is None else combo_cards(attempt.hand)
        shown = [(name, cards) for name, cards in (("Board", board), ("Your hand", hand)) if cards]
        groups = (column(label(name, "caption"), CardRow(cards, 60), spacing=3) for name, cards in shown)
        self._parts.addLayout(row(*groups, None, spacing=22))
        if told.story:
            add(label(told.story, "muted", wrap=True))
        self._parts.addLayout(self._choices(attempt, told))
        add(label(told.verdict, "good" if attempt.correct else theme.grade_role(attempt.grade), wrap=True))
        if attempt.explanation:
            add(TermLabel(attempt.explanation))

    def _choices(self, attempt: Attempt, told: Recall) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1 if attempt.frequencies else 0, 1)
        colors = theme.action_colors(told.situation) if told.situation else []
        for at, (action, name) in enumerate(zip(attempt.actions, told.labels, strict=True)):
            role = "strong" if action == attempt.chosen else "muted"
            grid.addWidget(label(name, role, wrap=not attempt.frequencies), at, 0)
            if attempt.frequencies:
                bar = QProgressBar(textVisible=False, value=round(100 * attempt.frequencies[at]))
                if len(colors) == len(attempt.actions):
                    bar.setStyleSheet(f"QProgressBar::chunk {{ background: {colors[at].name()}; }}")
                grid.addWidget(describe(bar, f"{name}, frequency", "How often this is the play"), at, 1)
                grid.addWidget(label(frequency_text(attempt.frequencies[at]), role), at, 2)
            if attempt.evs:
                grid.addWidget(
                    label(f"EV {self._display.unit.at(attempt.big_blind).text(attempt.evs[at])}", role),
                    at,
                    3,
                )
        return grid

    def _explore(self) -> None:
        if self.attempt and self.attempt.spot:
            self._navigator.explore(self.attempt.spot, self.attempt.line, "A past answer")

    def _drill(self) -> None:
        if self.attempt and self.attempt.spot:
            self._navigator.drill(self.attempt.spot, self.attempt.line, "A past answer")
