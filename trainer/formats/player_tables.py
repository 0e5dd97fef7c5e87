"""The `[[player]]` tables of a spot file, and how two of them read as the heads-up keys."""

from collections.abc import Mapping
from typing import Any

from trainer.formats.range_text import parse_range
from trainer.formats.text import plain, quoted
from trainer.formats.toml_table import Table
from trainer.poker.actions import Street
from trainer.poker.errors import InputError
from trainer.poker.multiway.spot import Contender, check_names, check_player_count

MENU_KEYS = ("bet", "raise", "max_raises")
NAMING_KEYS = ("aggressor", "raiser")
_SEAT_KEYS = ("oop", "ip", "stack")


def has_players(values: Mapping[str, Any]) -> bool:
    return any(_key(key) == "player" for key in values)


def read_players(values: Mapping[str, Any]) -> tuple[Contender, ...]:
    """Also refuses the keys that `[[player]]` replaces."""
    for key, value in values.items():
        inner = value if _key(key) in map(str, Street) and isinstance(value, Mapping) else ()
        mixed = [
            f"{_key(key)}.{each}" for each in map(_key, inner) if each.split("_")[0] in ("oop", "ip", "donk")
        ]
        if mixed or _key(key) in _SEAT_KEYS:
            field = mixed[0] if mixed else _key(key)
            advice = (
                "bet, raise and max_raises are everyone's" if mixed else "each player has a range and a stack"
            )
            raise InputError(f"'{field}' cannot be mixed with [[player]] tables: there, {advice}", field)
    return tuple(_player(table, number) for number, table in enumerate(_tables(values), 1))


def player_named(table: Table, key: str, players: tuple[Contender, ...]) -> int:
    names = [player.name.casefold() for player in players]
    if (name := table.text(key).strip()).casefold() not in names:
        known = ", ".join(player.name for player in players)
        raise InputError(f"{key} must be one of the players ({known}), got {quoted(name)}", key)
    return names.index(name.casefold())


def as_heads_up(values: Mapping[str, Any]) -> dict[str, Any]:
    """The same file with `oop`, `ip` and the effective `stack`."""
    players = read_players(values)
    check_names([player.name for player in players])
    if len(players) > 2:
        raise InputError(
            "this spot has three players, and this feature is heads-up only. Build, and the commands solve,"
            " estimate, grade and advantage, take three; `bluffcatcher advise` gives the pool's advice",
            "player",
        )
    oop, ip = (table.text("range") for table in _tables(values))
    changed: dict[str, Any] = {"oop": oop, "ip": ip, "stack": min(player.stack for player in players)}
    for key, value in values.items():
        if _key(key) in map(str, Street):
            menu = Table(value, MENU_KEYS, _key(key))
            changed[key] = {name: menu[name] for name in MENU_KEYS[1:] if name in menu}
            changed[key] |= {seat: menu["bet"] for seat in ("oop", "ip") if "bet" in menu}
        elif _key(key) in NAMING_KEYS:
            changed[key] = ("oop", "ip")[player_named(Table({key: value}, NAMING_KEYS), _key(key), players)]
        elif _key(key) != "player":
            changed[key] = value
    return changed


def _key(written: str) -> str:
    return written.strip().lower().replace("-", "_")


def _tables(values: Mapping[str, Any]) -> list[Table]:
    entries = Table({key: value for key, value in values.items() if _key(key) == "player"}, ("player",))[
        "player"
    ]
    entries = entries if isinstance(entries, list) else [entries]
    check_player_count(len(entries))
    return [Table(entry, ("name", "range", "stack"), "player") for entry in entries]


def _player(table: Table, number: int) -> Contender:
    name = f"player {number}"
    try:
        name = plain(str(table["name"]) if type(table["name"]) is int else table.text("name")).strip()
        return Contender(name, parse_range(table.text("range"), "range"), table.amount("stack"))
    except InputError as error:
        raise InputError(f"{name[:40]}: {error}", "player") from None
