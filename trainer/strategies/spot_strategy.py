"""Strategies for the two players of a spot, such as a solution."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from trainer.poker.actions import Action, Line, Player
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.mix import Mix
from trainer.poker.played.in_spot import situation_of, table_action
from trainer.poker.played.moment import Moment
from trainer.poker.situation import situation_at
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision


@dataclass(frozen=True)
class SpotStrategy(ABC):
    """It answers at a table whose hand has come to its spot, and stayed in the spot's tree."""

    spot: Spot

    @abstractmethod
    def mix_after(self, line: Line) -> Mix:
        """The same, in the tree's own terms."""

    def chance_of(self, line: Line, player: Player) -> Floats:
        """Each combo's chance of taking all of the player's actions on the line."""
        chance = np.ones(COMBO_COUNT)
        for depth, step in enumerate(line):
            if isinstance(step, Action) and situation_at(self.spot, line[:depth]).player is player:
                chance *= self.mix_after(line[:depth]).chance_of(step)
        return chance

    def mix(self, moment: Moment) -> Mix:
        actions, chances = self.mix_after(situation_of(self.spot, moment).line)
        return Mix.gathered([table_action(action, moment.table) for action in actions], chances)


@dataclass(frozen=True)
class SolvedStrategy(SpotStrategy):
    decision: Callable[[Line], Decision]  # a solution's `at`, or the engine's for every street

    def mix_after(self, line: Line) -> Mix:
        solved = self.decision(line)
        return Mix(solved.actions, solved.strategy)
