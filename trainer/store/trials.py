"""Reads the answers that the rating rests on."""

import json
from datetime import datetime, timedelta, timezone
from typing import Any

from trainer.store.profile import Profile
from trainer.study.attempt import AttemptKind, Source
from trainer.study.progress.skills import (
    RATED_KINDS,
    RATED_SOURCES,
    RatedAnswer,
    hardness,
    right_answers,
    skill_of,
)

LATEST_OF_A_KIND = 800

# A spot of the user's own has no scenario, and is asked again and again.
_SQL = f"""
    SELECT spot, line, hand, prompt, at, utc_offset, kind, source, correct, street, hand_group, facing, evs,
        frequencies, pot, big_blind, json_extract(details, '$.right'), json_extract(details, '$.players')
    FROM attempts
    WHERE kind = ? AND source IN ({", ".join("?" * len(RATED_SOURCES))}) AND evs != '[]' AND pot > 0
        AND NOT excused AND (spot IS NULL OR scenario != '') AND json_valid(details)
    ORDER BY at DESC, rowid DESC LIMIT {LATEST_OF_A_KIND}
"""


def load_trials(profile: Profile) -> list[RatedAnswer]:
    """Oldest first. A question that has come more than once counts the first time."""
    rows = [
        row for kind in RATED_KINDS for row in reversed(profile.database.query(_SQL, (kind, *RATED_SOURCES)))
    ]
    first: dict[tuple[Any, ...], Any] = {}
    with profile.decoding("answer"):
        for row in sorted(rows, key=lambda row: row[4]):
            first.setdefault((*row[:4], row[12]), row[4:])
        return [trial for row in first.values() if (trial := _trial(*row))]


def _trial(*row: Any) -> RatedAnswer | None:
    at, offset, kind, source, correct, street, group, facing, evs, played, pot, big_blind, right, players = (
        row
    )
    evs, kind = json.loads(evs), AttemptKind(kind)
    right = json.loads(right) if right else right_answers(evs, json.loads(played), pot)
    if (hard := hardness(evs, right, pot, big_blind or 0.0)) is None:
        return None
    return RatedAnswer(
        at=datetime.fromtimestamp(at, timezone(timedelta(seconds=offset))),
        kind=kind,
        placement=source == Source.PLACEMENT,
        skill=skill_of(kind, street, group, facing=bool(facing), players=players or 2),
        correct=bool(correct),
        luck=hard[0],
        gap=hard[1],
    )
