"""The rating with its margin, and the things to mend."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from trainer.study.course.lessons import Lesson
from trainer.study.progress.mending import Mend
from trainer.study.progress.rating import Rating
from trainer.study.progress.readiness import METHOD, READY, Readiness
from trainer.ui import theme
from trainer.ui.navigation import Navigator
from trainer.ui.widgets.basics import button, clear_layout, column, describe, label, row, smooth_painter


class RatingBar(QWidget):
    """From 0 to 100: the margin as a band, the rating as a dot, and a line at what counts as ready."""

    def __init__(self) -> None:
        super().__init__()
        self.rating: Rating | None = None
        self.setMinimumSize(120, 22)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_rating(self, rating: Rating | None) -> None:
        self.rating = rating
        describe(
            self, rating.text if rating else "Not rated", f"The band is the margin. The line is at {READY}"
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, middle = theme.colors(), self.height() / 2

        def place(value: float) -> float:
            return 8 + (self.width() - 16) * min(max(value, 0), 100) / 100

        with smooth_painter(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colors.border))
            painter.drawRoundedRect(QRectF(place(0), middle - 3, place(100) - place(0), 6), 3, 3)
            if rating := self.rating:
                ink = theme.heat(rating.value / (READY + 10))
                low, high = place(rating.value - rating.margin), place(rating.value + rating.margin)
                painter.setBrush(theme.mix(colors.surface, ink, 0.45))
                painter.drawRoundedRect(QRectF(low, middle - 5, high - low, 10), 5, 5)
                painter.setBrush(ink)
                painter.drawEllipse(QRectF(place(rating.value) - 7, middle - 7, 14, 14))
            painter.setPen(QPen(QColor(colors.muted), 1.5))
            painter.drawLine(round(place(READY)), 0, round(place(READY)), self.height())


class RatingView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.value, self.title = describe(label(role="big"), "", METHOD), label(role="heading")
        self.bar, self.remark = RatingBar(), label(role="muted", wrap=True)
        self.setLayout(
            column(row(self.value, self.title, None, spacing=14), self.bar, self.remark, spacing=4)
        )

    def show_readiness(self, readiness: Readiness) -> None:
        self.value.setText(readiness.rating.text)
        self.value.setVisible(readiness.rated)
        self.title.setText(readiness.title)
        self.bar.show_rating(readiness.rating if readiness.rated else None)
        self.remark.setText(readiness.remark)


class MendList(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._rows = navigator, column(spacing=8)
        self.buttons: list[QPushButton] = []
        self.setLayout(self._rows)

    def show_mends(self, mends: Sequence[Mend]) -> None:
        clear_layout(self._rows)
        self.buttons = []
        for mend in mends:
            page, verb = ("learn", "Lesson") if isinstance(mend.start, Lesson) else ("drill", "Drill")
            start = button(verb, partial(self._navigator.go, page, mend.start))
            words = column(
                label(mend.skill.label, "strong"), label(mend.why, "caption", wrap=True), spacing=0
            )
            self._rows.addLayout(row((words, 1), describe(start, f"{verb}: {mend.skill.label}"), spacing=10))
            self.buttons.append(start)
