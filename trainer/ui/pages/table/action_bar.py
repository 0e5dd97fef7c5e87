"""Fold, call and raise, with presets and a box for any amount. All of it works from the keyboard."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QStackedLayout, QWidget

from trainer.play.night.amounts import Preset, presets, typed_action
from trainer.play.night.hand_in_play import HandInPlay
from trainer.poker.actions import FOLD, Action, Move
from trainer.poker.errors import InputError
from trainer.poker.sizes import amount_text
from trainer.ui import theme
from trainer.ui.notices import error_text
from trainer.ui.widgets.basics import ElidedLabel, button, column, describe, fill_rules, label, row
from trainer.wording.played_hand import choice_label
from trainer.wording.units import Unit

PRESET_KEYS, USUAL_PRESET = "SMLPA", 1
KEYS = "F folds · C checks or calls · S M L P A pick a size, or type any amount · Enter bets it"
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TYPED = frozenset("0123456789.,$%xX")
_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


def is_plain(event: QKeyEvent) -> bool:
    held = (
        Qt.KeyboardModifier.ControlModifier
        | Qt.KeyboardModifier.AltModifier
        | Qt.KeyboardModifier.MetaModifier
    )
    return not event.modifiers() & held


class _AmountBox(QLineEdit):
    """Leaves letters to the table, so that F folds even here."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        if is_plain(event) and text and text.isprintable() and text not in _TYPED:
            event.ignore()
        else:
            super().keyPressEvent(event)


