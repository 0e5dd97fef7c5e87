"""The table of a hand that is being entered: who is in, whose turn it is, and what they have."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trainer.play.hand_entry import EntryStage, HandEntry
from trainer.poker.cards import Board
from trainer.poker.money import money_text
from trainer.poker.played.stakes import Stakes
from trainer.ui import theme
from trainer.ui.widgets.cards import ASPECT, paint_card

_SEAT_WIDTH, _SEAT_HEIGHT, _MOST_HEIGHT = 92, 40, 340  # pixels
_CENTRED = Qt.AlignmentFlag.AlignCenter


class SeatsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entry = HandEntry(Stakes())
        self.setAccessibleName("The table")

    def minimumSizeHint(self) -> QSize:
        return QSize(520, 250)

    def show_entry(self, entry: HandEntry) -> None:
        self._entry = entry
        left = ", ".join(str(entry.seats[player]) for player in entry.table.left)
        self.setAccessibleDescription(f"Pot {money_text(entry.table.pot)}. Still in: {left}.")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        entry, middle = self._entry, QRectF(self.rect()).center()
        felt = QRectF(
            0, 0, self.width() - _SEAT_WIDTH - 4, min(self.height(), _MOST_HEIGHT) - _SEAT_HEIGHT - 4
        )
        felt.moveCenter(middle)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colors().border), 2))
            painter.setBrush(QColor(theme.colors().felt))
            painter.drawEllipse(felt)
            _paint_cards(painter, entry.hand.board, middle + QPointF(0, -8), 46)
            _paint_on_felt(painter, f"Pot {money_text(entry.table.pot)}", middle + QPointF(0, 28))
            for player in range(entry.stakes.players):
                # The user sits at the foot, and play goes clockwise.
                foot = -1 if entry.hero is None else entry.hero
                angle = math.tau * (player - foot) / entry.stakes.players
                offset = QPointF(-math.sin(angle) * felt.width() / 2, math.cos(angle) * felt.height() / 2)
                self._paint_seat(painter, player, middle + offset)
                if entry.table.bets[player]:
                    _paint_on_felt(painter, money_text(entry.table.bets[player]), middle + offset * 0.68)

    def _paint_seat(self, painter: QPainter, player: int, place: QPointF) -> None:
        entry, palette = self._entry, theme.colors()
        seated, playing = entry.hand.players[player], player in entry.table.left
        acting = entry.stage is EntryStage.ACTION and player == entry.table.actor
        box = QRectF(0, 0, _SEAT_WIDTH, _SEAT_HEIGHT)
        box.moveCenter(place)
        painter.setPen(QPen(QColor(palette.accent if acting else palette.border), 2 if acting else 1))
        painter.setBrush(QColor(palette.raised if playing else palette.window))
        painter.drawRoundedRect(box, 9, 9)
        painter.setPen(palette.text if playing else palette.muted)
        painter.setFont(theme.font(12, bold=playing))
        name = f"You, {seated.name}" if player == entry.hero else seated.name
        painter.drawText(box.adjusted(0, 3, 0, -_SEAT_HEIGHT / 2), _CENTRED, name)
        painter.setPen(palette.muted)
        painter.setFont(theme.font(11))
        behind = entry.table.behind[player]
        stack = "folded" if not playing else "~" * seated.rough + money_text(behind) if behind else "all-in"
        painter.drawText(box.adjusted(0, _SEAT_HEIGHT / 2, 0, -3), _CENTRED, stack)
        side = 1 if place.x() <= self.width() / 2 + 1 else -1
        _paint_cards(painter, seated.cards, place + QPointF(side * (_SEAT_WIDTH / 2 + 34), 0), _SEAT_HEIGHT)


def _paint_cards(painter: QPainter, cards: Board, middle: QPointF, height: float) -> None:
    step = height * ASPECT + 3
    for at, card in enumerate(cards):
        left = middle.x() + (at - len(cards) / 2) * step
        paint_card(painter, QRectF(left, middle.y() - height / 2, height * ASPECT, height), card)


def _paint_on_felt(painter: QPainter, text: str, middle: QPointF) -> None:
    painter.setPen(theme.text_on(QColor(theme.colors().felt)))
    painter.setFont(theme.font(12, bold=True))
    painter.drawText(QRectF(middle.x() - 80, middle.y() - 10, 160, 20), _CENTRED, text)
