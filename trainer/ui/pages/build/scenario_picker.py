"""The Build page's shortcut: a game, two seats and a pot type fill in the form."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from trainer.poker.errors import InputError
from trainer.poker.seats import Seat
from trainer.store.preflop import UserCharts, UserGames
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, nearest_key
from trainer.strategies.preflop.chart_strategy import style_for
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.strategies.preflop.scenarios import PotType, Scenario, make_scenario
from trainer.ui.context import Context
from trainer.ui.pages.build.charts_dialog import ChartsDialog
from trainer.ui.pages.build.game_dialog import GameDialog
from trainer.ui.pages.build.library_dialog import LibraryDialog
from trainer.ui.widgets.basics import button, column, label, row
from trainer.ui.widgets.dialogs import told_in
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.playbook.dialog import PlaybookDialog
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.preflop import scenario_story


class ScenarioPicker(QWidget):
    chosen = Signal(object)  # a Scenario, each time the user changes a choice or presses Fill in

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._games = context, shipped_games()
        self.game: ValueBox[str] = ValueBox("Game", "The stakes, stacks, open size and rake")
        self.game.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.game.setMinimumContentsLength(11)
        self.user: ValueBox[Seat] = ValueBox("Your seat", "Where you sit")
        self.opponent: ValueBox[Seat] = ValueBox("Opponent's seat", "Where your opponent sits")
        self.pot: ValueBox[PotType] = ValueBox(
            "Pot type", "The action before the flop. The earlier seat starts it"
        )
        self.pot.offer({each: each.label for each in PotType}, PotType.SINGLE_RAISED)
        self.fill_button = button(
            "Fill in", self.fill, tip="Fill in both ranges, the pot, the stack and the rake"
        )
        self.game_button = button(
            "Edit game…", self.edit_game, role="quiet", tip="Stakes, straddle, rake and more"
        )
        self.charts_button = button(
            "Charts…", self.show_charts, role="quiet", tip="See or edit the preflop charts"
        )
        self.library_button = button(
            "Library…", self.show_library, role="quiet", tip="Solve more flops, share packs"
        )
        self.message = Message()
        choices = (
            self.game,
            label("You", "muted"),
            self.user,
            label("against", "muted"),
            self.opponent,
            self.pot,
        )
        more = (self.game_button, self.charts_button, self.library_button)
        self.setLayout(column(row(*choices, self.fill_button, None, *more), self.message, spacing=4))
        self.game.activated.connect(self._change_game)
        self.user.activated.connect(lambda: self._change_seat(self.user, self.opponent))
        self.opponent.activated.connect(lambda: self._change_seat(self.opponent, self.user))
        self.pot.activated.connect(self.fill)
        context.profiles.switched.connect(self._load_games)
        self._load_games(context.settings.get("picker.game", ""))
        self._recall()

    def scenario(self) -> Scenario:
        book = UserCharts(self._context.profiles.profile).book()
        return make_scenario(self._game, self.user.value, self.opponent.value, self.pot.value, book)

    def fill(self) -> None:
        with told_in(self.message):
            scenario = self.scenario()
            self.chosen.emit(scenario)
            self._context.settings.set("picker.game", self.game.value)
            self._context.settings.set("picker.choices", [box.value.name for box in self._boxes])
            story = scenario_story(scenario, self._context.display.unit.at(scenario.game.big_blind))
            source = "Your chart against the live pool's." if scenario.live else "From the online charts."
            self.message.tell(f"{story} Ranges are approximate. {scenario.note or source}", "caption")

    def edit_game(self) -> GameDialog:
        dialog = GameDialog(self._context.profiles, self._game, self)
        dialog.changed.connect(self._use_game)
        dialog.open()
        return dialog

    def show_charts(self) -> ChartsDialog:
        key = nearest_key(ChartKey(style_for(self._game.live, True), Facing.UNOPENED, self.user.value))
        dialog = ChartsDialog(self._context.profiles, key, self)
        dialog.playbook_button.clicked.connect(lambda: self._show_playbook(dialog))
        dialog.open()
        return dialog

    def _show_playbook(self, charts: ChartsDialog) -> None:
        PlaybookDialog(self._context.profiles, self._context.tasks, self._context.compiler, charts).open()

    def show_library(self) -> LibraryDialog:
        try:
            scenario = self.scenario()
        except InputError:
            scenario = None
        dialog = LibraryDialog(self._context, scenario, self)
        dialog.open()
        return dialog

    @property
    def _game(self) -> CashGame:
        return self._games[self.game.currentIndex()]

    @property
    def _boxes(self) -> tuple[ValueBox[Seat] | ValueBox[PotType], ...]:
        return self.user, self.opponent, self.pot

    def _recall(self) -> None:
        """The choices that last filled in the form, if this game has those seats."""
        saved: list[object] = self._context.settings.get("picker.choices", [])
        pairs = zip(self._boxes, saved, strict=False)
        places = [at for box, name in pairs for at, value in enumerate(box.values) if value.name == name]
        if len(places) == len(self._boxes):
            for box, at in zip(self._boxes, places, strict=True):
                box.setCurrentIndex(at)

    def _load_games(self, chosen: str = "") -> None:
        with told_in(self.message):
            self._games = UserGames(self._context.profiles.profile).games()
        self.game.offer({game.id: game.name for game in self._games}, chosen)
        self._offer_seats()

    def _offer_seats(self) -> None:
        seats = self._game.seats
        names, tips = {seat: str(seat) for seat in seats}, {seat: seat.place.capitalize() for seat in seats}
        kept = bool(self.user.values) and {self.user.value, self.opponent.value} <= set(seats)
        self.user.offer(names, None if kept else Seat.BTN, tips)
        self.opponent.offer(names, None if kept else Seat.BB, tips)

    def _use_game(self, chosen: str) -> None:
        self._load_games(chosen)
        self.fill()

    def _change_game(self) -> None:
        self._offer_seats()
        self.fill()

    def _change_seat(self, changed: ValueBox[Seat], other: ValueBox[Seat]) -> None:
        """Whoever sat there moves to the button or the big blind."""
        if changed.value is other.value:
            other.setCurrentIndex(other.values.index(Seat.BB if changed.value is Seat.BTN else Seat.BTN))
        self.fill()
