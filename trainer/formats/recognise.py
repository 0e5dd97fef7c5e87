"""Which format some text is in, by its content alone."""

import re
from enum import Enum
from pathlib import Path

from trainer.formats.archives import files_in
from trainer.formats.histories.layouts import SOURCES, Layout, head_lines, head_of, layout_of
from trainer.formats.range_text import parse_range, range_notes
from trainer.formats.settings.imported import Imported
from trainer.formats.settings.pio import parse_pio
from trainer.formats.settings.texas import parse_texas
from trainer.formats.spot_file import parse_spot
from trainer.formats.text import decoded
from trainer.poker.errors import InputError
from trainer.poker.ranges import Range

KNOWN = f"a spot file, a range, PioSOLVER or TexasSolver settings, or a hand history from {SOURCES}"


class Kind(Enum):
    SITE_HANDS = "a hand history"
    PHH = "a PHH hand history"
    PIO = "PioSOLVER tree text"
    TEXAS = "a TexasSolver command file"
    SPOT = "a spot file"
    RANGE = "a range"
    UNKNOWN = "not a format that Bluffcatcher reads"

    @property
    def holds_hands(self) -> bool:
        return self in (Kind.SITE_HANDS, Kind.PHH)


# The first of these that starts any line decides.
_SIGNS = {
    Kind.PIO: re.compile(
        r"# ?(type|treebuilding|range[01]|effectivestacks) ?#|set_eff_stack |set_range (oop|ip) |add_line ",
        re.I,
    ),
    Kind.TEXAS: re.compile(r"set_(effective_stack|range_i?o?o?p|bet_sizes) ", re.I),
    Kind.SPOT: re.compile(r"(board|pot|stack|oop|ip) ?=", re.I),
}
_RANGE_START = re.compile(
    r"[\"'{ ]*(\[ ?[0-9]|[01](\.[0-9]+)?[ ,]|[01](\.[0-9]+)?$|random$"
    r"|((10|[2-9tjqka])[cdhs♣♦♥♠]? ?){2}[so]?\b(?! [a-z]{5})|((10|[2-9tjqka])[♣♦♥♠]){2})",
    re.I,
)


def recognise(text: str) -> Kind:
    if layout := layout_of(text):
        return Kind.PHH if layout is Layout.PHH else Kind.SITE_HANDS
    lines = head_lines(text)
    for kind, sign in _SIGNS.items():
        if any(map(sign.match, lines)):
            return kind
    return Kind.RANGE if lines and _RANGE_START.match(lines[0]) else Kind.UNKNOWN


def recognise_file(path: Path) -> Kind:
    """An archive is of the kind of the first history in it."""
    kinds, errors = [], []
    for member in files_in(path):
        try:
            kinds.append(recognise(head_of(decoded(member.chunks))))
        except InputError as error:
            errors.append(error)
        if kinds and kinds[-1].holds_hands:
            return kinds[-1]
    if errors and not kinds:
        raise errors[0]
    return kinds[0] if len(kinds) == 1 else Kind.UNKNOWN


def parse_settings(text: str) -> Imported:
    """A spot from a spot file, or from another solver's settings."""
    kind = recognise(text)
    if kind is Kind.SPOT:
        return Imported(parse_spot(text))
    if kind in (Kind.PIO, Kind.TEXAS):
        return parse_pio(text) if kind is Kind.PIO else parse_texas(text)
    if kind is Kind.UNKNOWN:
        raise InputError(f"this is not {KNOWN}" if text.strip() else "there is nothing in it")
    raise InputError(f"this is {kind.value}, not a spot")


def parse_spot_or_range(text: str) -> tuple[Imported | Range, tuple[str, ...]]:
    """Anything but hands, and what the user should know of how it was read."""
    if recognise(text) is Kind.RANGE:
        return parse_range(text), range_notes(text)
    imported = parse_settings(text)
    return imported, imported.notes
