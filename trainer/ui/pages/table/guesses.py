"""After a night, the user guesses each player's style, and sees the truth."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.play.night.reads import notes_text
from trainer.play.night.records import Guest, Night
from trainer.pool.model import PLAYER_STYLES
from trainer.ui import theme
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, label, row, scrolling
from trainer.wording.actions import percent

ASK = "Each player had one style all night. From what you saw, who was who?"


def with_guess(night: Night, name: str, style: int) -> Night:
    def guessed(guest: Guest) -> Guest:
        return replace(guest, guess=style) if guest.name == name else guest

    seats = tuple(guest and guessed(guest) for guest in night.seats)
    return replace(night, seats=seats, gone=tuple(map(guessed, night.gone)))


def truth_text(guest: Guest) -> str:
    style = PLAYER_STYLES[guest.style]
    text = f"{'Right' if guest.guess == guest.style else 'No'}: {style.name.lower()}. {style.description}"
    if len(guest.belief) == len(PLAYER_STYLES):
        text += (
            f" From the same evidence, the coach gave that a chance of {percent(guest.belief[guest.style])}."
        )
    return text


class GuessRow(Panel):
    guessed = Signal(str, int)

    def __init__(self, guest: Guest) -> None:
        super().__init__()
        self.setAccessibleName(guest.name)
        self.truth = label(wrap=True)
        self.buttons = [
            button(style.name, partial(self.guessed.emit, guest.name, at), role="chip", tip=style.description)
            for at, style in enumerate(PLAYER_STYLES)
        ]
        name = label(guest.name, "heading")
        name.setMinimumWidth(110)
        seen = label(notes_text(guest.notes, showdowns=2), wrap=True)
        self.body.addLayout(row(name, (column(seen, row(*self.buttons, None), self.truth, spacing=6), 1)))
        self.body.setContentsMargins(14, 9, 14, 9)
        self.show_guest(guest)

    def show_guest(self, guest: Guest) -> None:
        self.truth.setVisible(guest.guess is not None)
        if guest.guess is not None:
            self.truth.setText(truth_text(guest))
            theme.set_role(self.truth, "good" if guest.guess == guest.style else "warn")
            self.buttons[guest.guess].setCheckable(True)
            self.buttons[guest.guess].setChecked(True)
            for each in self.buttons:
                each.setEnabled(False)
            self.buttons[guest.guess].setText(f"Your guess: {PLAYER_STYLES[guest.guess].name.lower()}")


class Guesses(QWidget):
    guessed = Signal(str, int)  # a name, and a style

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, GuessRow] = {}
        self.score, self._list, holder = label(role="heading", wrap=True), column(), QWidget()
        holder.setLayout(column(self._list, None))
        self.setLayout(column(self.score, (scrolling(holder), 1)))

    def show_night(self, night: Night | None) -> None:
        clear_layout(self._list)
        self.rows = {
            guest.name: GuessRow(guest) for guest in (night.opponents if night else ()) if guest.notes.hands
        }
        for each in self.rows.values():
            each.guessed.connect(self.guessed)
            self._list.addWidget(each)
        if night:
            self.show_guesses(night)

    def show_guesses(self, night: Night) -> None:
        guessed = [guest for guest in night.opponents if guest.guess is not None and guest.name in self.rows]
        for guest in guessed:
            self.rows[guest.name].show_guest(guest)
        right = sum(guest.guess == guest.style for guest in guessed)
        self.score.setText(f"{ASK} {right} of {len(guessed)} right." if guessed else ASK)
