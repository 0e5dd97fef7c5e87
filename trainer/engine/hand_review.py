"""Grades a played hand against the pool, solves it street by street, and keeps what comes of each.

Each step keeps its findings, an attempt for each decision that it is the judge of, and a review card for each
mistake: all or none. If the hand was edited or deleted in the meantime, nothing is kept.
"""

from dataclasses import replace

from trainer.engine.engine import Engine
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.play.hand_spot import heads_up
from trainer.play.solved_line import ReviewEngine, accuracy_for
from trainer.poker.actions import Street
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.watch import Watch
from trainer.pool.model import Pool
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.store.hands import Hands
from trainer.store.preflop import UserCharts
from trainer.store.profile import Profile
from trainer.store.reviews import Reviews
from trainer.store.table_cards import TableCards
from trainer.strategies.preflop.three_way import THREE_WAY_ACCURACY
from trainer.study.hands.findings import KeptHand
from trainer.study.hands.ranges import assumed_ranges
from trainer.study.hands.review import Graded, solver_findings, solver_judges
from trainer.study.hands.three_way import three_way_findings
from trainer.study.spaced_review import idea_of, rescheduled
from trainer.wording.units import Unit


def grade_hand(profile: Profile, kept: KeptHand, pool: Pool, unit: Unit, watch: Watch) -> KeptHand:
    """It loads numba. A solve that started from another pool's narrowing is dropped."""
    from trainer.study.hands.against_pool import pool_findings

    hand, store = kept.hand, Hands(profile)
    found = list(pool_findings(hand, pool, unit.at(hand.big_blind, hand.currency), watch))
    start = heads_up(hand)
    solved = kept.solved if start and start.street is Street.FLOP else None
    graded = replace(kept, graded=tuple(finding for finding, _ in found), solved=solved)
    with profile.transaction():
        if store.get(hand.id) == kept:
            store.save(graded)
            for finding, attempt in found:
                if attempt and not solver_judges(hand, finding.at):
                    TableCards(profile).record(attempt)
    return graded


def solve_hand(
    engine: Engine, profile: Profile, kept: KeptHand, pool: Pool, unit: Unit, watch: Watch
) -> KeptHand:
    """The pool narrows the ranges along any streets that were multiway."""
    solves = ReviewEngine(
        decision=lambda spot, line: engine.decision(spot, line, accuracy=accuracy_for(spot), watch=watch),
        ready=lambda spot, line: engine.ready(spot, line, accuracy=accuracy_for(spot)),
        street_spot=lambda spot, line: (
            engine.solution(spot, line, accuracy=accuracy_for(spot), watch=watch).spot
        ),
    )
    hand, store, start = kept.hand, Hands(profile), heads_up(kept.hand)
    ranges = arriving = assumed_ranges(kept, UserCharts(profile).book())
    if start and start.street is not Street.FLOP:
        from trainer.study.hands.against_pool import narrowed

        arriving = narrowed(hand, start, ranges, pool)
    graded = list(solver_findings(hand, arriving, solves, unit.at(hand.big_blind, hand.currency)))
    solved = replace(kept, ranges=ranges, solved=tuple(each.finding for each in graded))
    with profile.transaction():
        if store.get(hand.id) == kept:
            store.save(solved)
            for each in graded:
                if solver_judges(hand, each.finding.at):
                    _record(profile, each)
    return solved


def solve_three_way(
    engine: MultiwayEngine, profile: Profile, kept: KeptHand, pool: Pool, unit: Unit, watch: Watch
) -> KeptHand:
    """A second opinion beside the pool's grades, so it records no attempt."""

    def solve(at: MultiwaySituation) -> tuple[MultiwayDecision, MultiwaySolution]:
        street = engine.solution(at, accuracy=THREE_WAY_ACCURACY, watch=watch)
        return engine.decision(at, accuracy=THREE_WAY_ACCURACY, watch=watch), street

    hand, store = kept.hand, Hands(profile)
    found = tuple(three_way_findings(hand, pool, solve, unit.at(hand.big_blind, hand.currency)))
    with profile.transaction():
        if (now := store.get(hand.id)) and now.hand == hand:
            store.save(kept := replace(now, three_way=found))
    return kept


def _record(profile: Profile, graded: Graded) -> None:
    attempt, grade = graded.attempt, graded.grade
    earlier = profile.attempt(attempt.id)
    profile.record(attempt)
    if not attempt.correct and grade.question.trustworthy and (earlier is None or earlier.correct):
        reviews, key = Reviews(profile), idea_of(grade.question)
        reviews.save(rescheduled(reviews.get(key), key, grade, attempt.at))
