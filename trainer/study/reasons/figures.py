"""The numbers that a coach's words rest on: one hand against the opposing ranges, and their replies."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import prod

import numpy as np
from numpy.typing import NDArray

from trainer.analysis.advantage.breakdown import class_shares
from trainer.poker.actions import Move, Street
from trainer.poker.cards import Board, Floats, blocked_by, combo_cards
from trainer.poker.draws import Draw, draw, draws
from trainer.poker.formulas import folds_needed, price_of_call
from trainer.poker.hand_classes import HandClass, hand_class, hand_classes
from trainer.poker.hand_groups import describe_hand
from trainer.study.feedback import Option
from trainer.study.reasons.next_cards import RANK_WORDS, SUIT_WORDS, NextCards, with_article, worth_on
from trainer.study.reasons.scene import Opponent, Scene

WORTH_NAMING = 0.15  # of a set of hands, for a second class to be named
TRACE = 0.005  # of a range: the hands of a smaller part are not named
FEWEST_OUTS = 3
AN_OUT = 0.6  # of the better hands, that a card must overtake
_PLURALS = {
    HandClass.STRAIGHT_FLUSH: "straight flushes",
    HandClass.FULL_HOUSE: "full houses",
    HandClass.FLUSH: "flushes",
    HandClass.STRAIGHT: "straights",
    HandClass.SET: "sets",
    HandClass.OVERPAIR: "overpairs",
    HandClass.TOP_PAIR_TOP_KICKER: "top pair",
    HandClass.TOP_PAIR_GOOD_KICKER: "top pair",
    HandClass.TOP_PAIR_WEAK_KICKER: "top pair",
    HandClass.UNDERPAIR: "pocket pairs",
    HandClass.LOW_PAIR: "third or lower pairs",
    HandClass.SMALL_POCKET_PAIR: "pocket pairs",
    HandClass.ACE_HIGH: "unpaired hands",
    HandClass.KING_HIGH: "unpaired hands",
    HandClass.NOTHING: "unpaired hands",
    HandClass.BOARD_PLAYS: "hands that play the board",
}


def part(some: Floats, whole: Floats) -> float:
    total = whole.sum()
    return float(some.sum() / total) if total > 0 else 0.0


def _plural(kind: HandClass) -> str:
    return _PLURALS.get(kind, kind.label.lower())


def named_classes(board: Board, weights: Floats, *, draws_too: bool, own: str = "", rival: str = "") -> str:
    """What some hands chiefly are: "mostly top pair and sets". The class called `own` is called `rival`."""
    drawing = (hand_classes(board) >= HandClass.ACE_HIGH) & (draws(board) <= Draw.GUTSHOT) & draws_too
    shares = {"draws": part(weights * drawing, weights)}
    for kind, share in class_shares(board, weights * ~drawing):
        shares[_plural(kind)] = shares.get(_plural(kind), 0.0) + share * (1 - shares["draws"])
    names = sorted(shares, key=lambda name: -shares[name])[:2]
    names = [name for place, name in enumerate(names) if not place or shares[name] >= WORTH_NAMING]
    lead = "mostly" if sum(shares[name] for name in names) > 0.5 else "such as"
    return f"{lead} {' and '.join(rival if name == own else name for name in names)}"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Reply:
    """What the opponents do against one bet or raise. The arrays pool their ranges."""

    folds: float  # everybody does
    folding: Floats
    staying: Floats
    worse_staying: Floats
    better_staying: Floats
    better_folding: Floats
    worse_of_staying: float
    better_folded: float


class HandFigures:
    """Hands are "worse" or "better" as the cards lie now. Opponents are taken to be dealt apart."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.board = scene, scene.board
        self.live = live = ~blocked_by((*scene.board, *combo_cards(scene.hand)))
        self.ranges = [each.weights * live / (each.weights @ live or 1.0) for each in scene.opponents]
        worth = worth_on(scene.board)
        self.beaten, self.beating = live & (worth < worth[scene.hand]), live & (worth > worth[scene.hand])
        self.ahead = prod(float(each @ self.beaten) for each in self.ranges)  # of everybody
        self.behind = 1 - prod(1 - float(each @ self.beating) for each in self.ranges)  # somebody
        self.ties = max(0.0, 1 - self.ahead - self.behind)
        # The range that is described: that of whoever made the bet, or else all of them together.
        self.opposing: Floats = np.mean(self.ranges, axis=0)
        if scene.to_call:
            self.opposing = self.ranges[scene.opponents.index(self.bettor)]
        self.worse, self.better = self.opposing * self.beaten, self.opposing * self.beating
        self.made, self.draw = hand_class(scene.board, scene.hand), draw(scene.board, scene.hand)
        self.street = Street(len(scene.board))

    @cached_property
    def bettor(self) -> Opponent:
        return max(self.scene.opponents, key=lambda each: max(self.moves_now(each), default=Move.CHECK))

    @cached_property
    def next_cards(self) -> NextCards:
        return NextCards(self.board, self.scene.hand)

    @property
    def main_suit(self) -> tuple[int, int]:
        """The board's commonest suit, and how many cards have it."""
        return Counter(card & 3 for card in self.board).most_common(1)[0]

    @property
    def multiway(self) -> bool:
        return len(self.ranges) > 1

    @property
    def on_river(self) -> bool:
        return self.street is Street.RIVER

    @property
    def next_street(self) -> str:
        return str(Street(self.street + 1))

    @property
    def paired(self) -> bool:
        return self.made < HandClass.ACE_HIGH

    @property
    def drawing(self) -> bool:
        """Whether the hand draws to a straight or a flush."""
        return self.draw <= Draw.GUTSHOT

    @property
    def holding(self) -> str:
        """A kicker or a lone flush card is named, since how good it is depends on the range that it meets."""
        words, cards = describe_hand(self.board, self.scene.hand), combo_cards(self.scene.hand)
        if self.made in (HandClass.TOP_PAIR_GOOD_KICKER, HandClass.TOP_PAIR_WEAK_KICKER):
            kicker = next(card >> 2 for card in cards if card >> 2 != max(self.board) >> 2)
            return words.replace(self.made.phrase, f"top pair with {with_article(RANK_WORDS[kicker])} kicker")
        if np.bincount(np.array(self.board) >> 2).max() == 4:
            return "the four of a kind that everybody has, so only your highest card counts"
        if cards[0] >> 2 == cards[1] >> 2 and not self.paired:
            return "a pocket pair that counts for nothing on this board"
        suits = [card & 3 for card in self.board]
        held = [card for card in cards if suits.count(card & 3) >= 4]
        if self.made is HandClass.FLUSH and held:
            return f"a flush, with the {RANK_WORDS[max(held) >> 2]} of {SUIT_WORDS[held[0] & 3]}s"
        return words

    @property
    def price(self) -> float:
        """The share of the pot that a call must win, after rake."""
        return price_of_call(self.scene.to_call, self.scene.pot - self.scene.rake)

    @property
    def showdown(self) -> float:
        """The share of the pot that the hand would win if no card came."""
        return self.ahead + self.ties / 2

    @property
    def closing(self) -> bool:
        """Whether a call leaves nothing more to bet."""
        return self.on_river or self.scene.to_call >= self.scene.behind

    @cached_property
    def live_draws(self) -> NDArray[np.bool_]:
        """The worse combos that draw to a straight or a flush which would win."""
        drawing = self.beaten & (draws(self.board) <= Draw.GUTSHOT)
        return drawing if self.on_river else drawing & (self.next_cards.outs_against >= FEWEST_OUTS)

    @property
    def draws_behind(self) -> Floats:
        return self.worse * self.live_draws

    @property
    def bets_if_checked_to(self) -> float | None:
        known = [
            1 - float(weights @ each.bets_if_checked_to)
            for each, weights in zip(self.scene.opponents, self.ranges, strict=True)
            if each.bets_if_checked_to is not None
        ]
        return 1 - prod(known) if known else None

    def moves_now(self, opponent: Opponent) -> tuple[Move, ...]:
        at = len(self.board) - Street.FLOP
        return opponent.moves[at] if at < len(opponent.moves) else ()

    @property
    def check_value(self) -> float:
        """What a check is worth, as a share of the pot."""
        check = self.scene.option(Move.CHECK)
        return (check.ev or 0.0) / self.scene.pot if check else 0.0

    def outs(self, better: Floats) -> int:
        """The cards that put the hand ahead of most of these, and that they do not mostly hold themselves."""
        if self.on_river or not better.any():
            return 0
        cards = self.next_cards
        return int(((cards.ahead_of(better) >= AN_OUT) & (cards.left(better) >= 0.5)).sum())

    def outdrawn_by(self, worse: Floats) -> float:
        """How often these hands go ahead on the next card."""
        return 0.0 if self.on_river else float(self.next_cards.behind(worse).mean())

    def reply(self, option: Option | None) -> Reply | None:
        if option is None or len(option.folds) != len(self.ranges):
            return None
        each = [weights * folds for weights, folds in zip(self.ranges, option.folds, strict=True)]
        folding, whole = np.mean(each, axis=0), np.mean(self.ranges, axis=0)
        staying = np.maximum(whole - folding, 0.0)
        return Reply(
            folds=prod(float(weights.sum()) for weights in each),
            folding=folding,
            staying=staying,
            worse_staying=staying * self.beaten,
            better_staying=staying * self.beating,
            better_folding=folding * self.beating,
            worse_of_staying=part(staying * self.beaten, staying),
            better_folded=part(folding * self.beating, whole * self.beating),
        )

    def risk(self, bet: Option) -> float:
        return bet.amount - self.scene.committed

    def folds_needed(self, bet: Option) -> float:
        """For the bet to pay with a hand that never wins when it is called."""
        return folds_needed(self.risk(bet), self.scene.pot)

    def named(self, weights: Floats) -> str:
        """The chief classes of some hands that are all worse, or all better; nothing for a mere trace."""
        if weights.sum() < TRACE:
            return ""
        worse, own = bool(weights @ self.beaten > weights @ self.beating), _plural(self.made)
        rival = f"{'weaker' if worse else 'better'} {own}"
        if own in ("top pair", "second pair", "trips"):
            rival = f"{own} with a {'worse' if worse else 'better'} kicker"
        return named_classes(self.board, weights, draws_too=worse, own=own, rival=rival)

    def aside(self, weights: Floats) -> str:
        return f" ({names})" if (names := self.named(weights)) else ""

    def money(self, amount: float) -> str:
        return self.scene.unit.text(amount)
