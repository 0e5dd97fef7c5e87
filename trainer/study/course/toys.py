"""The polar toy game with its dials turned, or one player's habit fixed, on the real solver."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import numpy as np

from trainer.formats.range_text import parse_range
from trainer.poker.actions import CALL, CHECK, FOLD, Action, Line, Move, Player
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO, Range
from trainer.poker.sizes import Size
from trainer.poker.spot import Lock, Spot
from trainer.solver.solution import Solution
from trainer.solver.watch import Progress, Watch
from trainer.study.course.places import FINE_ACCURACY, DecideAtPlace, LessonPlace, lesson_spot
from trainer.study.course.readings import Reading

ToyHabit = Literal["bluff", "call"]
SMALLEST_BET = 0.1  # in pots
CURVE_POINTS, CURVE_ACCURACY = 16, 0.1
FREQUENCIES = tuple(step / 20 for step in range(21))
SHOVE = Action(Move.BET, 100)
BETTING: Line = (CHECK,)
CALLING: Line = (CHECK, SHOVE)


@dataclass(frozen=True, slots=True, kw_only=True)
class Toy:
    """Aces or queens against kings, who may have some aces too. Amounts are in pots."""

    spr: float = 1.0
    bet: float = 1.0
    traps: float = 0.0  # the weight of the caller's aces, beside 1 for the kings
    bettor: Player = Player.IP

    @property
    def spot(self) -> Spot:
        base, sizes = lesson_spot("traps" if self.traps else "polar"), (Size("%", 100 * self.bet),)
        caller = _hands(KK=1, AA=self.traps)
        oop, ip = (caller, base.ip) if self.bettor is Player.IP else (base.ip, caller)
        river = replace(base.river, oop=() if self.traps and self.bettor is Player.IP else sizes, ip=sizes)
        return replace(base, stack=round(self.spr * base.pot), oop=oop, ip=ip, river=river)

    @property
    def line(self) -> Line:
        """To the bettor's decision."""
        return BETTING if self.bettor is Player.IP else ()


@dataclass(frozen=True, slots=True, kw_only=True)
class ToyOutcome:
    """How a toy game is played, and its worth to the bettor."""

    ev: float  # as a share of the pot
    equity: float
    value_bets: float  # how often aces bet
    bluffs: float  # how often queens bet
    calls: float  # how often kings do not fold
    exploitability: float


@dataclass(frozen=True, slots=True)
class Exploited:
    """A fixed habit against its best response."""

    habit: ToyHabit
    outcome: ToyOutcome
    given_away: float  # beside equilibrium, as a share of the pot

    @property
    def verdict(self) -> str:
        if 100 * self.given_away < 4 * FINE_ACCURACY:
            return "This is equilibrium. The other player is indifferent: every reply earns the same."
        if self.habit == "bluff":
            too, reply = ("often", "call") if self.outcome.calls > 0.5 else ("seldom", "fold")
            return f"They bluff too {too}, so the best response is always to {reply}."
        too, reply = ("seldom", "always") if self.outcome.bluffs > 0.5 else ("often", "never")
        return f"They call too {too}, so the best response is {reply} to bluff."


def play_toy(decide: DecideAtPlace, toy: Toy, accuracy: float = FINE_ACCURACY) -> ToyOutcome:
    return _outcome(decide, toy, toy.spot, accuracy)


def ev_by_size(toy: Toy, watch: Watch) -> list[tuple[float, float]]:
    """(bet, EV) from a tenth of the pot to all-in, closer together among the small bets."""
    bets = np.unique((np.linspace(SMALLEST_BET**0.5, toy.spr**0.5, CURVE_POINTS) ** 2).round(2)).tolist()
    decide, curve = in_memory(watch), []
    for number, bet in enumerate(bets):
        watch.report(Progress(text="Solving each bet size", fraction=number / len(bets)))
        curve.append((bet, play_toy(decide, replace(toy, bet=bet), CURVE_ACCURACY).ev))
    return curve


def exploit_habit(decide: DecideAtPlace, habit: ToyHabit, frequency: float) -> ToyOutcome:
    """The best response when queens bluff, or kings call, exactly so often."""
    spot, rest = half_street(), 1 - frequency
    if habit == "bluff":
        line, hands = BETTING, {SHOVE: _hands(AA=1, QQ=frequency), CHECK: _hands(QQ=rest)}
    else:
        line, hands = CALLING, {CALL: _hands(KK=frequency), FOLD: _hands(KK=rest)}
    lock = Lock(line=line, strategy=tuple(hands.items()))
    return _outcome(decide, Toy(), replace(spot, locks=(lock,)), FINE_ACCURACY)


def exploit_each_frequency(habit: ToyHabit, watch: Watch) -> list[Exploited]:
    """The habit at each of `FREQUENCIES`."""
    decide, points = in_memory(watch), []
    balanced = play_toy(decide, Toy()).ev
    for frequency in FREQUENCIES:
        watch.report(Progress(text="Solving each frequency", fraction=frequency))
        outcome = exploit_habit(decide, habit, frequency)
        gain = outcome.ev - balanced
        points.append(Exploited(habit, outcome, max(0.0, gain if habit == "call" else -gain)))
    return points


def half_street() -> Spot:
    """The first toy game, with the kings' pointless bet left out."""
    spot = lesson_spot("polar")
    return replace(spot, river=replace(spot.river, oop=()))


def in_memory(watch: Watch) -> DecideAtPlace:
    """Solves toy games without the engine, so that a dragged slider does not fill the cache on disk."""
    from trainer.solver.solve import warm_up

    warm_up(watch)
    return lambda place: _solved(place.spot, place.accuracy).at(place.line)


def _hands(**weights: float) -> Range:
    return Range(np.array([round(weights.get(cell, 0.0), 6) for cell in CELL_NAMES], float)[CELL_OF_COMBO])


@lru_cache(maxsize=64)
def _solved(spot: Spot, accuracy: float) -> Solution:
    from trainer.solver.solve import solve

    return solve(spot, accuracy, threads=1)


def _outcome(decide: DecideAtPlace, toy: Toy, spot: Spot, accuracy: float) -> ToyOutcome:
    root, betting = (decide(LessonPlace(spot, line, accuracy)) for line in ((), toy.line))
    calling = decide(LessonPlace(spot, (*toy.line, betting.actions[-1]), accuracy))
    folds = calling.strategy[calling.actions.index(FOLD), parse_range("KK").combos]
    return ToyOutcome(
        ev=root.range_ev(toy.bettor) / spot.pot,
        equity=root.range_equity(toy.bettor),
        value_bets=Reading(betting).does("bet", "AA"),
        bluffs=Reading(betting).does("bet", "QQ"),
        calls=1 - float(folds.mean()),
        exploitability=root.exploitability,
    )
