"""A saved drill as text: versioned JSON."""

import json
from dataclasses import asdict
from typing import Any

from trainer.formats.multiway_file import format_multiway, parse_multiway
from trainer.formats.spot_file import format_spot, parse_spot
from trainer.formats.versions import check_version
from trainer.poker.actions import Player, Street, line_text, parse_line
from trainer.poker.cards import cards_text, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.flops import Flop
from trainer.study.drill.spec import DrillSpec, Filters, Mode

FORMAT, VERSION = "bluffcatcher-drill", 1
_PLAIN = {
    "name": str,
    "length": int,
    "natural": bool,
    "dice": bool,
    "clock": int,
    "reviews_only": bool,
    "accuracy": float,
    "game": str,
    "opponent": str,
    "tag": str,
}


def dump_spec(spec: DrillSpec) -> str:
    values = {
        "format": FORMAT,
        "version": VERSION,
        **{key: getattr(spec, key) for key in _PLAIN},
        "mode": str(spec.mode),
        "part": spec.part,
        "filters": _filters_table(spec.filters),
        "mix": [_filters_table(filters) for filters in spec.mix],
        "spot": None if spec.spot is None else format_spot(spec.spot),
        "multiway": None if spec.multiway is None else format_multiway(spec.multiway),
        "boards": {cards_text(board): weight for board, weight in spec.boards},
        "line": None if spec.line is None else line_text(spec.line),
    }
    return json.dumps(values)


def load_spec(text: str) -> DrillSpec:
    try:
        values = json.loads(text)
        check_version(values, VERSION, "this saved drill")
        plain: dict[str, Any] = {key: kind(values[key]) for key, kind in _PLAIN.items()}
        return DrillSpec(
            **plain,
            mode=Mode(values["mode"]),
            part=str(values.get("part", "")),
            filters=_filters(values["filters"]),
            mix=tuple(map(_filters, values["mix"])),
            spot=None if values["spot"] is None else parse_spot(values["spot"]),
            multiway=parse_multiway(values["multiway"]) if values.get("multiway") else None,
            boards=tuple(Flop(parse_cards(text), float(w)) for text, w in values.get("boards", {}).items()),
            line=None if values["line"] is None else parse_line(values["line"]),
        )
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError("this saved drill is damaged: delete it and save it again") from None


def _filters_table(filters: Filters) -> dict[str, Any]:
    return asdict(filters) | {
        "seats": list(map(str, filters.seats)),
        "streets": list(map(str, filters.streets)),
        "flops": list(map(cards_text, filters.flops)),
    }


def _filters(table: dict[str, Any]) -> Filters:
    values: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in table.items()}
    values["seats"] = tuple(Player[name.upper()] for name in table["seats"])
    values["streets"] = tuple(Street[name.upper()] for name in table["streets"])
    values["flops"] = tuple(map(parse_cards, table["flops"]))
    return Filters(**values)
