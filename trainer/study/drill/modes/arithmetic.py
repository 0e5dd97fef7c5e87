"""Table arithmetic: pot odds, minimum defence and bluff share, for bets as they come at a table."""

from collections.abc import Callable
from dataclasses import dataclass

from trainer.poker.actions import Move
from trainer.poker.formulas import bluff_share, equity_needed, folds_needed, minimum_defence
from trainer.study.attempt import AttemptKind
from trainer.study.drill.chance import Dice, one_of
from trainer.study.drill.stage import Stage
from trainer.study.drill.steps import Quiz, Script
from trainer.study.drill.table_picture import FACE_DOWN, SeatPicture, TablePicture
from trainer.wording.units import Unit

BIG_BLIND = 2
POTS = (12, 24, 36, 48, 60, 72, 84, 120, 180, 240)  # all divide by 12, so that every bet is whole
SIZES = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 3 / 2, 2)
OPTIONS, LEAST_GAP = 4, 6  # the options lie this many points apart, so that an estimate is enough


@dataclass(frozen=True, slots=True)
class Formula:
    topic: str
    of: Callable[[float, float], float]
    hero_bets: bool
    prompt: str
    working: str


FORMULAS = (
    Formula(
        "Pot odds",
        equity_needed,
        False,
        "They bet {bet} into {pot}. How much equity do you need to call?",
        "You pay {bet} to play for a final pot of {called}, so the pot odds ask for "
        "{bet} ÷ {called} = {answer}.",
    ),
    Formula(
        "Minimum defence",
        minimum_defence,
        False,
        "They bet {bet} into {pot}. How often must you go on, to stop any bluff from profiting?",
        "A bluff risks {bet} to win {pot}, so the minimum defence frequency is {pot} ÷ {middle} = {answer}. "
        "It is no duty against a player who seldom bluffs.",
    ),
    Formula(
        "Bluff share",
        bluff_share,
        True,
        "You bet {bet} into {pot} on the river. What share of those bets can be bluffs?",
        "Their call pays {bet} for a final pot of {called}, so a bluff-catcher breaks even when "
        "{bet} ÷ {called} = {answer} of your bets are bluffs.",
    ),
)


def arithmetic(stage: Stage) -> Script[None]:
    """A drill of facing bets keeps to pot odds, the one sum that a caller needs."""
    formulas = FORMULAS[:1] if stage.spec.filters.facing else FORMULAS
    pot = one_of(POTS, stage.dice)
    bet = round(pot * one_of(SIZES, stage.dice))
    yield sum_quiz(one_of(formulas, stage.dice), bet, pot, stage.sources.unit().at(BIG_BLIND), stage.dice)


def sum_quiz(formula: Formula, bet: float, pot: float, unit: Unit, dice: Dice) -> Quiz:
    answer = round(100 * formula.of(bet, pot))
    options = _options(answer, bet, pot, dice)
    amounts = {"bet": bet, "pot": pot, "middle": pot + bet, "called": pot + 2 * bet}
    words = {name: unit.text(amount) for name, amount in amounts.items()} | {"answer": f"{answer}%"}
    places = (
        SeatPicture(name=name, cards=FACE_DOWN, bet=unit.text(bet), said="Bet", move=Move.BET)
        if bets
        else SeatPicture(name=name, cards=FACE_DOWN)
        for name, bets in (("You", formula.hero_bets), ("Opponent", not formula.hero_bets))
    )
    return Quiz(
        kind=AttemptKind.ARITHMETIC,
        topic=formula.topic,
        table=TablePicture(places=tuple(places), pot=unit.text(pot + bet)),
        prompt=formula.prompt.format_map(words),
        options=tuple(f"{option}%" for option in options),
        right=frozenset([options.index(answer)]),
        explanation=formula.working.format_map(words),
    )


def _options(answer: int, bet: float, pot: float, dice: Dice) -> list[int]:
    """The answer, two that a mix-up of the formulas gives, and near misses."""
    mix_ups = [round(100 * formula(bet, pot)) for formula in (equity_needed, folds_needed, minimum_defence)]
    misses = answer + (LEAST_GAP + 2) * dice.permutation([-3, -2, -1, 1, 2, 3, 4])
    options = [answer]
    for option in (*dice.permutation(mix_ups)[:2].tolist(), *misses.tolist()):
        apart = all(abs(option - other) >= LEAST_GAP for other in options)
        if apart and 0 < option < 100 and len(options) < OPTIONS:
            options.append(option)
    return sorted(options)
