"""Advice before the flop from the stored table of worths: it takes no time, and loads no kernels."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import CALL, CHECK, FOLD
from trainer.poker.cards import Combo
from trainer.poker.played.hand import Round
from trainer.poker.played.moment import Moment
from trainer.poker.ranges import CELL_OF_COMBO
from trainer.pool.advice import ActionValues, Advice
from trainer.pool.layout import Fact
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.cases import case_at, cases, setting_at
from trainer.strategies.preflop.worth import shipped_worths
from trainer.strategies.table_facts import facts_at, stake_of

SHORTEST = 35  # in limps: the table says nothing of a shorter stack


def chart_advice(moment: Moment, hand: Combo, chip: float = 1.0) -> Advice | None:
    """The mean of all decisions of this case, with the playbook's raise.

    None where the table has no price.
    """
    table = moment.table
    if table.over or table.round is not Round.PREFLOP:
        return None
    facts, raised = facts_at(moment), PlaybookStrategy(chip=chip).raise_size(moment)
    case = case_at(facts)
    if case is None or facts[Fact.DEPTH] < SHORTEST:
        return None
    pools = shipped_worths().values(setting_at(facts), case, int(CELL_OF_COMBO[hand]), stake_of(moment))
    places = ({FOLD: 0, CALL: 1} if table.to_call(table.actor) else {CHECK: 1}) | (
        {raised: 2} if raised.aggressive else {}
    )
    kept = list(places.values())

    def offered(values: ActionValues) -> ActionValues:
        return replace(values, ev=values.ev[kept], covariance=values.covariance[np.ix_(kept, kept)])

    advice = Advice(
        actions=tuple(places),
        supported=(True,) * len(places),
        pools={name: offered(values) for name, values in pools.items()},
        pot=table.pot,
        big_blind=moment.hand.big_blind,
    )
    return advice if pools else None


def case_text(moment: Moment) -> str:
    """What the advice is the mean of."""
    facts = facts_at(moment)
    at = case_at(facts)
    assert at is not None
    return ", ".join(
        filter(None, (cases()[at].facing.label.lower(), cases()[at].words, f"at {setting_at(facts).label}"))
    )
