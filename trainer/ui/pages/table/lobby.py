"""Where a seat is taken, and earlier nights are listed."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from trainer.formats.amounts import parse_amount
from trainer.play.night.guests import open_night
from trainer.play.night.records import FEWEST_SEATS, MOST_SEATS, Night, check_buy_in
from trainer.poker.money import money_text
from trainer.poker.sizes import amount_text, round_to_chip
from trainer.store.overview import load_goal
from trainer.store.preflop import UserGames
from trainer.strategies.preflop.games import CashGame
from trainer.study.attempt import local_now
from trainer.study.drill.table_picture import FACE_DOWN, SeatPicture, TablePicture
from trainer.ui.context import Context
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import Panel, Segmented, button, column, describe, label, page_layout, row
from trainer.ui.widgets.dialogs import told_in
from trainer.ui.widgets.felt import Felt
from trainer.ui.widgets.fields import titled
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.pools.button import PoolButton
from trainer.ui.widgets.task_bar import TaskBar
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.actions import sentence

STEPS = (
    ("Watch", "The opponents are a model of real players. Each has a hidden style."),
    ("Play", "F folds, C checks or calls, and you can type any amount. Hopeless hands are folded for you."),
    ("Review", "A coach grades every decision by what you could have seen, and tells luck from skill."),
)
_HEADINGS = (Heading("Night"), Heading("Game"), Heading("Hands", 70), Heading("Result", 90))


class Lobby(QWidget):
    seated = Signal(object)  # a new Night
    opened = Signal(object)  # an earlier one

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._nights: dict[str, Night] = {}
        self.game: ValueBox[CashGame] = ValueBox("Game", "The blinds and the rake. Games are edited in Build")
        self.seats = Segmented({count: str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}, "Seats")
        self.buy_in = describe(QLineEdit(), "Buy-in", "What you sit down with, and top up to")
        tip = "Now and then the first player puts in a third blind, as people do in Las Vegas"
        self.straddlers = describe(QCheckBox("Some players straddle"), "Some players straddle", tip)
        self.sit_button = button("Take a seat", self._sit, role="primary", tip="Start a night. Key: Enter")
        self.message, self.progress, self._rake = (
            Message(),
            TaskBar(context.tasks, stacked=True),
            label(role="caption"),
        )
        self.felt, self.list = Felt(), BarTable("Earlier nights", 26)
        self._lay_out()
        self.game.activated.connect(self._take_game)
        self.seats.chosen.connect(self._preview)
        self.buy_in.returnPressed.connect(self._sit)
        self.list.chosen.connect(lambda id: self.opened.emit(self._nights[id]))
        self.progress.changed.connect(lambda: self.sit_button.setEnabled(not self.progress.active))

    def _lay_out(self) -> None:
        form, context = Panel("Tonight’s game"), self._context
        self.sit_button.setMinimumHeight(46)
        self.sit_button.setAutoDefault(True)
        self.setFocusProxy(self.sit_button)
        pools = PoolButton(context.profiles, context.tasks, context.compiler)
        sizes = row(titled(self.seats), (titled(self.buy_in), 1), spacing=12)
        parts = column(titled(self.game), self._rake, spacing=3), sizes, pools, self.straddlers
        form.body.addLayout(column(*parts, self.message, self.progress, self.sit_button, spacing=12))
        self._earlier = Panel("Earlier nights")
        self._earlier.body.addWidget(self.list, 1)
        self._steps = Panel("How a night goes")
        for name, text in STEPS:
            self._steps.body.addLayout(
                column(label(name, "strong"), label(text, "muted", wrap=True), spacing=1)
            )
        self._steps.body.addStretch(1)
        layout = page_layout(self, "Table", "Play a night against people like those you will meet")
        side = column(form, (self._earlier, 1), (self._steps, 1), spacing=12)
        layout.addLayout(row((self.felt, 100), (side, 56), spacing=16), 1)

    def refresh(self, nights: list[Night], problem: str = "") -> None:
        profiles, unit = self._context.profiles, self._context.display.unit
        with told_in(self.message):
            games, first = UserGames(profiles.profile).games(), not self.game.values
            wanted = nights[0].game.id if nights else load_goal(profiles.profile).game
            usual = next((game for game in games if game.id == wanted and first), None)
            self.game.offer({game: game.name for game in games}, usual)
            self._take_game() if first else self._preview()
            if problem:
                self.message.tell(sentence(problem))
        self._nights = {night.id: night for night in nights}
        rows = []
        for night in nights:
            won = unit.at(night.game.big_blind).text(night.won, signed=True)
            day = f"{night.started.day} {night.started:%b %H:%M}" if night.ended else "Still seated"
            cells = [BarCell(text) for text in (day, night.game.name, str(night.hands), won)]
            rows.append(BarRow(night.id, cells, "Open its review" if night.ended else "Go back to the table"))
        self.list.show_rows(_HEADINGS, rows)
        self._earlier.setVisible(bool(rows))
        self._steps.setVisible(not rows)

    def _take_game(self) -> None:
        game = self.game.value
        self.seats.set_value(min(max(game.players, FEWEST_SEATS), MOST_SEATS))
        self.buy_in.setText(f"${amount_text(game.stack)}")
        self._preview()

    def _preview(self) -> None:
        game = self.game.value
        cap = f", up to {money_text(game.rake.cap)}" if game.rake.cap < float("inf") else ""
        straddle = f" A straddle of {money_text(game.straddle)} in every hand." * bool(game.straddle)
        self._rake.setText(
            (f"Rake {100 * game.rake.rate:g}%{cap}." if game.rake.rate else "No rake.") + straddle
        )
        self.straddlers.setVisible(not game.straddle)
        others = (SeatPicture(name="Stranger", stack="?", cards=FACE_DOWN),) * (self.seats.value - 1)
        blinds = money_text(game.small_blind + game.big_blind + game.straddle)
        self.felt.show_table(TablePicture(places=(SeatPicture(name=""), *others), pot=blinds))

    def _sit(self) -> None:
        if self.progress.active or not self.game.values:
            return
        with told_in(self.message):
            game = self.game.value
            stack = round_to_chip(parse_amount(self.buy_in.text(), "the buy-in"), game.chip)
            check_buy_in(game, stack)
            game = replace(game, players=self.seats.value, stack=stack)
            pool, straddlers = self._context.profiles.pool, self.straddlers.isChecked()
            self.seated.emit(open_night(game, pool, local_now(), straddlers=straddlers))
