"""Editing a game: its stakes, stack, open size, straddle, dead money and rake."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.poker.errors import InputError
from trainer.store.preflop import UserGames
from trainer.strategies.preflop.games import AMOUNTS, CashGame, game_from_texts, game_texts, shipped_games
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import button, column, label, row
from trainer.ui.widgets.dialogs import Dialog, confirm, told_in
from trainer.ui.widgets.fields import Fields, titled

_TIPS = {
    "small_blind": "In dollars",
    "big_blind": "In dollars",
    "stack": "The smaller of the two stacks, before the blinds are posted",
    "open_size": "What the first raiser makes it. Three-bets and four-bets grow from it",
    "straddle": "A third blind, posted by the first seat, which then acts last",
    "dead_money": "Antes, and the chips of limpers who fold. Folded blinds are counted for you",
    "chip": "Bets round to this",
}
_OPPONENTS = {"true": "The live pool", "false": "Online charts"}


class GameDialog(Dialog):
    changed = Signal(str)  # the id of the game to show now

    def __init__(self, session: ProfileSession, game: CashGame, parent: QWidget | None = None) -> None:
        super().__init__("Edit the game", parent)
        self._session = session
        self._game = game
        self._shipped = next((each for each in shipped_games() if each.id == game.id), None)
        self.fields = self._make_fields()
        self.fields.set_texts(game_texts(game))
        self.save_button = button("Save", self._save, role="primary", tip="Keep these changes")
        self.save_button.setDefault(True)
        self.copy_button = button("Save as new", lambda: self._save(new=True), tip="Keep both games")
        if self._shipped:
            self.remove_button = button(
                "Reset", self._remove, role="quiet", tip="Go back to the shipped game"
            )
            self.remove_button.setEnabled(game != self._shipped)
        else:
            self.remove_button = button("Delete", self._ask_delete, role="danger", tip="Delete this game")
        about = "This changes what Build fills in. The solved library keeps the games that it was solved for."
        cancel = button("Cancel", self.reject, tip="Change nothing")
        buttons = row(self.remove_button, None, cancel, self.copy_button, self.save_button)
        heading = column(label("Edit the game", "heading"), label(about, "muted", wrap=True), spacing=4)
        self.setLayout(column(heading, self.fields, self.message, None, buttons, spacing=14, margin=18))
        self.resize(560, 0)

    def _make_fields(self) -> Fields:
        fields = Fields()
        controls = [
            fields.add_text("name", "Name", "As the list of games shows it"),
            fields.add_choice("players", "Players", "At the table", {str(n): str(n) for n in range(3, 10)}),
            fields.add_choice(
                "live", "Opponents play", "The pool limps and calls more, and raises less", _OPPONENTS
            ),
            *(fields.add_text(key, words.capitalize(), _TIPS[key]) for key, words in AMOUNTS.items()),
            fields.add_text("rake_percent", "Rake, %", "The house's share of the pot", "none"),
            fields.add_text("rake_cap", "Rake cap", "The most that the house takes, with any drop", "no cap"),
        ]
        grid = QGridLayout()
        grid.setSpacing(10)
        for number, control in enumerate(controls):
            grid.addLayout(titled(control), *divmod(number, 3))
            grid.setColumnStretch(number % 3, 1)
        fields.setLayout(column(grid, fields.message))
        return fields

    def _save(self, new: bool = False) -> None:
        self.fields.show_errors({})
        with told_in(self.message):
            games = UserGames(self._session.profile)
            try:
                game = game_from_texts(games.unused_id() if new else self._game.id, self.fields.texts())
                games.save(game)
            except InputError as error:
                if error.field not in self.fields.controls:
                    raise
                self.fields.show_errors({error.field: error})
                self.fields.controls[error.field].setFocus()
            else:
                self._finish(game.id)

    def _ask_delete(self) -> None:
        confirm(self, f"Delete the game {self._game.name}?", "Delete", self._remove)

    def _remove(self) -> None:
        with told_in(self.message):
            UserGames(self._session.profile).remove(self._game)
            self._finish(self._game.id)

    def _finish(self, shown: str) -> None:
        self.changed.emit(shown)
        self.accept()
