"""The verdict of real players, under an answer to a solver's question."""

from PySide6.QtWidgets import QWidget

from trainer.poker.watch import Watch
from trainer.pool.model import Pool
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.grading import Grade
from trainer.study.pool_verdict import PoolVerdict, pool_verdict
from trainer.ui import theme
from trainer.ui.compiling import POOL, Compiler
from trainer.ui.notices import error_text
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.basics import column, label
from trainer.wording.units import Unit


class PoolLine(QWidget):
    """It stands out only where it differs from the grade. Its work ends when it is deleted."""

    def __init__(
        self,
        tasks: Tasks,
        compiler: Compiler,
        pool: Pool,
        grade: Grade,
        scenario: Scenario | None,
        unit: Unit,
    ) -> None:
        super().__init__()
        self._grade, self._unit = grade, unit
        self.text = label("Against real players: working it out…", "muted", wrap=True)
        self.setLayout(column(self.text))

        def work(watch: Watch) -> PoolVerdict:
            compiler.wait(watch, POOL)
            return pool_verdict(grade.question, scenario, pool, watch)

        tasks.run(work, self._show, owner=self, on_error=lambda error: self.text.setText(error_text(error)))

    def _show(self, verdict: PoolVerdict) -> None:
        self.text.setText(verdict.sentence(self._grade.action, self._unit))
        theme.set_role(
            self.text, "muted" if verdict.sound(self._grade.action) == self._grade.correct else "warn"
        )
