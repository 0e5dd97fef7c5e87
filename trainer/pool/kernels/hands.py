"""What a board looks like, and the features of a hand on it."""

import numpy as np

from trainer.poker import strength as ranking
from trainer.poker.cards import COMBO_COUNT, COMBOS
from trainer.poker.strength import CARD_BITS, COMBO_BITS, HIGHEST, STRAIGHT_TOP
from trainer.pool.kernels.jit import Array, Record, inlined, kernel, whole
from trainer.pool.kernels.table import count
from trainer.pool.layout import HAND, RIVER

strength = kernel(ranking.strength)

ACE, KING, QUEEN, JACK, TEN = 12, 11, 10, 9, 8
KNOTS = np.array([0, 0.2, 0.4, 0.55, 0.68, 0.78, 0.86, 0.92, 0.96, 0.98, 0.992, 1])
# The least strength of each kind of hand on a board, in `marks`.
ACE_HIGH, ANY_PAIR, SECOND_PAIR, TOP_PAIR, GOOD_KICKER, OVERPAIR = range(6)
# Places among a hand's features after the flop, and in a board's texture.
MARKS, GUTSHOT, OPEN_ENDED, FLUSH_DRAW, STANDING = 12, 22, 23, 25, 31
PAIRED, THREE_FLUSH, FOUR_FLUSH, FOUR_STRAIGHT = 0, 2, 3, 5
_KICKERS = 8191
_MOST_BLOCKED = 60  # no hand is the nuts with more combos than this above it


@inlined
def ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)


@inlined
def ranks_in(bits: int) -> int:
    return (bits | bits >> 16 | bits >> 32 | bits >> 48) & 8191


@inlined
def suit_in(bits: int, suit: int) -> int:
    return bits >> 16 * suit & 8191


@kernel
def study(deal: Record, street: int) -> None:
    """Works out the boards up to this street's, each once for a deal."""
    while deal.studied < street:
        deal.studied += 1
        bits = 0
        for at in range(deal.studied + 2):
            bits |= CARD_BITS[deal.board[at]]
        deal.bits[deal.studied] = bits
        _rank_classes(deal, deal.studied)
        _mark_pairs(deal, deal.studied)
        _describe(deal, deal.studied)


@kernel
def _rank_classes(deal: Record, street: int) -> None:
    """Cards of one rank are alike unless one is of a suit that can flush, so few hands need ranking."""
    bits, kinds, classes = deal.bits[street], 0, 0
    flush = 0
    for suit in range(4):
        if count(suit_in(bits, suit)) > 2:
            flush = 8191 << 16 * suit
    for rank in range(13):
        unseen = 0x0001000100010001 << rank & ~bits
        for cards in (unseen & flush, unseen & ~flush):
            if cards:
                deal.kinds[0, kinds], deal.kinds[1, kinds] = cards, count(cards)
                kinds += 1
    for first in range(kinds):
        one = deal.kinds[0, first] & -deal.kinds[0, first]
        for second in range(first + 1):
            others = deal.kinds[0, second] & ~one
            if others:
                same = first == second
                combos = deal.kinds[1, first] * (deal.kinds[1, second] - same) >> same
                deal.strengths[street, classes] = strength(bits | one | others & -others)
                deal.counts[street, classes] = combos
                classes += 1
    deal.classes[street] = classes


@kernel
def _mark_pairs(deal: Record, street: int) -> None:
    """A pair means one more than the board has. Where the board makes it moot, a mark is the board's own."""
    bits = deal.bits[street]
    ranks = ranks_in(bits)
    c, d, h, s = suit_in(bits, 0), suit_in(bits, 1), suit_in(bits, 2), suit_in(bits, 3)
    twice = c & d | h & s | (c | d) & (h | s)
    paired, single = whole(HIGHEST[1, twice]), ranks & ~twice
    top = whole(HIGHEST[1, single])
    second = whole(HIGHEST[2, single]) ^ top
    alone = strength(bits)
    kind = (2 if paired else 1) << 26
    any_pair = max(kind | (paired | 1) << 13, (alone | _KICKERS) + 1)
    top_pair = max(kind | (paired | top) << 13, any_pair)
    unpaired = 8191 & ~ranks
    good = whole(HIGHEST[4, unpaired] ^ HIGHEST[3, unpaired])
    deal.marks[street, ACE_HIGH] = min(alone & ~_KICKERS | 1 << ACE if paired else 1 << ACE + 13, any_pair)
    deal.marks[street, ANY_PAIR] = any_pair
    deal.marks[street, SECOND_PAIR] = max(kind | (paired | second) << 13, any_pair)
    deal.marks[street, TOP_PAIR] = top_pair
    deal.marks[street, GOOD_KICKER] = top_pair | HIGHEST[1 if paired else 3, ranks & ~top & ~paired | good]
    deal.marks[street, OVERPAIR] = (top_pair | _KICKERS) + 1


