"""The sliders, read-outs and bars that labs are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from trainer.ui import theme
from trainer.ui.widgets.basics import Item, column, describe, holding, label, row
from trainer.ui.widgets.plot import Plot

SIDE_WIDTH = 360


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # so that the page scrolls


class Dial(QWidget):
    """A slider over a list of values, with its name and its value above it."""

    def __init__(
        self,
        name: str,
        values: Iterable[float],
        start: float,
        write: Callable[[float], str],
        on_change: Callable[[], object],
        tip: str = "",
    ) -> None:
        super().__init__()
        self._values, self._write, self._on_change = list(values), write, on_change
        self._text = label(role="strong")
        how = "Drag it, or use the arrow keys"
        self.slider = describe(_Slider(Qt.Orientation.Horizontal), name, f"{tip or name}. {how}")
        self.slider.setPageStep(2)
        self.slider.setMaximum(len(self._values) - 1)
        self.set_value(start)
        self._text.setText(write(self.value))
        self.slider.valueChanged.connect(self._moved)
        self.setLayout(column(row(label(name, "muted"), None, self._text), self.slider, spacing=2))

    @property
    def value(self) -> float:
        return self._values[self.slider.value()]

    def set_value(self, value: float) -> None:
        """Moves to the nearest of the values."""
        self.slider.setValue(self._values.index(min(self._values, key=lambda each: abs(each - value))))

    def limit(self, most: float) -> None:
        self.slider.setMaximum(max(1, sum(value <= most for value in self._values)) - 1)

    def _moved(self) -> None:
        self._text.setText(self._write(self.value))
        self._on_change()


class Figures(QWidget):
    """Large numbers side by side, each over its caption."""

    def __init__(self, *captions: str) -> None:
        super().__init__()
        self._numbers = {caption: label("–", "title") for caption in captions}
        cells = (
            (column(number, label(caption, "caption", wrap=True), None, spacing=0), 1)
            for caption, number in self._numbers.items()
        )
        self.setLayout(row(*cells, spacing=12))

    @property
    def texts(self) -> list[str]:
        return [number.text() for number in self._numbers.values()]

    def set_texts(self, *texts: str) -> None:
        for (caption, number), text in zip(self._numbers.items(), texts, strict=True):
            number.setText(text)
            number.setAccessibleName(f"{caption}: {text}")


@dataclass(frozen=True, slots=True)
class SplitBar:
    name: str
    parts: Sequence[tuple[str, QColor, float]]  # each with its word, and its share of the bar

    def __str__(self) -> str:
        shares = (f"{word} {share:.0%}" for word, _, share in self.parts if share >= 0.005)
        return f"{self.name}: {', '.join(shares) or 'never here'}"


class MixBars(QWidget):
    """A bar for each row, split into coloured parts that are named where there is room."""

    ROW = 25

    def __init__(self, name: str, rows: int = 0, keyed: bool = False) -> None:
        """If `keyed`, a legend for the first bar stands above it."""
        super().__init__()
        self._keyed = keyed
        self.mixes: Sequence[SplitBar] = ()
        self.setAccessibleName(name)
        self.setFixedHeight((rows + keyed) * self.ROW)

    def set_mixes(self, mixes: Sequence[SplitBar]) -> None:
        self.mixes = mixes
        self.setFixedHeight((len(mixes) + self._keyed) * self.ROW)
        describe(self, self.accessibleName(), "\n".join(map(str, mixes)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(12))
            left = max(
                (painter.fontMetrics().horizontalAdvance(mix.name) + 10 for mix in self.mixes), default=0
            )
            for number, mix in enumerate(self.mixes, self._keyed):
                box = QRectF(0, number * self.ROW, self.width(), self.ROW - 3)
                painter.setPen(theme.colors().text)
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, mix.name)
                _paint_parts(painter, box.adjusted(left, 0, 0, 0), mix)
            if self._keyed and self.mixes:
                _paint_key(painter, QRectF(0, 0, self.width(), self.ROW - 3), self.mixes[0])


def _paint_key(painter: QPainter, box: QRectF, mix: SplitBar) -> None:
    painter.setPen(theme.colors().muted)
    for word, color, _ in mix.parts:
        painter.fillRect(QRectF(box.left(), box.center().y() - 5, 10, 10), color)
        painter.drawText(box.adjusted(15, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, word)
        box.adjust(painter.fontMetrics().horizontalAdvance(word) + 27, 0, 0, 0)


def _paint_parts(painter: QPainter, bar: QRectF, mix: SplitBar) -> None:
    painter.fillRect(bar, QColor(theme.colors().raised))
    left = bar.left()
    for word, color, share in mix.parts:
        part = QRectF(left, bar.top(), share * bar.width(), bar.height())
        painter.fillRect(part, color)
        texts = (f"{word} {share:.0%}", f"{share:.0%}")
        fitting = (text for text in texts if painter.fontMetrics().horizontalAdvance(text) + 4 < part.width())
        painter.setPen(theme.text_on(color))
        painter.drawText(part, Qt.AlignmentFlag.AlignCenter, next(fitting, ""))
        left = part.right()


def side(*items: Item) -> QWidget:
    """The column of controls that stands beside a plot or a grid."""
    return holding(column(*items, None, spacing=12), SIDE_WIDTH)


def lab_plot(name: str, x_label: str, y_label: str, height: int = 350) -> Plot:
    plot = Plot(name, x_label, y_label)
    plot.setFixedHeight(height)
    return plot


def show_percents(plot: Plot, lowest: int) -> None:
    """Runs the upright axis to 100, with room above for the legend."""
    plot.setYRange(lowest, 100 + (100 - lowest) / 6, padding=0)
    plot.getAxis("left").setTicks([[(tick, str(tick)) for tick in range(0, 101, 20)]])


def mark(plot: Plot, x: float, y: float) -> None:
    """A dot for where the controls stand."""
    plot.line([x], [y], theme.colors().text, dots=True).setSymbolSize(11)
