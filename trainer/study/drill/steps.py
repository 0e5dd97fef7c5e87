"""What a drill puts in front of the user, and what comes back.

A mode is a script: a generator that yields these steps, and is sent the result of each.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from trainer.poker.actions import Move
from trainer.poker.cards import Combo
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.ranges import Range
from trainer.poker.situation import Situation
from trainer.solver.watch import Watch
from trainer.strategies.preflop.charts import Chart
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.attempt import Attempt, AttemptKind, Facets
from trainer.study.drill.mix_roll import Roll
from trainer.study.drill.orders import Origin
from trainer.study.drill.painting import Canvas, PaintScore
from trainer.study.drill.table_picture import TablePicture
from trainer.study.feedback import Feedback
from trainer.study.grading import Grade, Question
from trainer.study.reasons.solver_facts import After

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Work:
    """Something to run off the window's thread. The script is sent its result."""

    run: Callable[[Watch], Any]
    solving: str = ""  # what is being solved, in words; empty for quick work that never solves
    table: TablePicture | None = None  # to show meanwhile


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """A decision to make. The script is sent `Answered`."""

    question: Question
    after: After  # the decisions that follow it, for the reasons
    scenario: Scenario | None = None
    origin: Origin = Origin.NEW
    review_key: str = ""
    roll: Roll | None = None
    heading: str = ""
    agreed: bool = False  # the pool has been asked, and teaches the same play


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered:
    ask: Ask
    grade: Grade
    feedback: Feedback
    scored: bool  # an answer is neither scored nor stored where the solve cannot be trusted
    timed_out: bool = False

    @property
    def mistaken(self) -> bool:
        return self.scored and not self.grade.correct


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """A decision that brings its own judge. The script is sent `Chosen`.

    `judge` is given the index of an option, and must be quick and store nothing. The session fills in the
    attempt's time, run and explanation, and its source unless the judge has named one. When time runs out,
    the first option is taken.
    """

    table: TablePicture
    options: tuple[str, ...]
    moves: tuple[Move, ...]
    judge: Callable[[int], tuple[Attempt, Feedback]]
    prompt: str = "What do you do?"
    heading: str = ""
    topic: str = ""  # what the summary counts it under; its street if empty
    solved: tuple[MultiwaySituation, float] | None = None  # a three-way place to explore, and its accuracy


@dataclass(frozen=True, slots=True)
class Chosen:
    choice: Choice
    chosen: int
    attempt: Attempt
    feedback: Feedback

    @property
    def mistaken(self) -> bool:
        return not self.attempt.correct


@dataclass(frozen=True, slots=True, kw_only=True)
class Quiz:
    """A question with no EV. The script is sent `Quizzed`."""

    kind: AttemptKind
    topic: str
    table: TablePicture
    prompt: str
    options: tuple[str, ...]
    right: frozenset[int]
    explanation: str
    heading: str = ""
    moves: tuple[Move, ...] = ()  # where the options are actions
    frequencies: tuple[float, ...] = ()
    chart: Chart | None = None
    arriving: Range | None = None  # the hands that get to the chart
    hand: Combo | None = None
    situation: Situation | None = None
    facets: Facets = field(default_factory=Facets)


@dataclass(frozen=True, slots=True)
class Quizzed:
    quiz: Quiz
    chosen: int | None  # None if time ran out

    @property
    def correct(self) -> bool:
        return self.chosen in self.quiz.right


@dataclass(frozen=True, slots=True, kw_only=True)
class Paint:
    """A whole range to give actions to. The script is sent `Painted`."""

    canvas: Canvas
    table: TablePicture
    scenario: Scenario | None = None


@dataclass(frozen=True, slots=True)
class Painted:
    paint: Paint
    score: PaintScore


@dataclass(frozen=True, slots=True, kw_only=True)
class Ending:
    """How a hand or a street came out, and the user's decisions in it."""

    table: TablePicture
    headline: str
    detail: str
    answers: tuple[Answered, ...]


DrillStep = Work | Ask | Choice | Quiz | Paint | Ending
Outcome = Answered | Chosen | Quizzed | Painted
Script = Generator[DrillStep, Any, T]
