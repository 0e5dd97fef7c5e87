"""Plays the opponents and the cards of one hand, at a pace that can be followed."""

from functools import cache
from types import ModuleType

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.play.night.hand_in_play import HandInPlay
from trainer.poker.actions import Move
from trainer.pool.model import Pool
from trainer.ui.pages.table.options import PACES, Options

# How long each thing stays before the next, in milliseconds.
WAITS = {Move.FOLD: 110, Move.CHECK: 300, Move.CALL: 330, Move.BET: 520, Move.RAISE: 560}
DEAL_MS, CARDS_MS, RUNOUT_MS = 320, 480, 950


@cache
def dealer() -> ModuleType:
    """It loads numba, so a worker asks for it first."""
    from trainer.play.night import dealer

    return dealer


class HandRunner(QObject):
    moved = Signal()
    ended = Signal()

    def __init__(self, options: Options, parent: QObject) -> None:
        super().__init__(parent)
        self._options = options
        self.playing: HandInPlay | None = None
        self._pool: Pool | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def heros_turn(self) -> bool:
        """Not in a hand's first moment, in which a second press of a key would act on cards not yet seen."""
        return self.playing is not None and self.playing.heros_turn and not self._timer.isActive()

    def start(self, playing: HandInPlay, pool: Pool) -> None:
        resumed, self.playing, self._pool = playing is self.playing, playing, pool
        if not (resumed and playing.heros_turn):
            self._timer.start(self._wait() if playing.hand.acts else DEAL_MS)
        self.moved.emit()

    def stop(self) -> None:
        self._timer.stop()

    def hurry(self) -> None:
        """Straight to the user's turn, or to the end."""
        if self._timer.isActive():
            self._timer.stop()
            self._arrive(dealer().play_on(self.playing, self._pool))

    def _step(self) -> None:
        playing = self.playing
        assert playing
        if playing.over or playing.heros_turn or not PACES[self._options.pace]:
            self._arrive(dealer().play_on(playing, self._pool))
            return
        self.playing = playing = dealer().step(playing, self._pool)
        if not playing.heros_turn:
            self._timer.start(self._wait())
        self.moved.emit()

    def _arrive(self, playing: HandInPlay) -> None:
        self.playing = playing
        (self.ended if playing.over else self.moved).emit()

    def _wait(self) -> int:
        assert self.playing
        hand, table = self.playing.hand, self.playing.table
        wait = CARDS_MS if hand.acts[-1].round < len(hand.board) else WAITS[hand.acts[-1].move]
        runs_out = table.over and len(table.left) > 1 and hand.acts[-1].round < 5
        return round(PACES[self._options.pace] * (RUNOUT_MS if runs_out else wait))
