"""One hand at one decision, and what an answer to it is worth."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Player
from trainer.poker.cards import Combo, Floats, card_text, combo_cards, combo_text
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.situation import Situation
from trainer.poker.verdict import CORRECT_LOSS as CORRECT_LOSS
from trainer.poker.verdict import INACCURACY_LOSS as INACCURACY_LOSS
from trainer.poker.verdict import MISTAKE_LOSS as MISTAKE_LOSS
from trainer.poker.verdict import MIXED as MIXED
from trainer.poker.verdict import Verdict as Verdict
from trainer.poker.verdict import verdict_of as verdict_of
from trainer.solver.multiway.solution import MultiwayDecision
from trainer.solver.solution import Decision

AnyDecision = Decision | MultiwayDecision
NOISY_GAP = 2.0  # mixed actions further apart than this show that the solve has not settled the hand


def losses_pct(decision: AnyDecision) -> Floats:
    """[action, combo]: the best action's EV less this one's, in percent of the pot."""
    return 100 * (decision.action_ev.max(axis=0) - decision.action_ev) / decision.situation.pot


def correct_actions(decision: AnyDecision, leeway: float = 0.0) -> NDArray[np.bool_]:
    """[action, combo]: whether the answer is graded correct. One that loses under `leeway` chips is."""
    losses = losses_pct(decision)
    forgiven = losses < 100 * leeway / decision.situation.pot
    return (losses <= CORRECT_LOSS) | (decision.strategy >= MIXED) | forgiven


def settled_hands(decision: AnyDecision) -> NDArray[np.bool_]:
    """[combo]: whether the actions that the hand mixes are close enough in EV to be believed."""
    return np.where(decision.strategy >= MIXED, losses_pct(decision), 0.0).max(axis=0) <= NOISY_GAP


@dataclass(frozen=True, slots=True, kw_only=True)
class Read:
    """What is known of an opponent who does not play equilibrium."""

    name: str
    text: str
    equilibrium: Decision  # the same decision with no read, to show beside the answer


class AnyQuestion:
    """One hand at a solved decision, of two players or of three."""

    __slots__ = ()
    decision: AnyDecision
    hand: Combo
    leeway: float  # in chips: an answer that loses less is correct

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.decision.actions

    @property
    def strategy(self) -> Floats:
        return self.decision.strategy[:, self.hand]

    @property
    def evs(self) -> Floats:
        return self.decision.action_ev[:, self.hand]

    @property
    def equity(self) -> float:
        return float(self.decision.equity[self.decision.player, self.hand])

    @property
    def loss_pct(self) -> Floats:
        return losses_pct(self.decision)[:, self.hand]

    @property
    def correct(self) -> NDArray[np.bool_]:
        return correct_actions(self.decision, self.leeway)[:, self.hand]

    @property
    def best(self) -> Action:
        """The action that equilibrium takes most often with this hand."""
        return self.actions[int(self.strategy.argmax())]

    @property
    def trustworthy(self) -> bool:
        return self.decision.reliable and bool(settled_hands(self.decision)[self.hand])


@dataclass(frozen=True, slots=True)
class Question(AnyQuestion):
    """With a `read`, the decision is the one against that opponent."""

    decision: Decision
    hand: Combo
    scenario: str = ""  # empty for a spot of the user's own
    read: Read | None = None
    leeway: float = 0.0

    def __post_init__(self) -> None:
        check_hand(self.situation, self.hand)

    @property
    def situation(self) -> Situation:
        return self.decision.situation

    @property
    def player(self) -> Player:
        return self.decision.player

    def grade(self, action: Action) -> "Grade":
        return Grade.of(self, action)


@dataclass(frozen=True, slots=True, kw_only=True)
class AnyGrade:
    """`loss` is raw, in chips. Scores use `charged`, which forgives a correct answer its solver noise."""

    question: AnyQuestion
    action: Action
    loss: float
    loss_pct: float
    verdict: Verdict

    @classmethod
    def of(cls, question: AnyQuestion, action: Action) -> Self:
        check_action(question.decision.situation, action)
        chosen = question.actions.index(action)
        loss, loss_pct = float(question.evs.max() - question.evs[chosen]), float(question.loss_pct[chosen])
        verdict = Verdict.CORRECT if question.correct[chosen] else verdict_of(loss_pct)
        return cls(question=question, action=action, loss=loss, loss_pct=loss_pct, verdict=verdict)

    @property
    def correct(self) -> bool:
        return self.verdict is Verdict.CORRECT

    @property
    def charged(self) -> float:
        return 0.0 if self.correct else self.loss

    @property
    def charged_pct(self) -> float:
        return 0.0 if self.correct else self.loss_pct

    @property
    def loss_bb(self) -> float | None:
        big_blind = self.question.decision.situation.spot.big_blind
        return self.loss / big_blind if big_blind else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Grade(AnyGrade):
    question: Question


def check_hand(situation: Situation | MultiwaySituation, hand: Combo) -> None:
    """Refuses a hand that the player to act cannot hold."""
    for card in combo_cards(hand):
        if card in situation.board:
            raise InputError(f"{combo_text(hand)} cannot be held: {card_text(card)} is on the board", "hand")
    if isinstance(situation, Situation):
        name, hands = str(situation.player), situation.spot.range_of(situation.player)
    else:
        name, hands = situation.name, situation.spot.players[situation.player].hands
    if not hands.weights[hand]:
        raise InputError(f"{combo_text(hand)} is not in the range of {name}, who acts here", "hand")


def check_action(situation: Situation | MultiwaySituation, action: Action) -> None:
    if action not in situation.actions:
        raise InputError(f"'{action}' is not on the menu here: {situation.what_comes_next()}", "action")
