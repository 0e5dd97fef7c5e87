"""Bet sizes as they are typed in a box whose label says what a bare number means."""

import re

from trainer.formats.text import plain
from trainer.poker.errors import InputError

NO_SIZES = "none"
_BARE = re.compile(r"(?<![^\s,;])([0-9]{1,12}\.?[0-9]*|\.[0-9]+)(?=\s*$|\s*[,;]|\s+[0-9.a])", re.I)
_BEFORE_GEOMETRIC = re.compile(
    r"(?<![^\s,;])([1-9][0-9]+)(?=\s+e)", re.I
)  # `50 e` is two sizes; `2 e` is one


def with_units(text: str, field: str | None = None) -> str:
    """Text for `parse_sizes`, in which every bare number is a percentage of the pot.

    >>> with_units("25 75 a"), with_units("25,75,2.5x"), with_units("none")
    ('25% 75% a', '25%, 75%, 2.5x', '')
    """

    def percent(match: re.Match[str]) -> str:
        if float(match[1]) < 10:
            raise InputError(
                f"'{match[1]}' needs its unit: write {match[1]}x, or a percentage such as 50%", field
            )
        return f"{match[1]}%"

    text = re.sub(r"(?<=[0-9]),(?=[0-9]{2}|[0-9]\.)|(?<=[0-9]{2}),(?=[0-9][xer])", ", ", plain(text))
    if text.strip().lower() in (NO_SIZES, "-"):
        return ""
    return (
        text if re.search(r"[0-9],[0-9]", text) else _BARE.sub(percent, _BEFORE_GEOMETRIC.sub(percent, text))
    )
