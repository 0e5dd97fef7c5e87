"""A field for a date, with a calendar in the theme's colours."""

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QDateEdit, QToolButton

from trainer.ui import theme


def date_box(layout: str) -> QDateEdit:
    box = QDateEdit(QDate.currentDate())
    box.setDisplayFormat(layout)
    box.setCalendarPopup(True)
    _restyle(box.calendarWidget())
    return box


def _restyle(calendar: QCalendarWidget) -> None:
    """Qt's own has red weekends and black arrows, and no room for the theme's padding."""
    colors = theme.colors()
    for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
        calendar.setWeekdayTextFormat(day, QTextCharFormat())
    for name, arrow in (("prevmonth", "←"), ("nextmonth", "→")):
        if turn := calendar.findChild(QToolButton, f"qt_calendar_{name}"):
            turn.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            turn.setText(arrow)
    calendar.setStyleSheet(
        f"#qt_calendar_navigationbar {{ background: {colors.raised}; }}"
        "QToolButton { border: none; } QToolButton::menu-indicator { image: none; }"
        "QAbstractItemView { border-radius: 0; }"
    )
    calendar.setMinimumSize(276, 240)
