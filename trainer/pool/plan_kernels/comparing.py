"""Plays a hand by one plan, and again from wherever another plan, or another action, would leave it."""

import numpy as np

from trainer.pool.kernels.dice import mixed, uniform
from trainer.pool.kernels.jit import Array, Record, kernel
from trainer.pool.kernels.planning import note_facts, planned_total
from trainer.pool.kernels.playing import start_hand
from trainer.pool.kernels.policy import pool_total
from trainer.pool.kernels.showdown import rake_of, rank_players, winnings
from trainer.pool.kernels.table import has, play
from trainer.pool.layout import FACTS
from trainer.pool.plan_kernels.jit import entry

MAIN, BRANCH = 0, 1  # the places in `tables`
WANDERING = 1000  # from here on, a hand's key gives the hero's own dice


@kernel
def hero_to_act(table: Record, deal: Record, policy: Record, hero: int) -> bool:
    """Plays the others until it is the hero's turn, or the hand is over for the hero."""
    while table.waiting and has(table.left, hero):
        if table.actor == hero:
            return True
        play(table, pool_total(table, deal, policy))
    return False


@kernel
def final_stack(table: Record, deal: Record, policy: Record, hero: int) -> float:
    """The players must have been ranked."""
    return table.behind[hero] + winnings(table, deal, hero) * (1 - rake_of(table, policy) / max(table.pot, 1))


@kernel
def _branch(tables: Array, deal: Record, policy: Record, rules: Array, total: int) -> float:
    """The actor's last stack if they play this total, and the plan from then on."""
    tables[BRANCH] = tables[MAIN]
    table, hero = tables[BRANCH], tables[MAIN].actor
    play(table, total)
    while hero_to_act(table, deal, policy, hero):
        note_facts(table, deal)
        play(table, planned_total(table, deal, policy, rules))
    return final_stack(table, deal, policy, hero)


@entry
def compare_plans(
    starts: Array,
    styles: Array,
    heroes: Array,
    policies: Array,
    key: np.uint64,
    tables: Array,
    deals: Array,
    rules: Array,
    ends: Array,
    won: Array,
) -> None:
    """Plan n is `rules[ends[n] : ends[n + 1]]`. `won[hand, plan]` must start below any loss."""
    table, deal, policy = tables[MAIN], deals[0], policies[0]
    for row in range(len(starts)):
        hero, unplayed = heroes[row], won[row, 0]
        start_hand(table, deal, starts[row], styles[row], mixed(key, row))
        rank_players(table, deal)
        while hero_to_act(table, deal, policy, hero):
            note_facts(table, deal)
            total = planned_total(table, deal, policy, rules[: ends[1]])
            for plan in range(1, len(ends) - 1):
                if won[row, plan] == unplayed:
                    own = rules[ends[plan] : ends[plan + 1]]
                    other = planned_total(table, deal, policy, own)
                    if other != total:
                        won[row, plan] = _branch(tables, deal, policy, own, other)
                        note_facts(table, deal)
            play(table, total)
        stack = final_stack(table, deal, policy, hero)
        for plan in range(len(ends) - 1):
            won[row, plan] = stack if won[row, plan] == unplayed else won[row, plan]
            won[row, plan] -= starts[row].stacks[hero]


@entry
def try_options(
    starts: Array,
    styles: Array,
    heroes: Array,
    policies: Array,
    key: np.uint64,
    tables: Array,
    deals: Array,
    rules: Array,
    options: Array,
    edges: Array,
    strides: Array,
    wandering: float,
    gains: Array,
) -> None:
    """At each decision after the flop, adds to `gains[cell, option]` what each option wins over the first.

    `options[1]` are the rules to try against a bet, and `options[0]` otherwise. A decision's cell moves on by
    a fact's stride for each of its edges that it is above. So often, the hero goes on with an option at
    random.
    """
    table, deal, policy = tables[MAIN], deals[0], policies[0]
    for row in range(len(starts)):
        own, draws = mixed(key, row), WANDERING
        start_hand(table, deal, starts[row], styles[row], own)
        rank_players(table, deal)
        while hero_to_act(table, deal, policy, heroes[row]):
            note_facts(table, deal)
            total, tried = planned_total(table, deal, policy, rules), options[min(table.raises, 1)]
            if table.street:
                cell, draws, first, value, before = 0, draws + 1, 0.0, 0.0, -2
                for fact in range(FACTS):
                    for edge in edges[fact]:
                        cell += strides[fact] * (deal.facts[fact] > edge)
                wander = int(uniform(own, draws) / wandering * len(tried))
                for option in range(len(tried)):
                    note_facts(table, deal)
                    other = planned_total(table, deal, policy, tried[option : option + 1])
                    if other != before:
                        value = _branch(tables, deal, policy, rules, other)
                    first, before = first if option else value, other
                    gains[cell, option] += value - first
                    total = other if option == wander else total
            play(table, total)
