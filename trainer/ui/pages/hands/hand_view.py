"""One hand with its review."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from trainer.analysis.narrowing import Narrowings, narrowings
from trainer.engine.worker import Priority
from trainer.formats.multiway_file import parse_multiway
from trainer.formats.spot_file import parse_spot
from trainer.play.solved_line import accuracy_for
from trainer.poker.actions import parse_line
from trainer.poker.cards import cards_text
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import Range
from trainer.poker.watch import Watch
from trainer.pool.model import Pool
from trainer.store.preflop import UserCharts
from trainer.strategies.preflop.three_way import THREE_WAY_ACCURACY
from trainer.study.hands.findings import Finding, KeptHand
from trainer.study.hands.overview import HandOverview, overview
from trainer.study.hands.review import why_unsolvable, work_left
from trainer.study.hands.three_way import has_three_way_decision
from trainer.ui.compiling import POOL
from trainer.ui.context import Context
from trainer.ui.navigation import ThreeWayLine
from trainer.ui.pages.hands.ranges_panel import RangesPanel
from trainer.ui.pages.hands.timeline import Timeline
from trainer.ui.tasks import Latest
from trainer.ui.widgets.basics import Segmented, button, column, describe, label, row, scrolling, stacked
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.dialogs import told_in
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.narrowing import NarrowingView
from trainer.ui.widgets.task_bar import TaskBar
from trainer.wording.played_hand import guesses, played_at
from trainer.wording.units import Unit


def _link_buttons(go: Callable[[str], None]) -> list[QWidget]:
    return [
        button("Explore", partial(go, "explore"), role="quiet", tip="See how every hand plays here"),
        button("Drill", partial(go, "drill"), role="quiet", tip="Practise this decision with other hands"),
    ]


class HandView(QWidget):
    changed = Signal(object)  # the KeptHand, with another range or another player as the user
    solve_asked = Signal()
    three_way_asked = Signal(str)  # the hand's id
    edit_asked = Signal()
    delete_asked = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._checking = context, Latest(context.tasks, self)
        self.shown: HandOverview | None = None
        self._solving, self._problem = False, ""
        self.cards, self.title, self.about = CardRow((), 52, 2), label(role="heading"), label(role="muted")
        for text in (self.title, self.about):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.player = describe(QComboBox(), "Your player", "Whose decisions are reviewed as yours")
        self.player.setMaximumWidth(230)
        self.player.activated.connect(self._choose_player)
        self.solve_button = button(
            "Grade", self.solve_asked.emit, role="primary", tip="Grade your decisions, in the background"
        )
        self.three_way_button = button(
            "Solve three-way",
            lambda: self.three_way_asked.emit(self.shown.kept.hand.id if self.shown else ""),
            tip="Add the solver's view of the streets that three played. A flop can take a minute or two",
        )
        self.edit_button = button("Edit hand", self.edit_asked.emit, role="quiet", tip="Correct or finish it")
        self.delete_button = button("Delete", self.delete_asked.emit, role="quiet", tip="Remove this hand")
        self.status, self.timeline, self.ranges = Message(), Timeline("The hand"), RangesPanel()
        self.ranges.edited.connect(self._edit_range)
        self.holdings, self.reading = NarrowingView(), TaskBar(context.tasks, stacked=True, unasked=True)
        self.sides = Segmented({0: "What they hold", 1: "Solver’s ranges"}, "Ranges")
        self._area = scrolling(self.timeline)
        self._side = stacked(scrolling(column(self.reading, (self.holdings, 1))), scrolling(self.ranges))
        self._side.setMinimumWidth(300)
        self.sides.chosen.connect(self._side.setCurrentIndex)
        self._read: tuple[PlayedHand, Pool] | None = None
        self._held: Narrowings | None = None
        names = column(None, self.title, self.about, None, spacing=2)
        buttons = self.edit_button, self.delete_button, self.three_way_button, self.solve_button
        header = row(self.cards, (names, 1), self.player, *buttons, spacing=10)
        body = row((self._area, 3), (column(self.sides, (self._side, 1)), 2), spacing=12)
        self.setLayout(column(header, self.status, (body, 1)))
        context.display.changed.connect(self._draw)

    def show_hand(self, kept: KeptHand) -> None:
        """The hand appears once its quick checks are done."""
        profile, unit = self._context.profiles.profile, self._unit(kept.hand)
        self._checking.run(
            lambda _: overview(kept, UserCharts(profile).book(), unit, profile.attempt),
            self._take,
            light=True,
        )

    def show_solving(self, solving: bool, problem: str) -> None:
        self._solving, self._problem = solving, problem
        self._draw_status()

    def _unit(self, hand: PlayedHand) -> Unit:
        return self._context.display.unit.at(hand.big_blind, hand.currency)

    def _take(self, shown: HandOverview) -> None:
        if self.shown is None or self.shown.kept.hand.id != shown.kept.hand.id:
            self._area.verticalScrollBar().setValue(0)
        self.shown = shown
        with told_in(self.reading):
            self._narrow(shown.kept.hand, self._context.profiles.pool)
        self._draw()

    def _narrow(self, hand: PlayedHand, pool: Pool) -> None:
        def work(watch: Watch) -> Narrowings:
            self._context.compiler.wait(watch, POOL)
            return narrowings(hand, pool)

        def take(held: Narrowings) -> None:
            self._held = held
            self._draw_holdings()

        if (hand, pool) != self._read:
            self._read, self._held = (hand, pool), None
            self.reading.run(work, take, priority=Priority.NOW if POOL.is_done() else Priority.BACKGROUND)

    def _draw_holdings(self) -> None:
        self.holdings.setVisible(self._held is not None)
        if self._read and self._held is not None:
            self.holdings.show_ranges(self._read[0], self._held, self._unit(self._read[0]))

    def _draw(self) -> None:
        if (shown := self.shown) is None:
            return
        hand, unit = shown.kept.hand, self._unit(shown.kept.hand)
        own = None if hand.hero is None else hand.players[hand.hero]
        self.cards.set_cards(own.cards if own and own.cards else (None, None))
        self.title.setText(hand.title)
        seat = f"{hand.seats[hand.hero or 0]!s} with {unit.text(own.stack)}" if own else ""
        self.about.setText(" · ".join(filter(None, (seat, f"{len(hand.players)} players", played_at(hand)))))
        self._draw_players(shown)
        self.edit_button.setVisible(hand.live)
        links = {finding.at: self._links(hand, finding) for finding in shown.kept.solved or ()}
        links |= {finding.at: self._three_way_links(hand, finding) for finding in shown.kept.three_way or ()}
        self.timeline.show_hand(hand, unit, shown.findings, links)
        self.ranges.show_ranges(hand, shown.charts, shown.ranges)
        solvable = not why_unsolvable(hand)
        self.sides.setVisible(solvable)
        self._side.setCurrentIndex(self.sides.value * solvable)
        self._draw_holdings()
        self._draw_status()

    def _draw_players(self, shown: HandOverview) -> None:
        hand = shown.kept.hand
        self.player.clear()
        for number, (player, seat) in enumerate(zip(hand.players, hand.seats, strict=True)):
            if player.cards:
                self.player.addItem(f"{player.name} ({seat!s}, {cards_text(player.cards)})", number)
        self.player.setPlaceholderText("Which were you?")
        self.player.setCurrentIndex(self.player.findData(hand.hero))
        self.player.setVisible(not hand.live and self.player.count() > (hand.hero is not None))

    def _draw_status(self) -> None:
        if (shown := self.shown) is None:
            return
        kept, unit = shown.kept, self._unit(shown.kept.hand)
        self.solve_button.setVisible(work_left(kept, self._read[1].name if self._read else ""))
        self.solve_button.setText("Grade" if kept.loss is None or self._solving else "Grade again")
        self.solve_button.setEnabled(not self._solving)
        self.three_way_button.setVisible(kept.three_way is None and has_three_way_decision(kept.hand))
        self.three_way_button.setEnabled(not self._solving)
        text = f"{shown.summary(unit, self._solving)} {guesses(kept.hand)}"
        self.status.tell(self._problem or text, "bad" if self._problem else "body")

    def _links(self, hand: PlayedHand, finding: Finding) -> list[QWidget]:
        def go(page: str) -> None:
            spot, line, combo = parse_spot(finding.spot), parse_line(finding.line), hand.combo(hand.hero or 0)
            if page == "explore":
                self._context.navigator.explore(spot, line, hand.title, accuracy_for(spot), combo)
            else:
                self._context.navigator.drill(spot, line, hand.title, accuracy_for(spot))

        return _link_buttons(go)

    def _three_way_links(self, hand: PlayedHand, finding: Finding) -> list[QWidget]:
        def go(page: str) -> None:
            at = MultiwaySituation.after(parse_multiway(finding.spot), parse_line(finding.line))
            place = ThreeWayLine(at, hand.title, THREE_WAY_ACCURACY, hand.combo(hand.hero or 0))
            self._context.navigator.go(page, place if page == "explore" else place.drill(at.line))

        return _link_buttons(go)

    def _choose_player(self) -> None:
        if self.shown and self.player.currentData() != self.shown.kept.hand.hero:
            kept = self.shown.kept
            self.changed.emit(KeptHand(replace(kept.hand, hero=self.player.currentData()), kept.ranges))

    def _edit_range(self, player: int, hands: Range) -> None:
        if self.shown and hands != self.shown.ranges[player]:
            kept = self.shown.kept
            self.changed.emit(replace(kept, ranges={**kept.ranges, player: hands}, solved=None))
