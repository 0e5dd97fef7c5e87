"""Kinds of starting hand that have a name."""

from functools import cache

from trainer.formats.range_text import format_range, parse_range
from trainer.poker.ranges import CELL_NAMES, Range


def _ending(letters: str) -> str:
    return ",".join(name for name in CELL_NAMES if name[-1] in letters)


_TEXTS = {
    "every hand": ",".join(CELL_NAMES),
    "any pair": "22+",
    "pairs below sevens": "66-22",
    "pairs from sevens to jacks": "JJ-77",
    "unpaired hands": _ending("so"),
    "suited hands": _ending("s"),
    "offsuit hands": _ending("o"),
    "suited aces": "A2s+",
    "suited connectors from JT to 54": "JTs,T9s,98s,87s,76s,65s,54s",
    "any two cards ten or higher": "TT+,ATs+,KTs+,QTs+,JTs,ATo+,KTo+,QTo+,JTo",
    "two suited cards ten or higher": "ATs+,KTs+,QTs+,JTs",
    "any pair or suited ace": "22+,A2s+",
}


@cache
def families() -> dict[str, Range]:
    return {name: parse_range(text) for name, text in _TEXTS.items()}


def hands_name(hands: Range) -> str:
    return next((name for name, own in families().items() if own == hands), format_range(hands))
