"""The version that every stored format starts with."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from trainer.poker.errors import InputError


class NewerVersion(InputError):
    """What a later Bluffcatcher wrote, and this one must leave alone."""


def check_version(values: object, known: int, name: str) -> None:
    """Refuses what has no version, or a newer one. `name` is the subject of the message."""
    version = values.get("version") if isinstance(values, Mapping) else None
    if type(version) is not int or version < 1:
        raise InputError(f"{name} is damaged: it does not state its version", "version")
    if version > known:
        raise NewerVersion(
            f"{name} has version {version}, from a newer Bluffcatcher: update to read it", "version"
        )


def read_versioned(path: Path, known: int) -> Any | None:
    """The values in a JSON file; None if there is no such file."""
    try:
        values = json.loads(path.read_bytes())
    except FileNotFoundError:
        return None
    except (ValueError, RecursionError):
        raise InputError(f"{path.name} is damaged") from None
    check_version(values, known, path.name)
    return values


def is_newer(path: Path, known: int) -> bool:
    """Whether the file must not be written over, as a damaged one may be."""
    try:
        read_versioned(path, known)
    except InputError as error:
        return isinstance(error, NewerVersion)
    return False
