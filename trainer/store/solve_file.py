"""A whole solve as one file: the spot, and the solver's tables for every street.

Version 1 is a zip archive. `solve.json` describes it, and `table-N` holds the raw little-endian numbers of
each table, in the solver's own order. The checksums of zip find damage.
"""

import json
import math
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trainer.formats.spot_file import format_spot, parse_spot
from trainer.formats.text import MOST_TEXT
from trainer.formats.versions import check_version
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.solver.watch import Progress, Watch
from trainer.store.files import replacing

VERSION, SUFFIX = 1, ".bcsolve"
_HEADER = "solve.json"
_KINDS = {"float16": "<f2", "float32": "<f4"}
_CHUNK = 1 << 22  # numbers

SolverTable = NDArray[np.floating[Any]]


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedSolve:
    spot: Spot  # in the user's suits; the tables are those of its canonical twin
    exploitability: float
    seconds: float
    schedule: tuple[float, ...]
    kinds: tuple[str, ...]  # of each table's numbers


def is_solve_file(path: Path) -> bool:
    """By its name too, so that one which is cut short is called damaged."""
    try:
        with zipfile.ZipFile(path) as archive:
            return _HEADER in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return path.suffix.lower() == SUFFIX


def write_solve(path: Path, saved: SavedSolve, tables: Sequence[SolverTable], watch: Watch) -> None:
    header = {"version": VERSION, "spot": format_spot(saved.spot)}
    header |= {name: getattr(saved, name) for name in ("exploitability", "seconds", "schedule", "kinds")}
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_HEADER, json.dumps(header))
        for number, chunks in _chunks(tables, "Saving the solve", watch):
            with archive.open(f"table-{number}", "w", force_zip64=True) as member:
                for chunk in chunks:
                    member.write(chunk.astype(_KINDS[saved.kinds[number]], copy=False).tobytes())


def read_saved(path: Path) -> SavedSolve:
    with _opened(path) as archive, archive.open(_HEADER) as member:
        header = json.loads(member.read(2 * MOST_TEXT))
        check_version(header, VERSION, path.name)
        saved = SavedSolve(
            spot=parse_spot(header["spot"]),
            exploitability=float(header["exploitability"]),
            seconds=float(header["seconds"]),
            schedule=tuple(map(float, header["schedule"])),
            kinds=tuple(header["kinds"]),
        )
        numbers = saved.exploitability, saved.seconds, *saved.schedule
        if (
            not all(0 <= each < math.inf for each in numbers)
            or not set(saved.kinds) <= set(_KINDS)
            or len(saved.schedule) != 3
        ):
            raise ValueError("its description makes no sense")
        return saved


def fill_tables(path: Path, saved: SavedSolve, tables: Sequence[SolverTable], watch: Watch) -> None:
    """A piece at a time, so that opening takes no more memory than solving."""
    with _opened(path) as archive:
        for number, chunks in _chunks(tables, "Opening the solve", watch):
            kind, name = np.dtype(_KINDS[saved.kinds[number]]), f"table-{number}"
            if archive.getinfo(name).file_size != kind.itemsize * len(tables[number]):
                raise ValueError("its tables do not fit its spot")
            with archive.open(name) as member:
                for chunk in chunks:
                    chunk[:] = np.frombuffer(member.read(kind.itemsize * len(chunk)), kind)


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except InputError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        LookupError,
        TypeError,
        RuntimeError,
    ) as error:
        raise InputError(f"the saved solve {path.name} is damaged: {error}") from None


def _chunks(
    tables: Sequence[SolverTable], doing: str, watch: Watch
) -> Iterator[tuple[int, Iterator[SolverTable]]]:
    def pieces(table: SolverTable, before: int) -> Iterator[SolverTable]:
        for start in range(0, len(table), _CHUNK):
            watch.report(Progress(text=doing, fraction=(before + start) / sum(map(len, tables))))
            yield table[start : start + _CHUNK]

    return ((at, pieces(table, sum(map(len, tables[:at])))) for at, table in enumerate(tables))
