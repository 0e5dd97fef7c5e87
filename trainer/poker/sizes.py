"""Bet sizes as users write them, and chips as the app writes them."""

import math
import re
from dataclasses import dataclass
from typing import Literal

from trainer.poker.errors import InputError

PLACES = 6  # amounts are kept to a millionth of a chip, so that equal amounts compare equal


def amount_text(amount: float) -> str:
    """
    >>> amount_text(17.080), amount_text(300.0)
    ('17.08', '300')
    """
    return f"{amount:.{PLACES}f}".rstrip("0").rstrip(".")


def round_to_chip(amount: float, chip: float, halves: str = "up") -> float:
    """Halves go up, also where binary fractions land a hair below the half.

    >>> round_to_chip(1.005, 0.01), round_to_chip(2.5, 1), round_to_chip(2.5, 1, "even")
    (1.01, 3, 2)
    """
    if halves == "even":
        return round(round(round(amount / chip, PLACES)) * chip, PLACES)
    return round(math.floor(amount / chip * (1 + 1e-13) + 0.5) * chip, PLACES)


@dataclass(frozen=True, slots=True)
class Size:
    """A rule for the amount of a bet or raise.

    `value` is percent of the pot, times the bet faced (x), times the price of calling (r), chips, or
    the number of equal bets that end all-in (0 for as many as there are streets left). `limit` is in
    percent of the pot: a geometric size is capped at it, and an all-in above it is not offered.
    """

    unit: Literal["%", "x", "r", "c", "e", "allin"]
    value: float = 0.0
    limit: float | None = None

    def __str__(self) -> str:
        limit = "" if self.limit is None else f"<={amount_text(self.limit)}%"
        return (amount_text(self.value) if self.value else "") + self.unit + limit


ALL_IN = Size("allin")


def parse_size(text: str, field: str | None = None) -> Size:
    """
    >>> [str(parse_size(text)) for text in ("33 %", "2.5X", "20c", "2e", "e", "All-in")]
    ['33%', '2.5x', '20c', '2e', 'e', 'allin']
    """
    word = text.strip().lower().replace("×", "x")
    if limited := re.fullmatch(r"([^<]*)<=\s*([0-9]{1,12}\.?[0-9]*)\s*%", word):
        size = parse_size(limited[1], field)
        if size.unit not in ("e", "allin"):
            raise InputError(f"'{text}': only allin and geometric sizes such as 2e take a limit", field)
        return Size(size.unit, size.value, round(float(limited[2]), PLACES))
    if re.fullmatch(r"a|all[-_ ]?in", word):
        return ALL_IN
    if word == "e":
        return Size("e")
    match = re.fullmatch(r"([0-9]{1,12}\.?[0-9]*|\.[0-9]+)\s*([%xrce])", word)
    if not match:
        raise InputError(f"'{text}' is not a size: write one like 33%, 3x, 20c, 2e, e or allin", field)
    value = round(float(match[1]), PLACES)
    if value <= 0:
        raise InputError(f"the size '{text}' must be above zero", field)
    if match[2] in "xr" and value <= 1:
        raise InputError(f"the raise '{text}' must be more than 1x the bet", field)
    if match[2] == "e" and not value.is_integer():
        raise InputError(f"the size '{text}' needs a whole number of bets, such as 2e", field)
    return Size(match[2], value)  # type: ignore[arg-type]
