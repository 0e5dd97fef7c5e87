"""One person's attempts, active time and study records."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Self, TypeVar

from trainer.formats.spot_file import format_spot, parse_spot
from trainer.formats.versions import NewerVersion
from trainer.poker.spot import Spot
from trainer.store.db import rows
from trainer.store.db.database import Database
from trainer.store.db.documents import Documents
from trainer.store.db.errors import DamagedError, StoreError
from trainer.study.answer import Answer
from trainer.study.attempt import Attempt, AttemptKind, Source, local_now
from trainer.study.progress.activity import Activity, StudyDay
from trainer.study.progress.tally import Sample, Tally

T = TypeVar("T")

DAY_OF_STUDY = 60.0  # the active seconds that count for the streak on a day with no answer

_SUMS = ", ".join(
    f"sum({name}_{part})"
    for name in ("percent", "blinds", "seconds")
    for part in ("count", "total", "squares")
)
_spot_text, _parse_spot = lru_cache(64)(format_spot), lru_cache(256)(parse_spot)


class Profile:
    """Thread-safe. Any method may raise StoreError. Long reads should open a Profile of their own."""

    def __init__(self, path: Path, name: str = "") -> None:
        self.path, self.name = path, name
        self.database = Database(path)
        self._sitting = uuid.uuid4().hex

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def transaction(self) -> AbstractContextManager[object]:
        """All of the writes inside it are kept, or none, and no other copy writes meanwhile."""
        return self.database.transaction()

    def record(self, attempt: Attempt) -> None:
        """When this returns, the attempt is on the disk. One with a known id adds nothing."""
        with self.database.transaction() as connection:
            spot_key = None if attempt.spot is None else self.keep_spot(attempt.spot)
            connection.execute(rows.INSERT, rows.row_of(attempt, spot_key))

    def count(self, kind: AttemptKind | None = None) -> int:
        sql = "SELECT ifnull(sum(count), 0) FROM tallies WHERE kind = ? AND facet = 'day'"
        return sum(self.database.query(sql, (each,))[0][0] for each in ([kind] if kind else AttemptKind))

    def count_since(self, source: Source, since: datetime) -> int:
        sql = "SELECT count(*) FROM attempts WHERE at >= ? AND source = ?"
        return self.database.query(sql, (since.timestamp(), source))[0][0]

    @property
    def empty(self) -> bool:
        return not self.database.query("SELECT 1 FROM attempts UNION ALL SELECT 1 FROM documents LIMIT 1")

    def attempt(self, id: str) -> Attempt | None:
        found = self._read(rows.COLUMNS, "WHERE id = ?", self._attempt_from, id)
        return found[0] if found else None

    def attempts(self, kind: AttemptKind | None = None, *, limit: int = 100) -> list[Attempt]:
        """Newest first."""
        return self._read(rows.COLUMNS, _newest(kind, None, False), self._attempt_from, limit, 0)

    def batches(self, size: int = 1000) -> Iterator[list[Attempt]]:
        """Every attempt, in the order in which they were stored."""
        last = self.database.query("SELECT ifnull(max(rowid), 0) FROM attempts")[0][0]
        for start in range(0, last, size):
            rest = "WHERE rowid > ? AND rowid <= ? ORDER BY rowid"
            yield self._read(rows.COLUMNS, rest, self._attempt_from, start, start + size)

    def answers(
        self,
        kind: AttemptKind | None = None,
        *,
        source: Source | None = None,
        limit: int = 2000,
        offset: int = 0,
        mistakes_only: bool = False,
    ) -> list[Answer]:
        """Newest first, and much quicker than `attempts`."""
        rest = _newest(kind, source, mistakes_only)
        return self._read(rows.ANSWER_COLUMNS, rest, rows.answer_from, limit, offset)

    def tallies(self, kind: AttemptKind, facet: str, since: date = date.min) -> dict[str, Tally]:
        """The sums for each value of a facet: day, street, seat, pot_type, texture, hand_class or move."""
        found = self.database.query(
            f"SELECT value, sum(count), sum(correct), {_SUMS} FROM tallies "
            "WHERE kind = ? AND facet = ? AND day >= ? GROUP BY value",
            (kind, facet, since.isoformat()),
        )
        return {
            value: Tally(count, correct, Sample(*sums[:3]), Sample(*sums[3:6]), Sample(*sums[6:]))
            for value, count, correct, *sums in found
        }

    def keep_spot(self, spot: Spot) -> str:
        """Stores the spot, once however often it is kept, and returns the key that finds it."""
        text = _spot_text(spot)
        key = rows.text_key(text)
        with self.database.transaction() as connection:
            connection.execute("INSERT OR IGNORE INTO spots VALUES (?, ?)", (key, text))
        return key

    def spot(self, key: str) -> Spot | None:
        """None if the spot was lost to damage that a repair could not undo."""
        found = self.database.query("SELECT text FROM spots WHERE key = ?", (key,))
        with self.decoding("spot"):
            return _parse_spot(found[0][0]) if found else None

    def add_time(self, activity: Activity, seconds: float, at: datetime) -> None:
        day = at.date().isoformat()
        with self.database.transaction() as connection:
            connection.execute(
                "INSERT INTO active_time VALUES (?, ?, ?, ?) "
                "ON CONFLICT (day, activity, sitting) DO UPDATE SET seconds = seconds + excluded.seconds",
                (day, activity, self._sitting, seconds),
            )
            connection.execute(
                "INSERT OR IGNORE INTO study_days SELECT ?, ? "
                "WHERE (SELECT sum(seconds) FROM active_time WHERE day = ?) >= ?",
                (day, rows.utc_offset(at), day, DAY_OF_STUDY),
            )

    def active_time(self) -> dict[date, dict[Activity, float]]:
        """Seconds, by day and activity."""
        found = self.database.query("SELECT day, activity, sum(seconds) FROM active_time GROUP BY 1, 2")
        days: dict[date, dict[Activity, float]] = {}
        with self.decoding("active time"):
            for day, activity, seconds in found:
                days.setdefault(date.fromisoformat(day), {})[Activity(activity)] = seconds
        return days

    def study_days(self) -> list[StudyDay]:
        found = self.database.query("SELECT day, utc_offset FROM study_days")
        with self.decoding("day of study"):
            return [StudyDay(date.fromisoformat(day), offset) for day, offset in found]

    def documents(self, collection: str) -> Documents:
        return Documents(self.database, collection)

    def complete_lesson(self, lesson_id: str) -> None:
        with self.transaction():
            if lesson_id not in self.documents("lessons"):
                self.documents("lessons").put(lesson_id, {"completed": local_now().isoformat()})

    def keep_place(self, lesson_id: str, step: int) -> None:
        self.documents("lesson-places").put(lesson_id, {"version": 1, "step": step})

    def lesson_places(self) -> dict[str, int]:
        """The step, from 0, at which each lesson was left."""
        with self.decoding("place in a lesson"):
            return {key: int(value["step"]) for key, value in self.documents("lesson-places").all().items()}

    def lesson_days(self) -> dict[str, date]:
        """The day on which each lesson was first completed."""
        stored = self.documents("lessons").all()
        with self.decoding("lesson"):
            return {key: datetime.fromisoformat(value["completed"]).date() for key, value in stored.items()}

    def completed_lessons(self) -> set[str]:
        return set(self.documents("lessons").keys())

    @contextmanager
    def decoding(self, what: str) -> Iterator[None]:
        """Reports a stored value that makes no sense as damage to the file."""
        try:
            yield
        except (StoreError, NewerVersion):
            raise
        except (ValueError, TypeError, LookupError, OverflowError) as error:
            raise DamagedError(self.path, f"a stored {what} cannot be read: {error}") from error

    def _attempt_from(self, row: Any) -> Attempt:
        return rows.attempt_from(row, self.spot)

    def _read(
        self, columns: tuple[str, ...], rest: str, decode: Callable[[Any], T], *values: object
    ) -> list[T]:
        found = self.database.query(f"SELECT {', '.join(columns)} FROM attempts {rest}", values)
        with self.decoding("answer"):
            return list(map(decode, found))


def _newest(kind: AttemptKind | None, source: Source | None, mistakes_only: bool) -> str:
    """The enums are written into the query, since SQLite picks a partial index only for a literal."""
    conditions = ["TRUE"]
    if kind:
        conditions.append(f"kind = '{AttemptKind(kind)}'")
    if source:
        conditions.append(f"source = '{Source(source)}'")
    if mistakes_only:
        conditions.append("NOT correct")
    return f"WHERE {' AND '.join(conditions)} ORDER BY at DESC, rowid DESC LIMIT ? OFFSET ?"
