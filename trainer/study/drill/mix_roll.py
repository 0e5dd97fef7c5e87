"""A roll of 1 to 100 that picks one action from a mixed strategy: low is passive, high is aggressive."""

from dataclasses import dataclass

import numpy as np

from trainer.poker.actions import Action
from trainer.study.grading import MIXED, Question

SIDES = 100
LEEWAY = 10  # nobody knows a frequency to the point, so a roll this near an action's band matches it


@dataclass(frozen=True, slots=True)
class Roll:
    number: int
    bands: dict[Action, range]

    @property
    def action(self) -> Action:
        return next(action for action, band in self.bands.items() if self.number in band)

    def matches(self, action: Action) -> bool:
        band = self.bands.get(action)
        return band is not None and band.start - LEEWAY <= self.number < band.stop + LEEWAY


def roll_for(question: Question, number: int) -> Roll:
    """Actions taken too seldom to be correct get no band."""
    strategy = question.strategy
    kept = np.where(strategy >= min(MIXED, strategy.max()), strategy, 0.0)
    ends = np.rint(SIDES * np.cumsum(kept) / kept.sum()).astype(int).tolist()
    bands = zip(question.actions, [0, *ends], ends, strict=False)
    return Roll(number, {action: range(low + 1, high + 1) for action, low, high in bands if high > low})
