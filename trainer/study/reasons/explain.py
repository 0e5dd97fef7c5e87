"""An answer's reasons as plain sentences, for where there is no room for more."""

from trainer.poker.actions import Action
from trainer.study.grading import Question
from trainer.study.reasons.facts import After, Reason
from trainer.study.reasons.solved import solver_feedback
from trainer.wording.units import DOLLARS, Unit


def explain(
    question: Question, action: Action | None = None, *, after: After | None = None, unit: Unit = DOLLARS
) -> tuple[Reason, ...]:
    feedback = solver_feedback(question, action, after=after, unit=unit)
    return tuple(Reason("thought", text, {}) for text in (feedback.thought, *feedback.because))
