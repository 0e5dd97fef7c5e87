"""The spot file with `[[player]]` tables: a MultiwaySpot as TOML, and back."""

import json
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from trainer.formats.range_text import format_range, parse_range
from trainer.formats.spot_file import _SETTINGS, VERSION, _check_version, _number, parse_sizes, spot_from_table
from trainer.formats.text import quoted, read_text
from trainer.formats.toml_table import Table, load_toml
from trainer.poker.actions import Street
from trainer.poker.errors import InputError
from trainer.poker.multiway.spot import STUDY_MENU, Contender, MultiwaySpot, StreetMenu, check_player_count
from trainer.poker.spot import Sizes

_SHARED = ("board", "pot", "chip", "halves", "big_blind", "rake", "force_allin", "allin_behind", "donk", "lookahead")
_NAMED = ("aggressor", "raiser")
_MENU_KEYS = ("bet", "raise", "max_raises")


def multiway_from_table(values: dict[str, Any]) -> MultiwaySpot:
    table = Table(values, ("version", "player", *_SHARED, *_NAMED, *map(str, Street)))
    players = tuple(Contender(p["name"], parse_range(p["range"], "x"), float(p["stack"])) for p in table["player"])
    settings = {key: _SETTINGS[key][0](table, key) for key in _SHARED if key in table}
    for street in map(str, Street):
        if street in table:
            t = table[street]
            settings[street] = StreetMenu(bets=parse_sizes(", ".join(t["bet"])) if "bet" in t else None, raises=parse_sizes(", ".join(t["raise"])) if "raise" in t else None, max_raises=t.get("max_raises"))
            settings.setdefault("lookahead", "full")
    return MultiwaySpot(players=players, **settings)
