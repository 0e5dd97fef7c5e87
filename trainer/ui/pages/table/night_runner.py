"""One night in play: hand after hand, each step saved before it counts."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from trainer.play.night.hand_in_play import HandInPlay, Settlement, settle
from trainer.play.night.plain_folds import is_plain_fold
from trainer.play.night.records import Night, NightHand
from trainer.poker.actions import FOLD, Action
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.pool.model import Pool
from trainer.store.nights import Nights
from trainer.study.attempt import local_now
from trainer.study.table.night_review import made_in, own_acts
from trainer.ui.pages.table.hand_runner import HandRunner, dealer
from trainer.ui.pages.table.options import PACES, Options

RESULT_MS = 1300  # for which a pot won without a showdown stays


class NightRunner(QObject):
    """If a step cannot be saved, the night stays where it was, and the step can be tried again."""

    changed = Signal()
    decided = Signal(object)  # a MadeDecision
    finished = Signal(object)  # a NightHand in which the user had a decision
    ended = Signal()
    failed = Signal(object)  # an InputError

    def __init__(
        self, night: Night, pool: Pool, store: Callable[[], Nights], options: Options, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.night, self._pool, self._store, self._options = night, pool, store, options
        self.dealt = night  # as it was when the hand on the table was dealt
        self.settlement: Settlement | None = None  # of that hand, once it is paid
        self.last: tuple[PlayedHand, Settlement] | None = None  # the last hand that the user played
        self.skipped: list[PlayedHand] = []  # since then
        self.news: list[str] = []
        self.leaving = False  # after this hand
        self.hand = HandRunner(options, self)
        self.hand.moved.connect(self.changed)
        self.hand.ended.connect(self._show_result)
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._deal)

    @property
    def waiting(self) -> bool:
        """Whether the hand is over, and the user may ask for the next."""
        return self.hand.playing is not None and self.hand.playing.over

    def resume(self) -> None:
        playing = self.night.playing
        if playing:
            same = self.hand.playing and self.hand.playing.hand.id == playing.hand.id
            self.hand.start(self.hand.playing if same and self.hand.playing else playing, self._pool)
        elif self.settlement is None:
            self._next.start(0)

    def pause(self) -> None:
        self.hand.stop()
        self._next.stop()

    def act(self, action: Action) -> None:
        if not (self.hand.playing and self.hand.heros_turn):
            return
        playing, before = self.hand.playing.play(action), self.night
        if action == FOLD:
            if not self._pay(dealer().play_on(playing, self._pool)):
                return
            self.hand.playing = None
            self._next.start(0)
            self.changed.emit()
        elif self._keep(replace(before, playing=playing)):
            self.hand.start(playing, self._pool)
        else:
            return
        self.decided.emit([*made_in(before, playing.hand, before.beliefs, before.reads)][-1])

    def go_on(self) -> None:
        """To the user's turn, or to the next hand."""
        if self.waiting and self.night.playing:
            self._show_result()
        elif self.night.playing is None:
            self._next.start(0)
        else:
            self.hand.hurry()

    def top_up(self) -> None:
        if self._keep(replace(self.night, top_up=not self.night.top_up)):
            self.changed.emit()

    def leave(self) -> None:
        """A hand in which the user has acted is played out first. Any other is void."""
        playing = self.hand.playing if self.night.playing else None
        if playing and own_acts(playing.hand):
            self.leaving = not self.leaving
            self.changed.emit()
        elif self._keep(replace(self.night, playing=None, ended=True)):
            self.pause()
            self.ended.emit()

    def _show_result(self) -> None:
        playing = self.hand.playing
        assert playing
        if self._pay(playing) and self.last:
            self.settlement = self.last[1]
            if not self.settlement.shown:
                self._next.start(round(RESULT_MS * max(PACES[self._options.pace], 0.4)))
        self.changed.emit()

    def _pay(self, playing: HandInPlay) -> bool:
        night, kept = dealer().finish(replace(self.night, playing=playing), self._pool)
        played = bool(own_acts(playing.hand))
        if not self._keep(night, kept if played else None):
            return False
        self.last = playing.hand, settle(playing.hand, playing.table, playing.chip)
        self.skipped, self.news = [], []
        if played:
            self.finished.emit(kept)
        return True

    def _deal(self) -> None:
        """A hand that is skipped need not be saved: it would be dealt and played the same way again."""
        if self.leaving:
            self.leave()
            return
        night = dealer().deal_next(self.night, self._pool, local_now())
        if self._options.skips_folds:
            ahead = dealer().play_on(night.playing, self._pool)
            if ahead.over or is_plain_fold(ahead.hand, ahead.table):
                self.skipped += [] if ahead.over else [ahead.hand]
                self.news += night.news
                ahead = ahead if ahead.over else dealer().play_on(ahead.play(FOLD), self._pool)
                self.night = dealer().finish(replace(night, playing=ahead), self._pool)[0]
                self._next.start(0)
                return
        if self._keep(night):
            self.dealt, self.settlement = night, None
            self.news += night.news
            self.hand.start(night.playing, self._pool)

    def _keep(self, night: Night, finished: NightHand | None = None) -> bool:
        try:
            self._store().save(night, finished)
        except InputError as error:
            self.failed.emit(error)
            return False
        self.night = night
        return True
