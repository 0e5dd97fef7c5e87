"""The kinds of decision before the flop that are priced apart, and the occasions that a rule may name."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cache
from itertools import product

from trainer.poker.seats import Seat
from trainer.pool.hero_plan import Span
from trainer.pool.layout import Fact
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style, nearest_key
from trainer.strategies.table_facts import Facts, fits

FACINGS = tuple(Facing)  # in the order of `Fact.FACING`
Spans = Mapping[Fact, Span]
Detail = tuple[Spans, str]  # with its words
_ANY = -math.inf, math.inf
_UNSTRADDLED = {Fact.STRADDLED: (0, 0)}


class Occasion(StrEnum):
    """Where a straddle is posted, it counts as the big blind."""

    ONE_LIMPER = "one limper"
    LIMPERS = "two or more limpers"
    MANY_LIMPERS = "three or more limpers"
    SMALL_RAISE = "a small raise"
    USUAL_RAISE = "a usual raise"
    LARGE_RAISE = "a large raise"
    SMALL_RERAISE = "a small re-raise"
    LARGE_RERAISE = "a large re-raise"
    FIRST_RAISE = "only one raise"
    CALLED = "a caller"
    UNCALLED = "no caller"
    AFTER_RAISER = "in position"
    BEFORE_RAISER = "out of position"
    SHORT = "short stacks"
    DEEP = "deep stacks"
    STRADDLE = "a straddle"

    @property
    def spans(self) -> Spans:
        return _OCCASIONS[self]

    @property
    def setting(self) -> "Setting | None":
        """The one that it names, if it is about the game and not the action."""
        return Setting.__members__.get(self.name)


_OCCASIONS: dict[Occasion, Spans] = {
    Occasion.ONE_LIMPER: {Fact.LIMPERS: (1, 1)},
    Occasion.LIMPERS: {Fact.LIMPERS: (2, 9)},
    Occasion.MANY_LIMPERS: {Fact.LIMPERS: (3, 9)},
    Occasion.SMALL_RAISE: {Fact.LEVEL: (0, 4)},
    Occasion.USUAL_RAISE: {Fact.LEVEL: (4.001, 6.5)},
    Occasion.LARGE_RAISE: {Fact.LEVEL: (6.501, math.inf)},
    Occasion.SMALL_RERAISE: {Fact.LEVEL: (0, 15)},
    Occasion.LARGE_RERAISE: {Fact.LEVEL: (15.001, math.inf)},
    Occasion.FIRST_RAISE: {Fact.RAISES: (1, 1)},
    Occasion.CALLED: {Fact.CALLERS: (1, 9)},
    Occasion.UNCALLED: {Fact.CALLERS: (0, 0)},
    Occasion.AFTER_RAISER: {Fact.AFTER_RAISER: (1, 1)},
    Occasion.BEFORE_RAISER: {Fact.AFTER_RAISER: (0, 0)},
    Occasion.SHORT: {**_UNSTRADDLED, Fact.DEPTH: (0, 75)},
    Occasion.DEEP: {**_UNSTRADDLED, Fact.DEPTH: (150, math.inf)},
    Occasion.STRADDLE: {Fact.STRADDLED: (1, 1)},
}


class Setting(Enum):
    """Everyone's stack in big blinds, and the straddle."""

    USUAL = 100, 0
    SHORT = 50, 0
    DEEP = 200, 0
    STRADDLE = 100, 2

    @property
    def label(self) -> str:
        return f"{self.value[0]} big blinds" + ", with a straddle" * (self is Setting.STRADDLE)

    @property
    def spans(self) -> Spans:
        return (
            {**_UNSTRADDLED, Fact.DEPTH: (75.001, 149.999)}
            if self is Setting.USUAL
            else Occasion[self.name].spans
        )


# Seats that share a chart.
EARLY, MIDDLE, LATE = (Seat.UTG, Seat.MP), (Seat.LJ, Seat.HJ), (Seat.CO, Seat.BTN)
NOT_LATE, SMALL_BLIND, BIG_BLIND, ALL_SEATS = (
    (Seat.UTG, Seat.HJ),
    (Seat.SB,) * 2,
    (Seat.BB,) * 2,
    (Seat.UTG, Seat.BB),
)


