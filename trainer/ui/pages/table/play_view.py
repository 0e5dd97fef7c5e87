"""The table in play."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from trainer.play.night.reads import notes_text
from trainer.play.night.records import Night
from trainer.play.night.story import outcome_text
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.study.drill.table_picture import SeatPicture, TablePicture
from trainer.ui.display import Display
from trainer.ui.pages.table.action_bar import ActionBar, is_plain
from trainer.ui.pages.table.night_runner import NightRunner
from trainer.ui.pages.table.options import PACES, Options
from trainer.ui.pages.table.side_panels import CoachPanel, ReadsPanel
from trainer.ui.pages.table.told_felt import ToldFelt, live_picture
from trainer.ui.widgets.basics import ElidedLabel, button, column, describe, page_layout, row
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.pools import pool_title
from trainer.wording.units import Unit

SIDE_WIDTH = 310


def seated_picture(picture: TablePicture, dealt: Night, now: Night) -> TablePicture:
    """With the empty seats, and a few words on each player under their name."""
    places, notes = iter(picture.places), {guest.name: guest.notes for guest in now.opponents}

    def seated(name: str) -> SeatPicture:
        place, seen = next(places), notes.get(name)
        if seen is None:
            return place
        counted = f"in {seen.played}/{seen.hands} · raised {seen.raised}" if seen.hands else ""
        return replace(place, note=place.note or counted, tip=notes_text(seen, showdowns=2))

    return replace(picture, places=tuple(seated(g.name) if g else SeatPicture(name="") for g in dealt.seats))


class PlayView(QWidget):
    review_asked = Signal()

    def __init__(self, display: Display, options: Options) -> None:
        super().__init__()
        self._display, self._options = display, options
        self.runner: NightRunner | None = None
        self._hand_id = ""
        self.stage, self.bar = ToldFelt(), ActionBar()
        self.coach, self.reads = CoachPanel(options), ReadsPanel()
        self.status = ElidedLabel(role="muted")
        self.top_up = button(
            "Top up", self._top_up, role="quiet", tip="Back to your buy-in, next hand. Key: T"
        )
        self.top_up.setCheckable(True)
        self.review_button = button("Review so far", self.review_asked.emit, tip="Your seat is kept. Key: V")
        self.end_button = button("End the night", self._leave, tip="Cash out, and see the review")
        tip = "Folds hands that are far too weak to play, such as 9-3 offsuit. The others still play them out"
        self.skip = describe(QCheckBox("Skip plain folds"), "Skip plain folds", tip)
        self.pace: ValueBox[str] = ValueBox("Pace", "How quickly the others act")
        self.pace.offer({name: name for name in PACES}, options.pace)
        self._lay_out()
        self.skip.setChecked(options.skips_folds)
        self.skip.toggled.connect(options.set_skips_folds)
        self.pace.activated.connect(lambda _: options.set_pace(self.pace.value))
        for box in (self.pace, self.coach.when):
            box.activated.connect(lambda _: self.setFocus())
        self.bar.acted.connect(lambda action: self.runner and self.runner.act(action))
        self.bar.went_on.connect(lambda: self.runner and self.runner.go_on())
        display.changed.connect(self.draw)

    def _lay_out(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for each in (self.top_up, self.review_button, self.end_button, self.skip):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that Space still goes on, after a click
        side = QWidget()
        side.setMinimumWidth(SIDE_WIDTH)
        side.setLayout(column((self.coach, 2), (self.reads, 5), row(self.skip, None, self.pace), spacing=10))
        layout = page_layout(self, "Table", self.status, self.top_up, self.review_button, self.end_button)
        layout.addLayout(row((column((self.stage, 1), self.bar, spacing=4), 100), (side, 36), spacing=14), 1)
        layout.setContentsMargins(20, 14, 20, 8)
        layout.setSpacing(8)

    @property
    def unit(self) -> Unit:
        return self._display.unit.at(self.runner.night.game.big_blind if self.runner else None)

    def follow(self, runner: NightRunner | None) -> None:
        self.runner = runner
        if runner:
            runner.changed.connect(self.draw)
        self.stage.felt.show_table(None)
        self.bar.wait()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        others = {"W": self.coach.ask_for_replay, "T": self._top_up, "V": self.review_asked.emit}
        if is_plain(event) and (act := others.get(event.text().upper())):
            act()
        elif not self.bar.press(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.runner and self.stage.geometry().contains(event.position().toPoint()):
            self.runner.go_on()

    def draw(self) -> None:
        runner, unit = self.runner, self.unit
        if runner is None or (playing := runner.hand.playing) is None:
            self.bar.wait()
            return
        night, settlement, fresh = runner.night, runner.settlement, playing.hand.id != self._hand_id
        picture = seated_picture(live_picture(playing, settlement, unit), runner.dealt, night)
        if not playing.hand.board and not settlement:
            picture = replace(picture, history=(*self._news(runner), *picture.history))
        self.stage.show_table(picture, moving=not fresh and bool(PACES[self._options.pace]))
        if runner.hand.heros_turn:
            self.bar.ask(playing, unit)
        elif settlement:
            net = settlement.net[playing.hero]
            yours = f"  You are {'up' if net > 0 else 'down'} {unit.text(abs(net))} on the hand." * bool(net)
            going_on = "See the review" if runner.leaving else "Next hand"
            self.bar.conclude(outcome_text(playing.hand, settlement, unit) + yours, going_on)
        else:
            self.bar.wait()
        if fresh or settlement or playing.heros_turn:
            self.reads.show_reads(night, playing.hand)
        self._hand_id, you = playing.hand.id, night.seats[0]
        standing = f"{'Up' if night.won > 0 else 'Down'} {unit.text(abs(night.won))}" if night.won else "Even"
        parts = night.game.name, pool_title(night.pool), f"Hand {runner.dealt.hands + 1}", standing
        self.status.setText(" · ".join(parts))
        self.end_button.setText("Leaving after this hand" if runner.leaving else "End the night")
        self.top_up.setChecked(night.top_up)
        self.top_up.setVisible(bool(you and you.stack < night.game.stack))

    def _news(self, runner: NightRunner) -> list[tuple[str, str]]:
        last = [("Last hand", outcome_text(*runner.last, self.unit))] if runner.last else []
        cells = [CELL_NAMES[CELL_OF_COMBO[hand.combo(hand.hero or 0)]] for hand in runner.skipped]
        since = " ".join(([f"You folded {', '.join(cells)}."] if cells else []) + runner.news)
        return last + [("Since then" if last else "So far", since)] * bool(since)

    def _leave(self) -> None:
        if self.runner:
            self.runner.leave()

    def _top_up(self) -> None:
        if self.runner and self.top_up.isVisible():
            self.runner.top_up()
