"""What a bet or raise does to the opposing range."""

from dataclasses import dataclass
from enum import Enum

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.advantage.breakdown import class_shares
from trainer.poker.actions import CALL, FOLD, Action
from trainer.poker.cards import Board, Floats
from trainer.poker.formulas import minimum_defence, price_of_call
from trainer.poker.hand_classes import HandClass
from trainer.poker.situation import situation_at
from trainer.solver.solution import Decision

INDIFFERENT = 0.005  # going on is worth this share of the pot, or less, either way
MIXED = 0.10  # or the hand both folds and goes on at least this often

INDIFFERENCE_RULE = (
    f"A hand is indifferent if going on is worth within {INDIFFERENT:.1%} of the pot of folding, or if it "
    f"both folds and goes on at least {MIXED:.0%} of the time."
)


class Reaction(Enum):
    CONTINUES = "Clear call or raise"
    INDIFFERENT = "Indifferent"
    FOLDS = "Clear fold"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Response:
    """The arrays run over the combos of the player who faces the bet."""

    board: Board
    action: Action
    size: float  # the chips to call, over the pot without them
    minimum_defence: float  # folding more than the rest pays any two cards to bluff
    needed_equity: float
    share: Floats
    folds: Floats
    calls: Floats
    raises: Floats
    indifferent: NDArray[np.bool_]

    @property
    def defence(self) -> float:
        return float(self.share @ (self.calls + self.raises))

    @property
    def indifferent_share(self) -> float:
        return float(self.share @ self.indifferent)

    @property
    def parts(self) -> dict[Reaction, Floats]:
        """The range's shares, split into three sets of hands."""
        folding = self.folds > 0.5
        return {
            Reaction.CONTINUES: self.share * (~self.indifferent & ~folding),
            Reaction.INDIFFERENT: self.share * self.indifferent,
            Reaction.FOLDS: self.share * (~self.indifferent & folding),
        }

    @property
    def target(self) -> HandClass | None:
        """The class that makes up most of the indifferent hands."""
        classes = class_shares(self.board, self.share * self.indifferent)
        return classes[0][0] if classes else None


def response_of(reply: Decision) -> Response:
    """`reply` is the decision of the player who faces a bet or raise."""
    situation = reply.situation
    action = situation.line[-1] if situation.line else None
    if not isinstance(action, Action) or not action.aggressive:
        raise ValueError("nobody faces a bet at this decision")
    before = situation_at(situation.spot, situation.line[:-1]).pot
    folds, calls = (reply.strategy[reply.actions.index(move)] for move in (FOLD, CALL))
    going_on = reply.action_ev[1:].max(axis=0)  # a fold is listed first, and is worth 0
    close = (abs(going_on) <= INDIFFERENT * situation.pot) | (np.minimum(folds, 1 - folds) >= MIXED)
    return Response(
        board=situation.board,
        action=action,
        size=situation.to_call / (situation.pot - situation.to_call),
        minimum_defence=minimum_defence(situation.pot - before, before),
        needed_equity=price_of_call(situation.to_call, situation.pot),
        share=reply.share(reply.player),
        folds=folds,
        calls=calls,
        raises=reply.strategy[2:].sum(axis=0),
        indifferent=close & reply.held[reply.player],
    )
