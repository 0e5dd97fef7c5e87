"""The Table page: take a seat, play, and go over the night."""

from functools import cached_property, partial
from typing import NamedTuple

from PySide6.QtWidgets import QStackedLayout, QWidget

from trainer.play.night.records import Night, NightHand
from trainer.poker.errors import InputError
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Progress, Watch
from trainer.pool.model import Pool
from trainer.store.nights import Nights
from trainer.store.pools import UserPools
from trainer.study.attempt import Attempt, local_now
from trainer.study.table.night_review import GradedHand, MadeDecision, NightReview, graded, made_in
from trainer.ui.compiling import POOL
from trainer.ui.context import Context
from trainer.ui.pages.page import Page
from trainer.ui.pages.table.coach import Coach
from trainer.ui.pages.table.guesses import with_guess
from trainer.ui.pages.table.hand_runner import dealer
from trainer.ui.pages.table.lobby import Lobby
from trainer.ui.pages.table.night_runner import NightRunner
from trainer.ui.pages.table.options import Coaching, Options
from trainer.ui.pages.table.play_view import PlayView
from trainer.ui.pages.table.replay_view import ReplayView
from trainer.ui.pages.table.retry_view import RetryView
from trainer.ui.pages.table.review_view import ReviewView
from trainer.ui.widgets.dialogs import confirm
from trainer.wording.actions import sentence


class _Opened(NamedTuple):
    night: Night
    pool: Pool
    hands: list[GradedHand]
    ungraded: list[MadeDecision]
    problem: str


