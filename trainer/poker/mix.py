"""What every hand does at one decision."""

from typing import NamedTuple

import numpy as np

from trainer.poker.actions import Action
from trainer.poker.cards import COMBO_COUNT, Combo, Floats


class Mix(NamedTuple):
    actions: tuple[Action, ...]
    chances: Floats  # [action, combo]; they sum to 1 for each combo that can be held here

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
