"""Past decisions as a list of rows that can be reopened."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from trainer.poker.cards import combo_cards
from trainer.study.drill.steps import Answered
from trainer.study.drill.summary import mark_of
from trainer.study.grading import Verdict
from trainer.study.reasons.loss import loss_text
from trainer.ui.display import Display
from trainer.ui.widgets.basics import button, column, label, row
from trainer.ui.widgets.cards import CardRow
from trainer.wording.actions import action_label

_ROLES = {Verdict.CORRECT: "good", Verdict.INACCURACY: "warn", None: "muted"}


def answer_list(
    display: Display, answers: Sequence[Answered], reopen: Callable[[Answered], object]
) -> QWidget:
    widget = QWidget()
    widget.setLayout(column(*(_row(display, answered, reopen) for answered in answers), spacing=10))
    return widget


def _row(display: Display, answered: Answered, reopen: Callable[[Answered], object]) -> QWidget:
    question, mark = answered.ask.question, mark_of(answered)
    situation, unit = (
        question.situation,
        display.unit.at(question.situation.spot.big_blind),
    )
    played = f"You: {action_label(situation, answered.grade.action, unit).lower()}"
    if answered.mistaken:
        played += f". Better: {action_label(situation, question.best, unit).lower()}"
    verdict = "Not graded" if mark is None else "Fine live" if answered.excused else mark.capitalize()
    verdict += f": {loss_text(answered.grade)}" if answered.mistaken else ""
    cards = row(CardRow(combo_cards(question.hand), 34), CardRow(situation.board, 26, slots=5), spacing=8)
    words = column(
        label(played, "strong", wrap=True), label(verdict, _ROLES.get(mark, "bad"), wrap=True), spacing=0
    )
    why = button(
        "Why?", lambda: reopen(answered), role="quiet", tip="Show this decision again, with its reasons"
    )
    widget = QWidget()
    widget.setLayout(row(cards, (words, 1), why, spacing=10))
    return widget
