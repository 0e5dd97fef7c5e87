"""The file in which the queue of more flops outlives a restart."""

import json
from dataclasses import dataclass
from pathlib import Path

from trainer.analysis.flop_sets import check_count
from trainer.formats.toml_table import Table
from trainer.formats.versions import NewerVersion, read_versioned
from trainer.poker.errors import InputError
from trainer.store.files import write_atomically
from trainer.strategies.preflop.scenarios import Scenario, scenario_from_table, scenario_table

VERSION = 1


@dataclass(frozen=True, slots=True)
class FlopOrder:
    """The wish to have the first `count` chosen flops of a scenario. The library knows which are done."""

    scenario: Scenario
    count: int
    solved: int = 0  # by the queue so far, and the time that those took
    seconds: float = 0.0

    def __post_init__(self) -> None:
        check_count(self.count)


@dataclass(frozen=True, slots=True)
class Orders:
    waiting: tuple[FlopOrder, ...] = ()
    paused: bool = False


def read_orders(path: Path) -> Orders:
    if (stored := read_versioned(path, VERSION)) is None:
        return Orders()
    try:
        table = Table(stored, ("version", "paused", "orders"))
        return Orders(tuple(map(_order, table["orders"])), table.truth("paused"))
    except (InputError, TypeError) as error:
        raise InputError(f"{path.name} is damaged: {error}") from None


def write_orders(path: Path, orders: Orders) -> None:
    """Replaces a damaged file, but never one from a newer version."""
    try:
        read_orders(path)
    except InputError as error:
        if isinstance(error, NewerVersion):
            raise
    rows = [
        {
            "scenario": scenario_table(one.scenario),
            "count": one.count,
            "solved": one.solved,
            "seconds": one.seconds,
        }
        for one in orders.waiting
    ]
    write_atomically(path, json.dumps({"version": VERSION, "paused": orders.paused, "orders": rows}).encode())


def _order(row: object) -> FlopOrder:
    table = Table(row, ("scenario", "count", "solved", "seconds"), "orders")
    scenario = scenario_from_table(table["scenario"])
    return FlopOrder(scenario, table.count("count"), table.count("solved"), table.amount("seconds"))
