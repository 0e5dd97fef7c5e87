"""Cards and two-card combos, as small integers.

A card is 4 * rank + suit, with ranks from 2 to ace and suits in the order c, d, h, s.
A combo is high * (high - 1) / 2 + low, so every per-hand array has 1,326 entries in one order.
"""

import itertools
import re
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from trainer.poker.errors import InputError

Card = int
Combo = int
Board = tuple[Card, ...]
SuitMap = tuple[int, ...]  # suit s becomes suit_map[s]
Floats = NDArray[np.float64]

RANKS = "23456789TJQKA"
SUITS, SUIT_SIGNS = "cdhs", "♣♦♥♠"
SUIT_WORDS = ("club", "diamond", "heart", "spade")
COMBO_COUNT = 1326
COMBOS = np.array([(high, low) for high in range(52) for low in range(high)], dtype=np.intp)
COMBOS.flags.writeable = False
SUIT_MAPS: tuple[SuitMap, ...] = tuple(itertools.permutations(range(4)))  # the first changes nothing

_HOLDS = (COMBOS[None, :, :] == np.arange(52)[:, None, None]).any(axis=2)
_SUIT_LETTERS = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def card_text(card: Card) -> str:
    return RANKS[card >> 2] + SUITS[card & 3]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def suits_as_letters(text: str) -> str:
    return text.translate(_SUIT_LETTERS)


def parse_cards(text: str, field: str | None = None) -> tuple[Card, ...]:
    """Reads different cards, whatever the spaces, commas and letter case.

    >>> cards_text(parse_cards("kD,10s 4h"))
    'Kd Ts 4h'
    >>> parse_cards("Kd 8s Kd")
    Traceback (most recent call last):
    trainer.poker.errors.InputError: the card Kd is repeated
    """
    cards: list[Card] = []
    for token in re.findall(r"(?:10|[^\s,])[^\s,]?", suits_as_letters(text)):
        name = token.replace("10", "T")
        if len(name) != 2 or name[0].upper() not in RANKS or name[1].lower() not in SUITS:
            raise InputError(f"'{token}' is not a card: write a rank and a suit, such as Kd or Ts", field)
        card = 4 * RANKS.index(name[0].upper()) + SUITS.index(name[1].lower())
        if card in cards:
            raise InputError(f"the card {card_text(card)} is repeated", field)
        cards.append(card)
    return tuple(cards)


def combo_of(first: Card, second: Card) -> Combo:
    high, low = max(first, second), min(first, second)
    return high * (high - 1) // 2 + low


def combo_cards(combo: Combo) -> tuple[Card, Card]:
    """The two cards, high one first."""
    return int(COMBOS[combo, 0]), int(COMBOS[combo, 1])


def combo_text(combo: Combo) -> str:
    return "".join(map(card_text, combo_cards(combo)))


def parse_combo(text: str) -> Combo:
    """
    >>> combo_text(parse_combo("ks as"))
    'AsKs'
    """
    cards = parse_cards(text, "hand")
    if len(cards) != 2:
        raise InputError(f"a hand is two cards, such as AsKs, not '{text}'", "hand")
    return combo_of(*cards)


def blocked_by(cards: Iterable[Card]) -> NDArray[np.bool_]:
    """For each combo, whether it holds one of the cards."""
    return np.asarray(_HOLDS[list(cards)].any(axis=0))


def unblocked(weights: Floats) -> Floats:
    """For each combo, the sum of the weights of the combos that share no card with it."""
    high, low = COMBOS.T
    by_card = np.bincount(high, weights, 52) + np.bincount(low, weights, 52)
    total = weights.sum()
    # The combo itself is removed twice, once for each card, so it is added back once.
    left = total - by_card[high] - by_card[low] + weights
    lost = left < 1e-6 * total  # mostly rounding error, so add these up afresh
    if lost.any():
        held = np.flatnonzero(weights)
        left[lost] = ~(_HOLDS[:, held][high[lost]] | _HOLDS[:, held][low[lost]]) @ weights[held]
    return left


def map_card(card: Card, suit_map: SuitMap) -> Card:
    return card & ~3 | suit_map[card & 3]


def inverse_map(suit_map: SuitMap) -> SuitMap:
    return tuple(suit_map.index(suit) for suit in range(4))


@cache
def combo_map(suit_map: SuitMap) -> NDArray[np.intp]:
    """For each combo, the combo that it becomes."""
    cards = COMBOS & ~3 | np.array(suit_map)[COMBOS & 3]
    high, low = cards.max(axis=1), cards.min(axis=1)
    return high * (high - 1) // 2 + low


def map_combos(values: Floats, suit_map: SuitMap) -> Floats:
    """Per-combo values (on the last axis), moved to the combos that they become."""
    return values[..., combo_map(inverse_map(suit_map))]
