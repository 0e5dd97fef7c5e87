"""Draws the sheet, alike on the screen, on paper and in a PDF. It reads in black and white too."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES
from trainer.strategies.preflop.charts import APPROXIMATE, Chart
from trainer.study.progress.sheet import FOOTNOTE, Sheet
from trainer.ui import theme

# The page is laid out in these units, and scaled to whatever it is drawn on.
WIDTH, HEIGHT = 1500, 2000
_GAP, _CHARTS_ACROSS, _CHARTS_TOP, _TITLE_HEIGHT = 24, 4, 108, 34
_CHART = (WIDTH - (_CHARTS_ACROSS - 1) * _GAP) / _CHARTS_ACROSS
_PITCH = _CHART + _TITLE_HEIGHT + 10
_INK, _FAINT, _RULE = QColor("#14171f"), QColor("#6b7280"), QColor("#cfd3dc")
_FILLS = {Move.RAISE: QColor("#a92b33"), Move.CALL: QColor("#b5e3c8")}
_LEFT, _CENTRE = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter, Qt.AlignmentFlag.AlignCenter

DrawingStep = Callable[[QPainter], None]


def pdf_of(sheet: Sheet, paper: QPageSize) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Trip sheet")
    writer.setPageSize(paper)
    print_sheet(sheet, writer)
    return bytes(buffer.data().data())


def print_sheet(sheet: Sheet, device: QPagedPaintDevice) -> None:
    device.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(device):
        raise InputError("the printer could not be started: try saving a PDF instead")
    with painter:
        paint_sheet(painter, QRectF(0, 0, device.width(), device.height()), sheet)


def paint_sheet(painter: QPainter, box: QRectF, sheet: Sheet) -> None:
    for part in parts_of(sheet):
        paint_part(painter, box, part)


def parts_of(sheet: Sheet) -> list[DrawingStep]:
    """The words, and then each chart: the whole takes too long to draw in one turn of the window."""
    return [
        partial(_header, sheet=sheet),
        partial(_sections, sheet=sheet),
        *(partial(_titled_chart, sheet=sheet, number=number) for number in range(len(sheet.charts))),
    ]


def paint_part(painter: QPainter, box: QRectF, part: DrawingStep) -> None:
    scale = min(box.width() / WIDTH, box.height() / HEIGHT)
    painter.save()
    painter.translate(box.x() + (box.width() - scale * WIDTH) / 2, box.y())
    painter.scale(scale, scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    part(painter)
    painter.restore()


def _titled_chart(painter: QPainter, sheet: Sheet, number: int) -> None:
    (title, chart, arriving), (down, across) = sheet.charts[number], divmod(number, _CHARTS_ACROSS)
    x, y = across * (_CHART + _GAP), _CHARTS_TOP + down * _PITCH
    _text(painter, QRectF(x, y, _CHART + _GAP, _TITLE_HEIGHT), title, 19, bold=True)
    _chart(painter, x, y + _TITLE_HEIGHT, chart, arriving)


def _sections(painter: QPainter, sheet: Sheet) -> None:
    top, half = _CHARTS_TOP + 3 * _PITCH + 14, WIDTH / 2 - _GAP
    right, lower = WIDTH - half, top + 280
    _section(painter, QRectF(0, top, half, 280), "Sizes", sheet.sizes)
    _section(painter, QRectF(right, top, half, 280), "Three formulas", ())
    _table(painter, QRectF(right, top + 52, half, 190), sheet.formulas)
    _section(painter, QRectF(0, lower, half, HEIGHT - lower), "At each decision", sheet.routine)
    _section(painter, QRectF(right, lower, half, HEIGHT - lower), "Your leaks", sheet.leaks)
    _text(
        painter, QRectF(0, HEIGHT - 48, WIDTH, 48), FOOTNOTE, 17, color=_FAINT, flags=Qt.TextFlag.TextWordWrap
    )


def _text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    *,
    bold: bool = False,
    color: QColor = _INK,
    flags: int = _LEFT,
) -> QRectF:
    """Returns the room that the text took."""
    font = theme.font(size, bold)
    font.setHintingPreference(font.HintingPreference.PreferNoHinting)  # or lines would break by the scale
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(box, int(flags), text)
    return painter.boundingRect(box, int(flags), text)


def _header(painter: QPainter, sheet: Sheet) -> None:
    title = _text(painter, QRectF(0, 0, WIDTH, 56), "Trip sheet", 42, bold=True)
    rest = QRectF(title.right() + _GAP, 0, WIDTH - title.right() - _GAP, 56)
    at_right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
    _text(painter, rest, f"{sheet.game} · {sheet.profile}", 24, flags=at_right)
    x = 0.0
    for name, fill in (
        ("Raise", _FILLS[Move.RAISE]),
        ("Call or check", _FILLS[Move.CALL]),
        ("Fold", QColor("white")),
    ):
        painter.setPen(QPen(_RULE, 1))
        painter.setBrush(fill)
        painter.drawRect(QRectF(x, 69, 22, 22))
        x = _text(painter, QRectF(x + 30, 64, 200, 32), name, 19).right() + 22
    note = f"Suited hands lie above the diagonal. {APPROXIMATE}"
    _text(painter, QRectF(x, 64, WIDTH - x, 32), note, 17, color=_FAINT, flags=at_right)


def _chart(painter: QPainter, left: float, top: float, chart: Chart, arriving: Sequence[bool]) -> None:
    side, gets_here = _CHART / 13, np.array(arriving)
    for cell, combos in enumerate(CELL_COMBOS):
        box = QRectF(left + cell % 13 * side, top + cell // 13 * side, side, side)
        if gets_here[combos].any():
            raises, calls = (float(chart.of(move).weights[combos].mean()) for move in _FILLS)
            painter.fillRect(QRectF(box.x(), box.y(), side * (raises + calls), side), _FILLS[Move.CALL])
            # A hand that raises only sometimes gets a strip, so that its name stays readable.
            strip = box if raises > 0.99 else QRectF(box.x(), box.bottom() - 6, side * raises, 6)
            painter.fillRect(strip, _FILLS[Move.RAISE])
            ink = QColor("white") if raises > 0.99 else _INK if raises + calls else _FAINT
            _text(painter, box, CELL_NAMES[cell][:2], 14, bold=raises + calls > 0, color=ink, flags=_CENTRE)
        painter.setPen(QPen(_RULE, 0.8))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)


def _section(painter: QPainter, box: QRectF, title: str, lines: Sequence[str]) -> None:
    _text(painter, QRectF(box.x(), box.y(), box.width(), 38), title, 26, bold=True)
    painter.fillRect(QRectF(box.x(), box.y() + 40, box.width(), 2), _INK)
    y = box.y() + 54
    for line in lines:
        room = QRectF(box.x(), y, box.width(), box.bottom() - y)
        y = _text(painter, room, line, 22, flags=Qt.TextFlag.TextWordWrap).bottom() + 10


def _table(painter: QPainter, box: QRectF, rows: Sequence[Sequence[str]]) -> None:
    height, first = box.height() / len(rows), 0.45 * box.width()
    for number, (name, *cells) in enumerate(rows):
        y, width = box.y() + number * height, (box.width() - first) / len(cells)
        _text(painter, QRectF(box.x(), y, first, height), name, 20, bold=not number)
        for at, cell in enumerate(cells):
            place = QRectF(box.x() + first + at * width, y, width, height)
            _text(painter, place, cell, 20 if number else 18, bold=not number, flags=_CENTRE)
        painter.fillRect(QRectF(box.x(), y + height, box.width(), 1), _RULE)
