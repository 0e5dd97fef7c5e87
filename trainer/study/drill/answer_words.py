"""The feedback on a drill's solved decisions and quizzes."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import Move
from trainer.strategies.preflop.charts import APPROXIMATE
from trainer.study.drill.mix_roll import Roll
from trainer.study.drill.steps import Ask, Quizzed
from trainer.study.feedback import Feedback, Option, OwnRange
from trainer.study.grading import Grade, Verdict
from trainer.study.reasons.side_remarks import notes
from trainer.study.reasons.solved import solver_feedback
from trainer.wording.actions import action_label
from trainer.wording.units import Unit


def answer_feedback(ask: Ask, grade: Grade, unit: Unit, *, timed_out: bool = False) -> Feedback:
    question = ask.question
    feedback = solver_feedback(question, grade.action, after=ask.after, unit=unit)
    remarks = notes(question, unit=unit)
    warnings = [timed_out_text(grade.action.move)] * timed_out
    if not question.trustworthy:
        why = "has not settled this hand" if question.decision.reliable else "almost never plays this line"
        warnings.append(f"The solver {why}, so this answer is not scored.")
        feedback = replace(feedback, verdict=None, title="Not graded")
    if ask.roll:
        warnings.append(_roll_text(ask.roll, grade, unit))
    return replace(
        feedback,
        warnings=tuple(warnings),
        because=(*feedback.because, *(note.text for note in remarks if note.topic == "read")),
        details=(*feedback.details, *(note.text for note in remarks if note.topic != "read")),
    )


def quiz_feedback(quizzed: Quizzed) -> Feedback:
    quiz = quizzed.quiz
    right, wrong = ("Agrees", "Off the chart") if quiz.chart else ("Correct", "Not quite")
    accepted = " or ".join(f"“{quiz.options[at]}”" for at in sorted(quiz.right))
    thought, _, rest = quiz.explanation.partition(". ")
    options = (
        Option(label=label, move=move, right=at in quiz.right, frequency=share)
        for at, (label, move, share) in enumerate(
            zip(quiz.options, quiz.moves, quiz.frequencies, strict=False)
        )
    )
    chart = None
    if quiz.chart and quiz.arriving:
        strategy = np.array([quiz.chart.of(move).weights for move in quiz.moves])
        chart = OwnRange(caption="The whole chart", strategy=strategy, weights=quiz.arriving.weights)
    return Feedback(
        verdict=Verdict.CORRECT if quizzed.correct else Verdict.MISTAKE,
        title=right if quizzed.correct else "Out of time" if quizzed.chosen is None else wrong,
        cost=f"{'The chart says' if quiz.chart else 'The answer is'} {accepted}.",
        thought=f"{thought}." if rest else thought,
        because=(rest,) if rest else (),
        options=tuple(options),
        chosen=quizzed.chosen,
        judge="The chart plays",
        details=(APPROXIMATE,) if chart else (),
        own_range=chart,
        hand=quiz.hand,
    )


def timed_out_text(move: Move) -> str:
    return f"Time ran out, which counts as a {move!s}."


def _roll_text(roll: Roll, grade: Grade, unit: Unit) -> str:
    situation = grade.question.situation
    bands = ", ".join(
        f"{band.start}–{band.stop - 1} {action_label(situation, action, unit).lower()}"
        for action, band in roll.bands.items()
    )
    missed = "came near enough" if roll.matches(grade.action) else "did not follow it"
    return (
        f"You rolled {roll.number}, and {'followed it' if grade.action == roll.action else missed}: {bands}."
    )
