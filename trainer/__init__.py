"""Bluffcatcher: a free, offline trainer and solver for no-limit hold'em.

The names for scripts are imported on first use, so that starting the window does not wait for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trainer.engine.engine import Engine
    from trainer.formats.spot_file import parse_spot, read_spot
    from trainer.poker.actions import parse_line
    from trainer.poker.cards import parse_combo
    from trainer.poker.errors import InputError
    from trainer.poker.short_lines import read_line

__all__ = ["Engine", "InputError", "parse_combo", "parse_line", "parse_spot", "read_line", "read_spot"]

_HOMES = {
    "Engine": "engine.engine",
    "InputError": "poker.errors",
    "parse_combo": "poker.cards",
    "parse_line": "poker.actions",
    "parse_spot": "formats.spot_file",
    "read_line": "poker.short_lines",
    "read_spot": "formats.spot_file",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'trainer' has no attribute '{name}'")
    return getattr(import_module(f"trainer.{_HOMES[name]}"), name)
