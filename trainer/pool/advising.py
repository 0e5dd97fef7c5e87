"""Prices the actions at the end of a hand, in every plausible pool. Importing it loads numba."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from trainer.poker.actions import Action, Move
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import TableState, replay
from trainer.poker.spot import Rake
from trainer.poker.watch import Progress, Watch
from trainer.pool.advice import LARGEST, LARGEST_PREFLOP, Advice
from trainer.pool.hero_plan import PLAIN_PLAN, HeroPlan
from trainer.pool.kernels.tracing import round_totals
from trainer.pool.layout import UNIT
from trainer.pool.model import Pool
from trainer.pool.ranges import Beliefs
from trainer.pool.rollouts import CHUNKS, USUAL_EFFORT, Effort, Rollouts
from trainer.pool.shipped import shipped_pools
from trainer.pool.tracing import Records, trace_hand

# Sizes are what a bet or raise adds to the bet faced, as a share of the pot after calling.
OPENS, RERAISES, BETS, RAISES = (0.8, 1.6, 2.0), (0.7, 1.1), (0.33, 0.67, 1.0), (0.5, 1.0)


def advise(
    hand: PlayedHand,
    pool: Pool,
    *,
    chosen: Action | None = None,
    menu: Iterable[Action] | None = None,
    beliefs: Beliefs | None = None,
    others: Iterable[Pool] | None = None,
    rake: Rake | None = None,
    chip: float | None = None,
    plan: HeroPlan = PLAIN_PLAN,
    effort: Effort = USUAL_EFFORT,
    seed: int | None = None,
    threads: int | None = None,
    watch: Watch | None = None,
) -> Advice:
    """For the player to act, whose cards must be given. No other player's cards are looked at.

    `chosen` joins the actions as it is. `others` are the plausible pools, by default the shipped ones.
    The rake is the hand's by default. A `menu` of legal actions takes the place of the usual sizes.
    """
    table, watch = table_to_act(hand), watch or Watch()
    root = trace_hand(hand, 1.0, chip=chip).table
    offered = _offered(table, root) if menu is None else list(menu)
    if chosen:
        table.play(table.act(chosen))
    actions = sorted({*offered, chosen or offered[0]})
    others = shipped_pools().values() if others is None else others
    pools = [pool, *(other for other in others if other.name != pool.name)]
    dice, values, start = np.random.SeedSequence(seed), {}, None

    def report(number: int, done: float) -> None:
        text = f"Playing the hand out against the pool '{pools[number].name}'"
        watch.report(Progress(text=text, fraction=(number + done) / len(pools)))

    with ThreadPoolExecutor(min(threads or os.cpu_count() or 1, CHUNKS)) as workers:
        for number, each in enumerate(pools):
            report(number, 0)
            rollouts = Rollouts(hand, table, root, each, beliefs, rake or hand.rake, plan)
            values[each.name] = rollouts.values(
                actions, effort, dice, workers, partial(report, number), start
            )
            if not number:  # the other pools can only excuse an action, so they get less time
                start, effort = rollouts.ahead, effort._replace(most_deals=effort.most_deals // 2)
    supported = tuple(
        (not menu and action in offered) or _supported(table, action.amount) for action in actions
    )
    return Advice(
        actions=tuple(actions), supported=supported, pools=values, pot=table.pot, big_blind=hand.big_blind
    )


def table_to_act(hand: PlayedHand) -> TableState:
    """The table at the end of the hand, if there is a decision to advise on."""
    table = replay(hand)[-1]
    if table.over:
        raise InputError("the betting is over, so nobody is to act: end the hand just before the decision")
    if len(hand.board) < table.round:
        raise InputError(f"the {table.round!s} has not been dealt, so nobody is to act yet: add its cards")
    if len(hand.board) > table.round:
        raise InputError(
            f"the {table.round!s} betting is not over, but the board has {len(hand.board)} cards"
        )
    if not hand.players[table.actor].cards:
        raise InputError(f"{hand.players[table.actor].name} is to act, but their cards are not given")
    return table


def _offered(table: TableState, root: Records) -> list[Action]:
    *passive, last = table.moves
    if last < Move.BET:
        return [Action(move) for move in table.moves]
    first, raises = (OPENS, RERAISES) if table.round is Round.PREFLOP else (BETS, RAISES)
    shares = raises if root["raises"][0] else first
    totals = [table.level + share * _called_pot(table) for share in shares] + [table.all_in(table.actor)]
    rounded = np.array(totals) * UNIT
    round_totals(root, rounded)
    *sizes, all_in = (rounded / UNIT).tolist()
    amounts = {*sizes, all_in} if _supported(table, all_in) else set(sizes)
    return [*map(Action, passive), *(Action(last, amount) for amount in amounts)]


def _called_pot(table: TableState) -> float:
    return table.pot + table.to_call(table.actor)


def _supported(table: TableState, total: float) -> bool:
    matched = min(total, max(table.all_in(player) for player in table.left if player != table.actor))
    largest = LARGEST_PREFLOP if table.round is Round.PREFLOP else LARGEST
    return matched - table.level <= largest * _called_pot(table)
