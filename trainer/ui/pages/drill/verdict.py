"""The frame of a painted range’s feedback: a verdict, sentences, a grid, and Next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.widgets.bars import ActionBars
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, label, row, scrolling
from trainer.ui.widgets.feedback import Badge, Note
from trainer.ui.widgets.glossary import TermLabel
from trainer.ui.widgets.hand_grid import HandGrid


class VerdictPanel(Panel):
    went_on = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.badge, self.cost, self.bars = Badge(), label(wrap=True), ActionBars()
        self.grid, self.legend = HandGrid("The range"), column(spacing=4)
        self.next_button = button("Next", self.went_on.emit, role="primary", tip="Key: Space or Enter")
        self.next_button.setMinimumHeight(40)
        self.sentences: list[str] = []
        self.links = column(spacing=2)
        self._words = column(spacing=7)
        words, side = QWidget(), QWidget()
        words.setLayout(column(self._words, None))
        side.setLayout(column(self.legend, None, self.links, self.next_button, spacing=6))
        side.setFixedWidth(156)
        self.grid.setMinimumHeight(13 * 16)
        self._spacer = QWidget()
        self._scroll = scrolling(words)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.body.addLayout(row(self.badge, (self.cost, 1), spacing=12))
        self.body.addWidget(self.bars)
        self.body.addWidget(self._scroll, 1)
        self.body.addLayout(row((self.grid, 1), (self._spacer, 1), side, spacing=12))
        self._spacer.hide()

    def clear(self, *, with_grid: bool) -> None:
        self.sentences = []
        clear_layout(self._words)
        clear_layout(self.legend)
        self.grid.setVisible(with_grid)
        self._spacer.setVisible(not with_grid)

    def add_sentence(self, text: str) -> None:
        self.sentences.append(text)
        self._words.addWidget(TermLabel(text))

    def add_note(self, text: str) -> None:
        self.sentences.append(text)
        self._words.addWidget(Note(text))

    def add_widget(self, widget: QWidget, gap: int = 0) -> None:
        self._words.addSpacing(gap)
        self._words.addWidget(widget)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The grid takes about a third of the height, and the sentences the rest."""
        self.grid.setFixedHeight(13 * max(16, round(self.height() * 0.39 / 13)))