@dataclass(frozen=True, slots=True, eq=False)
class Case:
    """The same cases are priced in every `Setting`."""

    facing: Facing
    seats: tuple[Seat, Seat]  # the first and the last
    details: Spans
    words: str  # for the details

    @property
    def spans(self) -> Spans:
        place = FACINGS.index(self.facing)
        return {Fact.FACING: (place, place), Fact.CHART_SEAT: self.seats, **self.details}

    def is_within(self, spans: Spans) -> bool:
        own = ((self.spans.get(fact, _ANY), span) for fact, span in spans.items())
        return all(least <= low and high <= most for (low, high), (least, most) in own)

    def is_outside(self, spans: Spans) -> bool:
        own = ((self.spans.get(fact, _ANY), span) for fact, span in spans.items())
        return any(high < least or most < low for (low, high), (least, most) in own)


@cache
def live_key(facing: Facing, seat: Seat, raiser: Seat | None) -> ChartKey:
    return nearest_key(ChartKey(Style.LIVE, facing, seat, raiser))


def key_at(facts: Facts) -> ChartKey:
    raiser = Seat(int(facts[Fact.RAISER])) if facts[Fact.RAISER] >= 0 else None
    return live_key(FACINGS[int(facts[Fact.FACING])], Seat(int(facts[Fact.CHART_SEAT])), raiser)


def setting_at(facts: Facts) -> Setting:
    return next((setting for setting in Setting if fits(setting.spans, facts)), Setting.USUAL)


@cache
def cases() -> tuple[Case, ...]:
    """A stored table of worths follows this order."""
    named = {occasion: (occasion.spans, str(occasion)) for occasion in Occasion}
    limpers = [
        named[Occasion.ONE_LIMPER],
        ({Fact.LIMPERS: (2, 2)}, "two limpers"),
        named[Occasion.MANY_LIMPERS],
    ]
    sizes = [
        (Occasion.SMALL_RAISE.spans, "to about 3 big blinds"),
        (Occasion.USUAL_RAISE.spans, "to about 5 big blinds"),
        (Occasion.LARGE_RAISE.spans, "to about 8 big blinds"),
    ]
    raisers = [
        ({Fact.RAISER: EARLY}, "from an early seat"),
        ({Fact.RAISER: (Seat.LJ, Seat.BB)}, "from a later seat"),
    ]
    callers = [named[Occasion.UNCALLED], named[Occasion.CALLED]]
    places = [named[Occasion.AFTER_RAISER], named[Occasion.BEFORE_RAISER]]
    reraises = [
        (Occasion.SMALL_RERAISE.spans, "up to 15 big blinds"),
        (Occasion.LARGE_RERAISE.spans, "over 15 big blinds"),
    ]
    entered = [({Fact.INVESTED: (2, 2)}, "you raised"), ({Fact.INVESTED: (0, 1)}, "you called")]
    largest: list[Detail] = [
        ({Fact.LEVEL: (0, 45)}, "up to 45 big blinds"),
        ({Fact.LEVEL: (45.001, math.inf)}, "over 45 big blinds"),
    ]
    invested = [entered[0], (entered[1][0], "you have not raised")]
    counts = [({Fact.RAISES: (2, 2)}, "two raises"), ({Fact.RAISES: (1, 1)}, "one very large raise")]
    alone = [(seat, seat) for seat in Seat]
    return (
        *_crossed(Facing.UNOPENED, alone[:-1]),
        *_crossed(Facing.LIMPERS, [NOT_LATE, *alone[Seat.CO :]], limpers),
        *_crossed(Facing.RAISE, [NOT_LATE, *alone[Seat.CO :]], raisers, sizes, callers),
        *_crossed(Facing.LIMP_RAISED, [ALL_SEATS], sizes, callers),
        *_crossed(Facing.THREE_BET, [ALL_SEATS], entered, reraises, places, callers),
        *_crossed(Facing.COLD_THREE_BET, [ALL_SEATS], counts, reraises, callers),
        *_crossed(Facing.FOUR_BET, [ALL_SEATS], invested, largest),
    )


def case_at(facts: Facts) -> int | None:
    """Its place among the cases. A few rare decisions have none."""
    return next((at for at, case in enumerate(cases()) if fits(case.spans, facts)), None)


def _crossed(facing: Facing, seats: list[tuple[Seat, Seat]], *choices: Sequence[Detail]) -> Iterator[Case]:
    for own, details in product(seats, product(*choices)):
        spans = {fact: span for each, _ in details for fact, span in each.items()}
        yield Case(facing, own, spans, ", ".join(words for _, words in details))
