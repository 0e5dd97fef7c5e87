"""Remarks that stand beside the reasons: what a read changes, and a shortcut for the whole range."""

from dataclasses import dataclass

from trainer.poker.actions import Action, Move, Street
from trainer.solver.solution import Decision
from trainer.study.grading import CORRECT_LOSS, Question, correct_actions, losses_pct
from trainer.study.reasons.reads import read_sentences
from trainer.study.reasons.solver_facts import Reason
from trainer.wording.actions import action_noun, percent, size_word
from trainer.wording.units import DOLLARS, Unit

WHOLE_RANGE = 0.93  # share of a range for which one action must be correct, to be taught as a shortcut
FLOP_BETS, CHECKS, NEARLY_ALL = 0.6, 0.75, 0.9  # how often the range must bet, check, or do anything else


@dataclass(frozen=True, slots=True)
class Shortcut:
    action: Action
    served: float  # the share of the range for which it is graded correct
    loss_pct: float  # of taking it with every hand, against an opponent who does not adjust


def shortcut_of(decision: Decision) -> Shortcut | None:
    """The action that serves the whole range, if any.

    EV cannot see imbalance: it would pass bluffing or calling with every indifferent hand. So the range
    must already lean that way, and only a small flop bet is allowed to stretch it far.
    """
    usual, share = int(decision.frequency.argmax()), decision.share(decision.player)
    if len(decision.actions) < 2 or not _leans_to(decision, decision.actions[usual]):
        return None
    served, loss = float(correct_actions(decision)[usual] @ share), float(losses_pct(decision)[usual] @ share)
    if served < WHOLE_RANGE or loss > CORRECT_LOSS:
        return None
    return Shortcut(decision.actions[usual], served, loss)


def _leans_to(decision: Decision, action: Action) -> bool:
    situation, frequency = decision.situation, decision.frequency
    if situation.street is Street.FLOP and size_word(situation, action) == "small":
        return bool(frequency[1:].sum() >= FLOP_BETS)
    return bool(frequency.max() >= (CHECKS if action.move is Move.CHECK else NEARLY_ALL))


def notes(question: Question, *, unit: Unit = DOLLARS) -> tuple[Reason, ...]:
    found = []
    if question.read:
        usual = Question(question.read.equilibrium, question.hand)
        found.append(Reason("read", read_sentences(question, usual, unit), {}))
    shortcut = shortcut_of(question.decision)
    if shortcut and question.grade(shortcut.action).correct:  # beside an exception, it would only confuse
        found.append(_shortcut_note(question, shortcut, unit))
    return tuple(found)


def _shortcut_note(question: Question, shortcut: Shortcut, unit: Unit) -> Reason:
    situation, action = question.situation, shortcut.action
    if size := size_word(situation, action):
        advice = f"bet everything {size}"
    elif action.move in (Move.CHECK, Move.CALL, Move.FOLD):
        advice = f"{action!s} everything"
    else:
        advice = f"{action_noun(situation, action, unit)} with everything works"
    text = f"Shortcut: {advice} here. It is correct for {percent(shortcut.served)} of your range."
    return Reason("shortcut", text, {"served": shortcut.served}, action)