class TablePage(Page):
    """One night is open at a time: in play, or under review."""

    grows = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.options, self.coach = Options(context.settings), Coach(context, self)
        self.runner: NightRunner | None = None
        self._opened: _Opened | None = None
        self._hands: dict[str, GradedHand] = {}  # by id, in the order of play
        self.lobby, self._views, self._arrived = Lobby(context), QStackedLayout(self), False
        self._before_replay: QWidget = self.lobby
        self._views.addWidget(self.lobby)
        self.lobby.seated.connect(self.open)
        self.lobby.opened.connect(self.open)
        self.coach.graded.connect(self._take_grade)
        context.profiles.switched.connect(self._let_go)
        context.display.changed.connect(self._speak)

    @cached_property
    def play(self) -> PlayView:
        """Each view is made when it is first needed."""
        play = PlayView(self.context.display, self.options)
        play.review_asked.connect(self.show_review)
        play.coach.replay_asked.connect(self._replay)
        play.coach.changed.connect(self._speak)
        return play

    @cached_property
    def review(self) -> ReviewView:
        review = ReviewView(self.context.display)
        review.left.connect(lambda: self._show(self.play) if self.runner else self.show_lobby())
        review.replay_asked.connect(self._replay)
        review.delete_asked.connect(self._ask_to_delete)
        review.guesses.guessed.connect(self._guess)
        return review

    @cached_property
    def replay(self) -> ReplayView:
        replay = ReplayView(self.context)
        replay.left.connect(lambda: self._show(self._before_replay))
        replay.retry_asked.connect(self._retry)
        return replay

    @cached_property
    def retry(self) -> RetryView:
        retry = RetryView(self.context.display, self.options, self.coach)
        retry.left.connect(lambda: self._show(self.replay))
        return retry

    @property
    def view(self) -> QWidget:
        return self._views.currentWidget() or self.lobby

    @property
    def night(self) -> Night:
        assert self._opened
        return self.runner.night if self.runner else self._opened.night

    @property
    def _store(self) -> Nights:
        return Nights(self.context.profiles.profile)

    def entered(self) -> None:
        """A night that was left unfinished is taken up where it stopped."""
        if self.view is not self.lobby:
            self._show(self.view)
            return
        unfinished = [night for night in self.show_lobby() if not night.ended]
        if unfinished and not self._arrived:
            self.open(unfinished[0])
        self._arrived = True

    def left(self) -> None:
        self._pause()

    def shut_down(self) -> None:
        self._pause()

    def show_lobby(self) -> list[Night]:
        try:
            nights, problem = self._store.newest()
        except InputError as error:
            nights, problem = [], str(error)
        self.lobby.refresh(nights, problem)
        self._show(self.lobby)
        return nights

    def open(self, night: Night) -> None:
        self.lobby.progress.run(partial(self._load, night), self._take_night)

    def show_review(self) -> None:
        self.review.show_review(NightReview(self.night, tuple(self._hands.values())))
        self._show(self.review)

    def _end(self) -> None:
        assert self._opened
        self._opened = self._opened._replace(night=self.night)
        self._drop_runner()
        self.show_review()

    def _load(self, night: Night, watch: Watch) -> _Opened:
        """On a worker. One hand is played, so that the window never waits for a kernel to load."""
        self.context.compiler.wait(watch, POOL)
        watch.report(Progress(text="Finding you a seat"))
        profile = self.context.profiles.profile
        pool = UserPools(profile).get_or_default(night.pool)
        dealer().rehearse(night.game, pool, local_now())
        kept, problem = Nights(profile).hands(night.id)
        sources = [(each.hand, each.beliefs, each.reads) for each in kept]
        sources += [(night.playing.hand, night.beliefs, night.reads)] if night.playing else []
        ungraded = [
            made for each in sources for made in made_in(night, *each) if not profile.attempt(made.id)
        ]
        return _Opened(night, pool, [graded(each, profile.attempt) for each in kept], ungraded, problem)

    def _take_night(self, opened: _Opened) -> None:
        self._drop_runner()
        self._opened, self._hands = opened, {hand.kept.hand.id: hand for hand in opened.hands}
        for made in opened.ungraded:
            self.coach.grade(made)
        if opened.problem:
            self.context.notices.notify(sentence(opened.problem), "bad")
        if opened.night.ended:
            self.show_review()
            return
        self.runner = NightRunner(opened.night, opened.pool, lambda: self._store, self.options, self)
        self.runner.decided.connect(self.coach.grade)
        self.runner.finished.connect(self._take_hand)
        self.runner.ended.connect(self._end)
        self.runner.failed.connect(self.context.notices.show_error)
        self.play.follow(self.runner)
        self._speak()
        self._show(self.play)

    def _show(self, view: QWidget) -> None:
        """Play goes on only while its table is in sight."""
        self._pause()
        if self._views.indexOf(view) < 0:
            self._views.addWidget(view)
        self._views.setCurrentWidget(view)
        if self.isVisible():
            view.setFocus()
            if isinstance(view, PlayView) and self.runner:
                self.runner.resume()
            elif isinstance(view, RetryView):
                view.resume()

    def _pause(self) -> None:
        if self.runner:
            self.runner.pause()
        if isinstance(view := self.view, RetryView):
            view.runner.stop()

    def _take_hand(self, kept: NightHand) -> None:
        with self.context.notices.reporting():
            self._hands[kept.hand.id] = graded(kept, self.context.profiles.profile.attempt)
            self._speak()

    def _take_grade(self, attempt: Attempt) -> None:
        hand = self._hands.get(attempt.id.rpartition("/")[0])
        if hand is None:
            return
        self._take_hand(hand.kept)
        hand = self._hands[hand.kept.hand.id]
        for review in self.findChildren(ReviewView):
            if self.view is review or (self._before_replay is review and self.view is not self.lobby):
                review.show_review(NightReview(self.night, tuple(self._hands.values())))
        if isinstance(replay := self.view, ReplayView) and replay.hand and replay.hand.kept is hand.kept:
            replay.show_hand(self.night, hand)

    def _speak(self) -> None:
        """Of the latest hand that is wholly graded, and that the user wants to hear of."""
        if self.runner:
            coaching = self.options.coaching
            hands = (hand for hand in reversed(self._hands.values()) if not hand.pending)
            told = (hand for hand in hands if coaching is Coaching.EACH_HAND or hand.worst is Verdict.BLUNDER)
            self.play.coach.show_hand(
                None if coaching is Coaching.AT_THE_END else next(told, None), self.play.unit
            )

    def _replay(self, hand: GradedHand) -> None:
        self._before_replay = self.view
        self.replay.show_hand(self.night, hand)
        self._show(self.replay)

    def _retry(self, made: MadeDecision) -> None:
        assert self._opened
        self.retry.start(made, self._opened.pool)
        self._show(self.retry)

    def _guess(self, name: str, style: int) -> None:
        assert self._opened
        with self.context.notices.reporting():
            self._store.save(night := with_guess(self.night, name, style))
            self._opened = self._opened._replace(night=night)
            self.review.guesses.show_guesses(night)

    def _ask_to_delete(self) -> None:
        confirm(
            self, "Delete this night? Its graded decisions stay in your progress.", "Delete", self._delete
        )

    def _delete(self) -> None:
        with self.context.notices.reporting():
            self._store.delete(self.night.id)
            self.show_lobby()

    def _drop_runner(self) -> None:
        if self.runner:
            self.runner.pause()
            self.runner.deleteLater()
            self.play.follow(None)
        self.runner = None

    def _let_go(self) -> None:
        """Another profile has come, and nothing of the last one's may land in it."""
        self.coach.stop()
        self.lobby.progress.cancel()
        self._drop_runner()
        self._opened, self._hands, self._arrived, self._before_replay = None, {}, False, self.lobby
        self.show_lobby()
