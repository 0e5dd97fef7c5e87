"""The first strategy's hole, counted: the bluffs that a flop betting range has left on the turn."""

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Board, Floats, blocked_by
from trainer.poker.hand_groups import HandGroup, hand_groups
from trainer.poker.situation import Situation
from trainer.strategies.rule_tables.documents import FOUR_GROUPS, TableKind, shipped_table
from trainer.strategies.rule_tables.rule_strategy import RuleStrategy


def _plan(at: Situation) -> RuleStrategy:
    return RuleStrategy(at.spot, shipped_table(TableKind.STRATEGIES, FOUR_GROUPS))


def plan_covers(at: Situation) -> bool:
    return _plan(at).covers(at)


def plan_bets(at: Situation) -> NDArray[np.bool_]:
    """For each combo, whether the shipped first strategy bets it here."""
    return np.asarray(_plan(at).mix_after(at.line).chances[0] == 0)


def plan_range(at: Situation) -> Floats:
    """The weights of the hands that it bets, at the player's first decision."""
    return at.spot.range_of(at.player).weights * plan_bets(at)


def group_shares(board: Board, weights: Floats) -> Floats:
    """The share of each `HandGroup` among the hands that the board leaves."""
    live = ~blocked_by(board)
    totals = np.bincount(hand_groups(board)[live], weights[live], len(HandGroup))
    return totals / max(totals.sum(), 1e-12)


def bluffs_left(board: Board, weights: Floats) -> float:
    """The share of the hands that have no pair or better, and so could bluff."""
    return float(group_shares(board, weights)[[HandGroup.STRONG_DRAW, HandGroup.WEAK]].sum())
