"""Two studies of a real river, on which the first player checks and the second may bet once."""

from dataclasses import dataclass, replace

import numpy as np

from trainer.analysis.advantage.blocking import blocked, blockers
from trainer.analysis.advantage.breakdown import breakdown
from trainer.analysis.advantage.matchup import matchup_of
from trainer.analysis.advantage.responses import Response, response_of
from trainer.formats.range_text import parse_range
from trainer.poker.actions import CHECK, Player
from trainer.poker.cards import Combo
from trainer.poker.hand_classes import HandClass
from trainer.poker.situation import situation_at
from trainer.poker.sizes import Size
from trainer.solver.solution import Decision
from trainer.study.course.places import DecideAtPlace, LessonPlace, place

SIZES = (0.25, 0.33, 0.5, 0.67, 1, 1.5, 2, 3)  # in pots


@dataclass(frozen=True, slots=True, kw_only=True)
class Blocking:
    """One hand's effect on the opposing range, and on its own choice."""

    combo: Combo
    helpful: float  # the share blocked of their value bets, or of their calls
    harmful: float  # the share blocked of their bluffs, or of their folds
    gain: float  # of calling over folding, or of betting over checking


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class River:
    bet: Decision
    reply: Decision

    @property
    def response(self) -> Response:
        return response_of(self.reply)

    def blocking(self, player: Player, hands: str) -> list[Blocking]:
        """Those of the hands that the player may hold, the best for putting chips in first."""
        decision = self.bet if player is Player.IP else self.reply
        gains = decision.action_ev[-1 if player is Player.IP else 1] - decision.action_ev[0]
        rows = []
        for combo in np.flatnonzero(parse_range(hands).weights * decision.held[player]).tolist():
            helpful, harmful = self._blocked(player, combo)
            rows.append(Blocking(combo=combo, helpful=helpful, harmful=harmful, gain=float(gains[combo])))
        return sorted(rows, key=lambda row: -row.gain)

    def reactions(self) -> list[tuple[HandClass, float, list[float]]]:
        """Each class of the caller's hands, its share of their range, and how it splits by `Reaction`."""
        sets = self.response.parts.values()
        return [
            (HandClass(part.kind), part.share, [float(hands @ part.members) / part.share for hands in sets])
            for part in breakdown(self.reply, Player.OOP, HandClass)
        ]

    def _blocked(self, player: Player, combo: Combo) -> tuple[float, float]:
        if player is Player.OOP:
            found = blockers(matchup_of(self.reply), player, combo)
            return found.value.share, found.bluffs.share
        reach, folds, mine = self.reply.reach[Player.OOP], self.reply.strategy[0], self.bet.share(player)
        return blocked(reach * (1 - folds), combo, mine).share, blocked(reach * folds, combo, mine).share


def river(decide: DecideAtPlace, name: str, size: float | None = None) -> River:
    """With a size in pots, that is the only bet."""
    start = place(name)
    spot = start.spot
    if size is not None:
        spot = replace(spot, river=replace(spot.river, ip=(Size("%", 100 * size),)))
    lines = (CHECK,), (CHECK, situation_at(spot, (CHECK,)).actions[-1])
    bet, reply = (decide(LessonPlace(spot, line, start.accuracy)) for line in lines)
    return River(bet=bet, reply=reply)
