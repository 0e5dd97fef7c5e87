"""Turns a played hand into the records that the kernels work on. Importing it loads numba."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Move
from trainer.poker.cards import COMBO_COUNT, Board
from trainer.poker.played.hand import Forced, PlayedHand
from trainer.poker.spot import LARGEST_AMOUNT, Rake
from trainer.pool.kernels import tracing
from trainer.pool.layout import DEAL, FOLDED, HAND, POLICY, RUNGS, START, STEP, TABLE, UNIT
from trainer.pool.model import Pool

Records = NDArray[Any]


class Trace(NamedTuple):
    steps: Records  # one for each act, and one more if the decision that is due was asked for
    table: Records  # of one element: the table after the last act
    amounts: NDArray[np.int64]  # the total of each rung at the decision that is due


def units(amount: float) -> int:
    return round(amount * UNIT)


def usual_chip(big_blind: float) -> float:
    """What bets round to where the game is not known: the largest power of ten up to half a big blind."""
    return max(10.0 ** math.floor(math.log10(big_blind / 2)), 1 / UNIT)


def start_of(hand: PlayedHand, chip: float | None = None) -> Records:
    """A `START` record, in an array of one."""
    starts = np.zeros(1, START)
    start = starts[0]
    start["players"], start["big_blind"] = len(hand.players), units(hand.big_blind)
    start["chip"], start["dead"] = units(chip or usual_chip(hand.big_blind)), units(hand.dead_money)
    start["stacks"][: len(hand.players)] = [units(player.stack) for player in hand.players]
    start["bomb_pot"] = hand.bomb_pot
    posted: dict[Forced, int] = {}
    for player, kind, amount in hand.posts:
        if kind is Forced.ANTE:
            start["antes"][player] += units(amount)
        else:
            start["blinds"][player] = max(start["blinds"][player], units(amount))
            if kind is Forced.STRADDLE or kind not in posted:
                posted[kind] = player
    start["small"], start["big"] = posted.get(Forced.SMALL_BLIND, -1), posted.get(Forced.BIG_BLIND, -1)
    start["first"] = posted.get(Forced.STRADDLE, start["big"]) + 1
    return starts


def deal_of(board: Board) -> Records:
    deals = np.zeros(1, DEAL)
    deals["board"][0, : len(board)] = board
    return deals


def trace_hand(hand: PlayedHand, open_scale: float, *, due: bool = False, chip: float | None = None) -> Trace:
    """The hand must be legal. With `due`, someone must be to act, with their street's cards dealt."""
    acts = [(act.player, total_of(act.action)) for act in hand.acts]
    found = Trace(np.zeros(len(acts) + due, STEP), np.zeros(1, TABLE), np.zeros(RUNGS, np.int64))
    played = np.array(acts, np.int64).reshape(-1, 2)
    starts, deals = start_of(hand, chip), deal_of(hand.board)
    tracing.trace(starts, played, float(open_scale), found.table, deals, found.steps, found.amounts)
    return found


class HandsOn(NamedTuple):
    features: NDArray[np.float32]  # [combo, feature], all 0 where the board blocks the combo
    nuts: NDArray[np.bool_]  # [combo]: it never folds
    texture: NDArray[np.float32]  # the board's part of a situation's features, which come last


@lru_cache(64)
def hands_on(board: Board) -> HandsOn:
    features, nuts = np.zeros((COMBO_COUNT, HAND), np.float32), np.zeros(COMBO_COUNT, np.bool_)
    deals, street = deal_of(board), max(len(board) - 2, 0)
    tracing.describe_hands(deals, street, features, nuts)
    return HandsOn(features, nuts, deals["texture"][0, street].copy())


def policy_of(pool: Pool, rake: Rake) -> Records:
    """A `POLICY` record, in an array of one."""
    return np.array(
        [(*pool.network, pool.open_scale, rake.rate, min(rake.cap, LARGEST_AMOUNT) * UNIT)], POLICY
    )


def total_of(action: Action) -> int:
    return FOLDED if action.move is Move.FOLD else units(action.amount) * action.aggressive
