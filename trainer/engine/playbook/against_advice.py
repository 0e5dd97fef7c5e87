"""Estimates what playing by `advise` would add to a plan, from what the plan loses a decision."""

from dataclasses import replace

import numpy as np

from trainer.engine.playbook.trials import CardRoom
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.poker.watch import Progress
from trainer.pool.advice import Z95
from trainer.pool.advising import advise
from trainer.pool.hero_plan import HeroPlan
from trainer.pool.model import Pool
from trainer.pool.rollouts import Effort
from trainer.strategies.playbook.price import HANDS_AN_HOUR, Estimate
from trainer.study.table.decision import hand_before

HANDS_FOR_EACH = 10  # dealt for each decision that is looked at
_EFFORT = Effort(error=0.04, most_deals=4000, looks=0, least_deals=2000)


def advice_gain(room: CardRoom, pool: Pool, plan: HeroPlan, decisions: int) -> Estimate:
    """In dollars an hour: the sum, over the plan's decisions, of what the advised action gains there.

    The plan is played afterwards in both cases. Decisions are drawn in proportion to their pots. An action is
    picked on one set of deals and valued on another, so that a lucky estimate adds nothing.
    """
    trial = room.trial("Advice", pool, 0, HANDS_FOR_EACH * decisions)
    dealt = trial.dealt(plan)
    turns = [
        (hand, at, table.pot)
        for hand, hero in zip(map(dealt.hand, range(len(trial.heroes))), trial.heroes, strict=True)
        for at, table in enumerate(replay(hand)[:-1])
        if table.actor == hero
    ]
    pots, dice = np.array([pot for *_, pot in turns]), np.random.default_rng(trial.seed)
    shares = []
    for done, drawn in enumerate(dice.choice(len(turns), decisions, p=pots / pots.sum())):
        room.watch.report(
            Progress(text=f"Asking for advice against the pool '{pool.name}'", fraction=done / decisions)
        )
        hand, at, pot = turns[drawn]
        shares.append(_gain(room, pool, plan, hand, at, int(dice.integers(2**62))) / pot)
    hourly = np.array(shares) * pots.sum() / len(trial.heroes) * HANDS_AN_HOUR
    return Estimate(float(hourly.mean()), float(Z95 * hourly.std() / np.sqrt(decisions)))


def _gain(room: CardRoom, pool: Pool, plan: HeroPlan, hand: PlayedHand, at: int, seed: int) -> float:
    before, played = replace(hand_before(hand, at), rake=room.game.rake), hand.acts[at].action
    asks = (
        advise(
            before,
            pool,
            chosen=played,
            others=(),
            chip=room.game.chip,
            plan=plan,
            effort=_EFFORT,
            seed=own,
            threads=room.threads,
        )
        for own in (seed, seed + 1)
    )
    first = next(asks)
    best, own = first.actions.index(first.best), first.actions.index(played)
    if first.ev[best] - first.ev[own] <= first.pools[pool.name].errors_from(best)[own]:
        return 0.0
    second = next(asks)
    return float(second.ev[best] - second.ev[own])
