"""Follows a played line through its solves, also where a player left the equilibrium path.

After an action that equilibrium never takes, the solver has no range for it and no trained reply. So the
street is solved again with some of the strongest hands locked to that action. Everything else stays free,
and the solver adds the bluffs and thinner hands that go with them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from trainer.play.hand_spot import PlayedStep
from trainer.poker.actions import Action, Line, Street, street_start
from trainer.poker.ranges import Range
from trainer.poker.spot import Lock, Spot
from trainer.solver.solution import Decision
from trainer.solver.watch import DEFAULT_ACCURACY

RARE = 0.01  # an action that the range takes less often than this is off the path
STRONGEST, LOCKED = 0.1, 0.3  # this share of the range is then made to take it, this often
_LOCKED_ACCURACY = {Street.TURN: 0.1, Street.RIVER: 0.03}
_SAME_EQUITY = 1e-3  # so that hands alike but for their suits are locked alike


class ReviewEngine(NamedTuple):
    """The engine, as far as a review needs it."""

    decision: Callable[[Spot, Line], Decision]
    ready: Callable[[Spot, Line], Decision | None]  # never solves
    street_spot: Callable[[Spot, Line], Spot]  # the spot that starts on the line's last street


def accuracy_for(spot: Spot) -> float:
    """A locked line is a small part of its tree, so it needs a closer solve, where that is cheap."""
    return _LOCKED_ACCURACY.get(spot.street, DEFAULT_ACCURACY) if spot.locks else DEFAULT_ACCURACY


def follow(line: Sequence[PlayedStep], solves: ReviewEngine) -> Iterator[tuple[PlayedStep, Decision]]:
    """Each action with its decision. Once the path is left, decisions belong to a spot with locks."""
    spot, cut = line[0].situation.spot, 0  # `cut` steps of the line lie before the spot's root
    for played in line:
        steps = played.situation.line[cut:]
        decision = solves.decision(spot, steps)
        yield played, decision
        if decision.frequency[decision.actions.index(played.action)] < RARE:
            earlier = len(street_start(steps))
            spot, cut = solves.street_spot(spot, steps), cut + earlier
            spot = replace(spot, locks=(*spot.locks, _lock(decision, steps[earlier:], played.action)))


def _lock(decision: Decision, line: Line, action: Action) -> Lock:
    share, equity = decision.share(decision.player), decision.equity[decision.player]
    order = np.argsort(-equity)
    weakest = order[np.argmax(share[order].cumsum() >= STRONGEST)]
    strong = decision.held[decision.player] & (equity >= equity[weakest] - _SAME_EQUITY)
    return Lock(line=line, strategy=((action, Range(strong * LOCKED)),))
