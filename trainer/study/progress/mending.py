"""What to do about a weak skill: a lesson to read, or a drill to take."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.poker.actions import Street
from trainer.study.course.lessons import Lesson
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.progress.preflop_leaks import AnyLeak, PreflopLeak
from trainer.study.progress.situations import Holding
from trainer.study.progress.skills import Skill
from trainer.study.progress.standing import Standing

FILTERS = {
    Skill.VALUE: Filters(facing=False, hand_classes=("STRONG",)),
    Skill.FOLDING: Filters(facing=True, hand_classes=("STRONG", "MEDIUM", "WEAK")),
    Skill.DRAWS: Filters(hand_classes=("STRONG_DRAW",)),
    Skill.BLUFFING: Filters(facing=False, hand_classes=("MEDIUM", "WEAK")),
}
_MODES = {Skill.PREFLOP: Mode.PREFLOP, Skill.MULTIWAY: Mode.TABLE, Skill.READS: Mode.REAL_PLAYERS}
_FILTERS = FILTERS | {Skill.MULTIWAY: Filters(table_kinds=("multiway",), streets=tuple(Street))}


@dataclass(frozen=True, slots=True)
class Mend:
    skill: Skill
    why: str
    start: DrillSpec | Lesson


def skill_drill(skill: Skill) -> DrillSpec:
    return DrillSpec(
        name=skill.label, mode=_MODES.get(skill, Mode.DECISION), filters=_FILTERS.get(skill, Filters())
    )


def things_to_mend(standing: Standing, course: Sequence[Lesson]) -> list[Mend]:
    """Each starts at the skill's first lesson if that is not done, and names a leak if there is one."""
    found = []
    for skill in standing.readiness.to_mend:
        leak = next((each for each in standing.leaks if _skill_of(each) is skill), None)
        lesson = next((each for each in course if each.skill == skill), None)
        why = f"{leak.text}." if leak else f"{standing.readiness.line(skill)}."
        unread = lesson if lesson and lesson.id not in standing.lessons else None
        found.append(Mend(skill, why, unread or skill_drill(skill)))
    return found


def _skill_of(leak: AnyLeak) -> Skill:
    if isinstance(leak, PreflopLeak):
        return Skill.PREFLOP
    if leak.holding is Holding.STRONG_DRAW:
        return Skill.DRAWS
    strong = leak.kind.holding in (Holding.BIG_HAND, Holding.TOP_PAIR)
    return Skill.FOLDING if leak.kind.facing else Skill.VALUE if strong else Skill.BLUFFING
