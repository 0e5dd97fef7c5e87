"""The lessons, and their labs, as tiles to choose from."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from trainer.study.course.lessons import Lesson, lessons, next_lesson
from trainer.study.course.steps import steps_of
from trainer.ui import theme
from trainer.ui.widgets.basics import ElidedLabel, Panel, button, column, describe, label, row, scrolling

COLUMNS = 3


class Tile(QPushButton):
    def __init__(self, title: str, text: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self.note = label(role="caption")
        about = label(text, "muted", wrap=True)
        self._inside = column(
            row((ElidedLabel(title, "strong"), 1), self.note), about, None, spacing=3, margin=12
        )
        self.setLayout(self._inside)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: on_click())
        describe(self, title).setAccessibleDescription(text)

    def sizeHint(self) -> QSize:
        return QSize(300, self._inside.totalHeightForWidth(theme.zoomed(300)))


class Contents(QWidget):
    chosen = Signal(str)  # a lesson's id

    def __init__(self) -> None:
        super().__init__()
        self._next = lessons()[0]
        self.tiles = {
            each.id: Tile(f"{number}. {each.title}", each.summary, partial(self.chosen.emit, each.id))
            for number, each in enumerate(lessons(), 1)
        }
        self.count, self.title, self.summary = (
            label(role="caption"),
            label(role="heading"),
            label(role="muted"),
        )
        self.go_on = button("Start", self._go_on, role="primary", tip="Open this lesson")
        banner = Panel()
        banner.body.addLayout(row(column(self.count, self.title, self.summary, spacing=2), None, self.go_on))
        shelves = _shelves((each, self.tiles[each.id]) for each in lessons())
        self.setLayout(column(banner, (shelves, 1), spacing=4))
        self.setFocusProxy(self.go_on)

    def show_done(self, done: Collection[str], places: Mapping[str, int]) -> None:
        for each in lessons():
            note, length = self.tiles[each.id].note, f"{each.minutes_in_all} min"
            note.setText("Done" if each.id in done else f"Optional, {length}" if each.optional else length)
            if step := places.get(each.id):
                note.setText("Drill to pass" if step + 1 >= len(steps_of(each.id)) else f"At step {step + 1}")
            theme.set_role(note, "good" if each.id in done else "caption")
        count, coming = sum(each.id in done for each in lessons()), next_lesson(done)
        self._next = coming or lessons()[0]
        self.count.setText(f"{count} of {len(lessons())} lessons done" if count else "Start here")
        self.title.setText(coming.title if coming else "You have finished the course")
        self.summary.setText(
            coming.summary if coming else "Come back to any lesson or lab whenever you like."
        )
        self.go_on.setText(
            "Read it again" if coming is None else "Continue" if count or coming.id in places else "Start"
        )

    def _go_on(self) -> None:
        self.chosen.emit(self._next.id)


class LabList(QWidget):
    chosen = Signal(str, int)  # a lesson's id, and the step that has the lab

    def __init__(self) -> None:
        super().__init__()
        self.tiles = [
            (each, Tile(step.title, each.title, partial(self.chosen.emit, each.id, number)))
            for each in lessons()
            for number, step in enumerate(steps_of(each.id))
            if step.labs
        ]
        self.setLayout(column(_shelves(self.tiles)))


def _shelves(tiles: Iterable[tuple[Lesson, Tile]]) -> QWidget:
    """A grid for each part of the course."""
    layout = column()
    layout.setContentsMargins(0, 0, 4, 0)
    for part, members in groupby(tiles, lambda pair: pair[0].part):
        grid = QGridLayout()
        for number, (_, tile) in enumerate(members):
            grid.addWidget(tile, *divmod(number, COLUMNS))
        for number in range(COLUMNS):
            grid.setColumnStretch(number, 1)
        layout.addSpacing(8)
        layout.addWidget(label(part, "heading"))
        layout.addLayout(grid)
    layout.addStretch(1)
    return scrolling(layout)
