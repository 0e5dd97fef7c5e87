"""From a graded answer to the attempt that is stored."""

from datetime import datetime
from typing import Any

import numpy as np

from trainer.poker.hand_classes import hand_class
from trainer.poker.hand_groups import hand_group
from trainer.poker.texture import texture
from trainer.strategies.preflop.scenarios import shipped_scenarios
from trainer.study.attempt import Attempt, AttemptKind, Facets, Source, local_now
from trainer.study.grading import Grade, Question


def source_of(tag: str, review: bool = False) -> Source:
    """A drill's tag names a source, and may add detail after a colon: "lesson:outs"."""
    named = tag.partition(":")[0]
    return Source.REVIEW if review else Source(named) if named in tuple(Source) else Source.DRILL


def facets_of(question: Question) -> Facets:
    board = question.situation.board
    scenario = next((each for each in shipped_scenarios() if each.id == question.scenario), None)
    return Facets(
        scenario=question.scenario,
        street=str(question.situation.street),
        seat=str(scenario.seat_of(question.player) if scenario else question.player),
        pot_type=str(scenario.pot_type) if scenario else "",
        texture=tuple(map(str, texture(board[:3]).tags)),
        hand_class=hand_class(board, question.hand).name,
        hand_group=hand_group(board, question.hand).name,
    )


def attempt_of(
    grade: Grade,
    *,
    kind: AttemptKind | None = None,
    seconds: float | None = None,
    tag: str = "",
    run: str = "",
    review: bool = False,
    explanation: str = "",
    at: datetime | None = None,
) -> Attempt:
    question, situation = grade.question, grade.question.situation
    read: dict[str, Any] = {"read": question.read.name} if question.read else {}
    return Attempt(
        kind=kind or (AttemptKind.EXPLOIT if question.read else AttemptKind.EQUILIBRIUM),
        grade=str(grade.verdict),
        chosen=str(grade.action),
        actions=tuple(map(str, question.actions)),
        frequencies=tuple(question.strategy.tolist()),
        evs=tuple(question.evs.tolist()),
        loss=grade.loss,
        pot=situation.pot,
        big_blind=situation.spot.big_blind,
        spot=situation.spot,
        line=situation.line,
        hand=question.hand,
        prompt=question.read.text if question.read else "",
        explanation=explanation,
        seconds=seconds,
        facets=facets_of(question),
        source=source_of(tag, review),
        run=run,
        details={"right": np.flatnonzero(question.correct).tolist()} | read,
        at=at or local_now(),
    )
