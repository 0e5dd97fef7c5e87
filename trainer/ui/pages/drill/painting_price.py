"""A painted range's price against an opponent who knows it, worked out when it is asked for."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.analysis.exploit.results import Price
from trainer.engine.exploits import Exploits
from trainer.study.drill.painting import Canvas
from trainer.study.reasons.reads import painting_sentences
from trainer.ui.display import Display
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.basics import button, column, label, row
from trainer.ui.widgets.task_bar import TaskBar


class PaintingPrice(QWidget):
    def __init__(
        self,
        display: Display,
        exploits: Exploits,
        tasks: Tasks,
        canvas: Canvas,
        choices: Sequence[int],
        accuracy: float,
    ) -> None:
        super().__init__()
        situation = canvas.decision.situation
        self._unit = display.unit.at(situation.spot.big_blind)
        self._work = partial(exploits.price_painting, canvas, choices, accuracy)
        self._street, self.job, self.text = situation.street, TaskBar(tasks), label(wrap=True)
        tip = "Solves this street twice more. A wide flop can take minutes"
        self.button = button("Price it against someone who knows it", self._run, tip=tip)
        self.setLayout(column(row(self.button, None), self.job, self.text, spacing=0))
        self.text.hide()
        self.job.changed.connect(lambda: self.button.setHidden(self.job.active))

    def _run(self) -> None:
        self.job.run(self._work, self._show)

    def _show(self, price: Price) -> None:
        self.button.hide()
        self.text.setText(painting_sentences(price, self._street, self._unit))
        self.text.show()
