"""Preflop charts: what each hand does in one seat, facing one kind of action."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from trainer.formats.range_text import format_range, parse_range
from trainer.formats.toml_table import Table, load_toml
from trainer.paths import RESOURCES
from trainer.poker.actions import Move
from trainer.poker.cards import COMBO_COUNT, Combo, Floats, combo_text
from trainer.poker.errors import InputError
from trainer.poker.ranges import CELL_COMBOS, CELL_NAMES, CELL_OF_COMBO, Range
from trainer.poker.seats import Seat, parse_seat
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style, chart_keys

__all__ = ["Chart", "ChartBook", "ChartKey", "Facing", "Style", "chart_keys", "shipped_charts"]

APPROXIMATE = "These charts are approximations written for Bluffcatcher, not solver output."
ORIGINS = {
    Style.LIVE: "The live charts are computed against a model of the players, and smoothed.",
    Style.ONLINE: APPROXIMATE,
    Style.POOL: "These charts are read from the model of a Las Vegas table.",
}
EVERY_HAND = Range(np.ones(COMBO_COUNT))
_KEYS = ("style", "facing", "seats", "against", "raise", "play")


def rounded_range(weights: Floats) -> Range:
    """Without the dust that arithmetic leaves on weights, so that their text stays short."""
    return Range(np.round(weights, 6))


@dataclass(frozen=True, slots=True)
class Chart:
    """Weights are probabilities, given that the hand got here. With nothing to call, `calls` checks."""

    key: ChartKey
    raises: Range
    calls: Range

    def __post_init__(self) -> None:
        total = self.raises.weights + self.calls.weights
        if total.max() > 1 + 1e-6:
            hand = CELL_NAMES[CELL_OF_COMBO[total.argmax()]]
            raise InputError(f"{hand} raises and calls {total.max():.0%} of the time, more than always")
        if self.key.free:
            object.__setattr__(self, "calls", rounded_range(1 - self.raises.weights))

    @property
    def folds(self) -> Range:
        return rounded_range(np.maximum(1 - self.raises.weights - self.calls.weights, 0))

    def of(self, move: Move) -> Range:
        return self.folds if move is Move.FOLD else self.raises if move >= Move.BET else self.calls

    def chances(self, combo: Combo) -> dict[Move, float]:
        return {move: float(self.of(move).weights[combo]) for move in self.key.moves}

    def frequencies(self, arriving: Range) -> dict[Move, float]:
        """How often each move is made by the hands that get here."""
        weights = arriving.weights / (arriving.size or 1)
        return {move: float(self.of(move).weights @ weights) for move in self.key.moves}

    def painted(self, cell: int, move: Move, chance: float = 1.0) -> "Chart":
        """Gives the cell's hands this move so often; the other moves share the rest as they did before."""
        combos = CELL_COMBOS[cell]
        weights = {other: self.of(other).weights.copy() for other in (Move.FOLD, Move.CALL, Move.RAISE)}
        chosen = Move.CALL if move is Move.CHECK else move
        others = [other for other in weights if other is not chosen]
        rest = sum(weights[other][combos].mean() for other in others)
        heir = next(other for other in others if not (self.key.free and other is Move.FOLD))
        for other in others:
            share = weights[other][combos].mean() / rest if rest else other is heir
            weights[other][combos] = np.floor(share * (1 - chance) * 1e6 + 1e-3) / 1e6
        weights[chosen][combos] = chance
        return Chart(self.key, rounded_range(weights[Move.RAISE]), rounded_range(weights[Move.CALL]))


class ChartBook:
    """The shipped charts, with any edited ones in their place."""

    def __init__(self, edited: Iterable[Chart] = ()) -> None:
        self.edited = {chart.key: chart for chart in edited}

    def chart(self, key: ChartKey) -> Chart:
        return self.edited.get(key) or _shipped_chart(key)

    def is_edited(self, key: ChartKey) -> bool:
        return key in self.edited

    def arriving(self, key: ChartKey) -> Range:
        """The hands that can get to this chart, by what the seat did earlier in the hand."""
        if key.facing not in _EARLIER:
            return EVERY_HAND
        facings, move = _EARLIER[key.facing]
        earlier = [k for k in chart_keys(key.style) if k.seat is key.seat and k.facing in facings]
        return Range(np.max([self.chart(before).of(move).weights for before in earlier], axis=0))


_EARLIER = {
    Facing.LIMP_RAISED: ((Facing.UNOPENED, Facing.LIMPERS), Move.CALL),
    Facing.THREE_BET: ((Facing.UNOPENED,), Move.RAISE),
    Facing.FOUR_BET: ((Facing.RAISE,), Move.RAISE),
}


def shipped_charts() -> ChartBook:
    return ChartBook()


def chart_table(chart: Chart) -> dict[str, Any]:
    """One `[[chart]]` of a chart file."""
    key, plays = chart.key, rounded_range(1 - chart.folds.weights)
    table = {"style": str(key.style), "facing": str(key.facing), "seats": [str(key.seat)]}
    table |= {} if key.against is None else {"against": [str(key.against)]}
    return table | {"raise": format_range(chart.raises), "play": format_range(plays)}


def charts_from_table(values: object) -> list[Chart]:
    """The charts that one `[[chart]]` stands for. It must name its style."""
    table = Table(values, _KEYS, "chart")
    keys = served_keys(table, Style(table.choice("style", tuple(Style))))
    return [_chart(key, table) for key in keys]


def served_keys(table: Table, style: Style) -> list[ChartKey]:
    facing = Facing(table.choice("facing", tuple(Facing)))
    seats, against = (_seats(table, name) for name in ("seats", "against"))
    keys = [key for key in chart_keys(style) if key.facing is facing and key.seat in seats]
    return [key for key in keys if key.against is None or key.against in against]


def shipped_tables(style: Style) -> list[Table]:
    text = (RESOURCES / "charts" / f"{style}.toml").read_text("utf-8")
    return [Table(values, _KEYS, "chart") for values in load_toml(text)["chart"]]


def _seats(table: Table, name: str) -> set[Seat]:
    return set(map(parse_seat, table.text(name).split(","))) if name in table else set(Seat)


def _chart(key: ChartKey, table: Table) -> Chart:
    raises = parse_range(table.text("raise"), "raise")
    plays = parse_range(table.text("play"), "play") if "play" in table else raises
    calls = np.round(plays.weights - raises.weights, 6)
    if calls.min() < 0:
        hand = combo_text(int(calls.argmin()))
        raise InputError(f"in the chart '{key.title}', {hand} raises more often than it plays", "play")
    return Chart(key, raises, Range(calls))


@cache
def _shipped_index(style: Style) -> dict[ChartKey, Table]:
    return {key: table for table in shipped_tables(style) for key in served_keys(table, style)}


@cache
def _shipped_chart(key: ChartKey) -> Chart:
    return _chart(key, _shipped_index(key.style)[key])
