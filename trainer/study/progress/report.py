"""The figures of the Progress page for one kind of answer, and the words that label them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.hand_classes import HandClass
from trainer.poker.seats import Seat
from trainer.poker.texture import TAGS
from trainer.strategies.preflop.pots import PotType
from trainer.study.answer import Answer
from trainer.study.attempt import AttemptKind
from trainer.study.progress.tally import Sample, Tally, tally_of

FEWEST_TO_JUDGE = 10  # answers behind a figure
FEWEST_DAYS = 5  # with fewer, the trend is drawn answer by answer
MOST_POINTS, SMALLEST_BLOCK = 30, 20

KIND_LABELS = {
    AttemptKind.EQUILIBRIUM: "Against equilibrium",
    AttemptKind.EXPLOIT: "Against a read",
    AttemptKind.PREFLOP: "Preflop charts",
    AttemptKind.ARITHMETIC: "Table arithmetic",
    AttemptKind.ROUTINE: "The routine",
    AttemptKind.PAINTED: "Painted ranges",
    AttemptKind.PLAYED: "Hands you played",
    AttemptKind.TABLE: "At a full table",
}
FACET_LABELS = {
    "street": "Street",
    "seat": "Seat",
    "pot_type": "Pot type",
    "texture": "Texture",
    "hand_class": "Hand class",
    "move": "Action",
}
# In the order in which they are listed.
_VALUE_LABELS: dict[str, dict[str, str]] = {
    "street": {name: name.capitalize() for name in ("preflop", "flop", "turn", "river")},
    "seat": {str(seat): str(seat) for seat in Seat} | {"oop": "Out of position", "ip": "In position"},
    "pot_type": {str(pot): pot.label for pot in PotType},
    "texture": {key: tag.label for key, tag in TAGS.items()},
    "hand_class": {made.name: made.label for made in HandClass},
    "move": {str(move): str(move).capitalize() for move in Move},
}


class TrendPoint(NamedTuple):
    position: int  # a day's ordinal, or the number of answers so far
    tally: Tally


@dataclass(frozen=True, slots=True)
class Trend:
    by_day: bool
    points: tuple[TrendPoint, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ProgressReport:
    kind: AttemptKind
    total: Tally
    trend: Trend
    breakdowns: Mapping[str, Mapping[str, Tally]]  # by facet, and then by value


def value_label(facet: str, value: str) -> str:
    return _VALUE_LABELS[facet].get(value, value)


def in_order(facet: str, tallies: Mapping[str, Tally]) -> dict[str, Tally]:
    known = [value for value in _VALUE_LABELS[facet] if value in tallies]
    return {value: tallies[value] for value in (*known, *sorted(tallies.keys() - known))}


def figure_text(sample: Sample, unit: str, places: int = 1, margin: bool = False) -> str:
    """
    >>> figure_text(Sample(4, 8, 20), "%", margin=True), figure_text(Sample(), "%")
    ('2.0% ± 1.1', '–')
    """
    if sample.mean is None:
        return "–"
    spread = f" ± {sample.margin:.{places}f}" if margin and sample.margin is not None else ""
    return f"{sample.mean:.{places}f}{unit}{spread}"


def trend_by_day(days: Mapping[date, Tally]) -> Trend:
    """Neighbouring days are pooled where they hold few answers, or would make too many points."""
    smallest = max(SMALLEST_BLOCK, sum(tally.count for tally in days.values()) // (2 * MOST_POINTS))
    points, pool = [], Tally()
    for day in sorted(days):
        pool += days[day]
        if pool.count >= smallest:
            points.append(TrendPoint(day.toordinal(), pool))
            pool = Tally()
    if pool.count:
        earlier = points.pop().tally if points and pool.count < FEWEST_TO_JUDGE else Tally()
        points.append(TrendPoint(max(days).toordinal(), earlier + pool))
    return Trend(True, tuple(points))


def trend_by_answer(answers: Sequence[Answer], total: int) -> Trend:
    """Equal blocks of the latest answers, which come newest first, out of `total` in all."""
    blocks = max(1, min(MOST_POINTS, len(answers) // SMALLEST_BLOCK))
    edges = [len(answers) * block // blocks for block in range(blocks + 1)]
    points = (
        TrendPoint(total - edges[at], tally_of(answers[edges[at] : edges[at + 1]])) for at in range(blocks)
    )
    return Trend(False, tuple(points)[::-1] if answers else ())
