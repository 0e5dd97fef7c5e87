"""The playbook's groups of hands: Doug Polk's four, split by kicker and moved down by a dangerous board."""

from enum import IntEnum
from functools import lru_cache

import numpy as np

from trainer.poker.cards import COMBO_COUNT, Board, Combo, blocked_by
from trainer.poker.strength import COMBO_BITS, HIGHEST, STRAIGHT_TOP, card_bits, strength

_RANKS = 8191
_SETS, _SINGLES = np.arange(_RANKS + 1), 1 << np.arange(13)
_COUNT = np.bitwise_count(_SETS).astype(np.int8)
_WITH_ONE = STRAIGHT_TOP[_SETS[:, None] | _SINGLES]
_BEST_WITH_ONE = _WITH_ONE.max(axis=1)  # [ranks]: the top of the best straight that one more card makes
_COMPLETING = ((_WITH_ONE > 0) @ _SINGLES).astype(np.int16)  # [ranks]: the ranks that make any


class Tier(IntEnum):
    NOTHING = 0
    WEAK_DRAW = 1
    STRONG_DRAW = 2
    LOW_PAIR = 3
    MIDDLE_PAIR = 4
    GOOD_PAIR = 5
    TWO_PAIR = 6
    MONSTER = 7

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


MADE_TIERS = tuple(tier for tier in Tier if tier >= Tier.LOW_PAIR)
_NOTHING, _WEAK_DRAW, _STRONG_DRAW, _LOW_PAIR, _MIDDLE_PAIR, _GOOD_PAIR, _TWO_PAIR, _MONSTER = map(int, Tier)


def tier_code(board: int, cards: int, worth: int, alone: int, river: bool) -> int:
    """From sets of cards, the hand's strength and the board's. The pool compiles it as it stands."""
    c, d, h, s = board & _RANKS, board >> 16 & _RANKS, board >> 32 & _RANKS, board >> 48
    ranks, own = c | d | h | s, (cards | cards >> 16 | cards >> 32 | cards >> 48) & _RANKS
    kind, shared, making = worth >> 26, alone >> 26, worth >> 13 & _RANKS
    paired = own & making if kind and kind != 4 and kind != 5 else 0
    if kind >= 4 and (worth == alone or (shared == 7 and not paired)):
        return _LOW_PAIR
    if (kind >= 3 and kind > shared and not (kind == 6 and shared == 3)) or shared >= 4:
        tier = _MONSTER
    elif _COUNT[paired] == 2:
        tier = _TWO_PAIR
    elif paired or kind == 6:
        pair = paired or worth & _RANKS
        above, kicker = _COUNT[ranks & -2 * pair], own & ~pair
        good = not kicker or (not kicker & ranks and _COUNT[_RANKS & ~ranks & -2 * kicker] < 4)
        tier = _LOW_PAIR if above > 1 else _GOOD_PAIR if above == 0 and good else _MIDDLE_PAIR
    else:
        tier = _NOTHING
    beaten = kind < 6 and (shared == 2 or shared == 3)  # by a single card
    beaten |= kind < 5 and _BEST_WITH_ONE[ranks] > (making if kind == 4 else 0)
    outs = _COUNT[_COMPLETING[ranks | own] & ~_COMPLETING[ranks]] if kind < 4 else 0
    strong, weak = outs > 1, outs > 0 or own & -own > ranks
    for suit in range(0, 64, 16):
        theirs, mine = board >> suit & _RANKS, cards >> suit & _RANKS
        high = mine & HIGHEST[2, _RANKS ^ theirs] > 0
        beaten |= _COUNT[theirs] > 3 and kind < 6 and not high
        if _COUNT[theirs | mine] == 4 and mine:
            strong, weak = strong or high or _COUNT[mine] == 2, True
    if beaten and tier:
        tier = max(tier - 2, _LOW_PAIR)
    if river or tier > _MIDDLE_PAIR:
        return tier
    return _STRONG_DRAW if strong else tier or (_WEAK_DRAW if weak else _NOTHING)


def tier_of(board: Board, combo: Combo) -> Tier:
    """
    >>> from trainer.poker.cards import parse_cards, parse_combo
    >>> [str(tier_of(parse_cards("Kd 8d 4h"), parse_combo(hand))) for hand in ("KsQs", "Ks7s", "9d4d")]
    ['good pair', 'middle pair', 'strong draw']
    """
    bits, cards = card_bits(board), int(COMBO_BITS[combo])
    return Tier(tier_code(bits, cards, strength(bits | cards), strength(bits), len(board) == 5))


@lru_cache(maxsize=64)
def tiers_on(board: Board) -> np.ndarray:
    """Each combo's `Tier`, or -1 where the board blocks it."""
    found = np.full(COMBO_COUNT, -1, np.int8)
    for combo in np.flatnonzero(~blocked_by(board)).tolist():
        found[combo] = tier_of(board, combo)
    found.flags.writeable = False
    return found
