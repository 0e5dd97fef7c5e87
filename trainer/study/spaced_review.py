"""The spaced schedule on which mistakes come back, as the same idea with other cards."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import fsrs
import numpy as np

from trainer.poker.actions import Line
from trainer.poker.cards import Combo, Floats
from trainer.poker.draws import draws
from trainer.poker.hand_classes import hand_class, hand_classes
from trainer.poker.hand_groups import hand_group
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision
from trainer.study.grading import Grade, Question, Verdict, correct_actions, settled_hands

FIRST_RETURN = timedelta(minutes=10)
LONGEST_WAIT_DAYS = 60
NEAR_EQUITY = 0.10  # a neighbouring hand's equity is within this of the original's

_SCHEDULER = fsrs.Scheduler(
    learning_steps=(FIRST_RETURN,),
    relearning_steps=(FIRST_RETURN,),
    maximum_interval=LONGEST_WAIT_DAYS,
    enable_fuzzing=False,
)
_RATINGS = {Verdict.CORRECT: fsrs.Rating.Good, Verdict.INACCURACY: fsrs.Rating.Hard}


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewCard:
    """One idea that the user got wrong, with the decision that last showed it."""

    key: str
    spot: Spot
    line: Line
    hand: Combo
    scenario: str
    due: datetime  # UTC
    memory: str  # the fsrs card, as JSON
    cost: float = 0.0  # of the latest mistake, in big blinds, or in chips where the spot has none


def idea_of(question: Question) -> str:
    """The kind of decision: mistakes that share it share one card."""
    situation, board = question.situation, question.situation.board
    parts = (
        question.scenario or "own",
        question.player,
        situation.street,
        "facing" if situation.to_call else "betting",
        hand_class(board, question.hand).name,
        hand_group(board, question.hand).name,
        question.best.move,
    )
    return "|".join(map(str, parts))


def rescheduled(card: ReviewCard | None, key: str, grade: Grade, now: datetime) -> ReviewCard:
    """The card after this answer."""
    due, memory = remembered(card.memory if card else None, grade.verdict, now)
    question = grade.question
    return ReviewCard(
        key=key,
        spot=question.situation.spot,
        line=question.situation.line,
        hand=question.hand,
        scenario=question.scenario,
        due=due,
        memory=memory,
        cost=card.cost if card and grade.correct else grade.loss_bb or grade.loss,
    )


def remembered(memory: str | None, verdict: Verdict, now: datetime) -> tuple[datetime, str]:
    """When an idea is next due, and its memory after an answer with that verdict."""
    now = now.astimezone(UTC)
    before = fsrs.Card.from_json(memory) if memory else fsrs.Card(card_id=1, due=now)
    rating = _RATINGS.get(verdict, fsrs.Rating.Again)
    if rating is fsrs.Rating.Hard and before.state is fsrs.State.Review:
        rating = fsrs.Rating.Again  # fsrs takes Hard for a pass, and would put a wrong answer further off
    after, _ = _SCHEDULER.review_card(before, rating, now)
    return after.due, after.to_json()


def neighbours(decision: Decision, hand: Combo) -> Floats:
    """Weights of the other hands that teach what this one does; the hand itself if there are none."""
    board, player = decision.situation.board, decision.player
    correct, equity = correct_actions(decision), decision.equity[player]
    alike = (
        (hand_classes(board) == hand_classes(board)[hand])
        & (draws(board) == draws(board)[hand])
        & (correct == correct[:, [hand]]).all(axis=0)
        & (abs(equity - equity[hand]) <= NEAR_EQUITY)
        & settled_hands(decision)
    )
    weights = decision.share(player) * alike
    weights[hand] = 0.0
    return weights if weights.any() else (np.arange(len(weights)) == hand).astype(np.float64)
