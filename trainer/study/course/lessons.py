"""The list of lessons. Reading it is cheap: their text is prepared elsewhere, a step at a time."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from trainer.paths import RESOURCES
from trainer.poker.errors import InputError

LESSON_FOLDER = RESOURCES / "lessons"
DRILL_MINUTES = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    id: str
    part: str
    title: str
    summary: str
    minutes: int  # without the closing drill
    optional: bool = False
    essential: bool = False  # even a short plan holds it
    basic: bool = False  # a good placement skips it
    live: bool = False  # it is only for those who will play live
    skill: str = ""  # the one that it teaches

    @property
    def minutes_in_all(self) -> int:
        return self.minutes + DRILL_MINUTES


@cache
def lessons() -> tuple[Lesson, ...]:
    """Every lesson, in teaching order."""
    course = tomllib.loads((LESSON_FOLDER / "course.toml").read_text("utf-8"))
    return tuple(Lesson(**row) for row in course["lesson"])


def lesson(lesson_id: str) -> Lesson:
    for found in lessons():
        if found.id == lesson_id:
            return found
    raise InputError(f"there is no lesson called '{lesson_id}'")


def next_lesson(done: Collection[str]) -> Lesson | None:
    """The first that is not done; an optional one only when no other is left."""
    return min(
        (each for each in lessons() if each.id not in done), key=lambda each: each.optional, default=None
    )
