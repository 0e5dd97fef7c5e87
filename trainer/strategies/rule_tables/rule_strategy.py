"""A table of rules as a strategy of its own, and as a player type."""

from dataclasses import dataclass

import numpy as np

from trainer.poker.actions import Line
from trainer.poker.mix import Mix
from trainer.poker.situation import Situation, decision_at
from trainer.strategies.rule_tables.hand_kinds import codes_on
from trainer.strategies.rule_tables.rules import RuleTable
from trainer.strategies.spot_strategy import SolvedStrategy, SpotStrategy


@dataclass(frozen=True)
class RuleStrategy(SpotStrategy):
    """The first rule that fits a hand decides. A hand that none fits checks or folds."""

    rules: RuleTable

    def covers(self, at: Situation) -> bool:
        return len(at.actions) > 1 and any(rule.fits(self.spot, at.betting) for rule in self.rules.rules)

    def mix_after(self, line: Line) -> Mix:
        at = decision_at(self.spot, line)
        codes, code_of = np.unique(codes_on(at.board), return_inverse=True)
        rules = [self.rules.rule_for(self.spot, at.betting, code) for code in codes]
        places = [rule.act.place_in(at.actions, self.spot, at.betting) if rule else 0 for rule in rules]
        return Mix(at.actions, np.eye(len(at.actions))[:, places][:, code_of])


@dataclass(frozen=True)
class TypeStrategy(SolvedStrategy):
    """A player type: the solved strategy, shifted by its rules. A locked decision stays as it is."""

    rules: RuleTable

    def mix_after(self, line: Line) -> Mix:
        solved = self.decision(line)
        at, chances = solved.situation, solved.strategy
        if all(lock.line != at.line for lock in at.spot.locks):
            one_board = chances[None].astype(np.float32)
            self.rules.shift(at.spot, at.betting, solved.actions, codes_on(at.board)[None], one_board)
            chances = one_board[0].astype(float)
        return Mix(solved.actions, chances)
