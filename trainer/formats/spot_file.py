"""The spot file: a Spot as TOML, and back."""

import json
import math
import re
from collections.abc import Callable
from dataclasses import fields
from decimal import Decimal
from pathlib import Path
from typing import Any

from trainer.formats.decision_tables import decision_lines, with_edits, with_locks
from trainer.formats.player_tables import as_heads_up, has_players
from trainer.formats.range_text import format_range, parse_range
from trainer.formats.text import plain, read_text
from trainer.formats.toml_table import Table, load_toml
from trainer.formats.versions import check_version
from trainer.poker.actions import Player, Street
from trainer.poker.cards import cards_text, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.situation import check_locks, review_locks
from trainer.poker.sizes import parse_size
from trainer.poker.spot import SIZE_LISTS, STUDY_RULES, Rake, Sizes, Spot, StreetRules

VERSION = 1
_LIMITS = ("max_raises", "oop_max_raises", "ip_max_raises")
_DEFAULTS = {field.name: field.default for field in fields(Spot)}


def read_spot(path: Path | str, board: str | None = None) -> Spot:
    """`board` takes the place of the file's."""
    spot = spot_from_table(spot_values(read_text(path), board))
    review_locks(spot)
    return spot


def parse_spot(text: str) -> Spot:
    return spot_from_table(load_toml(text))


def spot_from_table(values: dict[str, Any]) -> Spot:
    """Reads a spot file's keys, for a form or for a file that holds a spot among other things."""
    check_spot_version(values)
    values = as_heads_up(values) if has_players(values) else values
    table = Table(values, ("version", *SETTINGS, *map(str, Street), "edit", "lock"))
    settings = {key: read(table, key) for key, (read, _) in SETTINGS.items() if key in table or _needed(key)}
    streets = {str(street): _rules(table, str(street)) for street in Street if str(street) in table}
    settings.setdefault("lookahead", "full" if streets else "lean")
    settings.update(streets)
    spot = Spot(**settings)
    spot = with_edits(spot, table["edit"], read_sizes) if "edit" in table else spot
    spot = with_locks(spot, table["lock"]) if "lock" in table else spot
    check_locks(spot)
    return spot


def spot_values(text: str, board: str | None = None) -> dict[str, Any]:
    """A spot file's keys. With another board, the file needs none of its own."""
    values = load_toml(text)
    if board is None:
        return values
    return {key: value for key, value in values.items() if key.strip().lower() != "board"} | {"board": board}


def format_spot(spot: Spot) -> str:
    """Settings at their defaults are left out. The text reads back to an equal Spot."""
    lines = [f"version = {VERSION}"]
    for key, (_, write) in SETTINGS.items():
        if getattr(spot, key) != _DEFAULTS[key] or key == "lookahead":
            lines.append(f"{key} = {write(getattr(spot, key))}")
    for street in Street:
        if spot.rules(street) != STUDY_RULES:
            lines += ["", f"[{street!s}]", *_rules_lines(spot.rules(street))]
    return "\n".join(lines + decision_lines(spot)) + "\n"


def parse_sizes(text: str, field: str | None = None) -> Sizes:
    """Sizes as typed in one box.

    >>> [str(size) for size in parse_sizes("33 %, 67% all in")]
    ['33%', '67%', 'allin']
    """
    text = re.sub(r"(?i)all in", "allin", " ".join(plain(text).split()))
    if comma := re.search(r"[0-9],[0-9]", text):
        raise InputError(f"'{comma[0]}' in a size: write decimals with a point, and give each a unit", field)
    text = re.sub(r"(?i)(?<=[0-9]) (?=[%xcer×])| (?=<)|(?<=[<=]) ", "", text)
    return tuple(parse_size(word, field) for word in re.findall(r"[^ ,;]+", text))


def read_sizes(table: Table, key: str) -> Sizes:
    words = table[key] if isinstance(table[key], list) else [table[key]]
    try:
        return parse_sizes(", ".join(map(str, words)))
    except InputError as error:
        raise InputError(f"{table.field(key)}: {error}", table.field(key)) from None


def _needed(key: str) -> bool:
    return key in ("board", "pot", "stack", "oop", "ip")


def check_spot_version(values: dict[str, Any]) -> None:
    table = Table({key: value for key, value in values.items() if key.lower() == "version"}, ("version",))
    if "version" in table and (version := table.count("version")):
        check_version({"version": version}, VERSION, "this spot file")


def _rake(table: Table, key: str) -> Rake:
    rake = Table(table[key], ("rate", "cap"), key)
    return Rake(rate=rake.share("rate"), cap=rake.amount("cap") if "cap" in rake else math.inf)


def _rules(spot: Table, street: str) -> StreetRules:
    table = Table(spot[street], (*SIZE_LISTS, *_LIMITS, "ip_3bet"), street)
    rules: dict[str, Any] = {key: table.count(key) for key in _LIMITS if key in table}
    rules |= {name: read_sizes(table, key) for key, name in SIZE_LISTS.items() if key in table}
    return StreetRules(**rules, ip_3bet=table.truth("ip_3bet") if "ip_3bet" in table else True)


def _rules_lines(rules: StreetRules) -> list[str]:
    lists = {key: getattr(rules, name) for key, name in SIZE_LISTS.items()}
    values: dict[str, object] = {key: list(map(str, got)) for key, got in lists.items() if got is not None}
    values |= {key: getattr(rules, key) for key in _LIMITS if getattr(rules, key) is not None}
    values |= {} if rules.ip_3bet else {"ip_3bet": False}
    return [f"{key} = {json.dumps(value)}" for key, value in values.items()]


def _string(value: object) -> str:
    return json.dumps(str(value))


def _number(value: float) -> str:
    return f"{Decimal(repr(float(value))).normalize():f}"


def _percent(share: float) -> str:
    return f'"{Decimal(repr(float(share))).scaleb(2).normalize():f}%"'


def _rake_text(rake: Rake) -> str:
    cap = f", cap = {_number(rake.cap)}" if rake.cap < math.inf else ""
    return f"{{ rate = {_percent(rake.rate)}{cap} }}"


_Setting = tuple[Callable[[Table, str], Any], Callable[[Any], str]]
_AMOUNT: _Setting = (Table.amount, _number)
_RANGE: _Setting = (lambda table, key: parse_range(table.text(key), key), lambda r: _string(format_range(r)))
_PLAYER: _Setting = (lambda table, key: Player[table.choice(key, ("oop", "ip")).upper()], _string)

# How each plain key, which is also a field of Spot, is read and written.
SETTINGS: dict[str, _Setting] = {
    "board": (lambda table, key: parse_cards(plain(table.text(key)), key), lambda b: _string(cards_text(b))),
    "pot": _AMOUNT,
    "stack": _AMOUNT,
    "oop": _RANGE,
    "ip": _RANGE,
    "chip": _AMOUNT,
    "halves": (lambda table, key: table.choice(key, ("up", "even")), _string),
    "big_blind": _AMOUNT,
    "rake": (_rake, _rake_text),
    "force_allin": (Table.share, _percent),
    "allin_behind": _AMOUNT,
    "donk": (Table.truth, json.dumps),
    "lookahead": (lambda table, key: table.choice(key, ("lean", "rich", "full")), _string),
    "aggressor": _PLAYER,
    "raiser": _PLAYER,
}
