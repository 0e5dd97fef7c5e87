"""Which lessons a plan holds, and in what order."""

from collections.abc import Sequence

from trainer.study.course.lessons import Lesson
from trainer.study.progress.readiness import READY, Readiness
from trainer.study.progress.skills import Skill

LESSON_SHARE, ESSENTIAL_SHARE = 0.25, 0.75  # of the hours: for all lessons, and for the essential ones alone
OPTIONAL_FROM = 40 * 60  # minutes
KNOWS_THE_BASICS = 50  # a rating, less its margin


def lessons_for(
    course: Sequence[Lesson], minutes: float, shown: Readiness, *, live: bool = True
) -> tuple[Lesson, ...]:
    """The essential ones, and then the course from its start, for as far as their shares of the time go.

    One who has shown that they know the basics skips those, and reads last about what they do well.
    """
    placed_out = shown.rated and shown.rating.value - shown.rating.margin >= KNOWS_THE_BASICS
    wanted = [
        each
        for each in course
        if not (each.basic and placed_out)
        and (live or not each.live)
        and (not each.optional or minutes >= OPTIONAL_FROM)
    ]
    parts = list(dict.fromkeys(each.part for each in course))
    wanted.sort(key=lambda each: (parts.index(each.part), _is_sound(each, shown)))
    chosen, spent = set(), 0.0
    for lesson in sorted(wanted, key=lambda each: not each.essential):
        spent += lesson.minutes_in_all
        if spent > minutes * (ESSENTIAL_SHARE if lesson.essential else LESSON_SHARE):
            break
        chosen.add(lesson)
    return tuple(each for each in wanted if each in chosen)


def _is_sound(lesson: Lesson, shown: Readiness) -> bool:
    rating = shown.shown(Skill(lesson.skill)) if lesson.skill and shown.rated else None
    return rating is not None and rating.value >= READY
