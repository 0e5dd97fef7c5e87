"""What stands beside the table while there is no feedback: a guide, a wait, or the end of a hand."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from trainer.strategies.rule_tables.documents import MODELS
from trainer.study.drill.labels import score_figures
from trainer.study.drill.spec import Mode
from trainer.study.drill.steps import Ending
from trainer.study.drill.summary import Summary
from trainer.ui import theme
from trainer.ui.display import Display
from trainer.ui.pages.drill.answer_list import answer_list
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, label, row, scrolling
from trainer.ui.widgets.glossary import TermLabel
from trainer.ui.widgets.task_bar import TaskBar

BETTING_GUIDE = (
    ("Recap", "Who raised, who is in position, and what has been bet so far?"),
    ("Your range", "Range advantage says how often to bet. Nut advantage says how large."),
    ("Your hand", "Will worse hands call, or better hands fold? Can it stand a raise?"),
)
FACING_GUIDE = (
    ("The price", "Pot odds: the call, divided by the pot after you call, is the equity that you need."),
    ("Their range", "Which value hands bet this way, and which bluffs?"),
    ("Your hand", "Does it beat some value, only the bluffs, or nothing? Can it improve?"),
)
GUIDES = {
    Mode.FIRST_STRATEGY: (
        ("Your role", "The caller checks to the raiser."),
        ("Your group", "A strong hand, a medium hand, a strong draw, or a weak draw or nothing?"),
        ("Their checks", "A second check says more than the first."),
    ),
    Mode.EXPLOIT: (
        ("With no read", "What would this hand do against a stranger? Is it close?"),
        ("The read", "Which hands does this player get here with, and what will they do with them?"),
        ("Exploit", f"Does that change the answer? {MODELS}"),
    ),
    Mode.BLUFF_CATCH: (
        ("The price", "Pot odds say how often they must be bluffing for a call to pay."),
        ("Your hand", "A bluff-catcher beats their bluffs, and nothing else."),
        ("The read", f"Do they bluff more than that, or less? {MODELS}"),
    ),
    Mode.PREFLOP: (
        ("Your seat", "The fewer players are left to act, the more hands you can play."),
        ("The action", "A raise from an early seat means a stronger range than one from a late seat."),
        ("Your hand", "Pairs, high cards and suited hands play best. Weak offsuit hands fold."),
    ),
    Mode.ARITHMETIC: (
        ("Pot odds", "The call, divided by the pot after the call."),
        ("Minimum defence", "The pot before the bet, divided by the pot with the bet in it."),
        ("Bluff share", "The same as the pot odds that your bet offers."),
    ),
    Mode.ROUTINE: (
        ("Recap", "Position, the actions so far, the cards."),
        ("Advantage", "Which range has more equity, and which holds more of the nuts?"),
        ("Your range", "What do all the hands that you could hold want to do here?"),
        ("Your hand", "Within that plan, what does this one do?"),
    ),
}
ROLL_HINT = "Out of 100. If this hand mixes, a low roll is passive and a high roll is aggressive."
KEYS = "Answer with the keys under the buttons. Space goes on, E opens Explore, and Esc ends the drill."


Guide = tuple[tuple[str, str], ...]


def guide_steps(guide: Guide) -> QWidget:
    widget, steps = QWidget(), []
    for number, (title, text) in enumerate(guide, 1):
        digit = label(str(number), "muted")
        digit.setFont(theme.font(26, bold=True))
        steps.append(row(digit, (column(label(title, "strong"), TermLabel(text), spacing=3), 1), spacing=18))
    widget.setLayout(column(*steps, spacing=20))
    return widget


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
        self.body.addLayout(self._steps)
        self.body.addLayout(column(None, self._roll, self._roll_hint, None), 1)
        self.body.addLayout(column(self._score, label(KEYS, "caption", wrap=True), spacing=18))

    def show_guide(self, guide: Guide, roll: int | None = None) -> None:
        self._roll.setText(f"You roll {roll}" if roll else "")
        self._roll_hint.setText(ROLL_HINT if roll else "")
        if guide != self.guide:
            self.guide = guide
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

    def __init__(self, display: Display) -> None:
        super().__init__()
        self._display = display
        self.headline, self._detail = label(role="title", wrap=True), label(wrap=True)
        self.next_button = button("Next", self.went_on.emit, role="primary", tip="Key: Space or Enter")
        self.next_button.setMinimumSize(156, 40)
        self._answers, listed = column(), QWidget()
        listed.setLayout(column(self._answers, None))
        luck = label("One result is luck. The grades count, not who won.", "muted", wrap=True)
        heading = label("Your decisions", "heading")
        heading.setContentsMargins(0, 10, 0, 2)
        foot = row((luck, 1), self.next_button)
        self.body.addLayout(column(self.headline, self._detail, heading, (scrolling(listed), 1), foot))

    def show_ending(self, ending: Ending) -> None:
        self.headline.setText(ending.headline)
        self._detail.setText(ending.detail)
        clear_layout(self._answers)
        self._answers.addWidget(answer_list(self._display, ending.answers, self.reopened.emit))
