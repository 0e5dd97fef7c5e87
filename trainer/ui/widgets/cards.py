"""Playing cards, drawn in a four-colour deck. The suits are shapes, so they need no font."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.poker.cards import RANKS, Card
from trainer.ui import theme
from trainer.ui.theme.palette import CARD_FACE, LIGHT
from trainer.ui.widgets.basics import smooth_painter

ASPECT = 0.72  # width over height
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_RANK_NAMES = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")


def card_name(card: Card) -> str:
    return f"{_RANK_NAMES[card >> 2]} of {SUIT_NAMES[card & 3]}"


@cache
def _suit_shape(suit: int) -> QPainterPath:
    """In a square from 0 to 100."""
    heart = QPainterPath(QPointF(50, 96))
    heart.cubicTo(36, 74, 3, 56, 3, 30)
    heart.cubicTo(3, 2, 42, -4, 50, 26)
    heart.cubicTo(58, -4, 97, 2, 97, 30)
    heart.cubicTo(97, 56, 64, 74, 50, 96)
    stem = QPainterPath(QPointF(47, 45))
    stem.quadTo(48, 86, 31, 99)
    stem.lineTo(69, 99)
    stem.quadTo(52, 86, 53, 45)
    if suit == 0:
        for x, y, radius in ((50, 24, 23), (24, 59, 23), (76, 59, 23), (50, 50, 13)):
            leaf = QPainterPath()
            leaf.addEllipse(QPointF(x, y), radius, radius)
            stem = stem.united(leaf)
        return stem
    if suit == 1:
        diamond = QPainterPath(QPointF(50, 0))
        for corners in ((68, 28, 90, 50), (68, 72, 50, 100), (32, 72, 10, 50), (32, 28, 50, 0)):
            diamond.quadTo(*corners)
        return diamond
    return heart if suit == 2 else QTransform(1, 0, 0, -0.9, 0, 87).map(heart).united(stem)


def paint_suit(painter: QPainter, box: QRectF, suit: int, color: QColor) -> None:
    placed = QTransform(box.width() / 100, 0, 0, box.height() / 100, box.x(), box.y())
    painter.fillPath(placed.map(_suit_shape(suit)), color)


def paint_card(painter: QPainter, box: QRectF, card: Card | None) -> None:
    """Draws a card, or its back for None."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    width, radius = box.width(), box.width() * 0.13
    painter.setPen(QPen(QColor(0, 0, 0, 60), 1))
    painter.setBrush(QColor(LIGHT.accent if card is None else CARD_FACE))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    if card is None:
        inset, pip = width * 0.1, width * 0.36
        painter.setPen(QPen(QColor(255, 255, 255, 90), 1))
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius / 2, radius / 2)
        middle = QRectF(box.center().x() - pip / 2, box.center().y() - pip / 2, pip, pip)
        paint_suit(painter, middle, 3, QColor(255, 255, 255, 110))
    else:
        ink, pip = theme.suit_color(card & 3, on_card=True), width * 0.5
        painter.setPen(ink)
        painter.setFont(theme.font(box.height() * 0.44, bold=True))
        corner = QRectF(box.x() + width * 0.11, box.y() + box.height() * 0.03, width, box.height() * 0.52)
        painter.drawText(corner, Qt.AlignmentFlag.AlignVCenter, RANKS[card >> 2])
        foot = QRectF(box.right() - pip - width * 0.11, box.bottom() - pip - width * 0.11, pip, pip)
        paint_suit(painter, foot, card & 3, ink)
    painter.restore()


class CardRow(QWidget):
    """Cards side by side. Up to `slots`, missing ones are drawn as empty places."""

    def __init__(self, cards: Iterable[Card | None] = (), height: int = 64, slots: int = 0) -> None:
        super().__init__()
        self._height, self._slots = height, slots
        self._width, self._gap = round(height * ASPECT), max(2, round(height * 0.08))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_cards(cards)

    def set_cards(self, cards: Iterable[Card | None]) -> None:
        self.cards = tuple(cards)
        names = ("a card face down" if card is None else card_name(card) for card in self.cards)
        self.setAccessibleName(", ".join(names) or "No cards")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        places = max(len(self.cards), self._slots)
        return QSize(max(0, places * (self._width + self._gap) - self._gap), self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setPen(QPen(QColor(theme.colors().border), 1.2, Qt.PenStyle.DashLine))
            for place in range(max(len(self.cards), self._slots)):
                box = QRectF(place * (self._width + self._gap), 0, self._width, self._height)
                if place < len(self.cards):
                    paint_card(painter, box, self.cards[place])
                else:
                    painter.drawRoundedRect(
                        box.adjusted(1, 1, -1, -1), box.width() * 0.13, box.width() * 0.13
                    )
