"""The drawn table, for two to ten players."""

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from trainer.study.drill.table_picture import SeatPicture, TablePicture
from trainer.ui import theme
from trainer.ui.widgets.basics import plain_tip
from trainer.ui.widgets.cards import ASPECT, card_name, paint_card
from trainer.ui.widgets.felt_layout import (
    CARD_GAP,
    HEIGHT,
    WIDEST,
    FeltLayout,
    SeatBoxes,
    felt_layout,
    narrowest,
)

MOTION_MS = 170
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Felt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table: TablePicture | None = None
        self._before: TablePicture | None = None  # what the motion starts from
        self._cloth: tuple[object, QPixmap] | None = None
        self._motion = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=MOTION_MS)
        self._motion.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._motion.valueChanged.connect(self.update)
        self.setAccessibleName("The table")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_table(self, table: TablePicture | None, *, moving: bool = False) -> None:
        """With `moving`, new chips and cards slide into place."""
        self._before, self.table = self.table if moving else None, table
        self._motion.stop()
        if self._before and table and len(self._before.places) == len(table.places):
            self._motion.start()
        self.setAccessibleDescription(_spoken(table) if table else "")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(360, 270)

    def placed(self) -> tuple[FeltLayout, QTransform]:
        """The boxes on the canvas, and where the canvas lies in the widget."""
        players = len(self.table.places) if self.table else 2
        widest = WIDEST if players > 2 else 680.0
        width = min(max(HEIGHT * self.width() / max(self.height(), 1), narrowest(players)), widest)
        scale = min(self.width() / width, self.height() / HEIGHT)
        corner = (self.width() - scale * width) / 2, (self.height() - scale * HEIGHT) / 2
        return felt_layout(width, players), QTransform(scale, 0, 0, scale, *corner)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.table:
            layout, onto = self.placed()
            for place, boxes in zip(self.table.places, layout.seats, strict=True):
                if onto.mapRect(boxes.cards | boxes.note).contains(event.pos()):
                    QToolTip.showText(event.globalPos(), plain_tip(place.tip), self)
                    return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        (layout, onto), table = self.placed(), self.table
        running = self._motion.state() is QVariantAnimation.State.Running
        before, done = (self._before, self._motion.currentValue()) if running else (table, 1.0)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth_for(layout.felt, onto))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(onto)
            if table and before:
                _paint_middle(painter, layout, table, before, done)
                for place, boxes in zip(table.places, layout.seats, strict=True):
                    _paint_seat(painter, place, boxes)
                for place, was, boxes in zip(table.places, before.places, layout.seats, strict=True):
                    start = layout.pot if place.won else boxes.plate
                    way = 0.0 if (place.said, place.bet) == (was.said, was.bet) else 1 - done
                    box = boxes.chips.translated((start.center() - boxes.chips.center()) * way)
                    _paint_chips(painter, place, box, _lean(boxes))

    def _cloth_for(self, felt: QRectF, onto: QTransform) -> QPixmap:
        """The gradient costs more than all the rest, so it is drawn once."""
        ratio = self.devicePixelRatioF()
        key = self.size(), ratio, felt, theme.colors().name
        if self._cloth is None or self._cloth[0] != key:
            cloth = QPixmap(self.size() * ratio)
            cloth.setDevicePixelRatio(ratio)
            cloth.fill(Qt.GlobalColor.transparent)
            with QPainter(cloth) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(onto)
                _paint_cloth(painter, felt)
            self._cloth = key, cloth
        return self._cloth[1]


def _paint_cloth(painter: QPainter, felt: QRectF) -> None:
    palette, radius = theme.colors(), felt.height() * 0.46
    glow = QRadialGradient(felt.center(), felt.width() * 0.55)
    glow.setColorAt(0, theme.mix(palette.felt, "white", 0.09 if palette.dark else 0.35))
    glow.setColorAt(1, theme.mix(palette.felt, "black", 0.18 if palette.dark else 0.04))
    painter.setPen(QPen(QColor(palette.border), 1))
    painter.setBrush(QColor(palette.raised))
    painter.drawRoundedRect(felt.adjusted(-12, -12, 12, 12), radius + 12, radius + 12)
    painter.setBrush(glow)
    painter.drawRoundedRect(felt, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.mix(palette.felt, palette.text, 0.08), 1))
    painter.drawRoundedRect(felt.adjusted(16, 16, -16, -16), radius - 16, radius - 16)


