"""Solves a played hand street by street, and keeps what comes of it."""

from trainer.engine.engine import Engine
from trainer.play.solved_line import ReviewEngine, accuracy_for
from trainer.solver.watch import Watch
from trainer.store.hands import Hands
from trainer.store.preflop import UserCharts
from trainer.store.profile import Profile
from trainer.store.reviews import Reviews
from trainer.study.hands.findings import KeptHand
from trainer.study.hands.ranges import assumed_ranges
from trainer.study.hands.review import Graded, grade_hand
from trainer.study.spaced_review import idea_of, rescheduled
from trainer.wording.units import Unit


def solve_hand(engine: Engine, profile: Profile, kept: KeptHand, unit: Unit, watch: Watch) -> KeptHand:
    """Keeps the review, an attempt for each decision and a review card for each mistake: all or none.

    If the hand was edited or deleted in the meantime, nothing is kept.
    """
    solves = ReviewEngine(
        decision=lambda spot, line: engine.decision(spot, line, accuracy=accuracy_for(spot), watch=watch),
        ready=lambda spot, line: engine.ready(spot, line, accuracy=accuracy_for(spot)),
        street_spot=lambda spot, line: (
            engine.solution(spot, line, accuracy=accuracy_for(spot), watch=watch).spot
        ),
    )
    ranges = assumed_ranges(kept, UserCharts(profile).book())
    graded = list(grade_hand(kept.hand, ranges, solves, unit.at(kept.hand.big_blind, kept.hand.currency)))
    solved, store = KeptHand(kept.hand, ranges, tuple(each.finding for each in graded)), Hands(profile)
    with profile.transaction():
        if store.get(kept.hand.id) == kept:
            store.save(solved)
            for each in graded:
                _record(profile, each)
    return solved


def _record(profile: Profile, graded: Graded) -> None:
    attempt, grade = graded.attempt, graded.grade
    earlier = profile.attempt(attempt.id)
    profile.record(attempt)
    if not attempt.correct and grade.question.trustworthy and (earlier is None or earlier.correct):
        reviews, key = Reviews(profile), idea_of(grade.question)
        reviews.save(rescheduled(reviews.get(key), key, grade, attempt.at))
