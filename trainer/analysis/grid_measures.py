"""The numbers that the grid can show, for each combo and for each of its 169 cells."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.advantage.breakdown import LEAST_EQUITY
from trainer.analysis.walk import Waypoint
from trainer.poker.actions import Player
from trainer.poker.cards import Floats
from trainer.poker.ranges import CELL_OF_COMBO


class GridMeasure(StrEnum):
    STRATEGY = "Strategy"
    EV = "Best EV"
    EQUITY = "Equity"
    REALISATION = "Realisation"
    GAP = "EV gap"


@dataclass(frozen=True, slots=True)
class GridRequest:
    """What the user has asked the grid to show. `gap` holds the places of two actions in the menu."""

    player: Player
    measure: GridMeasure = GridMeasure.STRATEGY
    gap: tuple[int, int] = (1, 0)


def measures_at(node: Waypoint, player: Player) -> tuple[GridMeasure, ...]:
    if node.decision is None:
        return GridMeasure.STRATEGY, GridMeasure.EQUITY
    chooses = player is node.decision.player and len(node.decision.actions) > 1
    return tuple(measure for measure in GridMeasure if chooses or measure is not GridMeasure.GAP)


def cell_values(node: Waypoint, view: GridRequest, members: NDArray[np.bool_] | Floats) -> Floats:
    """Each cell's number over those of its hands that are `members`, or NaN where it has none."""
    player, source = view.player, node.source
    share = node.matchup.share[player] if node.matchup.met else node.matchup.reach[player]
    weights = share * members

    def mean(values: Floats) -> Floats:
        totals = np.bincount(CELL_OF_COMBO, weights, 169)
        return np.bincount(CELL_OF_COMBO, weights * values, 169) / np.where(totals > 0, totals, np.nan)

    match view.measure:
        case GridMeasure.EV:
            return mean(source.ev[player])
        case GridMeasure.GAP:
            return mean(source.action_ev[view.gap[0]] - source.action_ev[view.gap[1]])
        case GridMeasure.REALISATION:
            equity = mean(source.equity[player])
            return (
                mean(source.ev[player])
                / node.situation.pot
                / np.where(equity >= LEAST_EQUITY, equity, np.nan)
            )
        case _:
            return mean(node.matchup.equity[player])


def shades(values: Floats, measure: GridMeasure, pot: float) -> Floats:
    """Places on the colour scale, from 0 to 1. Break-even lies in the middle."""
    match measure:
        case GridMeasure.EV:
            return np.clip(values / pot, 0, 1)
        case GridMeasure.REALISATION:
            return np.clip(values - 0.5, 0, 1)
        case GridMeasure.GAP:
            return 0.5 + np.sign(values) * np.sqrt(np.clip(abs(values) / (0.1 * pot), 0, 1)) / 2
        case _:
            return values
