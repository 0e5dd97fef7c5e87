"""Past decisions as a list of rows that can be reopened."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from trainer.poker.cards import combo_cards
from trainer.study.drill.steps import Answered, Chosen
from trainer.study.drill.summary import mark_of
from trainer.ui import theme
from trainer.ui.widgets.basics import button, column, holding, label, row
from trainer.ui.widgets.cards import CardRow


def answer_list(
    answers: Sequence[Answered | Chosen], reopen: Callable[[Answered | Chosen], object]
) -> QWidget:
    return holding(column(*(_row(answered, reopen) for answered in answers), spacing=10))


def _row(answered: Answered | Chosen, reopen: Callable[[Answered | Chosen], object]) -> QWidget:
    feedback, mark = answered.feedback, mark_of(answered)
    played = "" if feedback.chosen is None else f"You: {feedback.options[feedback.chosen].label}. "
    held = () if feedback.hand is None else combo_cards(feedback.hand)
    cards = row(CardRow(held, 34, slots=2), CardRow(feedback.board, 26, slots=5), spacing=8)
    cost = label(played + (feedback.cost if mark else "Not graded."), theme.grade_role(mark), wrap=True)
    words = column(cost, label(feedback.thought, "muted", wrap=True), spacing=0)
    why = button(
        "Why?", lambda: reopen(answered), role="quiet", tip="Show this decision again, with its reasons"
    )
    return holding(row(cards, (words, 1), why, spacing=10))