@kernel
def _to_straight(ranks: int) -> int:
    both_ways, most = ranks << 1 | ranks >> 12, 0
    for low in range(10):
        most = max(most, count(both_ways >> low & 31))
    return most


@kernel
def _describe(deal: Record, street: int) -> None:
    bits, texture, last = deal.bits[street], deal.texture[street], deal.board[street + 1]
    ranks, before = ranks_in(bits), ranks_in(bits ^ CARD_BITS[last])
    suited = top = 0
    for at in range(street + 2):
        suited = max(suited, count(suit_in(bits, deal.board[at] & 3)))
        top = max(top, deal.board[at] >> 2)
    straight, later = _to_straight(ranks), street > 1
    texture[PAIRED] = count(ranks) < street + 2
    texture[1] = suited == 2 and street < RIVER
    texture[THREE_FLUSH] = suited > 2
    texture[FOUR_FLUSH] = suited > 3
    texture[4] = straight > 2
    texture[FOUR_STRAIGHT] = straight > 3
    texture[6] = (top - TEN) / 4
    texture[7] = top == ACE
    texture[8] = later and 1 << (last >> 2) > before
    texture[9] = later and count(suit_in(bits, last & 3)) > 2
    texture[10] = later and ranks == before
    texture[11] = count(ranks >> TEN) / 2 - 0.5


@kernel
def standing(deal: Record, street: int, worth: int) -> float:
    """The share of all hands that this strength beats, with ties as half."""
    strengths, counts, mine = deal.strengths[street], deal.counts[street], np.int32(worth)
    beaten = 0
    for at in range(deal.classes[street]):
        beaten += counts[at] * (np.int32(strengths[at] < mine) + np.int32(strengths[at] <= mine))
    return beaten / ((50 - street) * (49 - street))


@kernel
def never_folds(deal: Record, street: int, combo: int) -> bool:
    """Whether the hand is the nuts, or as strong as one that is the nuts by the cards that it blocks."""
    if street == 0:
        return COMBOS[combo, 1] >> 2 == ACE
    bits = deal.bits[street]
    worth, above = strength(bits | COMBO_BITS[combo]), 0
    for at in range(deal.classes[street]):
        above += deal.counts[street, at] * (deal.strengths[street, at] > worth)
    if above == 0 or above > _MOST_BLOCKED:
        return above == 0
    # A weaker hand that is the nuts blocks all that beat this one, so it is enough to try those that do.
    above = 0
    for other in range(COMBO_COUNT):
        if not COMBO_BITS[other] & bits and strength(bits | COMBO_BITS[other]) > worth:
            deal.best[0, above] = COMBO_BITS[other]
            above += 1
    for other in range(COMBO_COUNT):
        cards, blocked = COMBO_BITS[other], 0
        while blocked < above and deal.best[0, blocked] & cards:
            blocked += 1
        if blocked == above and not cards & bits and _is_nuts(bits, cards, worth):
            return True
    return False


@kernel
def _is_nuts(board: int, cards: int, most: int) -> bool:
    worth = strength(board | cards)
    if worth > most:
        return False
    for other in range(COMBO_COUNT):
        if not COMBO_BITS[other] & (board | cards) and strength(board | COMBO_BITS[other]) > worth:
            return False
    return True


@kernel
def _straight_outs(board: int, cards: int) -> int:
    """How many ranks would give the hand a better straight than the board's."""
    shared, ranks, outs = ranks_in(board), ranks_in(board | cards), 0
    for rank in range(13):
        outs += STRAIGHT_TOP[ranks | 1 << rank] > STRAIGHT_TOP[shared | 1 << rank]
    return outs


@kernel
def hand_features(deal: Record, street: int, combo: int, out: Array) -> None:
    """The boards up to this street's must have been studied."""
    for at in range(HAND):
        out[at] = 0
    out[0] = 1
    if street:
        _made_hand(deal, street, combo, out)
    else:
        _starting_hand(combo, out)