class ActionBar(QWidget):
    acted = Signal(object)  # a legal Action
    went_on = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._playing: HandInPlay | None = None  # while it is the user's turn
        self._presets: tuple[Preset, ...] = ()
        self._unit = Unit()
        self.fold, self.call, self.bet = (button("", act) for act in (self._fold, self._call, self._bet))
        self.sizes = [button("", partial(self._pick, at), role="chip") for at in range(len(PRESET_KEYS))]
        tip = "What you make it, such as 25; or 75% of the pot; or 3x the bet. Up and Down change it"
        self.amount = describe(_AmountBox(placeholderText="Amount", maxLength=14), "Amount", tip)
        self.amount.textChanged.connect(self._label_bet)
        self.hint, self.result = ElidedLabel(role="caption"), label(role="heading", wrap=True)
        self.next_button = button("", self.went_on.emit, role="primary", tip="Key: Space")
        self._lay_out()
        self._restyle()
        theme.events().changed.connect(self._restyle)
        self.wait()

    def _lay_out(self) -> None:
        for each in (self.fold, self.call, self.bet, *self.sizes):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for each in (self.fold, self.call, self.bet, self.next_button, *self.sizes):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._buttons, self._ending = QWidget(), QWidget()
        sizes = row(*((each, 1) for each in self.sizes), self.amount, spacing=5)
        self._buttons.setLayout(column(sizes, row((self.fold, 1), (self.call, 1), (self.bet, 1)), spacing=6))
        self._ending.setLayout(row((self.result, 1), self.next_button))
        self._stack = QStackedLayout()
        for each_view in (self._buttons, self._ending):
            self._stack.addWidget(each_view)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._stack, self.hint, spacing=3))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def _restyle(self) -> None:
        large = f"QPushButton {{ padding: 0 2px; font-size: {theme.zoomed(15)}px; font-weight: 600; }}"
        for each, move in ((self.fold, Move.FOLD), (self.call, Move.CALL), (self.bet, Move.BET)):
            each.setStyleSheet(fill_rules(theme.move_color(move)) + large)
            each.setFixedHeight(theme.zoomed(46))
        for each in self.sizes:
            each.setStyleSheet("QPushButton { padding-left: 0; padding-right: 0; }")
        self.next_button.setFixedSize(theme.zoomed(170), theme.zoomed(46))
        self.amount.setFixedWidth(theme.zoomed(92))
        self.hint.setFixedHeight(theme.zoomed(18))

    @property
    def asking(self) -> bool:
        return self._playing is not None

    def ask(self, playing: HandInPlay, unit: Unit) -> None:
        """What has been typed stays while it is the same turn."""
        if (playing, unit) == (self._playing, self._unit):
            return
        table = playing.table
        self._playing, self._unit, self._presets = playing, unit, presets(playing.hand, table, playing.chip)
        self._enable(True)
        self.fold.setEnabled(Move.FOLD in table.moves)
        passive = next(move for move in table.moves if move in (Move.CHECK, Move.CALL))
        all_in = passive is Move.CALL and table.to_call(table.actor) >= table.behind[table.actor]
        self.call.setText(choice_label(Action(passive), table, unit) + ", all-in" * all_in)
        for each, preset, key in zip(self.sizes, self._presets, PRESET_KEYS, strict=False):
            each.setText(f"{preset.name} {unit.text(preset.amount)}")
            describe(each, "", f"{each.text()}. Key: {key}")
        self.amount.clear()
        self._label_bet()

    def wait(self) -> None:
        """While the others act."""
        self._playing, self._presets = None, ()
        self.amount.clear()
        self._enable(False)
        for each, text in zip(
            (self.fold, self.call, self.bet), ("Fold", "Check or call", "Bet or raise"), strict=True
        ):
            each.setText(text)
        for each, text in zip(self.sizes, ("Small", "Medium", "Large", "Pot", "All-in"), strict=True):
            each.setText(text)
        self._tell("Space skips to your turn")

    def conclude(self, result: str, going_on: str) -> None:
        self.wait()
        self.result.setText(result)
        self.next_button.setText(going_on)
        self._stack.setCurrentWidget(self._ending)
        self._tell(f"Space: {going_on.lower()}")

    def press(self, event: QKeyEvent) -> bool:
        """Says whether the key was one of the bar's."""
        key, text = event.key(), event.text().upper()
        if not is_plain(event) or (event.isAutoRepeat() and key not in _STEPS):
            return False
        if self._playing is None:
            if key == Qt.Key.Key_Space or key in ENTER:
                self.went_on.emit()
                return True
            return False
        if text in ("F", "C", "B", "R"):
            {"F": self._fold, "C": self._call}.get(text, self._bet)()
        elif key in ENTER:
            self._bet() if self.amount.text() else self._tell(f"Pick a size first: {KEYS}")
        elif not self._presets:
            return False
        elif text and text in PRESET_KEYS:
            self._pick(PRESET_KEYS.index(text))
        elif key in _STEPS:
            self._nudge(_STEPS[key])
        elif text in _TYPED and text != "X":
            self.amount.setFocus()
            self.amount.setText(text)
        else:
            return False
        return True

    def _enable(self, asking: bool) -> None:
        parent = self.parentWidget()
        if parent and self.isAncestorOf(self.window().focusWidget() or parent):
            parent.setFocus()  # or Qt would move it to the next control
        self._stack.setCurrentWidget(self._buttons)
        for each in (self.fold, self.call):
            each.setEnabled(asking)
        for each_control in (self.bet, self.amount, *self.sizes):
            each_control.setEnabled(bool(self._presets))

    def _tell(self, text: str, role: str = "caption") -> None:
        self.hint.setText(text)
        theme.set_role(self.hint, role)
        theme.set_flag(self.amount, "invalid", role == "bad")

    def _sized(self) -> Action:
        assert self._playing
        table, text = self._playing.table, self.amount.text()
        if self._presets and not text:
            return Action(table.moves[-1], self._presets[USUAL_PRESET].amount)
        return typed_action(text, table, self._playing.chip, self._unit)

    def _label_bet(self) -> None:
        if self._playing:
            self._tell(KEYS if self._presets else "F folds · C calls")
            try:
                self.bet.setText(choice_label(self._sized(), self._playing.table, self._unit))
            except InputError:
                self.bet.setText("Raise" if self._playing.table.level else "Bet")

    def _put(self, amount: float) -> None:
        self.amount.setText(amount_text(round(self._unit.number(amount), 2)))
        self.amount.setFocus()
        self.amount.selectAll()

    def _pick(self, at: int) -> None:
        self._put(self._presets[at].amount)

    def _nudge(self, way: int) -> None:
        assert self._playing
        table = self._playing.table
        try:
            amount = self._sized().amount + way * table.big_blind
        except InputError:
            amount = table.least_raise
        self._put(min(max(amount, table.least_raise), table.all_in(table.actor)))

    def _fold(self) -> None:
        if self.fold.isEnabled():
            self.acted.emit(FOLD)
        else:
            self._tell("There is no bet to fold to: checking is free. Key: C", "warn")

    def _call(self) -> None:
        assert self._playing
        self.acted.emit(Action(Move.CALL if self.fold.isEnabled() else Move.CHECK))

    def _bet(self) -> None:
        try:
            action = self._sized()
        except InputError as error:
            self._tell(f"{error_text(error)}.", "bad")
            self.amount.selectAll()
            return
        self.acted.emit(action)
