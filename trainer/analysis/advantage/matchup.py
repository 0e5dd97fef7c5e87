"""Two ranges on a board: their equity, and who holds the nutted hands."""

from dataclasses import dataclass, field

import numpy as np

from trainer.poker.actions import Player
from trainer.poker.cards import COMBOS, Board, Floats, blocked_by, parse_cards, unblocked
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision

TOP_TENTH, TOP_TWO = 0.10, 0.02
TIE = 1e-6  # equities this close count as equal
BUCKETS = (("Best", 0.75), ("Good", 0.50), ("Weak", 0.25), ("Trash", 0.0))  # each with its least equity


@dataclass(frozen=True, slots=True, eq=False)
class Matchup:
    """Every array is [player, combo]. `share` is the chance of holding each hand, card removal included.

    If the ranges never meet, `share` is all 0, and each player has half of the equity and of the nuts.
    """

    board: Board
    reach: Floats
    equity: Floats
    share: Floats = field(init=False)

    def __post_init__(self) -> None:
        joint = np.array([self.reach[player] * unblocked(self.reach[player.other]) for player in Player])
        totals = joint.sum(axis=1, keepdims=True)
        object.__setattr__(self, "share", joint / totals if totals.all() else np.zeros_like(joint))

    @property
    def met(self) -> bool:
        return bool(self.share.any())

    def range_equity(self, player: Player) -> float:
        return float(self.share[player] @ self.equity[player]) if self.met else 0.5

    def nut_line(self, top: float = TOP_TENTH) -> float:
        """The least equity in the top part of the two ranges, pooled at equal weight."""
        return quantile(self.equity, self.share, 1 - top) if self.met else 1.0

    def nutted(self, top: float = TOP_TENTH) -> Floats:
        """How much of each hand is in the top part. Hands tied on its edge share the room that is left."""
        gap = self.equity - self.nut_line(top)
        above, tied = gap > TIE, abs(gap) <= TIE
        room, claims = 2 * top - self.share[above].sum(), self.share[tied].sum()
        return np.where(tied, np.clip(room / claims, 0, 1) if claims else 0.0, above)

    def nut_share(self, player: Player, top: float = TOP_TENTH) -> float:
        held = (self.share * self.nutted(top)).sum(axis=1)
        return float(held[player] / held.sum()) if self.met else 0.5

    def buckets(self, player: Player) -> Floats:
        """The share of the range in each of the `BUCKETS`."""
        bucket = sum(self.equity[player] < least - TIE for _, least in BUCKETS[:-1])
        return np.bincount(bucket, self.share[player], len(BUCKETS)).astype(np.float64)


def quantile(values: Floats, weights: Floats, below: float) -> float:
    """The lowest of the values that are left when the share `below` of the weight is cut from the bottom."""
    held = weights > 0
    order = np.argsort(values[held])
    running = np.cumsum(weights[held][order])
    place = np.searchsorted(running, below * running[-1], side="right")
    return float(values[held][order][min(int(place), len(order) - 1)])


def matchup_of(decision: Decision) -> Matchup:
    return Matchup(decision.situation.board, decision.reach, decision.equity)


def exact_matchup(board: Board, reach: Floats) -> Matchup:
    """Deals out every runout. The first call loads or compiles a kernel, so keep it off the GUI thread."""
    from trainer.solver.equity import equities

    reach = np.where(blocked_by(board), 0.0, reach)
    return Matchup(board, reach, equities(board, reach))


def compile_equity() -> None:
    """Runs the kernel behind `exact_matchup` once."""
    exact_matchup(parse_cards("2c 3c 4c 5c 6c"), np.ones((2, len(COMBOS))))


def narrow_matchup(board: Board, reach: Floats) -> Matchup:
    """As exact, but only for the hands in the ranges, which is quicker over many boards."""
    from trainer.solver.equity import matchups

    reach, equity = np.where(blocked_by(board), 0.0, reach), np.zeros_like(reach)
    oop, ip = map(np.flatnonzero, reach)
    wins, meet = matchups(board, oop, ip)
    for player, mine, theirs, won, met in ((0, oop, ip, wins, meet), (1, ip, oop, (meet - wins).T, meet.T)):
        against = reach[1 - player, theirs]
        equity[player, mine] = won @ against / np.maximum(met @ against, np.finfo(float).tiny)
    return Matchup(board, reach, equity)


def spot_matchup(spot: Spot) -> Matchup:
    return exact_matchup(spot.board, np.array([spot.oop.weights, spot.ip.weights]))
