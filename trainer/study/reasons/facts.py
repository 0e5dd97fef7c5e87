"""The numbers that reasons are made of: one hand against the opposing range, and against its replies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.advantage import class_shares, response_of
from trainer.poker.actions import FOLD, Action, Line, Street
from trainer.poker.betting import Phase
from trainer.poker.cards import Board, Floats, blocked_by, combo_cards
from trainer.poker.draws import Draw, draw, draws
from trainer.poker.formulas import price_of_call
from trainer.poker.hand_classes import HandClass, hand_class, hand_classes
from trainer.poker.strength import strengths
from trainer.solver.solution import Decision
from trainer.study.grading import Question
from trainer.wording.actions import action_noun
from trainer.wording.units import DOLLARS, Unit

After = Callable[[Line], Decision | None]  # another decision of the same spot, if it is at hand

WORTH_NAMING = 0.15  # of a set of hands, for a second class to be named
TELLING_TIES = 0.05  # the least share of ties that is worth a mention
_TOP_PAIRS = (HandClass.TOP_PAIR_TOP_KICKER, HandClass.TOP_PAIR_GOOD_KICKER, HandClass.TOP_PAIR_WEAK_KICKER)
_PLURALS = {
    HandClass.STRAIGHT_FLUSH: "straight flushes",
    HandClass.FULL_HOUSE: "full houses",
    HandClass.FLUSH: "flushes",
    HandClass.STRAIGHT: "straights",
    HandClass.SET: "sets",
    HandClass.OVERPAIR: "overpairs",
    HandClass.UNDERPAIR: "middle pocket pairs",
    HandClass.LOW_PAIR: "low pairs",
    HandClass.SMALL_POCKET_PAIR: "lower pocket pairs",
    HandClass.NOTHING: "weak unpaired hands",
    HandClass.BOARD_PLAYS: "hands that play the board",
    **dict.fromkeys(_TOP_PAIRS, "top pair"),
}


@dataclass(frozen=True, slots=True)
class Reason:
    """A sentence in plain text, and every number in it."""

    topic: str
    text: str
    figures: Mapping[str, float]
    action: Action | None = None  # the action that the figures are about, if any


@lru_cache(maxsize=64)
def _strengths(board: Board) -> NDArray[np.int64]:
    return strengths(board)


def part(some: Floats, whole: Floats) -> float:
    total = whole.sum()
    return float(some.sum() / total) if total > 0 else 0.0


def named_classes(board: Board, weights: Floats, *, draws_too: bool) -> str:
    """What some hands chiefly are: "mostly top pair and sets"."""
    drawing = (hand_classes(board) >= HandClass.ACE_HIGH) & (draws(board) <= Draw.GUTSHOT) & draws_too
    shares = {"draws": part(weights * drawing, weights)}
    for kind, share in class_shares(board, weights * ~drawing):
        name = _PLURALS.get(kind, kind.label.lower())
        shares[name] = shares.get(name, 0.0) + share * (1 - shares["draws"])
    names = sorted(shares, key=lambda name: -shares[name])[:2]
    names = [name for place, name in enumerate(names) if not place or shares[name] >= WORTH_NAMING]
    lead = "mostly" if sum(shares[name] for name in names) > 0.5 else "such as"
    return f"{lead} {' and '.join(names)}"


class Facts:
    """A question, with the opposing range as this hand sees it: its own cards are removed."""

    def __init__(self, question: Question, after: After | None = None, unit: Unit = DOLLARS) -> None:
        self.question, self.unit = question, unit
        self.decision, self.situation = question.decision, question.situation
        self.board = self.situation.board
        self._after = after
        reach = self.decision.reach[question.player.other] * ~blocked_by(combo_cards(question.hand))
        self.opposing: Floats = reach / reach.sum() if reach.any() else reach
        worth = _strengths(self.board)
        self.worse: Floats = self.opposing * (worth < worth[question.hand])  # as the cards lie now
        self.better: Floats = self.opposing * (worth > worth[question.hand])

    @property
    def ahead(self) -> float:
        return float(self.worse.sum())

    @property
    def ties(self) -> float:
        return 1 - self.ahead - float(self.better.sum())

    @property
    def on_river(self) -> bool:
        return self.situation.street is Street.RIVER

    @property
    def paired(self) -> bool:
        return hand_class(self.board, self.question.hand) < HandClass.ACE_HIGH

    @property
    def drawing(self) -> bool:
        """Whether the hand draws to a straight or a flush."""
        return draw(self.board, self.question.hand) <= Draw.GUTSHOT

    @property
    def price(self) -> float:
        return price_of_call(self.situation.to_call, self.situation.pot)

    @property
    def raked_price(self) -> float:
        pot, to_call = self.situation.pot, self.situation.to_call
        return price_of_call(to_call, pot - self.situation.spot.rake.of(pot + to_call))

    def ev(self, action: Action) -> float:
        return float(self.question.evs[self.question.actions.index(action)])

    def noun(self, action: Action) -> str:
        return action_noun(self.situation, action, self.unit)

    def aside(self, weights: Floats, *, draws_too: bool = False) -> str:
        """The chief classes of some opposing hands, in brackets; nothing for a mere trace of hands."""
        return (
            f" ({named_classes(self.board, weights, draws_too=draws_too)})" if weights.sum() >= 0.005 else ""
        )

    def decision_after(self, *actions: Action) -> Decision | None:
        situation = self.situation
        for action in actions:
            situation = situation.play(action)
        return self._after(situation.line) if self._after and situation.phase is Phase.ACT else None

    def reply(self, action: Action) -> "Reply | None":
        decision = self.decision_after(action) if action.aggressive else None
        return Reply(self, action, decision) if decision else None

    def bets_when_checked_to(self) -> float | None:
        decision = self.decision_after(self.question.actions[0]) if not self.situation.to_call else None
        return float(self.opposing @ decision.strategy[1:].sum(axis=0)) if decision else None


class Reply:
    """What the opposing range does against one bet or raise by this hand."""

    def __init__(self, facts: Facts, action: Action, decision: Decision) -> None:
        self.facts, self.action, self.decision = facts, action, decision
        self.response = response_of(decision)
        self.folding: Floats = facts.opposing * self.response.folds
        self.staying: Floats = facts.opposing - self.folding
        self.worse_staying: Floats = facts.worse * (1 - self.response.folds)
        self.better_folding: Floats = facts.better * self.response.folds
        self.folds = float(self.folding.sum())
        self.raises = float(facts.opposing @ self.response.raises)
        self.worse_of_staying = part(self.worse_staying, self.staying)
        self.better_folded = part(self.better_folding, facts.better)

    @property
    def folds_needed(self) -> float:
        """How often it must work, for a hand that never wins when called."""
        return 1 - self.response.minimum_defence

    @property
    def denied(self) -> float:
        """The equity that the folding hands had against the whole range that bets so."""
        return part(self.folding * self.decision.equity[self.decision.player], self.folding)

    @cached_property
    def stays_against_raise(self) -> float | None:
        """How often this hand goes on against the raise that it is likeliest to meet."""
        raises = self.decision.actions[2:]
        if not raises:
            return None
        likeliest = raises[int((self.decision.strategy[2:] @ self.facts.opposing).argmax())]
        raised = self.facts.decision_after(self.action, likeliest)
        if raised is None:
            return None
        return 1 - float(raised.strategy[raised.actions.index(FOLD), self.facts.question.hand])
