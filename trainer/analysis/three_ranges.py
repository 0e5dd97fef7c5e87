"""The ranges of named players on a board: their equity, and who holds the nutted hands."""

from dataclasses import dataclass

import numpy as np

from trainer.analysis.advantage.matchup import TIE, TOP_TENTH, quantile
from trainer.poker.cards import Floats, blocked_by
from trainer.poker.multiway.dealing import joint_weight
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution, holding_chances


@dataclass(frozen=True, slots=True, eq=False)
class Standings:
    """Arrays are [player, combo]. If the ranges never meet, those `left` share everything evenly."""

    left: tuple[int, ...]
    share: Floats  # the chance of holding each hand
    equity: Floats
    met: bool

    @staticmethod
    def of(left: tuple[int, ...], dealt: tuple[int, ...], reach: Floats, equity: Floats) -> "Standings":
        share = np.array(
            [holding_chances(reach, dealt, player) * (player in left) for player in range(len(reach))]
        )
        return Standings(left, share, equity, joint_weight(list(reach[list(dealt)])) > 0)

    @property
    def range_equity(self) -> Floats:
        return (self.share * self.equity).sum(axis=1) if self.met else self._even()

    def nut_share(self, top: float = TOP_TENTH) -> Floats:
        """Each player's part of the best hands by equity, with the ranges pooled at equal weight."""
        if not self.met:
            return self._even()
        gap = self.equity - quantile(self.equity, self.share, 1 - top)
        above, tied = gap > TIE, abs(gap) <= TIE
        room = len(self.left) * top - self.share[above].sum()
        held = (self.share * np.where(tied, np.clip(room / self.share[tied].sum(), 0, 1), above)).sum(axis=1)
        return held / held.sum()

    def _even(self) -> Floats:
        return np.isin(range(len(self.share)), self.left) / len(self.left)


def standings_of(decision: MultiwayDecision) -> Standings:
    return Standings.of(decision.situation.betting.left, decision.dealt, decision.reach, decision.equity)


def exact_standings(at: MultiwaySituation, solution: MultiwaySolution | None = None) -> Standings:
    """Deals out every runout: for the starting ranges, or for those that a solved street leaves.

    The first call loads or compiles a kernel, so keep it off the GUI thread.
    """
    reach, dealt, left = at.spot.weights(), tuple(range(len(at.spot.players))), at.betting.left
    if solution is not None:
        reach, dealt = solution.reach_after(at.line) * ~blocked_by(at.board), solution.dealt
    equity = np.zeros_like(reach)
    if len(left) == 1:
        equity[list(left)] = 1
    elif len(dealt) == 2:
        from trainer.solver.equity import equities

        equity[list(dealt)] = equities(at.board, reach[list(dealt)])
    else:
        from trainer.solver.multiway.equity import three_way_equities

        equity = three_way_equities(at.board, reach, left)
    return Standings.of(left, dealt, reach, equity)
