"""How the commands read a spot, from our own file or another solver's, and write a table."""

import argparse
from dataclasses import replace
from pathlib import Path

from trainer.cli.command import warn
from trainer.formats.any_settings import parse_any_settings
from trainer.formats.text import read_text
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.store.files import write_atomically
from trainer.store.solve_file import SUFFIX, is_solve_file, read_saved
from trainer.study.explore.tables import NumberTable


def add_spot(parser: argparse.ArgumentParser, name: str = "spot", also: str = "") -> None:
    kinds = filter(None, ("a spot file", also, "or PioSOLVER or TexasSolver settings"))
    parser.add_argument(name, type=Path, metavar=name.upper(), help=", ".join(kinds))


def load_spot(path: Path, board: str | None = None) -> Spot:
    """Warns of whatever in the file is not honoured as it is written."""
    if is_solve_file(path):
        spot = read_saved(path).spot
        return spot if board is None else replace(spot, board=parse_cards(board, "board"))
    imported = parse_any_settings(read_text(path), board)
    for note in imported.notes:
        warn(note)
    return imported.spot


def check_writable(path: Path | None, source: Path) -> None:
    """Before a long solve, and not after it. Only a saved solve may replace the file that was read."""
    if (
        path is not None
        and path.resolve() == source.resolve()
        and not (path.suffix == SUFFIX and is_solve_file(path))
    ):
        raise InputError(f"{path} is the spot itself, and would be lost: name another file")
    if path is not None and path.is_dir():
        raise InputError(f"{path} is a folder: name a file to write")
    if path is not None and not path.absolute().parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")


def write_csv(path: Path, table: NumberTable) -> None:
    write_atomically(path, table.as_csv().encode())
