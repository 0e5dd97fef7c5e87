"""Figures read from a solved decision, in the words that a lesson's text uses."""

from dataclasses import dataclass

from trainer.analysis.advantage.breakdown import realisation
from trainer.analysis.advantage.matchup import matchup_of
from trainer.analysis.advantage.patterns import Advantage, advantage
from trainer.formats.range_text import parse_range
from trainer.poker.actions import Player
from trainer.poker.cards import Floats
from trainer.solver.solution import Decision
from trainer.study.course.places import actions_named


@dataclass(frozen=True, slots=True)
class Reading:
    """A `seat` is "oop" or "ip". `hands` is range text, and stands for the whole range if left out."""

    decision: Decision

    def does(self, action: str, hands: str = "") -> float:
        """How often the player to act takes the actions of that name."""
        taken = self.decision.strategy[self._rows(action)].sum(axis=0)
        return self._mean(taken, self.decision.player, hands)

    def worth(self, action: str, hands: str = "") -> float:
        """The EV in chips of the best action of that name."""
        player = self.decision.player
        return max(self._mean(self.decision.action_ev[row], player, hands) for row in self._rows(action))

    def part(self, action: str, hands: str) -> float:
        """The share that these hands make of all that take the action."""
        taking = self.decision.strategy[self._rows(action)].sum(axis=0)
        taking *= self.decision.share(self.decision.player)
        return float(taking @ parse_range(hands).weights / taking.sum())

    def ev(self, seat: str, hands: str = "") -> float:
        return self._mean(self.decision.ev[_player(seat)], _player(seat), hands)

    def equity(self, seat: str, hands: str = "") -> float:
        return self._mean(self.decision.equity[_player(seat)], _player(seat), hands)

    def realisation(self, seat: str) -> float | None:
        return realisation(self.decision, _player(seat))

    def advantage(self, seat: str) -> Advantage:
        return advantage(matchup_of(self.decision), _player(seat))

    @property
    def pot(self) -> float:
        return self.decision.situation.pot

    def _rows(self, action: str) -> list[int]:
        named = actions_named(self.decision.situation, action)
        if not named:
            raise ValueError(f"no '{action}' here: {self.decision.situation.what_comes_next()}")
        return [self.decision.actions.index(one) for one in named]

    def _mean(self, values: Floats, player: Player, hands: str) -> float:
        weights = self.decision.share(player) * (parse_range(hands).weights if hands else 1)
        return float(values @ weights) / float(weights.sum())


def _player(seat: str) -> Player:
    return Player[seat.upper()]