@kernel
def _starting_hand(combo: int, out: Array) -> None:
    high, low = COMBOS[combo, 0] >> 2, COMBOS[combo, 1] >> 2
    suited, gap = COMBOS[combo, 0] & 3 == COMBOS[combo, 1] & 3, high - low
    room = ramp(low, -0.5, 3)  # the lowest cards make few straights, however close they are
    score = 2 * high + low + 6 * suited + (22 if gap == 0 else room * max(5 - gap, 0)) + 3 * (high == ACE)
    for at in range(7):
        out[1 + at] = ramp(score, 6 + 6 * at, 12 + 6 * at)
    if gap == 0:
        out[8], out[9], out[10], out[11] = 1.0, ramp(high, 0, 4), ramp(high, 4, 7), ramp(high, 7, JACK)
        out[12], out[13], out[14] = high >= QUEEN, high >= KING, high == ACE
        return
    out[15], out[16], out[17], out[18] = ramp(high, 1, 7), ramp(high, 7, QUEEN), high >= KING, high == ACE
    out[19], out[20], out[21], out[22] = ramp(low, 0, 4), ramp(low, 4, 7), low >= TEN, low >= JACK
    out[23], out[24], out[25], out[26] = low >= QUEEN, low == KING, high + low >= 22, high + low >= 21
    for at in range(4):
        out[27 + at] = room * (gap <= 1 + at)
    out[31], out[32] = high == ACE and low >= TEN, high == ACE and low <= 3
    if suited:
        out[33], out[34], out[35], out[36] = 1.0, high == ACE, high >= KING, low >= 7
        out[37], out[38], out[39] = out[27], out[28], high == ACE and low <= 3


@kernel
def _made_hand(deal: Record, street: int, combo: int, out: Array) -> None:
    board, cards = deal.bits[street], COMBO_BITS[combo]
    first, second = COMBOS[combo, 0], COMBOS[combo, 1]
    high, low, suited = first >> 2, second >> 2, first & 3 == second & 3
    worth = strength(board | cards)
    kind, share, alone = worth >> 26, standing(deal, street, worth), strength(board) >> 26
    for at in range(11):
        out[1 + at] = ramp(share, KNOTS[at], KNOTS[at + 1])
    for at in range(6):
        out[MARKS + at] = worth >= deal.marks[street, at]
    for at in range(4):  # two pair, and on to a flush: each only if it beats what a pair makes of the board
        out[18 + at] = kind >= 2 + at and kind > alone + 1
    made = worth >= deal.marks[street, ANY_PAIR]
    if street < RIVER:
        outs = 2 if kind >= 4 else _straight_outs(board, cards)  # a made hand counts as its own draw
        out[GUTSHOT], out[OPEN_ENDED] = outs > 0, outs > 1
        out[24] = 1.0 if made else ((1 << high > ranks_in(board)) + (1 << low > ranks_in(board))) / 2
        for card in (first, second):
            shared = suit_in(board, card & 3)
            length = count(shared) + 1 + suited
            if length > 3 or kind > 4:
                out[FLUSH_DRAW] = 1
                out[26] = max(out[26], kind > 4 or 1 << (card >> 2) == HIGHEST[1, 8191 ^ shared])
                out[27] = max(out[27], 1.0 if suited or kind > 4 else ramp(card >> 2, 4, KING))
            out[28] = max(out[28], street == 1 and (kind > 4 or length > 3 or (suited and length == 3)))
        out[29] = out[FLUSH_DRAW] * out[GUTSHOT]
    out[30] = kind >= 6 and kind > alone + 1
    out[STANDING], out[32], out[33] = share, high == low, (high + low) / 12 - 1
    out[34], out[35] = out[FLUSH_DRAW] * (1 - share), (out[GUTSHOT] + out[OPEN_ENDED]) * (1 - share)
    out[36] = high == ACE
    if street > 1:
        earlier = deal.bits[street - 1]
        change = share - standing(deal, street - 1, strength(earlier | cards))
        drew = (suited and count(suit_in(earlier, first & 3)) == 2) or _straight_outs(earlier, cards) > 1
        out[37], out[38], out[39] = 2 * max(change, 0.0), 4 * max(-change, 0.0), drew and not made
