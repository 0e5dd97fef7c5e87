"""The Trip page: a log of real sessions, the bankroll's curve, and what the results can say."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.poker.cards import cards_text
from trainer.poker.money import money_text
from trainer.poker.played.hand import PlayedHand
from trainer.store.hands import Hands
from trainer.store.overview import load_goal
from trainer.store.preflop import UserGames
from trainer.store.trip_log import TripLog, export_visits
from trainer.study.table.night_review import HANDS_AN_HOUR
from trainer.study.trip import RoomVisit, TripResult
from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.navigation import HandLink
from trainer.ui.pages.page import Page
from trainer.ui.pages.trip.visit_dialog import VisitDialog
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import (
    EmptyState,
    Panel,
    button,
    clear_layout,
    column,
    label,
    page_layout,
    row,
    scrolling,
)
from trainer.ui.widgets.dialogs import choose_file, confirm, told_in
from trainer.ui.widgets.figure_tile import FigureTile
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.plot import Plot
from trainer.wording.actions import sentence
from trainer.wording.played_hand import played_at
from trainer.wording.units import DOLLARS

OFFERED_HANDS = 60
_EMPTY = (
    "Keep score on your trip",
    "After each real session, note the hours and the money. You will see your bankroll, your hourly rate, "
    "and how much of it is luck. Hands that you enter on the Hands page can be linked to their session.",
)
_HEADINGS = (
    Heading("Date", 96),
    Heading("Room"),
    Heading("Game"),
    Heading("Hours", 56),
    Heading("Result", 84),
)


def hand_title(hand: PlayedHand) -> str:
    cards = "" if hand.hero is None else cards_text(hand.players[hand.hero].cards)
    return " · ".join(filter(None, (cards, cards_text(hand.board), played_at(hand) or hand.title)))


class TripPage(Page):
    grows = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.visits: list[RoomVisit] = []
        self.current = ""
        self.message, self.meaning = Message(), label(wrap=True)
        self.add_button, first = (
            button("Log a session", self.add, role="primary", tip="Key: Ctrl+N") for _ in range(2)
        )
        self.export_button = button("Export CSV…", self._ask_where, tip="Every session, for a spreadsheet")
        self.edit_button = button("Edit", self.edit, role="quiet", tip="Change this session, or link hands")
        self.delete_button = button("Delete", self._ask_to_delete, role="quiet", tip="Remove this session")
        self.won = FigureTile("Result", "All that you cashed out, less all that you bought")
        self.hours = FigureTile("Hours", "At the table, in all")
        self.hourly = FigureTile("An hour", "The margin allows for the usual swings of live poker")
        self.list, self.plot = BarTable("Sessions", 28), Plot("Bankroll", "Hours played", "Dollars won")
        self.about, self.notes, self._links = (
            label(role="strong", wrap=True),
            label(wrap=True),
            column(spacing=0),
        )
        self._stack, self._log = QStackedWidget(), QWidget()
        for each in (EmptyState(*_EMPTY, first), self._log):
            self._stack.addWidget(each)
        self._lay_out()
        self.list.chosen.connect(self.select)
        self.list.doubleClicked.connect(self.edit)
        context.profiles.switched.connect(self.reload)
        context.display.changed.connect(self.reload)
        QShortcut(QKeySequence.StandardKey.New, self, self.add)

    def _lay_out(self) -> None:
        sessions, curve, details = Panel("Sessions"), Panel("Bankroll"), QWidget()
        details.setLayout(column(self.notes, self._links, None))
        chosen = row((self.about, 1), self.edit_button, self.delete_button)
        sessions.body.addLayout(column((self.list, 3), chosen, (scrolling(details), 1)), 1)
        curve.body.addLayout(column((self.plot, 1), self.meaning), 1)
        tiles = row((self.won, 1), (self.hours, 1), (self.hourly, 1), spacing=12)
        self._log.setLayout(column(tiles, (row((sessions, 1), (curve, 1), spacing=12), 1), spacing=12))
        layout = page_layout(self, "Trip", "Your real sessions", self.export_button, self.add_button)
        layout.addWidget(self.message)
        layout.addWidget(self._stack, 1)

    @property
    def store(self) -> TripLog:
        return TripLog(self.context.profiles.profile)

    @property
    def chosen(self) -> RoomVisit | None:
        return next((visit for visit in self.visits if visit.id == self.current), None)

    def entered(self) -> None:
        self.reload()

    def reload(self) -> None:
        self.visits = []
        with told_in(self.message):
            self.visits, problem = self.store.visits()
            self.message.tell(problem and sentence(problem))
        self._stack.setCurrentIndex(bool(self.visits))
        for each in (self.export_button, self.add_button):
            each.setVisible(bool(self.visits))
        if self.visits:
            self._show_result(TripResult(self.visits))
            self.select(self.current if self.chosen else self.visits[-1].id)

    def select(self, id: str) -> None:
        self.current = id
        self.list.show_rows(_HEADINGS, [_row(visit) for visit in reversed(self.visits)], id)
        clear_layout(self._links)
        if visit := self.chosen:
            self.about.setText(f"In for {money_text(visit.bought)}, out with {money_text(visit.cashed)}")
            self.notes.setText(visit.notes)
            with self.context.notices.reporting():
                for hand, title in self._titles(visit.hands).items():
                    go = partial(self.navigator.go, "hands", HandLink(hand))
                    self._links.addLayout(row(button(title, go, role="quiet", tip="Open it in Hands"), None))

    def add(self) -> VisitDialog | None:
        return self._ask(None)

    def edit(self) -> VisitDialog | None:
        return self._ask(self.chosen)

    def export(self, target: Path) -> None:
        with self.context.notices.reporting():
            self.context.profiles.profiles.check_outside(target)
            export_visits(self.visits, target)
            self.context.notices.notify(f"Saved the trip log as {target}", "good")

    def _show_result(self, result: TripResult) -> None:
        count = len(result.visits)
        self.won.show_figure(DOLLARS.text(result.won, signed=True), f"in {count} session{'s' * (count != 1)}")
        self.hours.show_figure(
            f"{round(result.hours, 1):g}", f"about {round(result.hours * HANDS_AN_HOUR, -1):,.0f} hands"
        )
        hourly, margin = DOLLARS.text(round(result.hourly), signed=True), money_text(round(result.margin))
        self.hourly.show_figure(f"{hourly} ± {margin}", "with its 95% margin")
        self.meaning.setText(result.meaning)
        self.plot.clear()
        self.plot.line((0, result.hours), (0, 0), theme.colors().muted, dashed=True)
        self.plot.line(*result.curve, theme.colors().accent, dots=True)

    def _titles(self, ids: tuple[str, ...]) -> dict[str, str]:
        """Of those that have not been deleted."""
        found = filter(None, map(Hands(self.context.profiles.profile).get, ids))
        return {kept.hand.id: hand_title(kept.hand) for kept in found}

    def _ask(self, visit: RoomVisit | None) -> VisitDialog | None:
        with self.context.notices.reporting():
            profile = self.context.profiles.profile
            own = load_goal(profile).game
            games = sorted(UserGames(profile).games(), key=lambda game: game.id != own)
            recent = {kept.hand.id: hand_title(kept.hand) for kept in Hands(profile).newest(OFFERED_HANDS)}
            hands = self._titles(visit.hands if visit else ()) | recent
            named = [(game.name, game.big_blind) for game in games]
            dialog = VisitDialog(visit, self.visits, named, hands, self._save, self)
            dialog.open()
            return dialog
        return None

    def _save(self, visit: RoomVisit) -> None:
        self.store.save(visit)
        self.current = visit.id
        self.reload()

    def _ask_where(self) -> None:
        choose_file(self, "Export the trip log", "Spreadsheets (*.csv)", self.export, "trip.csv")

    def _ask_to_delete(self) -> None:
        confirm(self, "Delete this session? Its hands stay on the Hands page.", "Delete", self._delete)

    def _delete(self) -> None:
        with self.context.notices.reporting():
            self.store.delete(self.current)
            self.reload()


def _row(visit: RoomVisit) -> BarRow:
    day, hours = f"{visit.day.day} {visit.day:%b %Y}", f"{round(visit.hours, 1):g}"
    texts = day, visit.room, visit.game, hours, DOLLARS.text(visit.won, signed=True)
    return BarRow(visit.id, [BarCell(text) for text in texts], visit.notes[:300])
