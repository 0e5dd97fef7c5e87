"""Both advantages on all 1,755 flops, kept for each pair of ranges so that they are computed once."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from trainer.analysis.advantage.patterns import Advantage
from trainer.formats.versions import check_version, is_newer
from trainer.paths import RESOURCES, data_home
from trainer.poker.actions import Player
from trainer.poker.flops import FLOP_COUNT
from trainer.store.files import write_atomically
from trainer.strategies.preflop.scenarios import Scenario

VERSION = 1
SHIPPED = RESOURCES / "flop-maps"


class FlopMaps:
    """A cache: a damaged file counts as missing. Advantages are OOP's, in the order of `all_flops`."""

    def __init__(self, folder: Path | None = None, shipped: Path = SHIPPED) -> None:
        self._folder, self._shipped = folder or data_home() / "flop-maps", shipped

    def load(self, scenario: Scenario) -> list[Advantage] | None:
        for folder in (self._shipped, self._folder):
            try:
                return _read(folder / file_name(scenario))
            except (OSError, ValueError):
                continue
        return None

    def save(self, scenario: Scenario, edges: Sequence[Advantage]) -> None:
        """Leaves a file from a newer version as it is."""
        path = self._folder / file_name(scenario)
        if is_newer(path, VERSION):
            return
        rows = [
            [round(share, 5) for share in (edge.equity, edge.nut_share, edge.top_share)] for edge in edges
        ]
        write_atomically(
            path, json.dumps({"version": VERSION, "flops": rows}, separators=(",", ":")).encode()
        )


def file_name(scenario: Scenario) -> str:
    weights = np.array([scenario.oop.weights, scenario.ip.weights]).round(6).astype("<f8")
    return f"{hashlib.sha256(weights.tobytes()).hexdigest()[:16]}.json"


def _read(path: Path) -> list[Advantage]:
    values = json.loads(path.read_bytes())
    check_version(values, VERSION, path.name)
    rows = np.array(values.get("flops"))
    if rows.shape != (FLOP_COUNT, 3) or rows.dtype.kind not in "fi" or not (abs(rows - 0.5) <= 0.5).all():
        raise ValueError(f"{path.name} is damaged")
    return [Advantage(Player.OOP, *row) for row in rows.tolist()]
