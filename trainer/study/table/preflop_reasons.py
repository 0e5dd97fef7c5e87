"""One thought for a decision before the flop, from the prices and the opponents' ranges."""

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.cards import COMBOS, Combo, Floats
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.poker.verdict import Verdict
from trainer.study.feedback import Feedback, OpposingRange, Option, RangeBar
from trainer.study.reasons.coach import cost_text
from trainer.study.reasons.scene import Opponent, Scene
from trainer.study.table.decision import TableDecision
from trainer.wording.actions import percent

_HIGH, _LOW = COMBOS.T >> 2
OFTEN = 0.25  # dominated this often, it is the reason


def dominating(combo: Combo) -> Floats:
    """1 for each hand far ahead of this one: a higher pair, or one of its cards with a better other."""
    high, low = _HIGH[combo], _LOW[combo]
    pairs = (_HIGH == _LOW) & (low < _LOW if high == low else low <= _LOW)
    kickers = ((high == _HIGH) & (low < _LOW)) | ((low == _LOW) & (high < _HIGH)) | (high == _LOW)
    return np.asarray(1.0 * (pairs | (kickers & (high != low))))


def preflop_feedback(
    scene: Scene, decision: TableDecision, chosen: int, verdict: Verdict, loss: float
) -> Feedback:
    hand, table, option = decision.hand, decision.table, scene.options[chosen]
    others = dict(zip((each for each in table.left if each != decision.hero), scene.opponents, strict=True))
    entered = [act.player for act in hand.acts if act.move >= Move.CALL and act.player in others]
    raisers = [act.player for act in hand.acts if act.move is Move.RAISE and act.player in others]
    argued, worse = option if option.right else scene.best, dominating(scene.hand)
    tempting = None if option.right else option
    if raisers:
        thought, why = _raised(scene, argued, tempting, others[raisers[-1]], worse)
    else:
        thought, why = _unraised(scene, argued, tempting, len(entered), len(table.waiting) - 1, worse)
    if option.right and option.move is not scene.best.move:
        thought = "This one is close: more than one play is fine."
    return Feedback(
        verdict=verdict,
        cost=cost_text(scene.best, option, loss, scene.unit),
        thought=thought,
        because=(why, _worths(scene, argued, tempting)),
        ranges=tuple(_bars(others[player], worse) for player in dict.fromkeys(raisers[-1:] + entered)),
        options=scene.options,
        chosen=chosen,
        hand=scene.hand,
        unit=scene.unit,
    )


def _cell(scene: Scene) -> str:
    return CELL_NAMES[CELL_OF_COMBO[scene.hand]]


def _raised(
    scene: Scene, argued: Option, wrong: Option | None, raiser: Opponent, worse: Floats
) -> tuple[str, str]:
    behind = float(raiser.weights @ worse)
    why = (
        f"{raiser.name} has raised: {percent(behind)} of the hands that do so dominate {_cell(scene)}. "
        f"It costs {scene.unit.text(scene.to_call)} to call, with {scene.unit.text(scene.pot)} in the pot."
    )
    if argued.move is Move.FOLD and behind >= OFTEN:
        return "Fold: against a raise, a hand like this is too often second best.", why
    if argued.move is Move.FOLD:
        return "Fold: this hand does not win enough after the flop to pay for a raise.", why
    if argued.move is Move.CALL and wrong and wrong.aggressive:
        return "Just call: the hand is worth a flop, but not a much larger pot.", why
    if argued.move is Move.CALL:
        return "Call: at this price, the hand earns more after the flop than it costs.", why
    if wrong and wrong.aggressive:
        return _size(argued, wrong), why
    if behind < OFTEN and _LOW[scene.hand] >= 8:
        return "Raise again: you are seldom far behind, so build the pot.", why
    return "Raise again: taking the lead here earns more than letting them keep it.", why


def _unraised(
    scene: Scene, argued: Option, wrong: Option | None, limpers: int, to_act: int, worse: Floats
) -> tuple[str, str]:
    beaten = 1 - float(np.prod([1 - each.weights @ worse for each in scene.opponents]))
    limped = f"{limpers} {'has' if limpers == 1 else 'have'} limped" if limpers else "Nobody has entered"
    waiting = f", and {to_act} {'is' if to_act == 1 else 'are'} still to act" if to_act else ""
    why = f"{limped}{waiting}. Someone dominates {_cell(scene)} {percent(beaten)} of the time."
    if argued.move is Move.FOLD:
        return "Fold: a weak hand loses more after the flop than the blinds are worth.", why
    if argued.move is Move.CHECK:
        return "Check: the flop is free, and this hand does not need a larger pot.", why
    if argued.move is Move.CALL and wrong and wrong.aggressive:
        return "Just call: this hand wants a cheap flop, not a large pot.", why
    if argued.move is Move.CALL:
        return "Call: the flop is cheap, and the hand wins enough when it hits.", why
    if wrong and wrong.aggressive:
        return _size(argued, wrong), why
    if limpers:
        return "Raise: limpers hold weak hands, so make them pay to see the flop.", why
    return "Raise: a hand that is worth playing first in is worth raising.", why


def _size(right: Option, wrong: Option) -> str:
    if wrong.amount < right.amount:
        return "Raise more: a small raise lets them see the flop too cheaply."
    return "Raise less: so large a raise risks more than it needs to."


def _worths(scene: Scene, argued: Option, wrong: Option | None) -> str:
    others = (each for each in scene.options if each.move is not argued.move)
    rival = wrong or max(others, key=lambda each: each.ev or 0.0, default=None)
    worths = (
        f"“{each.label}” {scene.unit.text(each.ev or 0.0, signed=True)}" for each in (argued, rival) if each
    )
    return f"On average from here: {', and '.join(worths)}."


def _bars(opponent: Opponent, worse: Floats) -> OpposingRange:
    behind = float(opponent.weights @ worse)
    bars = (
        RangeBar("Dominates you", behind, "a higher pair, or your card with a better kicker"),
        RangeBar("Anything else", 1 - behind),
    )
    return OpposingRange(opponent.name, bars, opponent.weights)
