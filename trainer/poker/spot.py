"""A spot: everything that defines one solve."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import attrgetter
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Actions, Line, Player, Street, line_text, map_line
from trainer.poker.cards import (
    COMBO_COUNT,
    Board,
    SuitMap,
    card_text,
    cards_text,
    combo_text,
    map_card,
    unblocked,
)
from trainer.poker.errors import InputError
from trainer.poker.ranges import Range
from trainer.poker.sizes import PLACES, Size

Sizes = tuple[Size, ...]
SMALLEST_AMOUNT, LARGEST_AMOUNT = 10.0**-PLACES, 1e9
MOST_SIZES, MOST_EDITS = 20, 2000
# A street's lists of sizes: the key in a spot file, and the field of StreetRules.
SIZE_LISTS = {
    "oop": "oop",
    "ip": "ip",
    "donk": "donk",
    "raise": "raises",
    "oop_raise": "oop_raises",
    "ip_raise": "ip_raises",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rake:
    """A share of the final matched pot, taken at a fold or a showdown."""

    rate: float = 0.0  # 0.1 is 10%
    cap: float = math.inf

    def __post_init__(self) -> None:
        if not 0 <= self.rate < 1:
            raise InputError(
                f"the rake rate must be at least 0% and under 100%, got {100 * self.rate:g}%", "rake.rate"
            )
        if not self.cap >= 0:
            raise InputError(f"the rake cap must be a number, zero or more, got {self.cap:g}", "rake.cap")

    def of(self, pot: float) -> float:
        return min(self.rate * pot, self.cap)


@dataclass(frozen=True, slots=True, kw_only=True)
class StreetRules:
    """One street's menu. A list left as None takes the study sizes; an empty one offers nothing."""

    oop: Sizes | None = None
    ip: Sizes | None = None
    raises: Sizes | None = None
    max_raises: int | None = None  # None is no limit
    donk: Sizes | None = None  # OOP's bets into the last street's aggressor; None takes `oop`
    oop_raises: Sizes | None = None  # None takes `raises`
    ip_raises: Sizes | None = None
    oop_max_raises: int | None = None  # how many of the street's raises may be this player's
    ip_max_raises: int | None = None
    ip_3bet: bool = True  # whether IP may raise a raise


STUDY_RULES = StreetRules(max_raises=2)


@dataclass(frozen=True, slots=True, kw_only=True)
class Lock:
    """Fixes part of one decision. The weights of each action's range are probabilities.

    An action is named for a hand when it gives that hand any weight, or when `never` holds the hand
    for it: a probability fixed at zero, which a Range alone cannot tell from no mention. What is left
    of a hand's probability is free to go to the actions that are not named for it.
    """

    line: Line
    strategy: tuple[tuple[Action, Range], ...]
    never: tuple[tuple[Action, Range], ...] = ()

    def __post_init__(self) -> None:
        name = f"the lock at '{line_text(self.line)}'"
        if not self.strategy and not self.never:
            raise InputError(f"{name} has no strategy", "lock")
        if len(dict(self.strategy)) != len(self.strategy):
            raise InputError(f"{name} names one action twice", "lock")
        nothing = Range(np.zeros(COMBO_COUNT))
        strategy = {action: nothing for action, _ in self.never} | dict(self.strategy)
        total = np.sum([hands.weights for hands in strategy.values()], axis=0)
        if total.max() > 1 + 1e-6:
            hand = combo_text(int(total.argmax()))
            raise InputError(f"{name} gives {hand} probabilities that sum to {total.max():g}, past 1", "lock")
        never = {
            action: Range(np.where(strategy[action].weights > 0, 0.0, np.ceil(hands.weights)))
            for action, hands in self.never
        }
        object.__setattr__(self, "strategy", tuple(sorted(strategy.items())))
        object.__setattr__(self, "never", tuple(sorted(pair for pair in never.items() if pair[1])))

    def names(self, action: Action) -> NDArray[np.bool_]:
        """For each combo, whether the lock fixes its probability of this action."""
        named = np.zeros(COMBO_COUNT, np.bool_)
        for other, hands in (*self.strategy, *self.never):
            named |= (hands.weights > 0) & (other == action)
        return named

    def with_suits(self, suit_map: SuitMap) -> "Lock":
        strategy = tuple((action, hands.with_suits(suit_map)) for action, hands in self.strategy)
        never = tuple((action, hands.with_suits(suit_map)) for action, hands in self.never)
        return Lock(line=map_line(self.line, suit_map), strategy=strategy, never=never)


@dataclass(frozen=True, slots=True)
class Edit:
    """Replaces the bet or raise sizes at one decision, whatever cards are dealt on the way there."""

    line: Actions
    sizes: Sizes


_LINE = attrgetter("line")


