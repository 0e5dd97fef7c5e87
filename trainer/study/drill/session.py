"""One sitting of one drill. It holds the current step; the page draws that, and passes answers down."""

import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from trainer.poker.actions import Action
from trainer.poker.errors import InputError
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.study.attempt import Attempt, AttemptKind, Facets, Source
from trainer.study.drill.answer_words import answer_feedback, timed_out_text
from trainer.study.drill.chance import Dice
from trainer.study.drill.modes import SCRIPTS
from trainer.study.drill.modes.table import due_table_card
from trainer.study.drill.painting import score_painting
from trainer.study.drill.sources import Sources
from trainer.study.drill.spec import DrillSpec, Mode
from trainer.study.drill.stage import OutOfQuestions, Stage
from trainer.study.drill.steps import (
    Answered,
    Ask,
    Choice,
    Chosen,
    DrillStep,
    Outcome,
    Paint,
    Painted,
    Quiz,
    Quizzed,
    Script,
    Work,
)
from trainer.study.drill.summary import Scorecard
from trainer.study.grading import Grade, Verdict
from trainer.study.recording import attempt_of, source_of
from trainer.study.rule_notes import solver_rule
from trainer.study.spaced_review import ReviewCard, idea_of, rescheduled

KEPT = 30  # outcomes; each holds its whole decision, some 100 kB


