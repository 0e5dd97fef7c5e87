"""Attempts as rows of the `attempts` table, and back."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import datetime, timedelta, timezone
from functools import cache
from typing import Any

import numpy as np

from trainer.poker.actions import Move, line_text, parse_line
from trainer.poker.cards import combo_text, parse_combo
from trainer.poker.spot import Spot
from trainer.study.answer import Answer
from trainer.study.attempt import Attempt, AttemptKind, Facets, Source

FACET_COLUMNS = ("scenario", "street", "seat", "pot_type", "texture", "hand_class", "hand_group")
ANSWER_COLUMNS = (
    *("id", "at", "utc_offset", "kind", "source", "run", "grade", "correct", "excused", "facing"),
    *("chosen", "best", "charged_percent", "charged_blinds", "seconds", "hand", "prompt", *FACET_COLUMNS),
)
COLUMNS = (
    *(*ANSWER_COLUMNS, "day", "move", "loss", "pot", "big_blind", "spot", "line"),
    *("actions", "frequencies", "evs", "explanation", "details"),
)
INSERT = (
    f"INSERT INTO attempts ({', '.join(COLUMNS)}) VALUES ({', '.join('?' * len(COLUMNS))}) "
    "ON CONFLICT (id) DO NOTHING"
)

_MOVES = frozenset(map(str, Move))
_parse_combo = cache(parse_combo)


def utc_offset(moment: datetime) -> int:
    return int((moment.utcoffset() or timedelta()).total_seconds())


def text_key(text: str) -> str:
    """What the `spots` table files a spot file's text under."""
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def row_of(attempt: Attempt, spot: str | None) -> tuple[object, ...]:
    move = attempt.chosen.partition(" ")[0]
    converted = asdict(attempt.facets) | {
        "at": attempt.at.timestamp(),
        "utc_offset": utc_offset(attempt.at),
        "day": attempt.day.isoformat(),
        "move": move if move in _MOVES else "",
        "texture": json.dumps(attempt.facets.texture),
        "spot": spot,
        "line": line_text(attempt.line),
        "hand": None if attempt.hand is None else combo_text(attempt.hand),
        "actions": json.dumps(attempt.actions),
        "frequencies": json.dumps(list(map(float, attempt.frequencies))),
        "evs": json.dumps(list(map(float, attempt.evs))),
        "details": json.dumps(dict(attempt.details), allow_nan=False),
    }
    values = (converted[name] if name in converted else getattr(attempt, name) for name in COLUMNS)
    # SQLite would store a numpy scalar as raw bytes.
    return tuple(value.item() if isinstance(value, np.generic) else value for value in values)


def answer_from(row: Sequence[Any]) -> Answer:
    named = dict(zip(ANSWER_COLUMNS, row, strict=True))
    return Answer(
        **_shared_fields(named),
        correct=bool(named["correct"]),
        facing=bool(named["facing"]),
        best=named["best"],
        charged_percent=named["charged_percent"],
        charged_blinds=named["charged_blinds"],
    )


def attempt_from(row: Sequence[Any], find_spot: Callable[[str], Spot | None]) -> Attempt:
    named = dict(zip(COLUMNS, row, strict=True))
    return Attempt(
        **_shared_fields(named),
        **{name: named[name] for name in ("loss", "pot", "big_blind", "explanation")},
        spot=None if named["spot"] is None else find_spot(named["spot"]),
        line=parse_line(named["line"]),
        actions=tuple(json.loads(named["actions"])),
        frequencies=tuple(json.loads(named["frequencies"])),
        evs=tuple(json.loads(named["evs"])),
        details=json.loads(named["details"]),
    )


def _shared_fields(named: dict[str, Any]) -> dict[str, Any]:
    facets = {name: named[name] for name in FACET_COLUMNS}
    facets["texture"] = tuple(json.loads(named["texture"]))
    return {name: named[name] for name in ("id", "run", "grade", "chosen", "seconds", "prompt")} | {
        "hand": None if named["hand"] is None else _parse_combo(named["hand"]),
        "at": datetime.fromtimestamp(named["at"], timezone(timedelta(seconds=named["utc_offset"]))),
        "kind": AttemptKind(named["kind"]),
        "source": Source(named["source"]),
        "excused": bool(named["excused"]),
        "facets": Facets(**facets),
    }
