"""The spot that a lean solve leaves for the next street: the ranges that arrive, and what is left."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import Line, Player, line_text
from trainer.poker.cards import Floats, blocked_by, unblocked
from trainer.poker.errors import InputError
from trainer.poker.ranges import Range
from trainer.poker.situation import decision_at
from trainer.poker.spot import Spot
from trainer.poker.tree_edits import edits_after
from trainer.solver.solution import Solution

FLOOR = 1e-3  # of the largest reach: what a hand that left the equilibrium path still gets
ALL_FLOORS = 2e-3  # of the whole range, so that the floors cannot bend a narrow one


def next_spot(solution: Solution, line: Line) -> Spot:
    """`line` closes the solution's street and ends with the next card."""
    spot = solution.spot
    arrived = decision_at(spot, line)
    left = ~blocked_by(arrived.board)
    starting = [spot.range_of(player).weights * left for player in Player]
    if not starting[0] @ unblocked(starting[1]):
        raise InputError(f"the cards of '{line_text(line)}' leave the ranges no hands that can meet", "line")
    reaches = [solution.reach_after(line[:length]) * left for length in reversed(range(len(line)))]
    oop, ip = (
        with_floor(next(reach[player] for reach in reaches if reach[player].any()), starting[player])
        for player in Player
    )
    locks = (lock for lock in spot.locks if lock.line[: len(line)] == line)
    return replace(
        spot,
        board=arrived.board,
        pot=arrived.pot,
        stack=arrived.behind(Player.OOP),
        oop=oop,
        ip=ip,
        edits=edits_after(spot, line),
        aggressor=arrived.betting.aggressor,
        locks=tuple(replace(lock, line=lock.line[len(line) :]) for lock in locks),
    )


def with_floor(reach: Floats, starting: Floats) -> Range:
    floor = min(FLOOR * reach.max(), ALL_FLOORS * reach.sum() / np.count_nonzero(starting))
    return Range(np.maximum(reach, floor * starting / starting.max()))
