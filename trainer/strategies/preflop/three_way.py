"""The ways in which three players most often see a live flop. With a board, each is a spot."""

import hashlib
import json
import re
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Any

from trainer.formats.multiway_file import multiway_from_table
from trainer.formats.text import quoted
from trainer.formats.toml_table import Table, load_toml
from trainer.paths import RESOURCES
from trainer.poker.cards import SUIT_MAPS, Board
from trainer.poker.errors import InputError
from trainer.poker.multiway.spot import MultiwaySpot

THREE_WAY_FOLDER = RESOURCES / "three-way"
THREE_WAY_ACCURACY, THREE_WAY_FLOPS = 0.5, 24  # of the shipped packs
_ANY_FLOP = "4c 3d 2h"


@dataclass(frozen=True, slots=True, kw_only=True)
class ThreeWayScenario:
    """It stands alone: a later change to a chart or a pool does not reach it."""

    id: str
    title: str
    game: str
    user: int
    source: str = field(repr=False)  # the table that it was read from, as JSON
    _spot: MultiwaySpot = field(repr=False)

    @property
    def label(self) -> str:
        return f"{self.game} · {self.title}"

    @property
    def fingerprint(self) -> str:
        """A hash of all that defines its solves."""
        spot = json.dumps(json.loads(self.source)["spot"], sort_keys=True)
        return hashlib.sha256(spot.encode()).hexdigest()[:16]

    @property
    def favours_a_suit(self) -> bool:
        ranges = [player.hands for player in self._spot.players]
        return any(hands.with_suits(suits) != hands for hands in ranges for suits in SUIT_MAPS)

    def spot(self, board: Board) -> MultiwaySpot:
        return replace(self._spot, board=board)

    def fits(self, spot: MultiwaySpot) -> bool:
        """Whether the spot has these players and this pot, whatever its board and sizes."""
        return (spot.pot, spot.players) == (self._spot.pot, self._spot.players)


@lru_cache(maxsize=16)
def three_way_scenario(source: str) -> ThreeWayScenario:
    table = Table(json.loads(source), ("id", "title", "game", "user", "spot"), "scenario")
    if not isinstance(table["spot"], dict):
        raise InputError("a scenario's spot must be a table")
    values: dict[str, Any] = table["spot"] | {"board": _ANY_FLOP}
    spot, user = multiway_from_table(values), table.text("user")
    if len(spot.players) != 3 or user not in spot.names:
        raise InputError(f"the scenario needs three players, and {quoted(user)} among them")
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,79}", table.text("id")):
        raise InputError(f"{quoted(table.text('id'))} is not a scenario's id: use a to z, digits and dashes")
    texts = {key: table.text(key)[:200] for key in ("id", "title", "game")}
    return ThreeWayScenario(**texts, user=spot.names.index(user), source=source, _spot=spot)


@cache
def shipped_three_way() -> tuple[ThreeWayScenario, ...]:
    rows = load_toml((THREE_WAY_FOLDER / "scenarios.toml").read_text("utf-8"))["scenario"]
    return tuple(three_way_scenario(json.dumps(row, sort_keys=True)) for row in rows)
