"""Prices a decision at a table against the pool. Importing it loads numba."""

import zlib

from trainer.poker.actions import Action
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Watch
from trainer.pool.advising import advise
from trainer.pool.model import Pool
from trainer.pool.rollouts import QUICK_EFFORT, Effort
from trainer.study.table.decision import TableDecision, TableGrade, TableQuestion, beliefs_in, question_from

CAREFUL_EFFORT = Effort(error=0.03, most_deals=16_000, looks=2, least_deals=4000)


def price_decision(
    decision: TableDecision,
    pool: Pool,
    chosen: Action | None = None,
    *,
    quick: bool = False,
    rough: bool = False,
    watch: Watch | None = None,
) -> TableQuestion:
    """The same decision always gets the same prices. A quick look has few deals, and a rough one only
    the one pool.

    It keeps to one thread, which leaves a core for the window.
    """
    hand, effort = decision.hand, QUICK_EFFORT if quick or rough else CAREFUL_EFFORT
    if not hand.board:  # where looking ahead costs most, and its noise is largest
        effort = effort._replace(looks=0, most_deals=max(effort.most_deals // 2, effort.least_deals))
    advice = advise(
        hand,
        pool,
        chosen=chosen,
        beliefs=beliefs_in(decision.beliefs, pool),
        others=() if rough else None,
        chip=decision.chip,
        effort=effort,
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
