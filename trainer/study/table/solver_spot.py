"""A decision of a hand at the table, as a place in a spot for the solver. Importing it loads numba."""

from collections.abc import Mapping

from trainer.play.hand_spot import hand_spot, heads_up, played_line
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import Range
from trainer.poker.situation import Situation
from trainer.pool.model import Belief, Pool
from trainer.pool.ranges import RangeTracker

_PLACES = 2  # of a weight, so that the hands that are hardly ever played this way drop out


def solver_place(hand: PlayedHand, at: int, pool: Pool, beliefs: Mapping[int, Belief]) -> Situation:
    """Before `hand.acts[at]`. The spot starts with the first heads-up street, from the ranges then."""
    start = heads_up(hand)
    if start is None or at < start.first:
        raise InputError("the solver takes over once a street starts with two players")
    tracker = RangeTracker(hand, pool, beliefs)
    weights = {
        player: Range(tracker.reach(player, start.first)).without(start.board) for player in start.players
    }
    ranges = {
        player: Range((each.weights / each.weights.max()).round(_PLACES)) for player, each in weights.items()
    }
    line = played_line(hand, start, hand_spot(hand, start, ranges))
    return next(step.situation for step in reversed(line) if step.at <= at)
