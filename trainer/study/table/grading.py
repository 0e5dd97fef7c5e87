"""Prices a decision at a table against the pool. Importing it loads numba."""

import zlib

import numpy as np

from trainer.poker.actions import Action
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Watch
from trainer.pool.advising import advise
from trainer.pool.model import Belief, Pool
from trainer.pool.rollouts import QUICK_EFFORT, Effort
from trainer.study.table.decision import TableDecision, TableGrade, TableQuestion, question_from

CAREFUL_EFFORT = Effort(error=0.03, most_deals=16_000, looks=2, least_deals=4000)


def beliefs_of(decision: TableDecision, pool: Pool) -> dict[int, Belief]:
    """A belief about other styles than the pool's is dropped."""
    rows = {player: np.array(row) for player, row in decision.beliefs.items() if len(row) == len(pool.shares)}
    return {player: row / row.sum() for player, row in rows.items()}


def price_decision(
    decision: TableDecision,
    pool: Pool,
    chosen: Action | None = None,
    *,
    rough: bool = False,
    watch: Watch | None = None,
) -> TableQuestion:
    """The same decision always gets the same prices. A rough look is in the one pool, with few deals.

    It keeps to one thread, which leaves a core for the window.
    """
    hand = decision.hand
    advice = advise(
        hand,
        pool,
        chosen=chosen,
        beliefs=beliefs_of(decision, pool),
        others=() if rough else None,
        chip=decision.chip,
        effort=QUICK_EFFORT if rough else CAREFUL_EFFORT,
        seed=zlib.crc32(repr((rough, hand.board, decision.combo, len(hand.acts))).encode()),
        threads=1,
        watch=watch,
    )
    return question_from(decision, advice)


def grade_decision(
    decision: TableDecision, action: Action, pool: Pool, watch: Watch | None = None
) -> TableGrade:
    """What a rough look finds best is passed. Anything else is priced afresh, in every plausible pool."""
    grade = price_decision(decision, pool, action, rough=True, watch=watch).grade(action)
    if grade.verdict is Verdict.CORRECT and grade.loss <= 0.05 * decision.table.pot:
        return grade
    return price_decision(decision, pool, action, watch=watch).grade(action)
