"""The kinds of hand that a rule can name."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from trainer.poker.cards import Board
from trainer.poker.draws import Draw, draws
from trainer.poker.hand_classes import HandClass, hand_classes
from trainer.poker.hand_groups import HandGroup, hand_groups

Codes = NDArray[np.uint8]
ANY_HAND = "any hand"

_SHAPE = (len(HandClass), len(HandGroup), 2)
_MADE, _GROUP, _DRAWING = (axis.ravel() for axis in np.indices(_SHAPE))
_WEAK = _GROUP == HandGroup.WEAK

# For each kind, whether it holds the hands of each code. The broad kinds come first.
KINDS: Mapping[str, NDArray[np.bool_]] = {
    ANY_HAND: _MADE >= 0,
    **{group.label.lower(): group == _GROUP for group in HandGroup},
    "weak draw": _WEAK & (_DRAWING == 1),
    "no pair and no draw": _WEAK & (_DRAWING == 0),
    "two pair or better": _MADE <= HandClass.TWO_PAIR,
    "top pair or overpair": (_GROUP == HandGroup.STRONG) & (_MADE > HandClass.TWO_PAIR),
    "less than top pair": _GROUP != HandGroup.STRONG,
    "less than second pair": _MADE > HandClass.SECOND_PAIR,
    **{made.label.lower(): made == _MADE for made in HandClass},
}


def codes_on(board: Board) -> Codes:
    """For each combo, a number that settles which kinds it is of. It means nothing for a blocked one."""
    labels = hand_classes(board), hand_groups(board), (draws(board) <= Draw.OVERCARDS).astype(np.int8)
    return np.ravel_multi_index(labels, _SHAPE, mode="clip").astype(np.uint8)
