"""The form for one real session."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QCompleter, QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from trainer.poker.errors import InputError
from trainer.poker.sizes import amount_text
from trainer.study.trip import RoomVisit, typed_amounts
from trainer.ui.notices import error_text
from trainer.ui.widgets.basics import button, column, describe, row
from trainer.ui.widgets.date_box import date_box
from trainer.ui.widgets.dialogs import Dialog
from trainer.ui.widgets.fields import Fields, titled
from trainer.ui.widgets.value_box import ValueBox

Game = tuple[str, float]  # its name, and its big blind
_AMOUNTS = ("hours", "bought", "cashed")


class VisitDialog(Dialog):
    """Stays open, with what was typed, until `take` accepts the session. `hands` has titles by id."""

    def __init__(
        self,
        visit: RoomVisit | None,
        earlier: Sequence[RoomVisit],
        games: Sequence[Game],
        hands: Mapping[str, str],
        take: Callable[[RoomVisit], object],
        parent: QWidget,
    ) -> None:
        super().__init__("Edit the session" if visit else "Log a session", parent)
        self._visit, self._take = visit, take
        self.day = describe(date_box("d MMM yyyy"), "Date", "The day it started")
        self.game: ValueBox[Game] = ValueBox("Game", "Other games are added in Build")
        self.fields = fields = Fields()
        room = fields.add_text("room", "Room", "Where you played", "Card room")
        room.setCompleter(rooms := QCompleter(sorted({each.room for each in earlier}), self))
        rooms.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        amounts = (
            fields.add_text("hours", "Hours", "Such as 3.5 or 3:30", "3:30"),
            fields.add_text("bought", "In", "All that you bought, such as 200 + 100", "200 + 100"),
            fields.add_text("cashed", "Out", "What you cashed out", "0"),
        )
        first = row(titled(self.day), (titled(room), 1), titled(self.game))
        fields.setLayout(column(first, row(*map(titled, amounts)), fields.message))
        self.notes = describe(
            QPlainTextEdit(tabChangesFocus=True), "Notes", "The table, the players, your mood"
        )
        self.hands = describe(QListWidget(), "Hands from this session", "Those entered on the Hands page")
        self.save_button = button("Save", self._save, role="primary", tip="Keep this session")
        self.save_button.setDefault(True)
        buttons = row(None, button("Cancel", self.reject, tip="Change nothing"), self.save_button)
        linking = QWidget()
        linking.setLayout(titled(self.hands))
        self.setLayout(column(fields, titled(self.notes), linking, buttons, spacing=10, margin=18))
        linking.setVisible(bool(hands))
        self.resize(560, 460 if hands else 300)
        self._fill(visit or (earlier[-1] if earlier else None), games, hands)
        (amounts[0] if earlier else room).setFocus()

    def _fill(self, like: RoomVisit | None, games: Sequence[Game], hands: Mapping[str, str]) -> None:
        """A new session starts with the room and the game of the last."""
        visit, own = self._visit, [(like.game, like.big_blind)] if like else []
        self.game.offer({game: game[0] for game in (*games, *own)}, own[0] if own else None)
        texts = {name: amount_text(round(getattr(visit, name), 2)) if visit else "" for name in _AMOUNTS}
        self.fields.set_texts(texts | {"room": like.room if like else ""})
        if visit:
            self.day.setDate(QDate(visit.day.year, visit.day.month, visit.day.day))
            self.notes.setPlainText(visit.notes)
        for id, title in hands.items():
            item = QListWidgetItem(title, self.hands)
            item.setData(Qt.ItemDataRole.UserRole, id)
            linked = visit is not None and id in visit.hands
            item.setCheckState(Qt.CheckState.Checked if linked else Qt.CheckState.Unchecked)

    def _save(self) -> None:
        texts, day, (game, big_blind) = self.fields.texts(), self.day.date(), self.game.value
        items = map(self.hands.item, range(self.hands.count()))
        linked = [
            each.data(Qt.ItemDataRole.UserRole)
            for each in items
            if each.checkState() is Qt.CheckState.Checked
        ]
        try:
            hours, bought, cashed = typed_amounts(texts)
            visit = RoomVisit(
                day=date(day.year(), day.month(), day.day()),
                room=texts["room"].strip(),
                game=game,
                big_blind=big_blind,
                hours=hours,
                bought=bought,
                cashed=cashed,
                notes=self.notes.toPlainText().strip(),
                hands=tuple(linked),
            )
            self._take(replace(visit, id=self._visit.id) if self._visit else visit)
        except InputError as error:
            self.fields.show_errors({error.field or "": error})
            self.fields.message.tell(error_text(error))
            return
        self.accept()
