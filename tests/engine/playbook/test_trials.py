"""The kernels that try plans out, against plain dealing of the same hands."""

from dataclasses import replace

import numpy as np
import pytest

from trainer.engine.playbook.rule_search import PLAYS
from trainer.engine.playbook.trials import CardRoom
from trainer.formats.range_text import parse_range
from trainer.poker.actions import Move
from trainer.poker.ranges import CELL_NAMES
from trainer.pool.hero_plan import PLAIN_PLAN, HeroRule, plan_records
from trainer.pool.layout import Fact
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.playbook.plan import hero_rule, plan_of, raise_rules
from trainer.strategies.playbook.rules import Play
from trainer.strategies.preflop.charts import shipped_charts

ROOM = CardRoom(threads=1)
PLAN = plan_of(shipped_playbook(), shipped_charts())


def won_by(trial, plan):
    return trial.dealt(plan).won[np.arange(len(trial.heroes)), trial.heroes]


def test_plans_compared_at_once_win_what_each_wins_alone():
    trial, plans = ROOM.trial("alone", ROOM.pools[0], 0, 1500), [PLAN, PLAIN_PLAN, ()]
    together = trial.compare(list(map(plan_records, plans)))
    np.testing.assert_allclose(together.T, [won_by(trial, plan) for plan in plans], atol=1e-6)
    assert (together[:, 0] != together[:, 1]).sum() > 50


def test_an_options_gain_is_what_a_plan_gains_by_taking_it():
    # A first bet on the river comes at most once a hand, so its gains add up to the change in the whole.
    trial, river = ROOM.trial("gains", ROOM.pools[0], 0, 3000), {Fact.STREET: (3, 3), Fact.RAISES: (0, 0)}
    checks, bets = ((replace(hero_rule(play), when=river), *PLAN) for play in (Play.CHECK, Play.BET_POT))
    options = [list(map(hero_rule, plays)) for plays in (PLAYS[0], (*PLAYS[1], Play.RAISE))]
    gains = trial.option_gains(checks, options, {Fact.STREET: (2.5,), Fact.RAISES: (0.5,)}, 1e-12)
    assert gains[1, 0, 3] == pytest.approx((won_by(trial, bets) - won_by(trial, checks)).sum())
    assert gains[1, 0, 3] != 0


def test_all_hands_at_once_are_worth_what_each_is_when_dealt():
    # Source: plain dealing, in which the hero raises every hand under the gun. It is a second sample, so the
    # two agree within their standard errors.
    first = {Fact.STREET: (0, 0), Fact.RAISES: (0, 0), Fact.CHART_SEAT: (0, 0)}
    raises = raise_rules(shipped_playbook().sizes)

    def under_the_gun(label, count):
        trial = ROOM.trial(label, ROOM.pools[0], 0, count)
        return replace(trial, heroes=np.full(count, 2), stacks=np.full((count, 9), 200.0))

    batches = [
        under_the_gun(f"at once {n}", 250).starting_hands(
            PLAN, raises, [HeroRule(Move.CALL, first)], np.ones(1)
        )[1][0]
        for n in range(12)
    ]
    dealt = under_the_gun("dealt", 20_000).dealt((replace(raises[0], when=first), *PLAN))
    for text in ("TT+", "A2s+", "72o+"):
        cells = [
            at
            for at, name in enumerate(CELL_NAMES)
            if (parse_range(name).weights @ parse_range(text).weights)
        ]
        means = [each[2, cells].sum() / each[0, cells].sum() for each in batches]
        won = dealt.won[parse_range(text).weights[dealt.played["combos"][:, 2]] > 0, 2]
        error = np.hypot(np.std(means, ddof=1) / np.sqrt(len(means)), won.std() / np.sqrt(len(won)))
        assert np.mean(means) == pytest.approx(won.mean(), abs=3 * error), text


def test_threads_change_no_result_and_a_label_changes_the_hands():
    def rate(label, threads):
        return replace(ROOM, threads=threads).compare(label, ROOM.pools[0], 10_000, [PLAN]).rates

    assert rate("one", 1) == rate("one", 2) != rate("other", 1)
