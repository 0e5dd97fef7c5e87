"""Bars: each action's frequency and EV, a strategy as one stacked bar, and a drill's run of grades."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.study.grading import Verdict
from trainer.ui import theme
from trainer.ui.widgets.basics import describe, smooth_painter
from trainer.wording.actions import percent

ROW, HEADER, BAR = 25, 18, 8
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True, slots=True, kw_only=True)
class Bar:
    """One row. `second` is an EV, or another frequency, and is drawn against the largest of its column."""

    label: str
    color: QColor
    frequency: float
    second: float | None = None
    second_text: str = ""
    right: bool | None = None
    chosen: bool = False


class ActionBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Bar] = ()
        self._titles, self._scale = ("", ""), 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_rows(
        self, rows: Sequence[Bar], titles: tuple[str, str], *, scale: float = 0.0, tip: str = ""
    ) -> None:
        """`scale` is the least value that fills a bar of the second column."""
        self.rows, self._titles, self._scale = rows, titles, scale
        describe(
            self, "; ".join(f"{bar.label}: {percent(bar.frequency)} {bar.second_text}" for bar in rows), tip
        )
        self.setVisible(bool(rows))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(320, round(self._zoom * (HEADER + ROW * len(self.rows))))

    @property
    def _zoom(self) -> float:
        return max(1.0, self.font().pixelSize() / theme.BODY_PIXELS)

    def _text_width(self, text: str) -> float:
        return self.fontMetrics().horizontalAdvance(text) / self._zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        labels = 44 + max((self._text_width(bar.label) for bar in self.rows), default=0)
        titles = list(filter(None, self._titles))  # a column without one is left out
        width = (self.width() / self._zoom - labels - 8) / max(len(titles), 1)
        with smooth_painter(self) as painter:
            painter.scale(self._zoom, self._zoom)
            painter.setFont(theme.font(11))
            painter.setPen(QColor(theme.colors().muted))
            for at, title in enumerate(titles):
                painter.drawText(QRectF(labels + at * (width + 8), 0, width, HEADER - 2), _LEFT, title)
            for at, bar in enumerate(self.rows):
                box = QRectF(0, HEADER + at * ROW, self.width() / self._zoom, ROW - 1)
                self._paint_label(painter, bar, box)
                first = QRectF(labels, box.top(), width - 8, box.height())
                if self._titles[0]:
                    _paint_value(painter, first, (0, bar.frequency), bar.color, percent(bar.frequency), 44)
                if bar.second is not None:
                    self._paint_second(painter, bar, first.translated((width + 8) * bool(self._titles[0]), 0))

    def _paint_label(self, painter: QPainter, bar: Bar, box: QRectF) -> None:
        palette = theme.colors()
        if bar.chosen:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.mix(palette.surface, palette.accent, 0.16))
            painter.drawRoundedRect(box, 6, 6)
        if bar.right is not None:
            paint_mark(painter, QPointF(14, box.center().y()), bar.right, strong=bar.right or bar.chosen)
        painter.setFont(theme.font(13))
        painter.setPen(QColor(palette.text))
        painter.drawText(box.adjusted(0 if bar.right is None else 28, 0, 0, 0), _LEFT, bar.label)

    def _paint_second(self, painter: QPainter, bar: Bar, box: QRectF) -> None:
        values = [row.second or 0.0 for row in self.rows]
        low, high = min(0.0, *values), max(self._scale, *values, 1e-9)
        ends = sorted(((0 - low) / (high - low), ((bar.second or 0.0) - low) / (high - low)))
        room = 10 + max(self._text_width(row.second_text) for row in self.rows)
        color = QColor(theme.colors().bad if (bar.second or 0) < 0 else theme.colors().muted)
        _paint_value(painter, box, (ends[0], ends[1]), color, bar.second_text, room)


def _paint_value(
    painter: QPainter, box: QRectF, span: tuple[float, float], color: QColor, text: str, room: float
) -> None:
    track = QRectF(box.left(), box.center().y() - BAR / 2, box.width() - room, BAR)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.mix(theme.colors().surface, theme.colors().border, 0.7))
    painter.drawRoundedRect(track, BAR / 2, BAR / 2)
    painter.setBrush(color)
    filled = track.adjusted(span[0] * track.width(), 0, (span[1] - 1) * track.width(), 0)
    painter.drawRoundedRect(filled, BAR / 2, BAR / 2)
    painter.setPen(QColor(theme.colors().text))
    painter.drawText(box, _RIGHT, text.replace("under ", "<").replace("over ", ">"))


def paint_mark(painter: QPainter, at: QPointF, right: bool, *, strong: bool = True) -> None:
    """A tick or a cross, drawn so that it needs no font."""
    palette = theme.colors()
    color = (
        QColor(palette.good if right else palette.bad)
        if strong
        else theme.mix(palette.surface, palette.muted, 0.5)
    )
    painter.setPen(QPen(color, 2, c=Qt.PenCapStyle.RoundCap))
    strokes = ((-5, 0, -1.5, 4), (-1.5, 4, 5, -4)) if right else ((-4, -4, 4, 4), (-4, 4, 4, -4))
    for x1, y1, x2, y2 in strokes:
        painter.drawLine(at + QPointF(x1, y1), at + QPointF(x2, y2))


class MixBar(QWidget):
    """Shares side by side, with a word on top, and a tick or cross after it if there is a verdict."""

    def __init__(self, height: int = 20) -> None:
        super().__init__()
        self.parts: Sequence[tuple[QColor, float]] = ()
        self.text, self._right = "", False
        self._marked = False
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_parts(
        self, parts: Sequence[tuple[QColor, float]], text: str = "", right: bool | None = None
    ) -> None:
        self.parts, self.text, self._right, self._marked = parts, text, bool(right), right is not None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, outline = QRectF(0, 0, self.width() - 24 * self._marked, self.height()), QPainterPath()
        outline.addRoundedRect(box, 5, 5)
        with smooth_painter(self) as painter:
            if self._marked:
                paint_mark(painter, QPointF(self.width() - 11, box.center().y()), self._right)
            painter.fillPath(outline, QColor(theme.colors().raised))
            left = 0.0
            for color, share in self.parts:
                painter.setClipRect(QRectF(round(left), 0, share * box.width() + 0.5, box.height()))
                painter.fillPath(outline, color)
                left += share * box.width()
            painter.setClipping(False)
            painter.setFont(theme.font(12, bold=True))
            painter.setPen(theme.text_on(self.parts[0][0]) if self.parts else QColor(theme.colors().muted))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text)


class Marks(QWidget):
    """A drill's latest grades. A wrong answer's mark is taller, so that colour is not the only sign."""

    def __init__(self) -> None:
        super().__init__()
        self._marks: Sequence[Verdict] = ()
        self._places = 0
        self.setMinimumSize(120, 20)
        self.setAccessibleName("Grades so far")

    def show_marks(self, marks: Sequence[Verdict], places: int) -> None:
        self._marks, self._places = marks, max(places, len(marks))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        places = min(self._places, self.width() // 8)
        step, shown = min(16.0, self.width() / max(places, 1)), self._marks[-places:]
        with smooth_painter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            for at in range(places):
                mark = shown[at] if at < len(shown) else None
                height = 6 if mark in (None, Verdict.CORRECT) else 14
                painter.setBrush(theme.grade_color(mark) if mark else QColor(theme.colors().border))
                left = self.width() - (places - at) * step
                painter.drawRoundedRect(
                    QRectF(left, (self.height() - height) / 2, step - 3, height), 2.5, 2.5
                )
