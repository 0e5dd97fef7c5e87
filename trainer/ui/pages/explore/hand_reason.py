"""Why the chosen hand plays as it does, in the words that the drill uses."""

from PySide6.QtWidgets import QWidget

from trainer.poker.cards import combo_text
from trainer.solver.solution import Decision
from trainer.solver.watch import Watch
from trainer.study.feedback import Feedback
from trainer.study.grading import Question
from trainer.ui.pages.explore.explorer import Explorer
from trainer.ui.tasks import Latest
from trainer.ui.widgets.basics import column, label
from trainer.ui.widgets.glossary import TermLabel


class HandReason(QWidget):
    """Hidden unless a hand of the player to act is chosen."""

    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer, self._finding = explorer, Latest(explorer.context.tasks, self)
        self._shown: object = None
        self.thought, self.because = label(role="strong", wrap=True), TermLabel()
        self.setLayout(column(self.thought, self.because, spacing=2))
        self.hide()

    def explain(self, decision: Decision) -> None:
        explorer, hand, player = self._explorer, self._explorer.hand, decision.player
        asked = decision, hand, explorer.unit, explorer.view.player
        if asked == self._shown:
            return
        self._shown = asked
        self._finding.cancel()
        chooses = explorer.view.player is player and len(decision.actions) > 1 and decision.reliable
        if hand is None or not chooses or not decision.share(player)[hand]:
            self.hide()
            return
        engine, place, unit = explorer.context.engine, explorer.place, explorer.unit

        def find(_: Watch) -> Feedback:
            from trainer.study.reasons.solved import solver_feedback  # late, so that the page opens sooner

            return solver_feedback(
                Question(decision, hand),
                after=lambda line: engine.ready(place.spot, line, accuracy=place.accuracy),
                unit=unit,
            )

        self._finding.run(find, lambda feedback: self._show(combo_text(hand), feedback), light=True)

    def _show(self, hand: str, feedback: Feedback) -> None:
        self.thought.setText(f"{hand}: {feedback.thought}")
        self.because.set_text(" ".join(feedback.because[:2]))
        self.show()
