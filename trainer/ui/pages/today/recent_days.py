"""The minutes studied on each of the last days. Drawn by hand, since pyqtgraph would slow the launch."""

from datetime import date, timedelta

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from trainer.study.progress.plan import StudyPlan, time_text
from trainer.ui import theme
from trainer.ui.widgets.basics import describe, smooth_painter

DAYS = 14
_TEXT = 18  # pixels, above the bars and below


class RecentDays(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._minutes: dict[date, float] = {}
        self._target = 1.0
        self.setMinimumHeight(3 * _TEXT + 10)

    def show_plan(self, plan: StudyPlan) -> None:
        days = (plan.standing.today - timedelta(days=back) for back in reversed(range(DAYS)))
        self._minutes, self._target = {day: plan.standing.minutes_on(day) for day in days}, plan.budget.today
        lines = [f"{day:%a} {day.day}: {time_text(spent)}" for day, spent in self._minutes.items() if spent]
        describe(self, "Time studied by day", "\n".join(lines) or "No time studied in the last two weeks")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, pitch, floor = theme.colors(), self.width() / DAYS, self.height() - _TEXT
        scale = (floor - _TEXT - 6) / max([self._target, *self._minutes.values()])
        with smooth_painter(self) as painter:
            painter.setFont(theme.font(11))
            painter.setPen(QColor(colors.muted))
            top = QRectF(0, 0, self.width(), _TEXT)
            painter.drawText(top, Qt.AlignmentFlag.AlignLeft, "The last two weeks")
            painter.drawText(top, Qt.AlignmentFlag.AlignRight, f"aim: {time_text(self._target)} a day")
            for at, (day, spent) in enumerate(self._minutes.items()):
                painter.setPen(QColor(colors.text if at == DAYS - 1 else colors.muted))
                painter.drawText(
                    QRectF(at * pitch, floor, pitch, _TEXT), Qt.AlignmentFlag.AlignCenter, f"{day:%a}"[0]
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colors.accent if spent else colors.border))
                height = max(3.0, spent * scale)
                painter.drawRoundedRect(QRectF(at * pitch + 4, floor - height, pitch - 8, height), 3, 3)
            painter.setPen(QPen(QColor(colors.muted), 1, Qt.PenStyle.DotLine))
            painter.drawLine(
                QLineF(0, floor - self._target * scale, self.width(), floor - self._target * scale)
            )
