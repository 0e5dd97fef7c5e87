"""The colour scales of the maps."""

from PySide6.QtGui import QColor

from trainer.analysis.advantage.patterns import Pattern
from trainer.poker.actions import Move
from trainer.ui import theme


def shift_color(shift: float) -> QColor:
    """From red at -1, through the plain tile, to green at 1."""
    return theme.mix(theme.colors().raised, theme.heat(float(shift > 0)), min(abs(shift), 1.0) ** 0.7)


def frequency_color(bets: float) -> QColor:
    """From the colour of a check, through amber, to red for a range that always bets."""
    return theme.heat(1 - bets)


def size_color(size: float) -> QColor:
    return theme.move_color(Move.BET, size)


def pattern_color(pattern: Pattern) -> QColor:
    if pattern is Pattern.LARGE_SELDOM:
        return QColor(theme.colors().accent)
    return size_color(1.0 if pattern.large else 0.25) if pattern.often else theme.move_color(Move.CHECK)
