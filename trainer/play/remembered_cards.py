"""Cards as they are remembered after a session, and likely suits for those that were forgotten."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from trainer.formats.text import quoted
from trainer.poker.cards import RANKS, SUITS, Card, card_text, suits_as_letters
from trainer.poker.errors import InputError

# What may be said of a group's suits, as the number of different suits in it.
HAND_PATTERNS = {"s": 1, "suited": 1, "o": 2, "off": 2, "offsuit": 2}
FLOP_PATTERNS = {"mono": 1, "monotone": 1, "two": 2, "two-tone": 2, "fd": 2, "r": 3, "rainbow": 3}

_CARD = re.compile(r"(10|[2-9tjqka])([cdhsx?]?)")


class Remembered(NamedTuple):
    """Cards that were dealt together."""

    ranks: tuple[int, ...]
    suits: tuple[int | None, ...]
    variety: int | None = None  # how many different suits they have, if that is remembered
    own_draw: bool = False  # two of them are in a suit that the user holds


def take_cards(words: list[str], count: int) -> Remembered:
    """Takes `count` cards off the front of the words, and any word on their suits: AKs, K84 two, Kd 8 4h."""
    patterns = {2: HAND_PATTERNS, 3: FLOP_PATTERNS}.get(count, {})
    found: list[tuple[str, str]] = []
    pattern = ""
    while len(found) < count:
        if not words:
            raise InputError(f"{count} cards are needed here, and that is {len(found)}")
        word = typed = suits_as_letters(words.pop(0))
        if count > 1 and (match := re.fullmatch(rf"((?:10|[2-9tjqka]){{{count}}})(\D+)", word)):
            word, pattern = match.groups() if match[2] in patterns else (word, "")
        found += _CARD.findall(word)
        if _CARD.sub("", word) or len(found) > count:
            example = {1: "2c or 2", 2: "AsKd, AKs or AK", 3: "Kd8s4h, K84 or K84 two"}[count]
            raise InputError(f"{quoted(typed)} does not give the cards: write them like {example}")
    if words and not pattern and words[0] in patterns and not (words[0] == "r" and len(words) > 1):
        pattern = words.pop(0)
    return Remembered(
        tuple(RANKS.index(rank.replace("10", "t").upper()) for rank, _ in found),
        tuple(SUITS.index(suit) if suit and suit in SUITS else None for _, suit in found),
        patterns.get(pattern),
        pattern == "fd",
    )


def fill_suits(groups: Sequence[Remembered]) -> tuple[list[tuple[Card, ...]], tuple[Card, ...]]:
    """Each group's cards, and those whose suit is a guess. The first group is the user's hand.

    Guesses keep flushes as far off as they can, since a flush draw would have been remembered.
    """
    known = [4 * r + s for group in groups for r, s in zip(*group[:2], strict=True) if s is not None]
    if len(set(known)) < len(known):
        raise InputError(f"the card {card_text(max(known, key=known.count))} is already dealt")
    dealt: list[tuple[Card, ...]] = []
    for group in groups:
        taken = {*known, *itertools.chain(*dealt)}
        choices = [
            cards for cards in _choices(group, dealt[0] if dealt else ()) if _free(cards, group, taken)
        ]
        if not choices:
            raise InputError("no suits fit those cards: one of them would be dealt twice")
        dealt.append(min(choices, key=lambda cards: _flushiness({*taken, *cards})))
    return dealt, tuple(card for cards in dealt for card in cards if card not in known)


def _choices(group: Remembered, own: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    choices = []
    for suits in itertools.product(*((3, 2, 1, 0) if suit is None else (suit,) for suit in group.suits)):
        draws = not group.own_draw or any(suits.count(card & 3) == 2 for card in own[:1])
        if draws and group.variety in (None, len(set(suits))):
            choices.append(tuple(4 * rank + suit for rank, suit in zip(group.ranks, suits, strict=True)))
    return choices


def _free(cards: tuple[Card, ...], group: Remembered, taken: set[Card]) -> bool:
    guesses = {card for card, suit in zip(cards, group.suits, strict=True) if suit is None}
    return len(set(cards)) == len(cards) and not guesses & taken


def _flushiness(cards: set[Card]) -> int:
    return sum(count**2 for count in Counter(card & 3 for card in cards).values())
