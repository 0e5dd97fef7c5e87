"""What a drill's answers add up to."""

from collections import Counter
from dataclasses import dataclass

from trainer.poker.actions import Move, Street
from trainer.study.drill.steps import Answered, Chosen, Outcome, Painted, Quizzed
from trainer.study.grading import Grade, Verdict
from trainer.wording.units import DOLLARS

WORST = 9
PASS_MARK = 0.7  # of a lesson's drill
_TENDENCIES = (Move.BET, Move.FOLD, Move.RAISE)
_Topic = tuple[int, str]  # where it is listed, and its label
_DICE = (2 * Street.RIVER + 2, "Followed the dice")


@dataclass(frozen=True, slots=True)
class Tendency:
    """How often the user made a move, beside how often equilibrium would have with the same hands."""

    move: Move
    chances: int
    yours: float
    equilibrium: float


@dataclass(frozen=True, slots=True)
class TopicScore:
    label: str
    right: int
    asked: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """The EV figures cover the scored decisions."""

    right: int
    asked: int  # of every kind
    decisions: int
    verdicts: dict[Verdict, int]
    loss_pct: float | None  # per decision
    loss_bb: float | None
    loss_text: str  # the same in the user's unit; empty with no decision
    worst: tuple[Answered | Chosen, ...]
    tendencies: tuple[Tendency, ...]
    tallies: tuple[TopicScore, ...]
    unscored: int

    @property
    def passed(self) -> bool:
        return self.asked > 0 and self.right >= PASS_MARK * self.asked - 1e-9


class Scorecard:
    """Running totals. It keeps no answer but the worst few, so an endless drill does not grow."""

    def __init__(self) -> None:
        self.marks: list[Verdict] = []
        self._decisions = self._unscored = 0
        self._loss_pct = self._loss_bb = 0.0
        self._in_blinds = True
        self._loss, self._unit = 0.0, DOLLARS
        self._worst: list[Answered | Chosen] = []
        self._tendencies: dict[Move, Tendency] = {}
        self._asked: Counter[_Topic] = Counter()
        self._right: Counter[_Topic] = Counter()

    @property
    def empty(self) -> bool:
        return not (self.marks or self._unscored)

    def add(self, outcome: Outcome) -> None:
        if mark := mark_of(outcome):
            self.marks.append(mark)
        else:
            self._unscored += 1
        if mark and isinstance(outcome, Answered):
            self._add_decision(outcome)
        elif isinstance(outcome, Chosen) and outcome.attempt.loss is not None:
            self._add_choice(outcome)
        if isinstance(outcome, Answered | Chosen):
            self._unit = outcome.feedback.unit
        for topic, right in _scores(outcome):
            self._asked[topic] += 1
            self._right[topic] += right

    def summary(self) -> Summary:
        decisions, topics = self._decisions, sorted(self._asked, key=lambda topic: topic[0])
        return Summary(
            right=self.marks.count(Verdict.CORRECT),
            asked=len(self.marks),
            decisions=decisions,
            verdicts={verdict: self.marks.count(verdict) for verdict in Verdict},
            loss_pct=self._loss_pct / decisions if decisions else None,
            loss_bb=self._loss_bb / decisions if decisions and self._in_blinds else None,
            loss_text=self._loss_text(),
            worst=tuple(self._worst),
            tendencies=tuple(self._tendencies[move] for move in _TENDENCIES if move in self._tendencies),
            tallies=tuple(TopicScore(topic[1], self._right[topic], self._asked[topic]) for topic in topics),
            unscored=self._unscored,
        )

    def _loss_text(self) -> str:
        if not self._decisions:
            return ""
        if self._unit.in_blinds and self._in_blinds:  # the hands may be of different stakes
            return f"{self._loss_bb / self._decisions:.2f} bb"
        return self._unit.text(self._loss / self._decisions)

    def _add_choice(self, chosen: Chosen) -> None:
        attempt = chosen.attempt
        self._decisions += 1
        self._in_blinds &= attempt.charged_blinds is not None
        self._loss_pct += attempt.charged_percent or 0
        self._loss_bb += attempt.charged_blinds or 0
        if chosen.mistaken:
            self._note_mistake(chosen)

    def _note_mistake(self, mistake: Answered | Chosen) -> None:
        self._loss += _loss(mistake)
        self._worst = sorted([*self._worst, mistake], key=lambda each: -_loss(each))[:WORST]

    def _add_decision(self, answer: Answered) -> None:
        grade = answer.grade
        self._decisions += 1
        self._in_blinds &= grade.loss_bb is not None
        if answer.mistaken:
            self._loss_pct += grade.loss_pct
            self._loss_bb += grade.loss_bb or 0
            self._note_mistake(answer)
        for move in (Move.FOLD, Move.RAISE) if grade.question.situation.to_call else (Move.BET,):
            self._tendencies[move] = _with_chance(self._tendencies.get(move), move, grade)


def _loss(mistake: Answered | Chosen) -> float:
    return mistake.grade.loss if isinstance(mistake, Answered) else mistake.attempt.loss or 0.0


def mark_of(outcome: Outcome) -> Verdict | None:
    """How an answer counts in a score; None if it does not."""
    if isinstance(outcome, Quizzed):
        return Verdict.CORRECT if outcome.correct else Verdict.MISTAKE
    if isinstance(outcome, Painted):
        return outcome.score.verdict
    if isinstance(outcome, Chosen):
        return Verdict(outcome.attempt.grade) if outcome.mistaken else Verdict.CORRECT
    if not outcome.scored:
        return None
    return outcome.grade.verdict


def _with_chance(before: Tendency | None, move: Move, grade: Grade) -> Tendency:
    before, question = before or Tendency(move, 0, 0.0, 0.0), grade.question
    equilibrium = float(question.strategy @ [action.move is move for action in question.actions])
    chances = before.chances + 1
    return Tendency(
        move,
        chances,
        yours=(before.yours * before.chances + (grade.action.move is move)) / chances,
        equilibrium=(before.equilibrium * before.chances + equilibrium) / chances,
    )


def _scores(outcome: Outcome) -> list[tuple[_Topic, bool]]:
    """Quiz topics are listed in the order in which they came; then decisions, street by street."""
    if isinstance(outcome, Painted):
        rows = zip(outcome.paint.canvas.rows, outcome.score.choices, strict=True)
        return [((0, row.label), row.accepts(choice)) for row, choice in rows]
    if isinstance(outcome, Quizzed):
        return [((0, outcome.quiz.topic), outcome.correct)]
    if isinstance(outcome, Chosen):
        topic = outcome.choice.topic or outcome.attempt.facets.street.capitalize()
        return [((0, topic), not outcome.mistaken)]
    if not outcome.scored:
        return []
    situation, roll = outcome.ask.question.situation, outcome.ask.roll
    facing = bool(situation.to_call)
    label = f"{situation.street!s}, {'facing a bet' if facing else 'check or bet'}".capitalize()
    dice = [(_DICE, roll.matches(outcome.grade.action))] if roll else []
    return [((2 * situation.street + facing, label), not outcome.mistaken), *dice]
