"""A playbook as a TOML file, and the ones that are shipped."""

import json
from collections.abc import Callable
from dataclasses import asdict, fields
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from trainer.formats.range_text import format_range, parse_range
from trainer.formats.text import read_text
from trainer.formats.toml_table import Table, load_toml, unknown_word
from trainer.formats.versions import check_version
from trainer.paths import RESOURCES
from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.strategies.playbook.rules import AXES, ChartRule, Play, Playbook, RaiseSizes, Rule, Values
from trainer.strategies.preflop.cases import Occasion
from trainer.strategies.preflop.chart_keys import Facing

VERSION = 1
FOLDER = RESOURCES / "playbooks"
CHART_MOVES = {str(move): move for move in (Move.FOLD, Move.CALL, Move.RAISE)}
_PARTS: dict[str, object] = {"sizes": {}, "exception": [], "rule": []}
T = TypeVar("T")


@cache
def shipped_playbook() -> Playbook:
    return read_playbook(FOLDER / "playbook.toml")


@cache
def first_strategy() -> Playbook:
    """Doug Polk's four groups, from which the playbook is grown."""
    return read_playbook(FOLDER / "first-strategy.toml")


def read_playbook(path: Path) -> Playbook:
    return parse_playbook(read_text(path))


def parse_playbook(text: str) -> Playbook:
    values = load_toml(text)
    check_version({key.lower(): value for key, value in values.items()}, VERSION, "the playbook")
    table = Table(values, ("version", *_PARTS))
    names = [field.name for field in fields(RaiseSizes)]
    parts = _PARTS | {key: table[key] for key in _PARTS if key in table}
    sizes = Table(parts["sizes"], names, "sizes")
    return Playbook(
        sizes=RaiseSizes(**{name: sizes.amount(name) for name in names if name in sizes}),
        exceptions=_each(parts["exception"], "exception", _exception),
        rules=_each(parts["rule"], "rule", _rule),
    )


def format_playbook(playbook: Playbook) -> str:
    tables: list[tuple[str, dict[str, Any]]] = [("[sizes]", asdict(playbook.sizes))]
    for one in playbook.exceptions:
        values = {"facing": one.facing, "when": one.when, "hands": format_range(one.hands)}
        tables.append(("[[exception]]", values | {"instead_of": str(one.instead_of), "play": str(one.move)}))
    for rule in playbook.rules:
        named = {key: [AXES[key].values[at] for at in own] for key, own in rule.conditions.items()}
        tables.append(("[[rule]]", {"play": rule.play, **named}))
    texts = (
        head + "".join(f"\n{key} = {json.dumps(each)}" for key, each in own.items()) for head, own in tables
    )
    return "\n\n".join([f"version = {VERSION}", *texts]) + "\n"


def _each(listed: object, key: str, read: Callable[[object], T]) -> tuple[T, ...]:
    found = []
    if not isinstance(listed, list):
        raise InputError(f"write each {key} under a heading of its own, [[{key}]]", key)
    for number, values in enumerate(listed, 1):
        try:
            found.append(read(values))
        except InputError as error:
            raise InputError(f"[[{key}]] number {number}: {error}", error.field) from None
    return tuple(found)


def _exception(values: object) -> ChartRule:
    table = Table(values, ("facing", "when", "hands", "instead_of", "play"), "exception")
    return ChartRule(
        facing=Facing(table.choice("facing", tuple(Facing))),
        when=Occasion(table.choice("when", tuple(Occasion))),
        hands=parse_range(table.text("hands"), "hands"),
        instead_of=CHART_MOVES[table.choice("instead_of", CHART_MOVES)],
        move=CHART_MOVES[table.choice("play", CHART_MOVES)],
    )


def _rule(values: object) -> Rule:
    table = Table(values, ("play", *AXES), "rule")
    conditions = {key: _values(key, table.text(key)) for key in AXES if key in table}
    return Rule.of(Play(table.choice("play", tuple(Play))), conditions)


def _values(key: str, text: str) -> Values:
    words, known = (
        [" ".join(word.lower().split()) for word in text.split(",") if word.strip()],
        AXES[key].values,
    )
    for word in words:
        if word not in known:
            raise InputError(unknown_word(f"value of {key},", word, known), key)
    return tuple(map(known.index, words))
