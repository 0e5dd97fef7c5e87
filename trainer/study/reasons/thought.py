"""One idea that explains a play, and the small words that all of them use."""

from dataclasses import dataclass
from enum import Flag, auto


class BoardSign(Flag):
    """What a board can say. A thought is joined only by the kinds that bear it out."""

    NONE = 0
    DANGER = auto()  # the last card has made better hands
    MISSED = auto()  # the flop has missed them, or the draws have not come in
    BLANK = auto()  # the last card has changed little
    WET = auto()
    DRY = auto()


@dataclass(frozen=True, slots=True)
class Thought:
    topic: str  # empty where no simple idea explains the play
    headline: str
    why: str
    plan: str = ""
    board: BoardSign = BoardSign.NONE


def in_ten(share: float) -> str:
    """
    >>> [in_ten(share) for share in (0, 0.03, 0.26, 0.97, 1)]
    ['none', 'hardly any', '3 in 10', 'nearly all', 'all']
    """
    if share < 0.05:
        return "none" if share < 0.0005 else "hardly any"
    if share >= 0.95:
        return "all" if share >= 0.9995 else "nearly all"
    return f"{max(1, min(9, round(10 * share)))} in 10"


def only(share: float, few: float = 0.35) -> str:
    return f"only {in_ten(share)}" if 0.05 <= share < few else in_ten(share)


def times(share: float) -> str:
    """
    >>> [times(share) for share in (0.01, 0.1, 0.5, 0.99)]
    ['almost never', '1 time in 10', '5 times in 10', 'almost always']
    """
    if not 0.05 <= share < 0.95:
        return "almost never" if share < 0.05 else "almost always"
    count = max(1, min(9, round(10 * share)))
    return f"{count} time{'s' * (count > 1)} in 10"
