"""The drawn table."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.poker.cards import Card
from trainer.study.drill.table_picture import SeatPicture, TablePicture
from trainer.ui import theme
from trainer.ui.widgets.cards import ASPECT, card_name, paint_card

# Everything is laid out on a canvas of this size, which is then scaled to the widget.
WIDTH, HEIGHT = 560.0, 430.0
FELT = QRectF(24, 66, 512, 290)
BOARD_CARD, OWN_CARD, OTHER_CARD, RING_CARD = 78.0, 84.0, 56.0, 34.0
_CENTRED = Qt.AlignmentFlag.AlignCenter


class TableView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table: TablePicture | None = None
        self.setAccessibleName("The table")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_table(self, table: TablePicture | None) -> None:
        self.table = table
        self.setAccessibleDescription(_spoken(table) if table else "")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(360, 270)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - scale * WIDTH) / 2, (self.height() - scale * HEIGHT) / 2)
            painter.scale(scale, scale)
            _paint_felt(painter)
            if self.table:
                _paint_middle(painter, self.table)
                if len(self.table.places) == 2:
                    _paint_heads_up(painter, *self.table.places)
                else:
                    _paint_ring(painter, self.table.places)


def _paint_felt(painter: QPainter) -> None:
    palette, radius = theme.colors(), FELT.height() / 2
    glow = QRadialGradient(FELT.center(), FELT.width() * 0.55)
    glow.setColorAt(0, theme.mix(palette.felt, "white", 0.09 if palette.dark else 0.35))
    glow.setColorAt(1, theme.mix(palette.felt, "black", 0.18 if palette.dark else 0.04))
    painter.setPen(QPen(QColor(palette.border), 1))
    painter.setBrush(QColor(palette.raised))
    painter.drawRoundedRect(FELT.adjusted(-11, -11, 11, 11), radius + 11, radius + 11)
    painter.setBrush(glow)
    painter.drawRoundedRect(FELT, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.mix(palette.felt, palette.text, 0.10), 1))
    painter.drawRoundedRect(FELT.adjusted(16, 16, -16, -16), radius - 16, radius - 16)


def _paint_middle(painter: QPainter, table: TablePicture) -> None:
    palette, middle = theme.colors(), FELT.center()
    width, gap = BOARD_CARD * ASPECT, 6
    for slot in range(5 if table.board else 0):
        box = QRectF(middle.x() + (slot - 2.5) * (width + gap) + gap / 2, middle.y() - 32, width, BOARD_CARD)
        if slot < len(table.board):
            paint_card(painter, box, table.board[slot])
        else:
            painter.setPen(QPen(theme.mix(palette.felt, palette.text, 0.16), 1.2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 7, 7)
    _pill(painter, middle - QPointF(0, 53 if table.board else 8), f"Pot {table.pot}", 16)


def _paint_heads_up(painter: QPainter, mine: SeatPicture, theirs: SeatPicture) -> None:
    x = FELT.center().x()
    _paint_place(painter, theirs, QPointF(x, FELT.top() + 6), OTHER_CARD, 156)
    _paint_wager(painter, theirs, QPointF(x, FELT.top() + 52))
    _paint_place(painter, mine, QPointF(x, FELT.bottom() + 48), OWN_CARD, 156)
    _paint_wager(painter, mine, QPointF(x, FELT.center().y() + 69))


def _paint_ring(painter: QPainter, places: tuple[SeatPicture, ...]) -> None:
    for at, place in enumerate(places):
        angle = math.pi / 2 + 2 * math.pi * at / len(places)
        # A squarer curve than an ellipse, to follow the rail.
        x, y = (math.copysign(abs(part) ** 0.8, part) for part in (math.cos(angle), math.sin(angle)))
        if at:
            _paint_place(painter, place, FELT.center() + QPointF(238 * x, 152 * y + 4), RING_CARD, 72)
        else:
            _paint_place(painter, place, QPointF(FELT.center().x(), FELT.bottom() + 48), OWN_CARD, 120)
        _paint_wager(painter, place, FELT.center() + QPointF(142 * x, (84 if y < 0 else 68) * y))


def _paint_place(
    painter: QPainter, place: SeatPicture, centre: QPointF, card_height: float, width: float
) -> None:
    """A name plate, with the cards standing behind it."""
    palette, height = theme.colors(), 42 if width > 100 else 36
    plate = QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
    tucked = 0.25 * card_height if None in place.cards else -3
    _paint_cards(painter, place.cards, QPointF(centre.x(), plate.top() + tucked), card_height)
    painter.setPen(QPen(QColor(palette.accent if place.to_act else palette.border), 1 + place.to_act))
    painter.setBrush(QColor(palette.surface if place.cards else palette.window))
    painter.drawRoundedRect(plate, 10, 10)
    faint = theme.mix(palette.window, palette.muted, 0.75)
    painter.setFont(theme.font(12))
    painter.setPen(QColor(palette.muted) if place.cards else faint)
    lower = place.stack if place.cards else "folded"
    painter.drawText(plate.adjusted(0, 3, 0, -height / 2 if lower else -3), _CENTRED, place.name)
    painter.setFont(theme.font(14 if width > 100 else 12, bold=bool(place.cards)))
    painter.setPen(QColor(palette.text) if place.cards else faint)
    painter.drawText(plate.adjusted(0, height / 2 - 2, 0, -3), _CENTRED, lower)
    if place.dealer:
        _paint_button(
            painter, QPointF(plate.right() + (16 if width > 100 else -2), plate.top() + (width > 100) * 21)
        )


def _paint_cards(painter: QPainter, cards: tuple[Card | None, ...], foot: QPointF, height: float) -> None:
    width = height * ASPECT
    for at, card in enumerate(cards):
        paint_card(
            painter, QRectF(foot.x() + (at - 1) * (width + 4) + 2, foot.y() - height, width, height), card
        )


def _paint_button(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(QPen(QColor(0, 0, 0, 90), 1))
    painter.setBrush(QColor("white"))
    painter.drawEllipse(centre, 10, 10)
    painter.setPen(theme.text_on(QColor("white")))
    painter.setFont(theme.font(12, bold=True))
    painter.drawText(QRectF(centre.x() - 10, centre.y() - 10, 20, 20), _CENTRED, "D")


def _paint_wager(painter: QPainter, place: SeatPicture, centre: QPointF) -> None:
    if text := f"{place.said} {place.bet}".strip():
        chip = QColor(theme.colors().muted) if place.move is None else theme.move_color(place.move)
        _pill(painter, centre, text, 13, chip)


def _pill(painter: QPainter, centre: QPointF, text: str, pixels: int, chip: QColor | None = None) -> None:
    palette, font = theme.colors(), theme.font(pixels, bold=True)
    width, height = QFontMetricsF(font).horizontalAdvance(text) + (38 if chip else 26), pixels + 11
    box = QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 95) if palette.dark else QColor(255, 255, 255, 200))
    painter.drawRoundedRect(box, height / 2, height / 2)
    if chip:
        middle = QPointF(box.left() + 13, centre.y())
        painter.setBrush(chip)
        painter.drawEllipse(middle, 8, 8)
        painter.setPen(QPen(QColor(255, 255, 255, 210), 1.6, Qt.PenStyle.DotLine))
        painter.drawEllipse(middle, 5.6, 5.6)
    painter.setFont(font)
    painter.setPen(QColor(palette.text))
    painter.drawText(box.adjusted(18 if chip else 0, 0, 0, 0), _CENTRED, text)


def _spoken(table: TablePicture) -> str:
    parts = [f"Pot {table.pot}", f"Board: {', '.join(map(card_name, table.board)) or 'none'}"]
    for place in filter(lambda place: place.cards, table.places):
        cards = " and ".join(card_name(card) for card in place.cards if card is not None)
        parts.append(
            ", ".join(filter(None, (place.name, cards, place.stack, f"{place.said} {place.bet}".strip())))
        )
    return ". ".join(parts)
