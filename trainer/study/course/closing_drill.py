"""The drill that a lesson ends in."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from trainer.poker.actions import Player, Street
from trainer.poker.cards import parse_cards
from trainer.study.course.blocks import DrillCall
from trainer.study.course.lessons import Lesson
from trainer.study.course.places import place
from trainer.study.drill.spec import DrillSpec, Filters, Mode

_ITEMS: dict[str, Callable[[str], Any]] = {
    "seats": lambda word: Player[word.upper()],
    "streets": lambda word: Street[word.upper()],
    "flops": parse_cards,
}


def closing_drill(lesson: Lesson, call: DrillCall) -> DrillSpec:
    """The block's keys are the fields of `DrillSpec` and `Filters`, with `spot` and `line` as in `place`."""
    settings: dict[str, Any] = {
        key: tuple(map(_ITEMS.get(key, str), value)) if isinstance(value, list) else value
        for key, value in call.settings.items()
    }
    filters = {field.name: settings.pop(field.name) for field in fields(Filters) if field.name in settings}
    if "spot" in settings:
        where = place(settings["spot"], settings.get("line", ""))
        line = where.line if "line" in settings else None
        settings |= {"spot": where.spot, "line": line, "accuracy": where.accuracy}
    settings["mode"] = Mode(settings.get("mode", Mode.DECISION))
    return DrillSpec(name=lesson.title, tag=f"lesson:{lesson.id}", filters=Filters(**filters), **settings)
