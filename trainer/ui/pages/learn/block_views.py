"""The prose, cards and predictions of a step."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from trainer.poker.cards import SUITS
from trainer.study.course.blocks import Cards, Prediction
from trainer.ui import theme
from trainer.ui.widgets.basics import Panel, button, column, fill_button, label, row
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.glossary import LinkedLabel

ONE_ROW_LETTERS = 80  # choices that are shorter than this together stand side by side


class ProseView(LinkedLabel):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.setProperty("role", "reading")
        self.set_html(html)

    def style_rules(self) -> str:
        palette = theme.colors()
        suits = (
            f".{suit} {{ color: {theme.suit_color(at).name()}; font-weight: 600; }}"
            for at, suit in enumerate(SUITS)
        )
        return (
            f"{super().style_rules()} {' '.join(suits)}"
            " p { line-height: 122%; margin-top: 9px; margin-bottom: 0; }"
            " li { line-height: 122%; margin-top: 4px; } ul, ol { margin: 6px 0 0 -16px; }"
            " table { border-collapse: collapse; margin-top: 10px; margin-bottom: 4px; }"
            f" td, th {{ padding: 5px 28px 5px 0; border-bottom: 1px solid {palette.border}; }}"
            " th "
            f"{{ color: {palette.muted}; font-weight: 400;"
            f" font-size: {theme.zoomed(13)}px; text-align: left; }}"
        )


class CardsView(QWidget):
    def __init__(self, block: Cards) -> None:
        super().__init__()
        groups = (
            column(label(name, "muted"), CardRow(cards, theme.zoomed(64)), spacing=4)
            for name, cards in block.groups
        )
        self.setLayout(row(*groups, None, spacing=32))


class PredictionView(Panel):
    answered = Signal(int)

    def __init__(self, prediction: Prediction) -> None:
        super().__init__()
        self.prediction = prediction
        self.choice: int | None = None
        self.verdict, self.why = label("Make a guess", "muted"), ProseView(prediction.why)
        self.buttons = [
            button(text, partial(self.choose, number), tip=f"Or press {number + 1}")
            for number, text in enumerate(prediction.choices)
        ]
        if sum(map(len, prediction.choices)) < ONE_ROW_LETTERS:
            choices = row(*self.buttons, None)
        else:
            choices = row(column(*self.buttons, spacing=6), None)
        self.body.addLayout(
            column(self.verdict, ProseView(prediction.question), choices, self.why, spacing=12)
        )
        self.why.hide()

    def choose(self, choice: int) -> None:
        if self.choice is not None or not 0 <= choice < len(self.buttons):
            return
        self.choice, right = choice, self.prediction.answer
        self.verdict.setText("Yes, that is right" if choice == right else "Not quite")
        theme.set_role(self.verdict, "good" if choice == right else "warn")
        for number, each in enumerate(self.buttons):
            each.setToolTip("")
            each.setEnabled(number in (choice, right))
            if number in (choice, right):
                each.setText(f"{'✓' if number == right else '✗'}  {each.text()}")
        fill_button(self.buttons[right], QColor(theme.colors().good))
        self.why.show()
        self.answered.emit(choice)
