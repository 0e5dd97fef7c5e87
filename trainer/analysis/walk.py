"""A place on a line of play, and what is known there."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.advantage.matchup import Matchup, exact_matchup, matchup_of
from trainer.poker.actions import Action, Line, Player, Step
from trainer.poker.betting import Phase
from trainer.poker.cards import Floats, blocked_by
from trainer.poker.errors import InputError
from trainer.poker.ranges import Range
from trainer.poker.situation import Situation, first_choice, situation_at
from trainer.poker.spot import Spot
from trainer.solver.solution import RARE_LINE, Decision

DUST = 2e-3  # of a range's heaviest hand: what is lighter is left over from solving, and is not shown


def beyond_dust(weights: Floats) -> NDArray[np.bool_]:
    return weights > DUST * float(weights.max())


@dataclass(frozen=True, slots=True)
class Walk:
    """Where the user stands, and the steps ahead that they came back from."""

    situation: Situation
    ahead: Line = ()

    @staticmethod
    def start(spot: Spot, line: Line = ()) -> "Walk":
        return Walk(first_choice(situation_at(spot, line)))

    @property
    def path(self) -> Line:
        return self.situation.line + self.ahead

    def to(self, depth: int) -> "Walk":
        """Goes back or forward to just after the first `depth` steps."""
        depth = max(depth, 0)
        return Walk(situation_at(self.situation.spot, self.path[:depth]), self.path[depth:])

    def play(self, step: Step) -> "Walk":
        """The way ahead is kept if the step follows it, or only deals another card."""
        after = self.situation.play(step)
        follows = bool(self.ahead) and (self.ahead[0] == step or not isinstance(step, Action))
        walk = Walk(after, playable(after, self.ahead[1:]) if follows else ())
        return walk.play(after.actions[0]) if first_choice(after) is not after else walk

    def steps(self) -> list[tuple[Situation, Step]]:
        """Each step of the path, with the situation that it is taken in."""
        return list(situation_at(self.situation.spot, self.path).steps())


def playable(situation: Situation, line: Line) -> Line:
    for count, step in enumerate(line):
        try:
            situation = situation.play(step)
        except InputError:
            return line[:count]
    return line


@dataclass(frozen=True, slots=True, eq=False)
class Waypoint:
    """A situation with its ranges. `source` is its own decision, or the last one if nobody is to act."""

    situation: Situation
    matchup: Matchup
    source: Decision

    @property
    def decision(self) -> Decision | None:
        return self.source if self.situation.phase is Phase.ACT else None

    @property
    def chance(self) -> float:
        """How often the players take this line."""
        if self.decision:
            return self.source.chance
        return self.source.chance * float(self.source.frequency[_closing(self.situation, self.source)])

    @property
    def reliable(self) -> bool:
        return self.chance >= RARE_LINE

    @property
    def milli_blinds(self) -> float | None:
        """The exploitability in thousandths of a big blind a hand, if the spot has a big blind."""
        spot, settled = self.situation.spot, self.source.situation.betting.settled
        solved_pot = spot.pot + 2 * settled if spot.lookahead != "full" else spot.pot
        return 10 * self.source.exploitability * solved_pot / spot.big_blind if spot.big_blind else None

    def in_range(self, player: Player) -> NDArray[np.bool_]:
        return beyond_dust(self.matchup.reach[player])

    def range_of(self, player: Player, action: Action | None = None) -> Range:
        """The player's range here, or the part that takes an action. Its heaviest hand keeps four digits."""
        taken = 1.0 if action is None else self.source.strategy[self.source.actions.index(action)]
        weights = (self.matchup.reach[player] * taken * self.in_range(player)).clip(0, 1)
        places = 3 - math.floor(math.log10(max(weights.max(), 1e-6)))
        return Range((weights * beyond_dust(weights)).round(places))


def source_line(situation: Situation) -> Line:
    """The line of the decision that a node is read from."""
    if situation.phase is Phase.ACT:
        return situation.line
    return situation.line[: max(at for at, step in enumerate(situation.line) if isinstance(step, Action))]


def bet_lines(situation: Situation) -> list[Line]:
    """The lines that end in the bet faced here, and in each bet or raise on offer."""
    faced = [situation.line] if situation.phase is Phase.ACT and situation.to_call else []
    return faced + [(*situation.line, action) for action in situation.actions if action.aggressive]


def node_at(situation: Situation, source: Decision) -> Waypoint:
    """Where nobody is to act, equity is computed afresh: call it off the GUI thread then."""
    if situation.phase is Phase.ACT:
        return Waypoint(situation, matchup_of(source), source)
    reach = np.where(blocked_by(situation.board), 0.0, source.reach)
    reach[source.player] *= source.strategy[_closing(situation, source)]
    return Waypoint(situation, exact_matchup(situation.board, reach), source)


def _closing(situation: Situation, source: Decision) -> int:
    return source.actions.index(situation.line[len(source.situation.line)])
