"""Where everything on a drawn table goes. Each thing has a box of its own, so no two can overlap."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from trainer.ui.widgets.cards import ASPECT

HEIGHT, WIDEST = 500.0, 900.0  # of the canvas, which is scaled to the widget
BOARD_CARD, OWN_CARD, OTHER_CARD, CARD_GAP = 76.0, 78.0, 46.0, 5.0
_PLATE, _CHIPS = (124.0, 40.0), (114.0, 24.0)
_NOTE = 14.0

# The places on the left, by the number of players. Those on the right mirror them.
_LEFT = {
    2: (),
    3: ("top",),
    4: ("middle",),
    5: ("middle", "top"),
    6: ("lower", "upper"),
    7: ("lower", "upper", "top"),
    8: ("bottom", "lower", "upper"),
    9: ("bottom", "lower", "upper", "top"),
    10: ("bottom", "lower", "upper", "corner"),
}


class SeatBoxes(NamedTuple):
    cards: QRectF
    plate: QRectF
    note: QRectF
    button: QRectF
    chips: QRectF


class FeltLayout(NamedTuple):
    felt: QRectF
    pot: QRectF
    board: QRectF
    pots: QRectF
    seats: tuple[SeatBoxes, ...]  # clockwise, from the user's


def narrowest(players: int) -> float:
    return 520.0 if players == 2 else 640.0


def felt_layout(width: float, players: int) -> FeltLayout:
    middle, side = width / 2, 64.0
    inner = side + _PLATE[0] / 2 + _CHIPS[0] / 2 + 6
    # A place is its plate's centre, and then that of its chips.
    places = {
        "bottom": (0.235 * width, 424, max(0.235 * width + 14, inner - 4), 344),
        "lower": (side, 303, inner, 313),
        "middle": (side, 240, inner, 184),
        "upper": (side, 172, inner, 166),
        "top": (0.355 * width, 67, 0.355 * width + 8, 120),
        "corner": (0.275 * width, 67, 0.275 * width + 16, 120),
    }
    left = [places[name] for name in _LEFT[players]]
    across = [(middle, 67, middle, 120)] if players % 2 == 0 else []
    right = [(width - x, y, width - chips_x, chips_y) for x, y, chips_x, chips_y in reversed(left)]
    others = (_seat(*place, OTHER_CARD, _PLATE[0]) for place in (*left, *across, *right))
    return FeltLayout(
        felt=QRectF(50, 66, width - 100, 362) if players > 2 else QRectF(16, 70, width - 32, 352),
        pot=_box(middle, 182, 144, 30),
        board=_box(middle, 242, 5 * (BOARD_CARD * ASPECT + CARD_GAP) - CARD_GAP, BOARD_CARD),
        pots=_box(middle, 291, width - 2 * (side + _PLATE[0] / 2 + 4), 18),
        seats=(_seat(middle, 464, middle, 346, OWN_CARD, 170), *others),
    )


def _seat(x: float, y: float, chips_x: float, chips_y: float, card: float, wide: float) -> SeatBoxes:
    plate = _box(x, y, wide, _PLATE[1])
    cards = _box(x, plate.top() - card / 2 - 1, 2 * card * ASPECT + 3, card)
    return SeatBoxes(
        cards=cards,
        plate=plate,
        note=QRectF(plate.left(), plate.bottom() + 1.5, wide, _NOTE),
        button=QRectF(cards.right() + 4, plate.top() - 23, 21, 21),
        chips=_box(chips_x, chips_y, *_CHIPS),
    )


def _box(x: float, y: float, width: float, height: float) -> QRectF:
    box = QRectF(0, 0, width, height)
    box.moveCenter(QPointF(x, y))
    return box