def _paint_middle(
    painter: QPainter, layout: FeltLayout, table: TablePicture, before: TablePicture, done: float
) -> None:
    palette, board = theme.colors(), layout.board
    width = board.height() * ASPECT
    for slot in range(5):
        box = QRectF(board.left() + slot * (width + CARD_GAP), board.top(), width, board.height())
        if slot < len(table.board):
            way = 0.0 if slot < len(before.board) else 1 - done
            painter.setOpacity(1 - way)
            paint_card(painter, box.translated(0, -14 * way), table.board[slot])
            painter.setOpacity(1)
        else:
            painter.setPen(QPen(theme.mix(palette.felt, palette.text, 0.16), 1.2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 7, 7)
    _paint_pill(painter, layout.pot, f"Pot {table.pot}", 17)
    _write(painter, layout.pots, table.pots, 13, QColor(palette.text), bold=True)


def _paint_seat(painter: QPainter, place: SeatPicture, boxes: SeatBoxes) -> None:
    palette, plate = theme.colors(), boxes.plate
    hidden, width = None in place.cards, boxes.cards.height() * ASPECT
    for at, card in enumerate(place.cards):
        box = QRectF(boxes.cards.left() + at * (width + 3), boxes.cards.top(), width, boxes.cards.height())
        paint_card(painter, box.translated(0, 0.4 * box.height() * hidden), card)
    edge = palette.good if place.won else palette.accent if place.to_act else palette.border
    style = Qt.PenStyle.SolidLine if place.name else Qt.PenStyle.DashLine
    painter.setPen(QPen(QColor(edge), 2.5 if place.to_act or place.won else 1, style))
    painter.setBrush(QColor(palette.surface if place.cards else palette.window))
    painter.drawRoundedRect(plate, 10, 10)
    faint, half = theme.mix(palette.window, palette.muted, 0.7), plate.height() / 2
    ink = QColor(palette.text) if place.cards else faint
    if place.name:
        _write(painter, plate.adjusted(5, 3, -5, -half), place.name, 12, ink)
        _write(painter, plate.adjusted(5, half - 2, -5, -3), place.stack, 14, ink, bold=bool(place.cards))
    else:
        _write(painter, plate, "Seat open", 12, faint)
    if place.note:
        _paint_pill(painter, boxes.note, place.note, 10, ink=ink if not place.cards else None, quiet=True)
    if place.dealer:
        painter.setPen(QPen(QColor(0, 0, 0, 90), 1))
        painter.setBrush(QColor("white"))
        painter.drawEllipse(boxes.button)
        _write(painter, boxes.button, "D", 12, theme.text_on(QColor("white")), bold=True)


def _lean(boxes: SeatBoxes) -> int:
    """Chips beside a plate keep close to it: -1 if it is to their left, 1 to their right."""
    return (boxes.plate.left() >= boxes.chips.right()) - (boxes.plate.right() <= boxes.chips.left())


def _paint_chips(painter: QPainter, place: SeatPicture, box: QRectF, lean: int) -> None:
    if text := f"{place.said} {place.bet}".strip():
        palette = theme.colors()
        plain = QColor(palette.good if place.won else palette.muted)
        chip = plain if place.move is None else theme.move_color(place.move)
        _paint_pill(
            painter, box, text, 13, chip if place.bet else None, plain if place.won else None, lean=lean
        )


def _paint_pill(
    painter: QPainter,
    room: QRectF,
    text: str,
    pixels: int,
    chip: QColor | None = None,
    ink: QColor | None = None,
    quiet: bool = False,
    lean: int = 0,
) -> None:
    """As wide as its text needs, in the middle of the room or leaning to one side."""
    palette, left, right = theme.colors(), 25 if chip else 5 if quiet else 11, 5 if quiet else 10
    font = _fitted(text, pixels, not quiet, room.width() - left - right)
    spare = (room.width() - left - right - QFontMetricsF(font).horizontalAdvance(text)) / 2
    box = room.adjusted(spare, 0, -spare, 0).translated(lean * spare, 0)
    painter.setPen(Qt.PenStyle.NoPen)
    shade = QColor(0, 0, 0, 110) if palette.dark else QColor(255, 255, 255, 210)
    painter.setBrush(QColor(palette.window) if quiet else shade)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    if chip:
        middle = QPointF(box.left() + 12, box.center().y())
        painter.setBrush(chip)
        painter.drawEllipse(middle, 8, 8)
        painter.setPen(QPen(QColor(255, 255, 255, 210), 1.6, Qt.PenStyle.DotLine))
        painter.drawEllipse(middle, 5.6, 5.6)
    painter.setFont(font)
    painter.setPen(ink or QColor(palette.muted if quiet else palette.text))
    painter.drawText(box.adjusted(left - right, 0, 0, 0), _CENTRED, text)


def _write(painter: QPainter, box: QRectF, text: str, pixels: int, ink: QColor, bold: bool = False) -> None:
    painter.setFont(_fitted(text, pixels, bold, box.width()))
    painter.setPen(ink)
    painter.drawText(box, _CENTRED, text)


def _fitted(text: str, pixels: int, bold: bool, width: float) -> QFont:
    """Smaller, if the text would not fit."""
    font = theme.font(14, bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that it scales evenly
    for size in range(pixels, 0, -1):
        font.setPixelSize(size)
        if QFontMetricsF(font).horizontalAdvance(text) <= width:
            break
    return font


def _spoken(table: TablePicture) -> str:
    parts = [f"Pot {table.pot}", table.pots, f"Board: {', '.join(map(card_name, table.board)) or 'none'}"]
    for place in filter(lambda place: place.cards, table.places):
        cards = " and ".join(card_name(card) for card in place.cards if card is not None)
        parts.append(
            ", ".join(filter(None, (place.name, cards, place.stack, f"{place.said} {place.bet}".strip())))
        )
    return ". ".join(filter(None, parts))
