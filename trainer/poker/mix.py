"""What every hand does at one decision."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trainer.poker.actions import Action
from trainer.poker.cards import COMBO_COUNT, Combo, Floats


class Mix(NamedTuple):
    actions: tuple[Action, ...]
    chances: Floats  # [action, combo]; they sum to 1 for each combo that can be held here

    @classmethod
    def gathered(cls, actions: Sequence[Action], chances: Floats) -> "Mix":
        """An action that is listed twice gets the sum of its rows."""
        once = tuple(dict.fromkeys(actions))
        return cls(once, np.array([chances[[each == one for each in actions]].sum(axis=0) for one in once]))

    def chance_of(self, action: Action) -> Floats:
        """For each combo. An amount that is not listed counts as the nearest bet or raise that is."""
        alike = [
            at
            for at, listed in enumerate(self.actions)
            if listed.move is action.move or (listed.aggressive and action.aggressive)
        ]
        if not alike:
            return np.zeros(COMBO_COUNT)
        return self.chances[min(alike, key=lambda at: abs(self.actions[at].amount - action.amount))]

    def sample(self, combo: Combo, dice: np.random.Generator) -> Action:
        chances = self.chances[:, combo].astype(float)
        return self.actions[dice.choice(len(chances), p=chances / chances.sum())]
