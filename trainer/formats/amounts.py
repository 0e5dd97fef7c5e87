"""Money as people write it."""

import re

from trainer.formats.text import plain, quoted
from trainer.poker.errors import InputError

_CURRENCY = re.compile(r"[$€£¥₹₮\ufffd]|\b(?:usd|eur|gbp|cad|inr|chips?)\b|\brs\.?", re.IGNORECASE)
_BARE = re.compile(r"[0-9]{1,15}(?:\.[0-9]*)?|\.[0-9]+")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}(?:[, '_][0-9]{3}){1,4})(\.[0-9]*)?")
_DECIMAL_COMMA = re.compile(r"([0-9]{1,15}|[1-9][0-9]{0,2}(?:[. '][0-9]{3}){1,4}),([0-9]{1,2})")


def parse_amount(text: str, field: str | None = None) -> float:
    """Reads past currency signs and thousands separators. A comma before one or two last digits is decimal.

    >>> [parse_amount(text) for text in ("$1,200.50", "1 200", "16,4 €", "1.200,50")]
    [1200.5, 1200.0, 16.4, 1200.5]
    """
    word = _CURRENCY.sub("", plain(text)).strip()
    if _BARE.fullmatch(word):
        return float(word)
    if match := _GROUPED.fullmatch(word):
        return float(re.sub(r"\D", "", match[1]) + (match[2] or ""))
    if match := _DECIMAL_COMMA.fullmatch(word):
        return float(re.sub(r"\D", "", match[1]) + "." + match[2])
    subject = f"{field} must be a number, zero or more: " if field else ""
    raise InputError(f"{subject}{quoted(text)} is not an amount, such as 21 or 16.40", field)
