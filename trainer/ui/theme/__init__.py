"""The look. Widgets read their colours here when they paint, so that the theme can change at any time."""

from functools import cache, lru_cache

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from trainer.poker.actions import Action, Move, Player
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.situation import Situation
from trainer.ui.theme.palette import (
    BET_RAMP,
    CHECK_GREEN,
    DARK,
    FOLD_BLUE,
    LIGHT,
    PALETTES,
    Palette,
)
from trainer.ui.theme.sheet import BODY_PIXELS as BODY_PIXELS
from trainer.ui.theme.sheet import mix as mix
from trainer.ui.theme.sheet import style_sheet

ZOOMS = {
    1.0: (0, 0),
    1.2: (1530, 860),
    1.4: (1790, 990),
    1.5: (1900, 1060),
}  # each with the least window that takes it
_LEAST_GAP = 0.6  # between two bets of one menu, in steps of the ramp


class _Theme(QObject):
    changed = Signal()
    palette, sheet, two_colour, zoom = DARK, "", False, 1.0


@cache
def events() -> _Theme:
    return _Theme()


def colors() -> Palette:
    return events().palette


def apply(name: str) -> None:
    """Switches to "dark" or "light". Whoever has called `dress` calls it again."""
    application, state = QApplication.instance(), events()
    assert isinstance(application, QApplication)
    palette = PALETTES.get(name, DARK)
    if state.sheet and palette is state.palette:
        return
    if not state.sheet:
        application.setStyle("Fusion")
        application.setFont(font(BODY_PIXELS))
    state.palette, state.sheet = palette, style_sheet(palette)
    application.setPalette(_qt_palette(palette))
    state.changed.emit()


def use_deck(two_colour: bool) -> None:
    if two_colour != events().two_colour:
        events().two_colour = two_colour
        events().changed.emit()
        for window in QApplication.topLevelWidgets():
            window.update()


def fit(width: int, height: int) -> None:
    """Chooses the size of text for a window of this size, on the pages that grow with it."""
    zoom = max(zoom for zoom, least in ZOOMS.items() if width >= least[0] and height >= least[1])
    if zoom != events().zoom:
        events().zoom = zoom
        events().changed.emit()


def zoomed(pixels: float) -> int:
    return round(pixels * events().zoom)


def dress(widget: QWidget) -> None:
    """Gives the style sheet to a widget and all in it.

    With one sheet for the application, a switch would restyle every hidden page at once, for up to a second.
    """
    state = events()
    sheet = style_sheet(state.palette, state.zoom) if getattr(widget, "grows", False) else state.sheet
    if widget.styleSheet() != sheet:
        widget.setStyleSheet("")  # replacing one sheet by another restyles each widget many times over
        widget.setStyleSheet(sheet)


def font(pixels: float, bold: bool = False) -> QFont:
    chosen = QApplication.font()
    chosen.setPixelSize(max(1, round(pixels)))
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


def set_role(widget: QWidget, role: str) -> None:
    set_flag(widget, "role", role)


def set_flag(widget: QWidget, name: str, value: str | bool) -> None:
    """Sets a property that the style sheet looks at."""
    if (widget.property(name) or False) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def move_color(move: Move, pot_share: float = 0.5) -> QColor:
    """`pot_share` is the size of a bet or raise: the larger, the deeper the red."""
    if move >= Move.BET:
        return _along([color for _, color in BET_RAMP], _ramp_step(pot_share))
    return QColor(FOLD_BLUE if move is Move.FOLD else CHECK_GREEN)


def action_colors(situation: Situation | MultiwaySituation) -> list[QColor]:
    """One for each of the situation's actions. Sizes that lie close together are moved apart."""
    steps = [_ramp_step(_pot_share(situation, action)) for action in situation.actions if action.aggressive]
    last = len(BET_RAMP) - 1
    gap = min(_LEAST_GAP, last / max(1, len(steps) - 1))
    for at in range(len(steps)):
        lowest = steps[at - 1] + gap if at else 0.0
        steps[at] = min(max(steps[at], lowest), last - gap * (len(steps) - 1 - at))
    passive = [move_color(action.move) for action in situation.actions if not action.aggressive]
    return passive + [_along([color for _, color in BET_RAMP], step) for step in steps]


def suit_color(suit: int, on_card: bool = False) -> QColor:
    """In the two-colour deck, clubs are as spades and diamonds as hearts."""
    return QColor(
        (LIGHT if on_card else colors()).suits[max(suit, 3 - suit) if events().two_colour else suit]
    )


def player_color(player: Player) -> QColor:
    return QColor(colors().ip if player else colors().oop)


def grade_color(grade: str) -> QColor:
    palette = colors()
    if grade == "mistake":
        return mix(palette.warn, palette.bad, 0.55)
    return QColor({"correct": palette.good, "inaccuracy": palette.warn, "blunder": palette.bad}[grade])


def grade_role(grade: str | None) -> str:
    """The role of a label that gives the grade."""
    return {"correct": "good", "inaccuracy": "warn", None: "muted"}.get(grade, "bad")


def heat(value: float) -> QColor:
    """From red at 0, through amber, to green at 1."""
    return _along(["#c9484d", "#e6b552", CHECK_GREEN], 2 * float(np.clip(np.nan_to_num(value), 0, 1)))


def text_on(background: QColor) -> QColor:
    """Near-black or white, whichever reads better there."""
    return max(QColor(DARK.side), QColor("white"), key=lambda ink: contrast_ratio(ink, background))


def contrast_ratio(first: QColor, second: QColor) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    low, high = sorted((_luminance(first.rgb()), _luminance(second.rgb())))
    return (high + 0.05) / (low + 0.05)


@lru_cache(maxsize=4096)
def _luminance(rgb: int) -> float:
    color = QColor(rgb)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (color.redF(), color.greenF(), color.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _pot_share(situation: Situation | MultiwaySituation, action: Action) -> float:
    return (action.amount - max(situation.betting.bets)) / (situation.pot + situation.to_call)


def _ramp_step(pot_share: float) -> float:
    return float(np.interp(pot_share, [share for share, _ in BET_RAMP], range(len(BET_RAMP))))


def _along(stops: list[str], step: float) -> QColor:
    at = min(int(step), len(stops) - 2)
    return mix(stops[at], stops[at + 1], step - at)


def _qt_palette(palette: Palette) -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(QColor(palette.raised), QColor(palette.window))
    for color, roles in (
        (palette.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (palette.surface, (role.Base,)),
        (palette.raised, (role.AlternateBase, role.ToolTipBase)),
        (palette.accent, (role.Highlight, role.Link, role.LinkVisited, role.Accent)),
        (palette.on_accent, (role.HighlightedText,)),
        (palette.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            result.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, mix(palette.surface, palette.muted, 0.65))
    return result
