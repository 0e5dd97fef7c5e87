"""Each board's list of hands, and who beats whom."""

import math

import numpy as np

from trainer.poker.cards import COMBOS
from trainer.poker.strength import CARD_BITS, COMBO_BITS, strength
from trainer.solver.kernels.jit import entry, kernel
from trainer.solver.kernels.pointers import ahead, pointer_to
from trainer.solver.kernels.records import HIGH, LANES, LINKS, LOW, MOST_TIES, PARENT, TWIN, Array, Boards

# How many ranks make each category, and how many are its kickers.
_SHAPES = ((5, 0), (1, 3), (2, 1), (1, 2), (1, 0), (5, 0), (1, 1), (1, 1), (1, 0))
_KICKERS = np.array([math.comb(13, kickers) for _, kickers in _SHAPES])
_FIRST = np.cumsum([0] + [math.comb(13, made) * math.comb(13, kickers) for made, kickers in _SHAPES])
_SIZES = np.bitwise_count(np.arange(8192))
_ORDINAL = (np.cumsum(_SIZES[:, None] == np.arange(14), axis=0)[np.arange(8192), _SIZES] - 1).astype(np.int16)

_strength = kernel(strength)
_COMBO_COUNT = len(COMBOS)
ROOM = 5 * _COMBO_COUNT + 3 + 129  # the numbers that `list_hands` works in


@kernel
def _rank(bits: int) -> int:
    """Orders hands as `strength` does, in 14 bits."""
    worth = _strength(bits)
    kind = worth >> 26
    return _FIRST[kind] + _ORDINAL[worth >> 13 & 8191] * _KICKERS[kind] + _ORDINAL[worth & 8191]


@kernel
def _sort_by_rank(keys: Array, count: int, spare: Array, starts: Array) -> None:
    """A stable radix sort on the 14 bits above the lowest 16."""
    for shift in (16, 23):
        for digit in range(129):
            starts[digit] = 0
        for index in range(count):
            starts[(keys[index] >> shift & 127) + 1] += 1
        for digit in range(128):
            starts[digit + 1] += starts[digit]
        for index in range(count):
            digit = keys[index] >> shift & 127
            spare[starts[digit]] = keys[index]
            starts[digit] += 1
        keys, spare = spare, keys


@kernel
def _find_ties(oop: Array, ip: Array, hands: Array, ties: Array) -> int:
    """Neighbouring strengths that only one player holds count as one."""
    count = first = second = holders = 0
    while first < hands[0] or second < hands[1]:
        rank, before, holders = min(oop[first] >> 16, ip[second] >> 16), holders, 0
        while oop[first] >> 16 == rank:
            first, holders = first + 1, 1
        while ip[second] >> 16 == rank:
            second, holders = second + 1, holders | 2
        count += holders == 3 or holders != before
        ties[2 * count - 2], ties[2 * count - 1] = first, second
    return count


@entry
def list_hands(
    boards: Boards, cards: Array, parents: Array, above: Array, combos: Array, room: Array
) -> None:
    """Fills in `boards` and `combos[board, player, hand]` from the combos of each board's parent."""
    stride, river, length = boards.stride, cards.shape[1] == 5, _COMBO_COUNT + 1
    keys = pointer_to(room)
    spare, place = ahead(keys, 2 * length), ahead(keys, 3 * length)
    for board in range(len(cards)):
        bits = 0
        for index in range(cards.shape[1]):
            bits |= CARD_BITS[cards[board, index]]
        for player in range(2):
            own, count = ahead(keys, player * length), 0
            pool = ahead(pointer_to(above), (2 * parents[board] + player) * stride)
            for index in range(stride):
                if pool[index] >= 0 and not COMBO_BITS[pool[index]] & bits:
                    own[count] = (_rank(COMBO_BITS[pool[index]] | bits) << 16 if river else 0) | index
                    count += 1
            own[count] = 1 << 40
            _sort_by_rank(own, count, spare, ahead(place, 2 * _COMBO_COUNT))
            for combo in range(_COMBO_COUNT):
                place[player * _COMBO_COUNT + combo] = stride - 1
            for hand in range(count):
                index = own[hand] & 0xFFFF
                combo = pool[index]
                combos[board, player, hand], place[player * _COMBO_COUNT + combo] = combo, hand
                links = ahead(boards.links, ((2 * board + player) * stride + hand) * LINKS)
                links[HIGH], links[LOW] = LANES * COMBOS[combo, 0], LANES * COMBOS[combo, 1]
                links[PARENT] = LANES * index
        for player in range(2):
            for hand in range(stride):
                links = ahead(boards.links, ((2 * board + player) * stride + hand) * LINKS)
                if hand < boards.hands[2 * board + player]:
                    links[TWIN] = LANES * place[(1 - player) * _COMBO_COUNT + combos[board, player, hand]]
                else:
                    links[HIGH] = links[LOW] = 0
                    links[TWIN] = links[PARENT] = LANES * (stride - 1)
        if river:
            hands, ties = ahead(boards.hands, 2 * board), ahead(boards.ties, 2 * MOST_TIES * board)
            boards.tie_count[board] = _find_ties(keys, ahead(keys, length), hands, ties)


@entry
def rank_hands(combos: Array, runouts: Array, ranks: Array) -> None:
    """Fills `ranks[side, hand, runout]`. A blocked hand is lowest on side 0, and highest on side 1."""
    for hand in range(len(combos)):
        bits = COMBO_BITS[combos[hand]]
        for runout in range(len(runouts)):
            if bits & runouts[runout]:
                ranks[0, hand, runout], ranks[1, hand, runout] = -1, 32767
            else:
                ranks[0, hand, runout] = ranks[1, hand, runout] = _rank(bits | runouts[runout])


@entry
def count_wins(mine: Array, theirs: Array, wins: Array) -> None:
    """Fills `wins[i, j]` with the number of runouts on which `mine[i]` ranks above `theirs[j]`."""
    for first in range(0, len(mine), 8):  # a few of my hands stay in the cache while theirs go by
        for other in range(len(theirs)):
            against = theirs[other]
            for hand in range(first, min(first + 8, len(mine))):
                own, total = mine[hand], np.int16(0)
                for runout in range(len(own)):
                    total = np.int16(total + np.int16(own[runout] > against[runout]))
                wins[hand, other] = total
