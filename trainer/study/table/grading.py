"""Prices a decision at a table against the pool. Importing it loads numba."""

import zlib
from enum import Enum, auto

from trainer.poker.actions import Action
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Watch
from trainer.pool.advising import advise
from trainer.pool.model import Pool
from trainer.pool.rollouts import QUICK_EFFORT, Effort
from trainer.strategies.playbook.plan import later_plan
from trainer.study.table.decision import TableDecision, TableGrade, TableQuestion, beliefs_in, question_from

CAREFUL_EFFORT = Effort(error=0.03, most_deals=16_000, looks=2, least_deals=4000)


class Look(Enum):
    """How closely a decision is priced."""

    GLANCE = auto()  # in the one pool, with few deals, and without looking ahead
    ROUGH = auto()  # in the one pool, with few deals
    QUICK = auto()  # in every plausible pool, with few deals
    CAREFUL = auto()


def price_decision(
    decision: TableDecision,
    pool: Pool,
    chosen: Action | None = None,
    *,
    look: Look = Look.CAREFUL,
    watch: Watch | None = None,
) -> TableQuestion:
    """The same decision always gets the same prices. It keeps to one thread, and leaves the window a core."""
    hand, effort = decision.hand, CAREFUL_EFFORT if look is Look.CAREFUL else QUICK_EFFORT
    if look is Look.GLANCE or not hand.board:  # before the flop, looking ahead costs most, and is noisiest
        effort = effort._replace(looks=0, most_deals=max(effort.most_deals // 2, effort.least_deals))
    advice = advise(
        hand,
        pool,
        chosen=chosen,
        beliefs=beliefs_in(decision.beliefs, pool),
        others=() if look in (Look.GLANCE, Look.ROUGH) else None,
        chip=decision.chip,
        plan=later_plan(hand),
        effort=effort,
        seed=zlib.crc32(repr((look.name, hand.board, decision.combo, len(hand.acts))).encode()),
        threads=1,
        watch=watch,
    )
    return question_from(decision, advice)


def grade_decision(
    decision: TableDecision, action: Action, pool: Pool, watch: Watch | None = None
) -> TableGrade:
    """What a rough look finds best is passed. Anything else is priced afresh, in every plausible pool."""
    grade = price_decision(decision, pool, action, look=Look.ROUGH, watch=watch).grade(action)
    if grade.verdict is Verdict.CORRECT and grade.loss <= 0.05 * decision.table.pot:
        return grade
    return price_decision(decision, pool, action, watch=watch).grade(action)
