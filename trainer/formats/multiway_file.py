"""The spot file with `[[player]]` tables: a MultiwaySpot as TOML, and back."""

import json
from dataclasses import fields
from typing import Any, NamedTuple

from trainer.formats.player_tables import MENU_KEYS, NAMING_KEYS, has_players, player_named, read_players
from trainer.formats.range_text import format_range
from trainer.formats.recognise import Kind, recognise
from trainer.formats.spot_file import (
    SETTINGS,
    VERSION,
    check_spot_version,
    read_sizes,
    spot_from_table,
    spot_values,
)
from trainer.formats.toml_table import Table, load_toml
from trainer.poker.actions import Street
from trainer.poker.errors import InputError
from trainer.poker.multiway.spot import STUDY_MENU, MultiwaySpot, StreetMenu
from trainer.poker.spot import Spot

_DEFAULTS = {field.name: field.default for field in fields(MultiwaySpot)}
_SHARED = tuple(key for key in SETTINGS if key in _DEFAULTS and key not in NAMING_KEYS)
_HEADS_UP_ONLY = ("lock", "edit")


class NamedSpot(NamedTuple):
    """A heads-up spot, with the names that its file gave to OOP and IP."""

    spot: Spot
    names: tuple[str, ...]


def named_players(text: str, board: str | None = None) -> NamedSpot | MultiwaySpot | None:
    """None for a file with no `[[player]]` tables. Two with equal stacks are a heads-up spot."""
    values = spot_values(text, board) if recognise(text) in (Kind.SPOT, Kind.UNKNOWN) else {}
    if not has_players(values):
        return None
    check_spot_version(values)
    players = read_players(values)
    if len(players) > 2 or players[0].stack != players[1].stack:
        return multiway_from_table(values)
    plain = {key: value for key, value in values.items() if key.lower() not in _HEADS_UP_ONLY}
    names = multiway_from_table(plain).names  # its errors use the file's own keys and names
    return NamedSpot(spot_from_table(values), names)


def parse_multiway(text: str) -> MultiwaySpot:
    return multiway_from_table(load_toml(text))


def multiway_from_table(values: dict[str, Any]) -> MultiwaySpot:
    check_spot_version(values)
    players = read_players(values)
    for key in values:
        if key.lower() in _HEADS_UP_ONLY:
            raise InputError(
                f"[[{key.lower()}]] is heads-up only, with equal stacks. Against opponents who are not"
                " at equilibrium, `bluffcatcher advise` gives the pool's advice",
                key.lower(),
            )
    table = Table(values, ("version", *_SHARED, *NAMING_KEYS, "player", *map(str, Street)))
    settings = {
        key: SETTINGS[key][0](table, key) for key in _SHARED if key in table or key in ("board", "pot")
    }
    settings |= {key: player_named(table, key, players) for key in NAMING_KEYS if key in table}
    streets = {name: _menu(Table(table[name], MENU_KEYS, name)) for name in map(str, Street) if name in table}
    settings.setdefault("lookahead", "full" if streets else "lean")
    settings.update(streets)
    return MultiwaySpot(players=players, **settings)


def format_multiway(spot: MultiwaySpot) -> str:
    """Settings at their defaults are left out. The text reads back to an equal spot."""
    lines = [f"version = {VERSION}"]
    for key in _SHARED:
        if getattr(spot, key) != _DEFAULTS[key] or key == "lookahead":
            lines.append(f"{key} = {SETTINGS[key][1](getattr(spot, key))}")
    named = {key: getattr(spot, key) for key in NAMING_KEYS}
    lines += [f"{key} = {_quoted(spot.names[player])}" for key, player in named.items() if player is not None]
    for player in spot.players:
        lines += ["", "[[player]]", f"name = {_quoted(player.name)}"]
        lines += [
            f"range = {_quoted(format_range(player.hands))}",
            f"stack = {SETTINGS['stack'][1](player.stack)}",
        ]
    for street in Street:
        if (menu := spot.menu(street)) != STUDY_MENU:
            sizes = {"bet": menu.bets, "raise": menu.raises}
            lines += ["", f"[{street!s}]"]
            lines += [
                f"{key} = {json.dumps(list(map(str, got)))}" for key, got in sizes.items() if got is not None
            ]
            lines += [] if menu.max_raises is None else [f"max_raises = {menu.max_raises}"]
    return "\n".join(lines) + "\n"


def _menu(table: Table) -> StreetMenu:
    bets, raises = (read_sizes(table, key) if key in table else None for key in ("bet", "raise"))
    return StreetMenu(
        bets=bets, raises=raises, max_raises=table.count("max_raises") if "max_raises" in table else None
    )


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
