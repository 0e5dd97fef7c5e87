"""How the commands read a spot, from our own file or another solver's, and write a table."""

import argparse
from pathlib import Path

from trainer.cli.command import warn
from trainer.formats.any_settings import parse_any_settings
from trainer.formats.text import read_text
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.store.files import write_atomically
from trainer.study.explore.tables import NumberTable


def add_spot(parser: argparse.ArgumentParser, name: str = "spot") -> None:
    parser.add_argument(
        name, type=Path, metavar=name.upper(), help="a spot file, or PioSOLVER or TexasSolver settings"
    )


def load_spot(path: Path, board: str | None = None) -> Spot:
    """Warns of whatever in the file is not honoured as it is written."""
    imported = parse_any_settings(read_text(path), board)
    for note in imported.notes:
        warn(note)
    return imported.spot


def check_writable(path: Path | None) -> None:
    """Before a long solve, and not after it."""
    if path is not None and path.is_dir():
        raise InputError(f"{path} is a folder: name a file to write")
    if path is not None and not path.absolute().parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")


def write_csv(path: Path, table: NumberTable) -> None:
    write_atomically(path, table.as_csv().encode())
