"""A range summed up by hand class and by draw."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Player
from trainer.poker.cards import Board, Floats
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.solver.solution import Decision

LEAST_EQUITY = 0.005  # realisation divides by equity, and means nothing below this
LEAST_SHARE = 5e-4  # a smaller part of a range is the solver's dust


@dataclass(frozen=True, slots=True, eq=False)
class RangePart:
    """The hands of one class, or with one draw, in a player's range at a decision."""

    kind: HandClass | Draw
    members: NDArray[np.bool_]
    share: float
    combos: float
    equity: float
    ev: float
    strategy: tuple[float, ...]  # how often these hands take each action; empty for the player who waits


def breakdown(
    decision: Decision, player: Player, kinds: type[HandClass] | type[Draw], passing: Floats | float = 1.0
) -> list[RangePart]:
    """The parts that the range holds, strongest first. `passing` is how much of each combo is counted."""
    labels = (hand_classes if kinds is HandClass else draws)(decision.situation.board)
    share, acting, parts = decision.share(player) * passing, player is decision.player, []
    for kind in kinds:
        members = (labels == kind) & decision.held[player]
        total = float(share @ members)
        if total >= LEAST_SHARE:
            weights = share * members / total
            parts.append(
                RangePart(
                    kind=kind,
                    members=members,
                    share=total,
                    combos=float((decision.reach[player] * passing) @ members),
                    equity=float(weights @ decision.equity[player]),
                    ev=float(weights @ decision.ev[player]),
                    strategy=tuple((decision.strategy @ weights).tolist()) if acting else (),
                )
            )
    return parts


def class_shares(board: Board, weights: Floats) -> list[tuple[HandClass, float]]:
    """What some hands consist of, the heaviest class first. The shares sum to 1."""
    labels = hand_classes(board)
    totals = np.bincount(labels[labels >= 0], weights[labels >= 0], len(HandClass))
    order = np.argsort(-totals, kind="stable")
    return [(HandClass(kind), float(totals[kind] / totals.sum())) for kind in order if totals[kind] > 0]


def realisation(decision: Decision, player: Player) -> float | None:
    """The range's EV as a share of the pot, over its equity. None if it has almost no equity."""
    equity = decision.range_equity(player)
    return decision.range_ev(player) / decision.situation.pot / equity if equity >= LEAST_EQUITY else None


def mix_ev(decision: Decision) -> Floats:
    """Each hand's action EVs, weighted as its strategy takes them. `Decision.ev` has its best action's."""
    return (decision.strategy * decision.action_ev).sum(axis=0)


def hand_realisation(decision: Decision, player: Player) -> Floats:
    """The same for each hand, with NaN for None."""
    equity = np.where(decision.equity[player] >= LEAST_EQUITY, decision.equity[player], np.nan)
    return decision.ev[player] / decision.situation.pot / equity
