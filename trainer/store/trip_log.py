"""A profile's log of real sessions, and its export."""

import csv
import io
from collections.abc import Iterable
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from trainer.formats.versions import check_version
from trainer.store.damaged_values import readable
from trainer.store.db.errors import explained
from trainer.store.export import csv_cell
from trainer.store.files import write_atomically
from trainer.store.profile import Profile
from trainer.study.trip import RoomVisit

VERSION = 1
COLUMNS = ("date", "room", "game", "hours", "in", "out", "won", "total", "notes", "hands")
_TYPES: dict[str, Any] = {
    **dict.fromkeys(("id", "room", "game", "notes"), str),
    **dict.fromkeys(("big_blind", "hours", "bought", "cashed"), float),
}


class TripLog:
    def __init__(self, profile: Profile) -> None:
        self._visits = profile.documents("trip-log")

    def save(self, visit: RoomVisit) -> None:
        self._visits.put(visit.id, {"version": VERSION, **asdict(visit), "day": visit.day.isoformat()})

    def delete(self, id: str) -> None:
        self._visits.delete(id)

    def visits(self) -> tuple[list[RoomVisit], str]:
        """The earliest first, and a sentence on any that cannot be read."""
        visits, problem = readable(self._visits, "session", _visit_from)
        return sorted(visits, key=lambda visit: (visit.day, visit.id)), problem


def export_visits(visits: Iterable[RoomVisit], target: Path) -> None:
    writer, total = csv.writer(text := io.StringIO(newline="")), 0.0
    writer.writerow(COLUMNS)
    for visit in visits:
        total += visit.won
        words = visit.day.isoformat(), visit.room, visit.game
        amounts = visit.hours, visit.bought, visit.cashed, visit.won, total
        writer.writerow(map(csv_cell, (*words, *amounts, visit.notes, visit.hands)))
    with explained(target):  # the mark tells Excel that it is UTF-8
        write_atomically(target, text.getvalue().encode("utf-8-sig", "replace"))


def _visit_from(values: Any) -> RoomVisit:
    check_version(values, VERSION, "a session of the trip log")
    return RoomVisit(
        **{name: kind(values[name]) for name, kind in _TYPES.items()},
        day=date.fromisoformat(values["day"]),
        hands=tuple(map(str, values["hands"])),
    )
