"""The blinds and the table of a live hand, remembered from one hand to the next."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from trainer.formats.amounts import parse_amount
from trainer.play.hand_entry import live_rake
from trainer.poker.played.stakes import Stakes
from trainer.poker.seats import Seat
from trainer.poker.sizes import amount_text
from trainer.store.preflop import UserGames
from trainer.store.settings import Settings
from trainer.ui.profile_session import ProfileSession
from trainer.ui.widgets.basics import describe, label, row


class StakesBar(QWidget):
    changed = Signal()

    def __init__(self, session: ProfileSession, settings: Settings) -> None:
        super().__init__()
        self._session, self._settings = session, settings
        self.small = _amount_box(settings.get("hands.small_blind", "1"), "Small blind")
        self.big = _amount_box(settings.get("hands.big_blind", "2"), "Big blind")
        self.straddle = _amount_box("", "Straddle")
        self.straddle.setPlaceholderText("none")
        self.players = describe(QSpinBox(minimum=2, maximum=len(Seat)), "Players", "How many were dealt in")
        self.players.setValue(min(settings.get("hands.players", len(Seat)), len(Seat)))
        self.straddler = describe(QComboBox(), "Straddler", "Who posted the straddle")
        self.straddler.addItems(["under the gun", "on the button"])
        blinds = (label("Blinds $", "muted"), self.small, label("/", "muted"), self.big)
        others = (label("  Players", "muted"), self.players, label("  Straddle $", "muted"), self.straddle)
        self.setLayout(row(*blinds, *others, self.straddler, None, spacing=6))
        for box in (self.small, self.big, self.straddle):
            box.textEdited.connect(self.changed)
        self.players.valueChanged.connect(self.changed)
        self.straddler.activated.connect(self.changed)

    def stakes(self) -> Stakes:
        """Raises InputError."""
        big_blind = parse_amount(self.big.text(), "the big blind")
        games = UserGames(self._session.profile).games()
        return Stakes(
            small_blind=parse_amount(self.small.text(), "the small blind"),
            big_blind=big_blind,
            players=self.players.value(),
            straddle=parse_amount(self.straddle.text().strip() or "0", "the straddle"),
            button_straddles=self.straddler.currentIndex() == 1,
            rake=live_rake(games, big_blind),
        )

    def show_stakes(self, stakes: Stakes) -> None:
        self.small.setText(amount_text(stakes.small_blind))
        self.big.setText(amount_text(stakes.big_blind))
        self.straddle.setText(amount_text(stakes.straddle) if stakes.straddle else "")
        self.straddler.setCurrentIndex(int(stakes.button_straddles))
        self.players.setValue(stakes.players)

    def remember(self) -> None:
        self._settings.set("hands.small_blind", self.small.text())
        self._settings.set("hands.big_blind", self.big.text())
        self._settings.set("hands.players", self.players.value())


def _amount_box(text: str, name: str) -> QLineEdit:
    box = describe(QLineEdit(text, maxLength=12), name, f"{name}, in dollars")
    box.setFixedWidth(56)
    return box
