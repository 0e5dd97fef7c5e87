"""One step of a lesson. It unfolds as its predictions are answered."""

from collections import deque

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from trainer.study.course.blocks import Block, Cards, DrillCall, LabCall, Prediction, Prose
from trainer.study.course.steps import LessonStep
from trainer.ui import theme
from trainer.ui.context import Context
from trainer.ui.pages.learn.block_views import CardsView, PredictionView, ProseView
from trainer.ui.pages.learn.decision_bar import DecisionBar
from trainer.ui.widgets.basics import column, holding, label, row, scrolling

READING_WIDTH, LAB_WIDTH = 820, 1200


class StepView(QWidget):
    changed = Signal()  # it has loaded, or unfolded further

    def __init__(self, context: Context, step: LessonStep) -> None:
        super().__init__()
        self._context = context
        self._folded: deque[Block] = deque()
        self.loaded = False
        self.views: list[QWidget] = []
        self.drill: DrillCall | None = None
        self.waiting = DecisionBar(context)
        self._blocks = column(label(step.title, "title"), self.waiting, spacing=14)
        sheet = holding(column(self._blocks, None))
        sheet.setMaximumWidth(theme.zoomed(LAB_WIDTH if step.labs else READING_WIDTH))
        self.area = scrolling(row(None, (sheet, 1000), None, spacing=0, margin=4))
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self.area))
        self.waiting.read(step.blocks, self._load)

    @property
    def open_prediction(self) -> PredictionView | None:
        last = self.views[-1] if self.views else None
        return last if isinstance(last, PredictionView) and last.choice is None else None

    def _load(self, blocks: tuple[Block, ...]) -> None:
        self.loaded = True
        self.drill = next((block for block in blocks if isinstance(block, DrillCall)), None)
        self._folded.extend(blocks)
        self._unfold()

    def _unfold(self) -> None:
        while self._folded and self.open_prediction is None:
            if view := self._view(self._folded.popleft()):
                self.views.append(view)
                self._blocks.addWidget(view)
        self.changed.emit()

    def _view(self, block: Block) -> QWidget | None:
        match block:
            case Prose(html):
                return ProseView(html)
            case Cards():
                return CardsView(block)
            case Prediction():
                view = PredictionView(block)
                view.answered.connect(self._answered)
                return view
            case LabCall(name, options):
                from trainer.ui.pages.learn.labs.registry import LABS  # late, since plots are slow to import

                return LABS[name](self._context, options)
        return None

    def _answered(self) -> None:
        answered = self.views[-1]
        self._unfold()
        QTimer.singleShot(30, self, lambda: self._scroll_to(answered))  # once the new text has its height

    def _scroll_to(self, view: QWidget) -> None:
        """Shows as much as it can of what has unfolded, without losing the top of the view."""
        bar = self.area.verticalScrollBar()
        bar.setValue(max(bar.value(), view.y()))
