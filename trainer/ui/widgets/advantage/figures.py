"""Figures for two players, each on its own side of a pair of bars."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from trainer.analysis.advantage.figures import Figure
from trainer.poker.actions import Player
from trainer.ui import theme
from trainer.ui.widgets.basics import plain_tip, smooth_painter
from trainer.wording.advantage import SEATS
from trainer.wording.units import DOLLARS, Unit

_HEAD, _ROW, _BAR = 18, 27, 5
_SIDES = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)


class FigureBars(QWidget):
    """OOP is on the left. A split is one bar in two colours; shares grow outward from the middle."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.figures: Sequence[Figure] = ()
        self.texts: list[list[str]] = []
        self._names: Sequence[str] = SEATS
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_figures(
        self, figures: Sequence[Figure], names: Sequence[str] = SEATS, unit: Unit = DOLLARS
    ) -> None:
        """With no names, there is no heading."""
        self.figures, self._names = figures, names
        self.texts = [[_text(figure, value, unit) for value in figure.values] for figure in figures]
        said = (f"{f.name}: {' against '.join(texts)}" for f, texts in zip(figures, self.texts, strict=True))
        self.setAccessibleDescription(". ".join(said))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(210, self._top(len(self.figures)))

    def minimumSizeHint(self) -> QSize:
        return QSize(150, self._top(len(self.figures)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setFont(theme.font(12, bold=True))
            for player, name in zip(Player, self._names if self.figures else (), strict=False):
                painter.setPen(theme.player_color(player))
                painter.drawText(QRectF(0, 0, self.width(), _HEAD), _SIDES[player], name)
            for at, figure in enumerate(self.figures):
                self._paint_row(painter, self._top(at), figure, self.texts[at])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            at = (event.pos().y() - self._top(0)) // _ROW
            tip = self.figures[at].meaning if 0 <= at < len(self.figures) else ""
            QToolTip.showText(event.globalPos(), plain_tip(tip), self)
            return True
        return super().event(event)

    def _top(self, row: int) -> int:
        return _HEAD * bool(self._names) + _ROW * row

    def _paint_row(self, painter: QPainter, top: int, figure: Figure, texts: list[str]) -> None:
        palette, line = theme.colors(), QRectF(0, top, self.width(), _ROW - _BAR - 5)
        painter.setFont(theme.font(11))
        painter.setPen(palette.muted)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, figure.name)
        painter.setFont(theme.font(12))
        painter.setPen(palette.text)
        for side, text in zip(_SIDES, texts, strict=True):
            painter.drawText(line, side | Qt.AlignmentFlag.AlignVCenter, text)
        painter.setPen(Qt.PenStyle.NoPen)
        colors = QColor(palette.raised), *map(theme.player_color, Player)
        for color, (start, end) in zip(colors, ((0.0, 1.0), *_spans(figure)), strict=True):
            painter.setBrush(color)
            bar = QRectF(start * self.width(), line.bottom() + 1, (end - start) * self.width(), _BAR)
            painter.drawRoundedRect(bar, 2, 2)


def _text(figure: Figure, value: float | None, unit: Unit) -> str:
    if value is None:
        return "–"
    return unit.text(value) if figure.kind == "chips" else f"{value:.{figure.places}%}"


def _spans(figure: Figure) -> tuple[tuple[float, float], ...]:
    left, right = (max(value or 0.0, 0.0) for value in figure.values)
    if figure.kind in ("split", "chips"):
        middle = left / (left + right) if left + right else 0.5
        return (0.0, middle), (middle, 1.0)
    scale = 0.25 if figure.kind == "ratio" else 0.5
    return (max(0.5 - scale * left, 0.0), 0.5), (0.5, min(0.5 + scale * right, 1.0))
