"""The row of answer buttons, their keys, and the shot clock."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QLabel, QProgressBar, QPushButton, QSizePolicy, QWidget

from trainer.poker.actions import Move
from trainer.poker.situation import Situation
from trainer.ui import theme
from trainer.ui.widgets.basics import button, describe, fill_rules, label, row
from trainer.wording.actions import action_label, action_name
from trainer.wording.units import Unit

IN_A_ROW, TICK_MS = 4, 50
LETTERS = {Move.CHECK: "C", Move.FOLD: "F", Move.CALL: "C", Move.BET: "B", Move.RAISE: "R"}


@dataclass(frozen=True, slots=True)
class AnswerButton:
    text: str
    color: QColor | None = None
    letter: str = ""  # a key besides its number
    name: str = ""  # the text without its amount


def action_options(situation: Situation, unit: Unit) -> list[AnswerButton]:
    """Of several bets or raises, the letter goes to the smallest, and A to an all-in."""
    options: list[AnswerButton] = []
    for action, color in zip(situation.actions, theme.action_colors(situation), strict=True):
        letter = "A" if situation.is_all_in(action) else LETTERS[action.move]
        free = all(option.letter != letter for option in options)
        text, name = action_label(situation, action, unit), action_name(situation, action)
        options.append(AnswerButton(text, color, letter if free else "", name))
    return options


def move_options(texts: Sequence[str], moves: Sequence[Move]) -> list[AnswerButton]:
    """With no moves, plain buttons. Of several bets or raises, the letter goes to the first."""
    if not moves:
        return [AnswerButton(text) for text in texts]
    options = []
    for at, (text, move) in enumerate(zip(texts, moves, strict=True)):
        earlier = moves[:at].count(move)
        size = 0.33 * (earlier + 1) if moves.count(move) > 1 else 0.5
        options.append(AnswerButton(text, theme.move_color(move, size), "" if earlier else LETTERS[move]))
    return options


class AnswerBar(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self._places: list[tuple[QPushButton, QLabel]] = []
        self._options: Sequence[AnswerButton] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(3)
        self.setMinimumHeight(66)

    def offer(self, options: Sequence[AnswerButton]) -> None:
        """Buttons are used again: each new one would have the whole page laid out once more."""
        while len(self._places) < len(options):
            self._places.append(self._add_place(len(self._places)))
        self._options, self.buttons = options, [made for made, _ in self._places[: len(options)]]
        for at, (made, hint) in enumerate(self._places):
            if at < len(options):
                keys = " or ".join(filter(None, (str(at + 1) if at < 9 else "", options[at].letter)))
                _label_button(made, options[at], keys, roomy=len(options) < IN_A_ROW)
                hint.setText(keys)
            for part in (made, hint):
                part.setVisible(at < len(options))

    def close_with(self, chosen: int | None) -> None:
        """Disables the buttons, and leaves the chosen one outlined."""
        for at, each in enumerate(self.buttons):
            each.setEnabled(False)
            if at == chosen:
                outline = "QPushButton:disabled { border: 2px solid palette(highlight); }"
                each.setStyleSheet(each.styleSheet() + outline)

    def press(self, key: str) -> bool:
        """Clicks the button that the key stands for, if there is one."""
        for at, option in enumerate(self._options):
            if key and key.upper() in (str(at + 1), option.letter):
                self.buttons[at].click()
                return True
        return False

    def _add_place(self, at: int) -> tuple[QPushButton, QLabel]:
        made, hint = button("", lambda: self.chosen.emit(at)), label(role="caption")
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        line, place = divmod(at, IN_A_ROW)
        self._grid.addWidget(made, 2 * line, place)
        self._grid.addWidget(hint, 2 * line + 1, place, Qt.AlignmentFlag.AlignHCenter)
        return made, hint


def _label_button(made: QPushButton, option: AnswerButton, keys: str, *, roomy: bool) -> None:
    made.setText(option.text.replace("&", "&&"))
    made.setFixedHeight(theme.zoomed(48))
    describe(made, "", f"Key: {keys}" if keys else "").setEnabled(True)
    size = (
        "QPushButton "
        f"{{ padding: 0 2px; font-size: {theme.zoomed(15 if roomy else 13)}px; font-weight: 600; }}"
    )
    made.setStyleSheet((fill_rules(option.color) if option.color else "") + size)


class ShotClock(QWidget):
    """Times every answer. It shows, and runs out, only if there is a limit."""

    ran_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._limit, self._before, self._timing = 0, 0.0, False
        self._watch, self._ticker = QElapsedTimer(), QTimer(self, interval=TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._bar = describe(QProgressBar(textVisible=False), "Shot clock")
        self._left = label(role="strong")
        self._left.setMinimumWidth(30)
        self.setLayout(row((self._bar, 1), self._left))
        self.hide()

    @property
    def seconds(self) -> float:
        return self._before + (self._watch.elapsed() / 1000 if self._watch.isValid() else 0.0)

    def start(self, limit: int, *, paused: bool = False) -> None:
        self.pause()
        self._limit, self._before, self._timing = limit, 0.0, True
        self._bar.setRange(0, 1000 * limit)
        self.setVisible(bool(limit))
        if not paused:
            self.resume()

    def stop(self) -> None:
        self.pause()
        self._timing = False

    def pause(self) -> None:
        self._before = self.seconds
        self._watch.invalidate()
        self._ticker.stop()

    def resume(self) -> None:
        if self._timing and not self._watch.isValid():
            self._watch.start()
            if self._limit:
                self._ticker.start()
                self._tick()

    def _tick(self) -> None:
        left = max(self._limit - self.seconds, 0.0)
        self._bar.setValue(round(1000 * left))
        self._left.setText(f"{left + 0.49:.0f} s")
        if not left:
            self.stop()
            self.ran_out.emit()