@dataclass(frozen=True, slots=True, kw_only=True)
class Spot:
    """Where a solve starts. Amounts are in chips; shares such as `force_allin` are fractions."""

    board: Board
    pot: float
    stack: float
    oop: Range
    ip: Range
    chip: float = 0.01
    halves: Literal["up", "even"] = "up"  # where half a chip is rounded to
    big_blind: float | None = None
    rake: Rake = Rake()
    force_allin: float = 0.0
    allin_behind: float = 0.0  # a bet that leaves fewer chips than this behind becomes all-in
    donk: bool = True
    lookahead: Literal["lean", "rich", "full"] = "lean"
    flop: StreetRules = STUDY_RULES
    turn: StreetRules = STUDY_RULES
    river: StreetRules = STUDY_RULES
    locks: tuple[Lock, ...] = ()
    edits: tuple[Edit, ...] = ()  # kept in the order of their lines
    aggressor: Player | None = None  # whose bet was called on the street before; `donk` looks at it
    raiser: Player | None = None  # who raised before the flop: a label, which changes no solve

    def __post_init__(self) -> None:
        self._check_board()
        self._check_amounts()
        self._check_ranges()
        self._check_menus()
        object.__setattr__(self, "edits", tuple(sorted(self.edits, key=_LINE)))
        self._check_edits()

    @property
    def street(self) -> Street:
        return Street(len(self.board))

    def range_of(self, player: Player) -> Range:
        """The player's starting range, less the hands that the board blocks."""
        return (self.ip if player else self.oop).without(self.board)

    def rules(self, street: Street) -> StreetRules:
        return (self.flop, self.turn, self.river)[street - Street.FLOP]

    def edited_sizes(self, line: Actions) -> Sizes | None:
        """None where no edit replaces the street's sizes."""
        at = bisect_left(self.edits, line, key=_LINE)
        return next((edit.sizes for edit in self.edits[at : at + 1] if edit.line == line), None)

    def with_rules(self, street: Street, rules: StreetRules) -> "Spot":
        flop, turn, river = (rules if each is street else self.rules(each) for each in Street)
        return replace(self, flop=flop, turn=turn, river=river)

    def with_suits(self, suit_map: SuitMap) -> "Spot":
        return replace(
            self,
            board=tuple(map_card(card, suit_map) for card in self.board),
            oop=self.oop.with_suits(suit_map),
            ip=self.ip.with_suits(suit_map),
            locks=tuple(lock.with_suits(suit_map) for lock in self.locks),
        )

    def _check_board(self) -> None:
        if not self.board:
            raise InputError("the board is missing: choose 3 to 5 cards", "board")
        if not all(0 <= card < 52 for card in self.board):
            raise InputError(f"the board's cards must be numbers from 0 to 51, got {self.board}", "board")
        for card in self.board:
            if self.board.count(card) > 1:
                raise InputError(f"the card {card_text(card)} is repeated on the board", "board")
        if not 3 <= len(self.board) <= 5:
            raise InputError(f"the board needs 3 to 5 cards, got {cards_text(self.board)}", "board")

    def _check_amounts(self) -> None:
        for name in ("pot", "stack", "chip", "big_blind"):
            amount = getattr(self, name)
            if amount is not None and not SMALLEST_AMOUNT <= amount <= LARGEST_AMOUNT:
                raise InputError(
                    f"{name} must be a number above zero, from 0.000001 to a billion, got {amount:g}", name
                )
        if not 0 <= self.force_allin < math.inf:
            raise InputError("force_allin must be a share of the pot, 0% or more", "force_allin")
        if not 0 <= self.allin_behind <= LARGEST_AMOUNT:
            raise InputError("allin_behind must be a number of chips, zero or more", "allin_behind")

    def _check_ranges(self) -> None:
        for player, hands in zip(Player, (self.oop, self.ip), strict=True):
            if not hands:
                raise InputError(f"the {player!s} range is empty", str(player))
            if not self.range_of(player):
                raise InputError(
                    f"the {player!s} range is empty on this board, which blocks all its hands", str(player)
                )
        if not self.range_of(Player.OOP).weights @ unblocked(self.range_of(Player.IP).weights):
            raise InputError("the ranges cannot meet: every oop hand shares a card with every ip hand", "ip")

    def _check_edits(self) -> None:
        if len(self.edits) > MOST_EDITS:
            raise InputError(f"a spot can have at most {MOST_EDITS:,} edits", "edit")
        for edit, following in pairwise(self.edits):
            if edit.line == following.line:
                raise InputError(
                    f"two edits have the line '{line_text(edit.line)}': an edit holds whatever cards are"
                    " dealt, so keep one",
                    "edit",
                )
        for edit in self.edits:
            if len(edit.sizes) > MOST_SIZES:
                raise InputError(f"the edit at '{line_text(edit.line)}' has over {MOST_SIZES} sizes", "edit")

    def _check_menus(self) -> None:
        if self.lookahead not in ("lean", "rich", "full"):
            raise InputError(
                f"lookahead must be 'lean', 'rich' or 'full', got '{self.lookahead}'", "lookahead"
            )
        for street in Street:
            rules = self.rules(street)
            for key, name in SIZE_LISTS.items():
                field, sizes = f"{street!s}.{key}", getattr(rules, name)
                if len(sizes or ()) > MOST_SIZES:
                    raise InputError(f"{field} has more than {MOST_SIZES} sizes", field)
                for size in sizes or ():
                    if size.unit in ("x", "r") and "raise" not in key:
                        raise InputError(f"{field}: '{size}' is a raise size, and cannot open a bet", field)
            for key in ("max_raises", "oop_max_raises", "ip_max_raises"):
                if (getattr(rules, key) or 0) < 0:
                    raise InputError(f"{street!s}.{key} cannot be negative", f"{street!s}.{key}")
