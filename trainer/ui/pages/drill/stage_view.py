"""The left half of a running drill: the table, the action so far, the question and its buttons."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from trainer.study.drill.table_picture import TablePicture
from trainer.ui import theme
from trainer.ui.pages.drill.answer_bar import AnswerBar, AnswerButton, ShotClock
from trainer.ui.widgets.basics import column, label, row
from trainer.ui.widgets.felt import Felt


class StageView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table, self.answers, self.clock = Felt(), AnswerBar(), ShotClock()
        self.prompt, self.heading = label(role="heading", wrap=True), label(role="muted")
        self._title = label(role="muted")
        self._history, told = QGridLayout(), QWidget()
        self._lines: list[tuple[QLabel, QLabel]] = []
        self._history.setVerticalSpacing(1)
        self._history.setHorizontalSpacing(10)
        self._history.setColumnStretch(1, 1)
        self._history.setColumnMinimumWidth(0, 52)
        told.setLayout(column(None, self._history, spacing=0))
        self.prompt.setContentsMargins(0, 4, 0, 2)
        told.setMinimumHeight(4 * (self.fontMetrics().height() + 1))  # so that the table keeps its size
        self.setLayout(
            column(
                row(self._title, None, self.heading),
                (self.table, 1),
                told,
                self.prompt,
                self.clock,
                self.answers,
                spacing=6,
            )
        )

    def show_table(
        self, table: TablePicture | None, prompt: str, options: Sequence[AnswerButton] = (), heading: str = ""
    ) -> None:
        self.table.show_table(table)
        self._title.setText(table.title if table else "")
        self.heading.setText(heading)
        self.prompt.setText(prompt)
        self.answers.offer(options)
        self._tell([*table.history, *([("Read", table.read)] if table.read else [])] if table else [])

    def _tell(self, lines: list[tuple[str, str]]) -> None:
        """The labels are used again: each new one would have the whole page laid out once more."""
        for at in range(len(self._lines), len(lines)):
            self._lines.append((label(role="muted"), label(wrap=True)))
            self._history.addWidget(self._lines[at][0], at, 0, Qt.AlignmentFlag.AlignTop)
            self._history.addWidget(self._lines[at][1], at, 1)
        for at, labels in enumerate(self._lines):
            texts = lines[at] if at < len(lines) else ("", "")
            for part, text in zip(labels, texts, strict=True):
                part.setText(text)
                part.setVisible(bool(text))
            theme.set_role(labels[1], "warn" if texts[0] == "Read" else "body")
