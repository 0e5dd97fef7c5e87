"""What stands beside the table while there is no feedback: a guide, a wait, or the end of a hand."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from trainer.study.drill.catalog import ROUTINE, Guide
from trainer.study.drill.labels import score_figures
from trainer.study.drill.steps import Ending
from trainer.study.drill.summary import Summary
from trainer.ui.pages.drill.answer_list import answer_list
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, holding, label, row, scrolling
from trainer.ui.widgets.glossary import TermLabel
from trainer.ui.widgets.task_bar import TaskBar

ROLL_HINT = "Out of 100. If this hand mixes, a low roll is passive and a high roll is aggressive."
KEYS = "Answer with the keys under the buttons. Space: next. N: the numbers. E: Explore. Esc: end."


def guide_steps(guide: Guide) -> QWidget:
    steps = []
    for number, (title, text) in enumerate(guide, 1):
        digit = label(str(number), "step")
        question = TermLabel(text)
        question.setProperty("role", "prose")
        steps.append(row(digit, (column(label(title, "heading"), question, spacing=3), 1), spacing=18))
    return holding(column(*(part for step in steps for part in (None, step)), None, spacing=12))


class GuidePanel(Panel):
    """Questions to ask oneself, and the score so far. It gives nothing away."""

    def __init__(self) -> None:
        super().__init__("Think it through")
        self._steps, self._score = column(), row(spacing=12)
        self.guide: Guide = ()
        self._figures: list[tuple[QLabel, QLabel]] = []
        self._roll, self._roll_hint = label(role="big"), label(role="muted", wrap=True)
        self.body.setContentsMargins(24, 20, 24, 18)
        self.body.addSpacing(10)
        self.body.addLayout(self._steps, 6)
        self.body.addLayout(column(None, self._roll, self._roll_hint, None), 1)
        self.body.addLayout(column(self._score, label(KEYS, "caption", wrap=True), spacing=18))

    def show_guide(self, guide: Guide, roll: int | None = None) -> None:
        self._roll.setText(f"You roll {roll}" if roll else "")
        self._roll_hint.setText(ROLL_HINT if roll else "")
        if guide != self.guide:
            self.guide = guide
            self.heading.setText("The routine" if guide[0] == ROUTINE[0] else "Think it through")
            clear_layout(self._steps)
            self._steps.addWidget(guide_steps(guide))

    def show_score(self, summary: Summary) -> None:
        figures = score_figures(summary)
        if len(figures) != len(self._figures):
            clear_layout(self._score)
            self._figures = [(label(role="title"), label(role="caption")) for _ in figures]
            for labels in self._figures:
                self._score.addLayout(column(*labels, spacing=0), 1)
        for (figure, caption), texts in zip(self._figures, figures, strict=True):
            figure.setText(texts[0])
            caption.setText(texts[1])


class WaitPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.task_bar = label(role="heading"), TaskBar(stacked=True)
        why = label(
            "This one is not solved yet, so it is being worked out now. The first solve after an install "
            "also prepares the solver, which takes longer. Your answers so far are saved.",
            "muted",
            wrap=True,
        )
        self.body.addLayout(column(None, self.title, why, self.task_bar, None, spacing=12, margin=24))


class EndingPanel(Panel):
    went_on = Signal()
    reopened = Signal(object)  # an Answered

    def __init__(self) -> None:
        super().__init__()
        self.headline, self._detail = label(role="title", wrap=True), label(wrap=True)
        self.next_button = button("Next", self.went_on.emit, role="primary", tip="Key: Space or Enter")
        self.next_button.setMinimumSize(156, 40)
        self._answers = column()
        luck = label("One result is luck. The grades count, not who won.", "muted", wrap=True)
        heading = label("Your decisions", "heading")
        heading.setContentsMargins(0, 10, 0, 2)
        foot = row((luck, 1), self.next_button)
        self.body.addLayout(
            column(self.headline, self._detail, heading, (scrolling(column(self._answers, None)), 1), foot)
        )

    def show_ending(self, ending: Ending) -> None:
        self.headline.setText(ending.headline)
        self._detail.setText(ending.detail)
        clear_layout(self._answers)
        self._answers.addWidget(answer_list(ending.answers, self.reopened.emit))
