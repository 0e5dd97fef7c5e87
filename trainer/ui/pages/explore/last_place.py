"""Where Explore was left, kept among the settings."""

from typing import Any, NamedTuple

from trainer.analysis.walk import source_line
from trainer.formats.spot_file import format_spot, parse_spot
from trainer.poker.actions import line_text, parse_line
from trainer.poker.situation import situation_at
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine

_KEY = "explore.place"
_LONGEST = 200_000  # characters; the settings file has a limit of its own


class LastPlace(NamedTuple):
    place: SpotLine
    view: str
    panel: str


def remember_place(context: Context, place: SpotLine, view: str, panel: str) -> None:
    values = {"spot": format_spot(place.spot), "line": line_text(place.line), "title": place.title}
    fits = len(values["spot"]) <= _LONGEST
    context.settings.set(
        _KEY, values | {"accuracy": place.accuracy, "view": view, "panel": panel} if fits else {}
    )


def last_place(context: Context) -> LastPlace | None:
    """None if it cannot be read, or would have to be solved again."""
    stored: dict[str, Any] = context.settings.get(_KEY, {})
    try:
        spot, line, accuracy = (
            parse_spot(stored["spot"]),
            parse_line(stored["line"]),
            float(stored["accuracy"]),
        )
        if context.engine.ready(spot, source_line(situation_at(spot, line)), accuracy=accuracy) is None:
            return None
        return LastPlace(
            SpotLine(spot, line, str(stored["title"]), accuracy), str(stored["view"]), str(stored["panel"])
        )
    except (KeyError, TypeError, ValueError, AttributeError):
        return None
