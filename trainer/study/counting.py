"""What can be counted with the cards face up: the best hands on a board, outs, and one hand's chances."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from trainer.poker.cards import Board, Card, blocked_by, combo_cards
from trainer.poker.strength import Category, card_bits, category, strength, strengths

Hand = tuple[Card, ...]

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_DESCRIPTIONS = {
    Category.HIGH_CARD: "{one} high",
    Category.PAIR: "a pair of {many}",
    Category.TWO_PAIR: "two pair, {many} and {lower}",
    Category.TRIPS: "three {many}",
    Category.STRAIGHT: "a straight, {one} high",
    Category.FLUSH: "a flush, {one} high",
    Category.FULL_HOUSE: "a full house, {many} full of {kickers}",
    Category.QUADS: "four {many}",
    Category.STRAIGHT_FLUSH: "a straight flush, {one} high",
}


@dataclass(frozen=True, slots=True)
class Rung:
    """Hands that go by one name on a board, such as "a straight, nine high"."""

    name: str
    best: Hand
    combos: int


@dataclass(frozen=True, slots=True)
class FaceUpMatchup:
    hand: Hand
    other: Hand
    board: Board

    @property
    def unseen(self) -> list[Card]:
        return [card for card in range(52) if card not in (*self.hand, *self.other, *self.board)]

    @property
    def outs(self) -> tuple[Card, ...]:
        """The next cards after which the hand is ahead."""
        return tuple(card for card in self.unseen if self.result((card,)) == 1)

    @property
    def equity(self) -> float:
        """Exact: every runout is dealt."""
        runouts = list(itertools.combinations(self.unseen, 5 - len(self.board)))
        return sum(map(self.result, runouts)) / len(runouts)

    def result(self, runout: Board = ()) -> float:
        """1 if the hand is ahead after these further cards, a half for a tie, else 0."""
        mine, theirs = (worth(hand, self.board + runout) for hand in (self.hand, self.other))
        return 0.5 if mine == theirs else float(mine > theirs)


def worth(hand: Hand, board: Board) -> int:
    return strength(card_bits(hand + board))


def hand_name(hand: Hand, board: Board) -> str:
    return _name(worth(hand, board))


def beaten_by(hand: Hand, board: Board) -> int:
    """How many combos that an opponent could hold are better."""
    return int((strengths(board)[~blocked_by(hand)] > worth(hand, board)).sum())


def ladder(board: Board) -> list[Rung]:
    """Every hand that the board allows, from the nuts down."""
    values = strengths(board)
    order = [int(combo) for combo in np.argsort(values, kind="stable")[::-1] if values[combo] >= 0]
    groups = ((name, list(run)) for name, run in itertools.groupby(order, lambda c: _name(int(values[c]))))
    return [Rung(name, combo_cards(combos[0]), len(combos)) for name, combos in groups]


def hit_chance(outs: int, cards_to_come: int, unseen: int) -> float:
    return 1 - math.comb(unseen - outs, cards_to_come) / math.comb(unseen, cards_to_come)


def deal(rng: np.random.Generator, count: int) -> Board:
    return tuple(rng.choice(52, count, replace=False).tolist())


def deal_draw(rng: np.random.Generator) -> FaceUpMatchup:
    """A flop on which a hand with a straight or flush draw trails a pair or better."""
    while True:
        cards = deal(rng, 7)
        dealt = FaceUpMatchup(cards[:2], cards[2:4], cards[4:])
        if dealt.result() == 0 and category(worth(dealt.other, dealt.board)) >= Category.PAIR:
            made = [category(worth(dealt.hand, (*dealt.board, card))) for card in dealt.outs]
            if made.count(Category.STRAIGHT) + made.count(Category.FLUSH) >= 4:
                return dealt


def outs_verdict(dealt: FaceUpMatchup, marked: set[Card]) -> str:
    """The true outs are shown in green, and the other marked cards in red."""
    outs = set(dealt.outs)
    wrong = len(marked - outs)
    red = f" The {'card' if wrong == 1 else f'{wrong} cards'} in red would leave you behind or level."
    return (
        f"You have {len(outs)} outs, shown in green, and found {len(outs & marked)}.{red if wrong else ''}"
        f" By the rule of four, {len(outs)} outs make {4 * len(outs)}%. With all that could happen to both"
        f" hands, your exact equity is {dealt.equity:.0%}."
    )


def equity_in_a_crowd(hand: Hand, board: Board, most: int, deals: int = 3000) -> list[float]:
    """The hand's equity against 1, 2, ... `most` random hands, estimated from seeded deals."""
    rng, shares = np.random.default_rng(0), np.zeros(most)
    deck = [card for card in range(52) if card not in hand + board]
    for _ in range(deals):
        cards = tuple(rng.permutation(deck).tolist())
        river = (board + cards[2 * most :])[:5]
        mine = worth(hand, river)
        others = np.array([worth(cards[at : at + 2], river) for at in range(0, 2 * most, 2)])
        shares += (np.maximum.accumulate(others) <= mine) / (1 + np.cumsum(others == mine))
    return (shares / deals).tolist()


def _name(value: int) -> str:
    main, kickers = _ranks(value >> 13), _ranks(value)
    return _DESCRIPTIONS[category(value)].format(
        one=main[0], many=_plural(main[0]), lower=_plural(main[-1]), kickers=_plural((kickers or main)[0])
    )


def _ranks(bits: int) -> list[str]:
    return [_RANK_WORDS[rank] for rank in reversed(range(13)) if bits >> rank & 1]


def _plural(rank: str) -> str:
    return "sixes" if rank == "six" else rank + "s"
