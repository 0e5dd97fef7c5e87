"""Enters a live hand: one question at a time, answered by typing or by a click."""

import uuid
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from trainer.play.entry_prompts import RETYPING, OfferedAnswer, prompt
from trainer.play.hand_entry import EntryStage, HandEntry
from trainer.play.shorthand import LONGEST_ANSWER, answer, one_line
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.stakes import Stakes
from trainer.store.settings import Settings
from trainer.study.drill.hand_picture import hand_picture
from trainer.study.hands.editing import answers_of, stakes_of
from trainer.ui import theme
from trainer.ui.display import Display
from trainer.ui.pages.hands.stakes_bar import StakesBar
from trainer.ui.pages.hands.timeline import Timeline
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import (
    Panel,
    button,
    clear_layout,
    column,
    describe,
    fill_button,
    holding,
    label,
    row,
    scrolling,
)
from trainer.ui.widgets.dialogs import told_in
from trainer.ui.widgets.felt import Felt
from trainer.ui.widgets.message import Message
from trainer.wording.played_hand import guesses
from trainer.wording.units import DOLLARS

_EXAMPLE = "One answer at a time, or many at once:  btn 200 AQs, hj 10, me c, bb c, Q84 two, x, half, c"


class EntryPanel(QWidget):
    """What was typed stays when the user leaves, until the hand is saved. `saved` is a hand to correct."""

    finished = Signal(object)  # a PlayedHand to save; call `restart` once it is
    closed = Signal()

    def __init__(
        self, display: Display, session: ProfileSession, settings: Settings, saved: PlayedHand | None = None
    ) -> None:
        super().__init__()
        self._saved, self._retyping = saved, False
        self._answers = answers_of(saved) if saved else []
        self.entry = HandEntry(Stakes())
        self.stakes, self.seats = StakesBar(session, settings), Felt()
        self.timeline = Timeline("The hand so far")
        self.question, self.hint = label(role="heading"), label(role="muted", wrap=True)
        self.box = describe(QLineEdit(maxLength=LONGEST_ANSWER), "Your answer", _EXAMPLE)
        self.message, self.guessed, self._choices = (
            Message(),
            label(role="caption", wrap=True),
            row(spacing=6),
        )
        self.undo_button = button("Undo", self._undo, tip="Take back the last answer (Backspace)")
        self.retype_button = button("Edit as text", self._retype, tip="Change any answer so far (F2)")
        self.save_button = button("Save hand", self._save, role="primary", tip="Even if unfinished (Ctrl+S)")
        if saved:
            self.stakes.show_stakes(stakes_of(saved))
        self._lay_out()
        self.box.returnPressed.connect(self._enter)
        self.box.installEventFilter(self)
        self.stakes.changed.connect(self.refresh)
        display.changed.connect(self._draw)
        for keys, act in (
            ("Ctrl+S", self._save),
            ("F2", self.retype_button.click),
            ("Esc", self.closed.emit),
        ):
            QShortcut(QKeySequence(keys), self, act, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.setFocusProxy(self.box)

    def _lay_out(self) -> None:
        asking = Panel()
        asking.body.addLayout(column(self.question, self.box, self._choices, self.hint, self.message))
        if self._saved:
            back = button("Cancel", self.closed.emit, tip="Leave the hand as it was saved (Esc)")
        else:
            back = button("Back", self.closed.emit, tip="To the list; this hand waits here (Esc)")
        again = button("Start again", self.restart, tip="Clear this hand")
        foot = row(back, again, self.undo_button, self.retype_button, None, self.save_button)
        left = column(self.stakes, (self.seats, 1), asking, label(_EXAMPLE, "caption"), foot, spacing=10)
        right = holding(column((scrolling(self.timeline), 1), self.guessed), 330)
        self.setLayout(row((left, 1), right, spacing=16))

    def restart(self) -> None:
        self._answers, self._retyping = [], False
        self.box.clear()
        self.stakes.straddle.clear()
        self.refresh()
        self.box.setFocus()

    def refresh(self) -> bool:
        """Plays the answers again under the stakes shown. If they no longer fit, nothing is lost."""
        with told_in(self.message):
            entry = HandEntry(self.stakes.stakes())
            for text in self._answers:
                entry = answer(entry, text)
            _ = entry.table
            self.entry = entry
            self._draw()
            return True
        return False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Backspace in the empty box undoes, but not when it is held down to clear the box."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress or self.box.text():
            return False
        if undoes := event.key() == Qt.Key.Key_Backspace and not event.isAutoRepeat():
            self._undo()
        return undoes

    def _enter(self) -> None:
        if self.entry.stage is EntryStage.DONE and not self.box.text().strip():
            self._save()
        else:
            self._answer(self.box.text())

    def _answer(self, text: str) -> bool:
        if self.refresh():
            with told_in(self.message):
                self.entry = answer(self.entry, text)
                self._answers.append(text)
                self._retyping = False
                self.box.clear()
                self._draw()
                return True
        return False

    def _pick(self, choice: OfferedAnswer) -> None:
        self.box.setFocus()
        if choice.typed.endswith(" "):
            self.box.setText(choice.typed)
        else:
            self._answer(choice.typed)

    def _undo(self) -> None:
        self._answers = self._answers[:-1]
        self.refresh()
        self.box.setFocus()

    def _retype(self) -> None:
        """The answers so far move into the box."""
        line = one_line([*self._answers, *filter(None, [self.box.text().strip()])])
        if len(line) > LONGEST_ANSWER:
            self.message.tell("This hand is too long for one line: use Undo.")
            return
        self._answers, self._retyping = [], True
        self.refresh()
        self.box.setText(line)
        self.box.setFocus()

    def _save(self) -> None:
        if not (self._answer(self.box.text()) if self.box.text().strip() else self.refresh()):
            return
        with told_in(self.message):
            if self.entry.cards is None:
                raise InputError("a hand needs at least your seat and your cards")
            if self._saved:
                id, played = self._saved.id, self._saved.played
            else:
                id, played = f"Live {uuid.uuid4().hex}", datetime.now().replace(microsecond=0)
                self.stakes.remember()
            self.finished.emit(replace(self.entry.hand, id=id, played=played))

    def _draw(self) -> None:
        entry, asked = self.entry, RETYPING if self._retyping else prompt(self.entry)
        self.question.setText(asked.question)
        self.box.setAccessibleName(asked.question)
        self.box.setFont(theme.font(13 if self._retyping else 16))
        self.hint.setText(asked.hint)
        clear_layout(self._choices)
        for choice in asked.choices:
            self._choices.addWidget(self._choice_button(choice))
        self._choices.addStretch(1)
        self.seats.show_table(hand_picture(entry.hand, DOLLARS))
        self.timeline.show_hand(entry.hand, DOLLARS, every_fold=True)
        self.guessed.setText(guesses(entry.hand))
        self.undo_button.setEnabled(bool(self._answers))
        self.retype_button.setEnabled(bool(self._answers))
        self.save_button.setEnabled(entry.cards is not None or self._retyping)

    def _choice_button(self, choice: OfferedAnswer) -> QPushButton:
        keys = f"Type {choice.typed.strip()}" if choice.typed else "Press Enter"
        chip = self.entry.stage is EntryStage.SEAT
        text = choice.label if chip or not choice.typed else f"{choice.label}  ({choice.typed.strip()})"
        made = button(text, partial(self._pick, choice), role="chip" if chip else "normal", tip=keys)
        if choice.move is not None:
            fill_button(made, theme.move_color(choice.move, 2.0 if choice.typed == "a" else 0.5))
        return made
