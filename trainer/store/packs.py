"""A pack: solved flops of one scenario, as a zip of plain data. See docs/library.md for its layout."""

import io
import json
import math
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from trainer.formats.text import unreadable
from trainer.formats.toml_table import Table
from trainer.formats.versions import NewerVersion, check_version
from trainer.poker.cards import Board, cards_text, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.flops import FLOP_COUNT, flop_class
from trainer.solver.solution import Solution
from trainer.store.files import write_atomically
from trainer.store.solution_file import dump_solution, load_solution
from trainer.store.spot_key import canonical, spot_key
from trainer.strategies.preflop.scenarios import Scenario, scenario_from_table, scenario_table
from trainer.strategies.preflop.three_way import ThreeWayScenario

FORMAT, VERSION, SUFFIX = "bluffcatcher-pack", 1, ".bcpack"
MOST_BYTES, MOST_MEMBER_BYTES = 1_000_000_000, 5_000_000  # once unpacked: the whole, and any one member
MANIFEST = "manifest.json"

S = TypeVar("S", Scenario, ThreeWayScenario)
_ZIP_START = b"PK\x03\x04"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


@dataclass(frozen=True, slots=True)
class PackedFlop:
    """What a pack records of a flop, beside its solution."""

    board: Board  # as `flop_class` gives it
    key: str  # of its spot
    exploitability: float

    @property
    def member(self) -> str:
        return cards_text(self.board).replace(" ", "") + ".solution"


@dataclass(frozen=True, slots=True)
class SolvedFlop:
    flop: PackedFlop
    data: bytes

    @staticmethod
    def of(solution: Solution) -> "SolvedFlop":
        """The solution must be that of a canonical spot."""
        board, accuracy = flop_class(solution.spot.board), solution.report.exploitability
        return SolvedFlop(PackedFlop(board, spot_key(solution.spot), accuracy), dump_solution(solution))

    def solution(self, scenario: Scenario) -> Solution:
        """In the canonical suits. Refused unless it is whole, and just what its record says."""
        spot = canonical(scenario.spot(self.flop.board))[0]
        solution = load_solution(self.data, spot)
        same_accuracy = math.isclose(solution.report.exploitability, self.flop.exploitability, abs_tol=1e-6)
        if spot_key(spot) != self.flop.key or solution.start or not same_accuracy:
            raise InputError("the solution is not the one that is listed")
        return solution


@dataclass(frozen=True, slots=True)
class Pack(Generic[S]):
    """A pack's table of contents. Solutions stay on disk until they are read."""

    path: Path
    scenario: S
    flops: tuple[PackedFlop, ...]

    def read(self, flops: Iterable[PackedFlop]) -> Iterator[SolvedFlop]:
        with _opened(self.path) as archive:
            for flop in flops:
                yield SolvedFlop(flop, _member(archive, flop.member))


def is_pack(path: Path) -> bool:
    """Whether the file is meant as a pack, whole or not: by its name, or by how it starts."""
    try:
        with path.open("rb") as file:
            start = file.read(100)
    except OSError:
        return False
    return path.suffix.lower() == SUFFIX or (start.startswith(_ZIP_START) and MANIFEST.encode() in start)


@dataclass(frozen=True, slots=True)
class PackKind(Generic[S]):
    """Packs for two players and for three differ only in these."""

    format: str
    scenario_of: Callable[[str], S]  # from JSON
    table_of: Callable[[S], Any]
    solution_of: Callable[[SolvedFlop, S], object]  # refuses a flop that is not what its record says

    def open(self, path: Path) -> Pack[S]:
        with _opened(path) as archive:
            manifest = _manifest(archive, path)
            if manifest.get("format") != self.format:
                raise _Refusal(f"{path.name} is not a Bluffcatcher pack")
            check_version(manifest, VERSION, path.name)
            table = Table(manifest, ("format", "version", "scenario", "flops"))
            scenario = self.scenario_of(json.dumps(table["scenario"]))
            if scenario.favours_a_suit:
                raise InputError(
                    "its ranges favour a suit, so one flop cannot stand for its twins in other suits"
                )
            return Pack(path, scenario, _flops(table["flops"]))

    def write(self, path: Path, scenario: S, solved: Iterable[SolvedFlop]) -> Pack[S]:
        """The same flops always give the same bytes."""
        solved = sorted(solved, key=lambda one: one.flop.board, reverse=True)
        flops = tuple(one.flop for one in solved)
        rows = [
            {"board": cards_text(f.board), "spot": f.key, "exploitability": f.exploitability} for f in flops
        ]
        manifest = {
            "format": self.format,
            "version": VERSION,
            "scenario": self.table_of(scenario),
            "flops": rows,
        }
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            archive.writestr(zipfile.ZipInfo(MANIFEST), json.dumps(manifest, indent=1))
            for one in solved:
                archive.writestr(zipfile.ZipInfo(one.flop.member), one.data)
        write_atomically(path, data.getvalue())
        return Pack(path, scenario, flops)