class Session:
    """An answer is stored before `advance` is called with it, so a failed write leaves the question open.

    Advancing may raise NoMatch or another InputError, which ends the session.
    """

    def __init__(self, spec: DrillSpec, sources: Sources, dice: Dice | None = None) -> None:
        self.spec, self.sources = spec, sources
        self.outcomes: list[Outcome] = []  # of an endless drill, only the latest
        self.score = Scorecard()
        self.deal = 0  # the number of the deal that `step` belongs to, from 1
        self.step: DrillStep | None = None  # None before the first `advance`, and at the end
        self.passed = False  # whether it is a lesson's drill, and has been finished well enough
        self._run = uuid.uuid4().hex
        self._stage = Stage(
            replace(spec, game=spec.game or sources.game()), sources, dice or np.random.default_rng()
        )
        self._script = self._deals()

    def advance(self, result: Any = None) -> None:
        """Moves on, given the result of the current step: what its Work returned, or its outcome."""
        self.step = None
        try:
            self.step = self._script.send(result)
        except StopIteration:
            return

    def close(self) -> None:
        """Ends the script, which would keep the session alive until Python next looks for cycles."""
        self._script.close()

    def errand(self) -> Work | None:
        if not self.step:
            return None
        ahead, self._stage.ahead = self._stage.ahead, None
        return ahead or self._stage.dealer.errand()

    def rehearsal(self) -> Work | None:
        """Loads what the open question's reasons will need, so that the feedback comes at once."""
        ask = self.step
        if isinstance(ask, Choice):
            return Work(lambda _: list(map(ask.judge, range(len(ask.options)))))
        if not isinstance(ask, Ask):
            return None
        grades = map(ask.question.grade, ask.question.actions)
        return Work(lambda _: sum(self.judge(ask, grade).scored for grade in grades))  # it keeps none

    def preparation(self) -> Work | None:
        with suppress(InputError):  # it comes up again, and is reported, when the next question is due
            return self._stage.dealer.preparation() if self.step else None
        return None

    def answer(self, action: Action | None, seconds: float | None = None) -> Answered:
        """None is the shot clock running out, which checks or folds."""
        ask = self.step
        assert isinstance(ask, Ask)
        answered = self.judge(
            ask, ask.question.grade(action or ask.question.actions[0]), timed_out=action is None
        )
        if answered.scored:
            attempt = attempt_of(
                answered.grade,
                seconds=seconds,
                tag=self.spec.tag,
                run=self._run,
                review=bool(ask.review_key),
                explanation=answered.feedback.text,
                at=self.sources.now(),
            )
            self.sources.journal.record(attempt, self._card_after(answered))
        self._count(answered)
        return answered

    def judge(self, ask: Ask, grade: Grade, *, timed_out: bool = False) -> Answered:
        """Puts a grade into words. It stores nothing."""
        question = ask.question
        unit = self.sources.unit().at(question.situation.spot.big_blind)
        feedback = answer_feedback(ask, grade, unit, timed_out=timed_out)
        if ask.scenario and ask.scenario.live and question.player is ask.scenario.user and not question.read:
            feedback = replace(
                feedback, rule=solver_rule(question, PlaybookStrategy(self.sources.playbook()))
            )
        return Answered(
            ask=ask,
            grade=grade,
            feedback=feedback,
            scored=question.trustworthy,
            timed_out=timed_out,
        )

    def decide(self, option: int | None, seconds: float | None = None) -> Chosen:
        choice = self.step
        assert isinstance(choice, Choice)
        attempt, feedback = choice.judge(option or 0)
        if option is None:
            feedback = replace(feedback, warnings=(timed_out_text(choice.moves[0]), *feedback.warnings))
        chosen = Chosen(choice, option or 0, replace(attempt, explanation=feedback.text), feedback)
        self._keep(chosen, chosen.attempt, seconds)
        return chosen

    def choose(self, option: int | None, seconds: float | None = None) -> Quizzed:
        quiz = self.step
        assert isinstance(quiz, Quiz)
        quizzed = Quizzed(quiz, option)
        history = " ".join(told for _, told in quiz.table.history)
        attempt = Attempt(
            kind=quiz.kind,
            grade=Verdict.CORRECT if quizzed.correct else Verdict.MISTAKE,
            chosen="" if option is None else quiz.options[option],
            actions=quiz.options,
            frequencies=quiz.frequencies,
            hand=quiz.hand,
            spot=quiz.situation.spot if quiz.situation else None,
            line=quiz.situation.line if quiz.situation else (),
            prompt=f"{history} {quiz.prompt}".strip(),
            explanation=quiz.explanation,
            facets=quiz.facets,
            details={"topic": quiz.topic},
        )
        self._keep(quizzed, attempt, seconds)
        return quizzed

    def submit(self, choices: Sequence[int], seconds: float | None = None) -> Painted:
        paint = self.step
        assert isinstance(paint, Paint)
        painted = Painted(paint, score_painting(paint.canvas, choices))
        decision, situation = paint.canvas.decision, paint.canvas.decision.situation
        rows = {
            row.label: str(decision.actions[at]) for row, at in zip(paint.canvas.rows, choices, strict=True)
        }
        attempt = Attempt(
            kind=AttemptKind.PAINTED,
            grade=painted.score.verdict,
            chosen="; ".join(f"{label}: {action}" for label, action in rows.items()),
            loss=painted.score.loss_pct / 100 * situation.pot,
            pot=situation.pot,
            big_blind=situation.spot.big_blind,
            spot=situation.spot,
            line=situation.line,
            prompt="Paint your range.",
            facets=Facets(
                scenario=paint.scenario.id if paint.scenario else "",
                street=str(situation.street),
                seat=str(decision.player),
            ),
            details={"topic": "Paint your range", "rows": rows},
        )
        self._keep(painted, attempt, seconds)
        return painted

    def _keep(self, outcome: Outcome, attempt: Attempt, seconds: float | None) -> None:
        source = source_of(self.spec.tag) if attempt.source is Source.DRILL else attempt.source
        now = self.sources.now()
        self.sources.journal.record(
            replace(attempt, seconds=seconds, source=source, run=self._run, at=now), None
        )
        self._count(outcome)

    def _count(self, outcome: Outcome) -> None:
        self.score.add(outcome)
        self.outcomes.append(outcome)
        if not self.spec.length:
            del self.outcomes[:-KEPT]

    def _card_after(self, answered: Answered) -> ReviewCard | None:
        """A review moves its card; any other answer makes or moves one only if it is a mistake."""
        ask = answered.ask
        if ask.question.read or not (ask.review_key or (answered.mistaken and not answered.timed_out)):
            return None
        key = ask.review_key or idea_of(ask.question)
        card = self.sources.journal.card(key)
        return rescheduled(card, key, answered.grade, self.sources.now())

    def _deals(self) -> Script[None]:
        while self.deal < self.spec.length or not self.spec.length:
            self.deal += 1
            try:
                at_table = self.spec.reviews_only and due_table_card(self._stage)
                yield from SCRIPTS[Mode.TABLE if at_table else self.spec.mode](self._stage)
            except OutOfQuestions:
                return
        if self.spec.lesson and self.score.summary().passed:
            self.sources.journal.pass_lesson(self.spec.lesson)
            self.passed = True
