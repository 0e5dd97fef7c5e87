"""What the live charts' calls before the flop are worth, by the library's own solved flops."""

from typing import NamedTuple

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.cards import Floats, unblocked
from trainer.poker.played.moment import turns
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.pool.advice import Z95
from trainer.store.library import Library
from trainer.strategies.preflop.scenarios import Scenario, make_scenario


class CallCheck(NamedTuple):
    """Against an opponent who plays equilibrium after the flop.

    Amounts are in chips, against 0 for a fold.
    """

    scenario: str
    worth: float  # the mean of the calls that are solved
    margin: float  # at 95%, from the spread between flops
    covered: float  # the share of the chart's calls that the solved range holds
    losing: list[str]  # hands that lose by more than their own margin


def check_calls(library: Library, scenario: Scenario) -> CallCheck | None:
    """None unless the user calls a raise in a live scenario, with hands that today's chart calls with."""
    hand, flops, user = scenario.hand, library.flops(scenario.id), scenario.user
    moment, action = turns(hand, hand.seats.index(scenario.user_seat))[-1]
    if (
        not scenario.live
        or scenario.raiser is not user.other
        or action.move is not Move.CALL
        or len(flops) < 2
    ):
        return None
    charted = make_scenario(scenario.game, scenario.user_seat, scenario.opponent_seat, scenario.pot_type)
    calls, price = (charted.oop, charted.ip)[user].weights, moment.table.to_call(moment.table.actor)
    weights, won = np.zeros((2, len(flops), len(CELL_NAMES)))
    for at, (board, share) in enumerate(flops):
        start = library.solution(scenario.id, board).at()
        dealt = share * calls * start.held[user] * unblocked(start.reach[user.other])
        weights[at], won[at] = (
            np.bincount(CELL_OF_COMBO, each) for each in (dealt, dealt * (start.ev[user] - price))
        )
    if not weights.any():
        return None
    (worth,), (margin,) = _mean(won.sum(axis=1, keepdims=True), weights.sum(axis=1, keepdims=True))
    each, margins = _mean(won, weights)
    covered = calls @ ((scenario.oop, scenario.ip)[user].weights > 0) / calls.sum()
    losing = [CELL_NAMES[cell] for cell in np.flatnonzero(each + margins < 0)]
    return CallCheck(scenario.id, float(worth), float(margin), float(covered), losing)


def _mean(won: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Over the flops, with its margin."""
    total = np.maximum(weights.sum(axis=0), 1e-12)
    mean = won.sum(axis=0) / total
    return mean, Z95 * np.sqrt(((won - mean * weights) ** 2).sum(axis=0) * len(won) / (len(won) - 1)) / total
