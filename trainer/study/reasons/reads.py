"""Reads and prices, in words."""

from collections.abc import Callable
from dataclasses import astuple

from trainer.analysis.advantage.blocking import VALUE
from trainer.analysis.exploit.results import Meeting, Price
from trainer.poker.actions import FOLD, Action, Line, Street
from trainer.solver.solution import Decision
from trainer.study.grading import MIXED, Question
from trainer.wording.actions import action_label, action_noun, percent
from trainer.wording.units import Unit

COVERAGE = (
    "Decisions that the table does not cover are played optimally, so a person would lose more. "
    "The rules’ costs overlap, and do not add up."
)


def mix_words(question: Question, unit: Unit) -> str:
    """What the hand does: "call $14", or "fold (40%) and call $14 (60%)"."""
    played = {
        action_label(question.situation, action, unit).lower(): share
        for action, share in zip(question.actions, question.strategy.tolist(), strict=True)
        if share >= MIXED
    }
    mixed = " and ".join(f"{text} ({percent(share)})" for text, share in played.items())
    return mixed if len(played) > 1 else "".join(played)


def read_sentences(read: Question, usual: Question, unit: Unit) -> str:
    """The equilibrium answer, and what the read does to the difference between the two main actions."""
    first, second = _rivals(read, usual)
    leads = [
        float(each.evs[each.actions.index(first)] - each.evs[each.actions.index(second)])
        for each in (read, usual)
    ]
    names = [action_noun(read.situation, action, unit) for action in (first, second)]
    before = f"{unit.text(abs(leads[1]))} {'more' if leads[1] >= 0 else 'less'}"
    return (
        f"With no read, equilibrium plays: {mix_words(usual, unit)}. Against this model of a player, "
        f"{names[0]} earns {unit.text(leads[0])} more than {names[1]}; at equilibrium, {before}."
    )


def weak_share(decision: Decision) -> float:
    """The share of the opponent's hands that most of the player's range beats."""
    other = decision.player.other
    return float(decision.share(other) @ (decision.equity[other] < VALUE))


def lean_sentence(read: Decision, usual: Decision, after: Callable[[Line], Decision | None]) -> str:
    """How they play this spot, which a name alone cannot tell. `after` gives their replies."""
    at = read.situation
    if at.to_call:
        here, there = (percent(weak_share(each)) for each in (read, usual))
        return f"Here, {here} of their bets are weak hands or bluffs; in theory, {there}."
    bets = [action for action in read.actions if action.aggressive and not at.is_all_in(action)]
    reply = after(at.play(bets[-1]).line) if bets else None
    if reply is None:
        return ""
    folds = percent(float(reply.frequency[reply.actions.index(FOLD)]))
    return f"Here, they fold to a bet of {bets[-1].amount / at.pot:.0%} of the pot {folds} of the time."


def _rivals(read: Question, usual: Question) -> tuple[Action, Action]:
    """The best answer to the read, and the other action that equilibrium likes most."""
    others = [at for at, action in enumerate(read.actions) if action != read.best]
    return read.best, read.actions[
        max(others, key=lambda at: (round(float(usual.strategy[at]), 2), usual.evs[at]))
    ]


def meeting_sentences(meeting: Meeting, unit: Unit) -> str:
    if not meeting.matters:
        return "From here on, this player is no further from equilibrium than the solve itself."
    outlook = meeting.outlook
    return (
        f"From the start of the {meeting.solution.spot.street!s}, equilibrium play earns "
        f"{unit.text(outlook.usual)} a hand against them, and the best response {unit.text(outlook.best)}. "
        f"If the read is wrong and they counter, it earns {unit.text(outlook.countered)}, where equilibrium "
        f"would earn {unit.text(outlook.balanced)}."
    )


def loss_words(loss: float, pot: float, unit: Unit) -> str:
    """A loss below zero is the solve's noise."""
    return f"{unit.text(max(loss, 0.0))}, {max(loss, 0.0) / pot:.1%} of the pot"


def price_sentence(price: Price, unit: Unit) -> str:
    if (at := price.costliest) is None:
        return "No rule ever applies to this player here, so all of it is played optimally."
    loss = price.rules[at][1]
    assert loss
    cost, who = (loss.steady, "equilibrium") if loss.exploited is None else (loss.exploited, "the exploiter")
    return (
        f"Rule {at + 1} costs most against {who}: playing its hands optimally would win back "
        f"{unit.text(max(cost, 0.0))}. The solves are within {price.accuracy:.2f}% of the pot."
    )


def painting_sentences(price: Price, street: Street, unit: Unit) -> str:
    steady, exploited = (loss_words(loss or 0.0, price.pot, unit) for loss in astuple(price.loss))
    return (
        f"Counted from the start of the {street!s}, it loses {steady}, to an equilibrium opponent; and "
        f"{exploited}, to one who knows it. The row that costs most against equilibrium is "
        f"“{price.rules[price.costliest or 0][0]}”. Every other decision is played optimally."
    )
