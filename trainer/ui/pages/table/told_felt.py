"""The felt with the story of the hand under it."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from trainer.play.night.hand_in_play import HandInPlay, Settlement, all_in_showdown, seen_by_hero
from trainer.study.drill.hand_picture import hand_picture
from trainer.study.drill.table_picture import TablePicture
from trainer.ui import theme
from trainer.ui.widgets.basics import column, plain_tip
from trainer.ui.widgets.felt import Felt
from trainer.wording.units import Unit

LINES = 3


def live_picture(playing: HandInPlay, settlement: Settlement | None, unit: Unit) -> TablePicture:
    """With only the cards that the user can see."""
    hand, table = playing.hand, playing.table
    shown = settlement.shown if settlement else table.left if all_in_showdown(hand, table) else ()
    return hand_picture(seen_by_hero(hand, shown), unit, named=True, settlement=settlement)


class ToldFelt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.felt, self.story = Felt(), QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self._told: Sequence[tuple[str, str]] = ()
        self.story.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.story.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column((self.felt, 1), self.story, spacing=2))

    def show_table(self, picture: TablePicture, *, moving: bool = False) -> None:
        self.felt.show_table(picture, moving=moving)
        self._told = picture.history
        self.story.setToolTip(plain_tip("\n".join(f"{name}: {text}" for name, text in self._told)))
        self._tell()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._tell()

    def _tell(self) -> None:
        """What came first gives way, where there is no room for all of it."""
        story, muted = self.story, theme.colors().muted
        story.setFixedHeight(room := LINES * story.fontMetrics().lineSpacing() + 4)
        parts = [
            f"<span style='color:{muted}'>{name}</span> {html.escape(text)}" for name, text in self._told
        ]
        story.setText("<br>".join(parts))
        while parts and story.heightForWidth(self.width()) > room:
            story.setText(" &nbsp; ".join(parts))
            del parts[0]