@lru_cache(maxsize=64)
def _scenario(text: str) -> Scenario:
    """Cached, since a queue leaves one pack for each flop."""
    return scenario_from_table(json.loads(text))


HEADS_UP_PACKS = PackKind(FORMAT, _scenario, scenario_table, SolvedFlop.solution)


def pack_format(path: Path) -> object:
    """What its manifest says that it is; None if that cannot be read."""
    with suppress(InputError), _opened(path) as archive:
        return _manifest(archive, path).get("format")
    return None


class _Refusal(InputError):
    """Its message already names the pack."""


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    """Turns whatever goes wrong in reading into a message that names the pack."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise unreadable(path, error) from None
    with file:
        if not zipfile.is_zipfile(file):
            file.seek(0)
            cut = _ZIP_START.startswith(file.read(len(_ZIP_START)))
            what = "is cut short: copy or download it again" if cut else "is not a Bluffcatcher pack"
            raise InputError(f"{path.name} {what}")
        try:
            with zipfile.ZipFile(file) as archive:
                yield archive
        except (_Refusal, NewerVersion):
            raise
        except (*_DAMAGE, OSError) as error:
            damaged = f"{path.name} is damaged: "
            raise InputError(damaged + str(error).removeprefix(damaged)[:200]) from None


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    sizes = [member.file_size for member in archive.infolist()]
    if sum(sizes) > MOST_BYTES:
        raise _Refusal(f"{path.name} unpacks to more than {MOST_BYTES // 10**6:,} MB, the limit for a pack")
    if max(sizes, default=0) > MOST_MEMBER_BYTES:
        limit = f"{MOST_MEMBER_BYTES // 10**6} MB"
        raise _Refusal(f"{path.name} holds a file that unpacks to more than {limit}, the limit for one flop")


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(f"{name} is compressed in a way that packs do not use")
    with archive.open(name) as member:
        return member.read(MOST_MEMBER_BYTES + 1)  # a bound, whatever size the zip claims


def _manifest(archive: zipfile.ZipFile, path: Path) -> dict[str, Any]:
    _check_size(archive, path)
    if MANIFEST not in archive.namelist():
        raise _Refusal(f"{path.name} is not a Bluffcatcher pack: it has no {MANIFEST}")
    manifest = json.loads(_member(archive, MANIFEST))
    return manifest if isinstance(manifest, dict) else {}


def _flops(rows: object) -> tuple[PackedFlop, ...]:
    if not isinstance(rows, list) or not 1 <= len(rows) <= FLOP_COUNT:
        raise InputError(f"it must list 1 to {FLOP_COUNT:,} flops")
    flops = tuple(_flop(Table(row, ("board", "spot", "exploitability"), "flops")) for row in rows)
    if len({flop.board for flop in flops}) < len(flops):
        raise InputError("it lists a flop twice")
    return flops


def _flop(table: Table) -> PackedFlop:
    board, exploitability = parse_cards(table.text("board")), table.amount("exploitability")
    if len(board) != 3 or not math.isfinite(exploitability):
        raise InputError(f"'{cards_text(board)}' must be three cards, with a number for its accuracy")
    return PackedFlop(flop_class(board), table.text("spot"), exploitability)
