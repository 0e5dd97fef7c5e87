"""Solved streets on disk. It is only a cache: whatever is wrong with an entry, it is solved again."""

import hashlib
from contextlib import suppress
from pathlib import Path

from trainer.paths import data_home
from trainer.poker.actions import Line, Player, line_text
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.solver.solution import Solution
from trainer.solver.vantages import can_vanish
from trainer.store.files import write_atomically
from trainer.store.solution_file import dump_solution, load_solution
from trainer.store.spot_key import spot_key

SIZE_LIMIT = 500_000_000
REPORTS, REPORTS_LIMIT = (
    "reports",
    5_000_000_000,
)  # a folder of its own, or a long report would outgrow itself
SOLVER_EDITION = 1  # raise it when the solver's results change, to outdate every entry


def entry_name(spot: Spot, start: Line, accuracy: float) -> str:
    """The accuracy is part of it, so that an answer never depends on what happens to be cached."""
    parts = f"{SOLVER_EDITION} {spot_key(spot)} {line_text(start)} {float(accuracy)!r}"
    if any(can_vanish(spot, player) for player in Player):  # the first release may have got it wrong
        parts += " with vantages"
    return hashlib.sha256(parts.encode()).hexdigest()[:32]


class SolutionCache:
    """Past its limit in bytes, it drops the entries that were used longest ago."""

    def __init__(self, folder: Path | None = None, limit: int = SIZE_LIMIT) -> None:
        self._folder, self._limit = folder or data_home() / "solutions", limit
        self._other = self._folder.parent if self._folder.name == REPORTS else self._folder / REPORTS

    def get(self, spot: Spot, start: Line, accuracy: float) -> Solution | None:
        try:
            solution = load_solution(self.read(entry_name(spot, start, accuracy)), spot)
        except InputError:
            return None
        return solution if solution.start == start else None

    def put(self, solution: Solution, accuracy: float) -> None:
        self.write(entry_name(solution.spot, solution.start, accuracy), dump_solution(solution))

    def read(self, name: str) -> bytes:
        """Empty if there is no such entry, here or among those that reports have solved."""
        for path in (self._path(name), self._other / self._path(name).name):
            with suppress(OSError):
                data = path.read_bytes()
                with suppress(OSError):
                    path.touch()
                return data
        return b""

    def write(self, name: str, data: bytes) -> None:
        with suppress(OSError):  # a full or read-only disk must not cost the user the solve
            write_atomically(self._path(name), data)
            self._trim()

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.street"

    def _trim(self) -> None:
        entries = [(path.stat(), path) for path in self._folder.glob("*.street")]
        total = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
            total += status.st_size
            if total > self._limit:
                path.unlink(missing_ok=True)

    @staticmethod
    def for_reports() -> "SolutionCache":
        return SolutionCache(data_home() / "solutions" / REPORTS, REPORTS_LIMIT)
