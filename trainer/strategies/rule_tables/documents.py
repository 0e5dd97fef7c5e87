"""Player types and simple strategies as plain data, and the ones that are shipped."""

from dataclasses import asdict
from enum import StrEnum
from functools import cache
from typing import Any

from trainer.formats.text import quoted
from trainer.formats.toml_table import Table, load_toml
from trainer.formats.versions import check_version
from trainer.paths import RESOURCES
from trainer.poker.errors import InputError
from trainer.strategies.rule_tables.rules import HandRule, Instead, Role, RuleMove, RuleTable, Streets, When

VERSION = 1
FOUR_GROUPS = "four-groups"

CHOICES: dict[str, type[StrEnum]] = {
    "role": Role,
    "street": Streets,
    "when": When,
    "act": RuleMove,
    "instead": Instead,
}


class TableKind(StrEnum):
    """The name of the user's collection, and of any shipped file."""

    TYPES = "player-types"
    STRATEGIES = "strategies"


@cache
def shipped(shelf: TableKind) -> tuple[RuleTable, ...]:
    """The shipped player types are not tables of rules, but a pool's styles."""
    if shelf is TableKind.TYPES:
        return ()
    values = load_toml((RESOURCES / f"{shelf}.toml").read_text("utf-8"))
    check_version(values, VERSION, f"{shelf}.toml")
    return tuple(table_from(key, table) for key, table in values["tables"].items())


def shipped_table(shelf: TableKind, key: str) -> RuleTable:
    return next(table for table in shipped(shelf) if table.id == key)


def table_from(key: str, values: object) -> RuleTable:
    table = Table(values, ("version", "name", "about", "rules"), "table")
    if not isinstance(table["rules"], list):
        raise InputError(f"the rules of {quoted(key)} must be a list", "rules")
    rules = tuple(map(_rule_from, table["rules"]))
    return RuleTable(id=key, name=table.text("name"), about=table.text("about"), rules=rules)


def table_values(table: RuleTable) -> dict[str, Any]:
    rules = [asdict(rule) | {"share": f"{round(100 * rule.share, 2):g}%"} for rule in table.rules]
    return {"version": VERSION, "name": table.name, "about": table.about, "rules": rules}


def _rule_from(values: object) -> HandRule:
    table = Table(values, (*CHOICES, "hands", "share"), "rule")
    found: dict[str, Any] = {
        key: kind(table.choice(key, tuple(kind))) for key, kind in CHOICES.items() if key in table
    }
    found |= {key: read(key) for key, read in (("hands", table.text), ("share", table.share)) if key in table}
    return HandRule(**found)
