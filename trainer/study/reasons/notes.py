"""Remarks that stand beside the reasons: a shortcut for the whole range, and the live pool's big bets."""

from dataclasses import dataclass

from trainer.analysis.advantage.blocking import VALUE
from trainer.poker.actions import Action, Move, Street
from trainer.solver.solution import Decision
from trainer.study.grading import CORRECT_LOSS, Grade, Question, correct_actions, losses_pct
from trainer.study.reasons.facts import Facts, Reason
from trainer.study.reasons.figures import part
from trainer.study.reasons.reads import read_sentences
from trainer.wording.actions import action_noun, percent, size_word
from trainer.wording.units import DOLLARS, Unit

WHOLE_RANGE = 0.93  # share of a range for which one action must be correct, to be taught as a shortcut
FLOP_BETS, CHECKS, NEARLY_ALL = 0.6, 0.75, 0.9  # how often the range must bet, check, or do anything else
BIG_BET = 0.6  # in pots; a raise is always big
BEATS_VALUE, BEATS_BLUFFS = 0.25, 0.5  # a bluff-catcher beats at most the first, and at least the second
LIVE_OUTS = 0.12  # equity beyond the hands already beaten, from which a hand is a draw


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


def is_live_bluff_catch(question: Question) -> bool:
    """Whether the hand faces a big turn or river bet, and beats bluffs but hardly any value hand."""
    situation = question.situation
    if situation.street is Street.FLOP or not situation.to_call:
        return False
    raised = situation.betting.raises > 0
    if not raised and situation.to_call < BIG_BET * (situation.pot - situation.to_call):
        return False
    facts = Facts(question)
    value = question.decision.equity[question.player.other] >= VALUE
    bluffs = facts.opposing * ~value
    return (
        part(facts.worse * value, facts.opposing * value) <= BEATS_VALUE
        and part(facts.worse * ~value, bluffs) >= BEATS_BLUFFS
        and (facts.on_river or question.equity - facts.ahead <= LIVE_OUTS)
    )


def is_excused(grade: Grade, live: bool) -> bool:
    """Whether it is a fold that equilibrium dislikes, but that must not be trained out of a live player."""
    folded = grade.action.move is Move.FOLD and not grade.correct
    return live and folded and grade.question.read is None and is_live_bluff_catch(grade.question)


def notes(question: Question, *, live: bool = False, unit: Unit = DOLLARS) -> tuple[Reason, ...]:
    found = []
    if question.read:
        usual = Question(question.read.equilibrium, question.hand)
        found.append(Reason("read", read_sentences(question, usual, unit), {}))
    shortcut = shortcut_of(question.decision)
    if shortcut and question.grade(shortcut.action).correct:  # beside an exception, it would only confuse
        found.append(_shortcut_note(question, shortcut, unit))
    if live and is_live_bluff_catch(question):
        needed = Facts(question).raked_price
        text = (
            f"At a live table: this is a bluff-catcher, and a call pays only if they bluff at least "
            f"{percent(needed)} of the time. Low-stakes live players are thought to make big bluffs far less "
            "often, so a fold here is never held against you."
        )
        found.append(Reason("live", text, {"bluffs_needed": needed}))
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
