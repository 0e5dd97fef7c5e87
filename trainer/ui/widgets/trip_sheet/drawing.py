"""Draws the sheet, alike on the screen, on paper and in a PDF. It reads in black and white too."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from trainer.poker.errors import InputError
from trainer.study.progress.sheet import Block, Sheet
from trainer.ui import theme

# The page is laid out in these units, and scaled to whatever it is drawn on.
WIDTH, HEIGHT = 1500, 2000
SIZES = range(26, 7, -1)  # of the text: the largest that fits is taken
_GAP, _TOP, _FOOT, _PAD = 36, 66, 50, 3
_INK, _FAINT, _BAND = QColor("#14171f"), QColor("#5b6270"), QColor("#eef0f4")
_WRAP = int(Qt.TextFlag.TextWordWrap)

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
    """A block at a time: the whole takes too long to draw in one turn of the window."""
    size, places = layout_of(sheet)
    blocks = zip((sheet.charts, *sheet.blocks), places, strict=True)
    return [
        partial(_frame, sheet=sheet),
        *(partial(_block, block=block, box=box, size=size) for block, box in blocks),
    ]


def layout_of(sheet: Sheet) -> tuple[int, list[QRectF]]:
    """The size of the text, and the places: the charts across the page, and the rest in two columns."""
    fitting = bisect_left(
        SIZES, True, key=lambda size: max(box.bottom() for box in _places(sheet, size)) <= HEIGHT - _FOOT
    )
    size = SIZES[min(fitting, len(SIZES) - 1)]
    return size, _places(sheet, size)


def paint_part(painter: QPainter, box: QRectF, part: DrawingStep) -> None:
    scale = min(box.width() / WIDTH, box.height() / HEIGHT)
    painter.save()
    painter.translate(box.x() + (box.width() - scale * WIDTH) / 2, box.y())
    painter.scale(scale, scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    part(painter)
    painter.restore()


def _places(sheet: Sheet, size: int) -> list[QRectF]:
    half = (WIDTH - _GAP) / 2
    places = [QRectF(0, _TOP, WIDTH, _height(sheet.charts, WIDTH, size))]
    heights = [_height(block, half, size) for block in sheet.blocks]
    split = min(range(len(heights) + 1), key=lambda at: max(sum(heights[:at]), sum(heights[at:])))
    for left, column in ((0.0, heights[:split]), (WIDTH - half, heights[split:])):
        tops = accumulate(column, initial=places[0].bottom())
        places += [QRectF(left, top, half, height) for top, height in zip(tops, column, strict=False)]
    return places


def _font(size: float, bold: bool = False) -> QFont:
    font = theme.font(size, bold)
    font.setHintingPreference(font.HintingPreference.PreferNoHinting)  # or lines would break by the scale
    return font


def _cells(block: Block, cells: Sequence[str], width: float) -> list[tuple[float, float, str, bool]]:
    """Each one's left edge, width and text, and whether it is bold. A lone cell takes the whole row."""
    shares = block.shares if len(cells) > 1 else (1.0,)
    placed = zip(accumulate(shares, initial=0.0), shares, cells, strict=False)
    return [
        (left * width, share * width - 5 * _PAD, text, not left and len(cells) > 1)
        for left, share, text in placed
    ]


def _row_height(block: Block, cells: Sequence[str], width: float, size: int) -> float:
    boxes = (
        QFontMetricsF(_font(size, bold)).boundingRect(QRectF(0, 0, room, HEIGHT), _WRAP, text)
        for _, room, text, bold in _cells(block, cells, width)
    )
    return max(box.height() for box in boxes) + _PAD


def _height(block: Block, width: float, size: int) -> float:
    return 2.5 * size + sum(_row_height(block, cells, width, size) for cells in block.rows)


def _text(
    painter: QPainter, box: QRectF, text: str, font: QFont, color: QColor = _INK, flags: int = _WRAP
) -> None:
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(box, flags, text)


def _frame(painter: QPainter, sheet: Sheet) -> None:
    _text(painter, QRectF(0, 0, WIDTH, _TOP), "Trip sheet", _font(42, bold=True))
    right = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    _text(painter, QRectF(300, 0, WIDTH - 300, 56), f"{sheet.game} · {sheet.profile}", _font(24), flags=right)
    _text(painter, QRectF(0, HEIGHT - _FOOT, WIDTH, _FOOT), sheet.footnote, _font(17), _FAINT)


def _block(painter: QPainter, block: Block, box: QRectF, size: int) -> None:
    headings = _cells(block, block.headings, box.width())
    for left, room, text, _ in headings:
        _text(painter, QRectF(box.x() + left, box.y(), room, 2 * size), text, _font(1.15 * size, bold=True))
    painter.fillRect(QRectF(box.x(), box.y() + 1.55 * size, box.width(), 2), _INK)
    top = box.y() + 1.8 * size
    for number, cells in enumerate(block.rows):
        height = _row_height(block, cells, box.width(), size)
        if len(headings) > 1 and len(cells) > 1 and number % 2:
            painter.fillRect(QRectF(box.x(), top - 1, box.width(), height), _BAND)
        for left, room, text, bold in _cells(block, cells, box.width()):
            _text(painter, QRectF(box.x() + left, top, room, height + size), text, _font(size, bold))
        top += height
