"""A spot with named players: everything that defines one solve."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from trainer.poker.actions import Street
from trainer.poker.cards import Board, Floats, SuitMap, map_card
from trainer.poker.errors import InputError
from trainer.poker.multiway.dealing import joint_weight
from trainer.poker.ranges import EVERY_HAND, Range
from trainer.poker.spot import LARGEST_AMOUNT, MOST_SIZES, SMALLEST_AMOUNT, Rake, Sizes, Spot, StreetRules

MOST_PLAYERS = 3
LONGEST_NAME = 24
TOO_MANY_PLAYERS = (
    "the solver takes two or three players. For four or more, `bluffcatcher advise` and the Hands page"
    " price each action against the pool of real players"
)
NO_RAKE = Rake()


@dataclass(frozen=True, slots=True)
class Contender:
    """One of the players who saw the flop."""

    name: str
    hands: Range
    stack: float


@dataclass(frozen=True, slots=True, kw_only=True)
class StreetMenu:
    """One street's sizes, for everyone. A list left as None takes the study sizes."""

    bets: Sizes | None = None
    raises: Sizes | None = None
    max_raises: int | None = None  # None is no limit

    def heads_up(self) -> StreetRules:
        return StreetRules(oop=self.bets, ip=self.bets, raises=self.raises, max_raises=self.max_raises)


STUDY_MENU = StreetMenu(max_raises=2)


@dataclass(frozen=True, slots=True, kw_only=True)
class MultiwaySpot:
    """`players` act in their order, and are known by their index. The settings are those of `Spot`."""

    board: Board
    pot: float
    players: tuple[Contender, ...]
    chip: float = 0.01
    halves: Literal["up", "even"] = "up"
    big_blind: float | None = None
    rake: Rake = NO_RAKE
    force_allin: float = 0.0
    allin_behind: float = 0.0
    donk: bool = True  # whether a player may bet before the last street's aggressor has acted
    lookahead: Literal["lean", "full"] = "lean"
    flop: StreetMenu = STUDY_MENU
    turn: StreetMenu = STUDY_MENU
    river: StreetMenu = STUDY_MENU
    aggressor: int | None = None
    raiser: int | None = None  # a label, which changes no solve

    def __post_init__(self) -> None:
        self._check_players()
        self._check_menus()
        if self.lookahead not in ("lean", "full"):
            raise InputError(
                f"with [[player]], lookahead must be 'lean' or 'full', got '{self.lookahead}'", "lookahead"
            )
        self.heads_up(self.board, self.pot, 1, EVERY_HAND, EVERY_HAND)  # checks the settings that both have
        self._check_ranges()

    @property
    def street(self) -> Street:
        return Street(len(self.board))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def weights(self, board: Board | None = None) -> Floats:
        """[player, combo]: the starting ranges, less the hands that this board or a later one blocks."""
        return np.array([player.hands.without(board or self.board).weights for player in self.players])

    def menu(self, street: Street) -> StreetMenu:
        return (self.flop, self.turn, self.river)[street - Street.FLOP]

    def with_menu(self, street: Street, menu: StreetMenu) -> "MultiwaySpot":
        flop, turn, river = (menu if each is street else self.menu(each) for each in Street)
        return replace(self, flop=flop, turn=turn, river=river)

    def with_suits(self, suit_map: SuitMap) -> "MultiwaySpot":
        return replace(
            self,
            board=tuple(map_card(card, suit_map) for card in self.board),
            players=tuple(replace(each, hands=each.hands.with_suits(suit_map)) for each in self.players),
        )

    def heads_up(self, board: Board, pot: float, stack: float, oop: Range, ip: Range) -> Spot:
        """A spot for two, played by this one's rules."""
        return Spot(
            board=board,
            pot=pot,
            stack=stack,
            oop=oop,
            ip=ip,
            chip=self.chip,
            halves=self.halves,
            big_blind=self.big_blind,
            rake=self.rake,
            force_allin=self.force_allin,
            allin_behind=self.allin_behind,
            donk=self.donk,
            lookahead=self.lookahead,
            flop=self.flop.heads_up(),
            turn=self.turn.heads_up(),
            river=self.river.heads_up(),
        )

    def _check_players(self) -> None:
        check_player_count(len(self.players))
        check_names(self.names)
        for player in self.players:
            if not SMALLEST_AMOUNT <= player.stack <= LARGEST_AMOUNT:
                raise InputError(
                    f"the stack of {player.name} must be a number above zero, from 0.000001 to a billion,"
                    f" got {player.stack:g}",
                    "player",
                )
        for key in ("aggressor", "raiser"):
            if getattr(self, key) not in (None, *range(len(self.players))):
                raise InputError(f"the {key} must be one of the players", key)

    def _check_menus(self) -> None:
        for street in Street:
            bets, field = self.menu(street).bets or (), f"{street!s}.bet"
            if len(bets) > MOST_SIZES:
                raise InputError(f"{field} has more than {MOST_SIZES} sizes", field)
            for size in bets:
                if size.unit in ("x", "r"):
                    raise InputError(f"{field}: '{size}' is a raise size, and cannot open a bet", field)

    def _check_ranges(self) -> None:
        weights = self.weights()
        for player, left in zip(self.players, weights, strict=True):
            if not left.any():
                why = " on this board, which blocks all its hands" if player.hands else ""
                raise InputError(f"the range of {player.name} is empty{why}", "player")
        everyone = range(len(self.players))
        for group in (*itertools.combinations(everyone, 2), everyone):
            if not joint_weight([np.sign(weights[player]) for player in group]):
                *first, last = (self.names[player] for player in group)
                raise InputError(
                    f"the ranges of {', '.join(first)} and {last} cannot be dealt together:"
                    " every deal needs some card twice",
                    "player",
                )


def check_names(names: Sequence[str]) -> None:
    if not all(name.strip() and len(name) <= LONGEST_NAME and name.isprintable() for name in names):
        raise InputError(f"a player's name must be 1 to {LONGEST_NAME} printable characters", "player")
    for first, second in itertools.combinations(names, 2):
        if first.casefold() == second.casefold():
            raise InputError(f"two players have the same name, '{second}': give each their own", "player")


def check_player_count(count: int) -> None:
    if count > MOST_PLAYERS:
        raise InputError(f"this spot has {count} players, and {TOO_MANY_PLAYERS}", "player")
    if count < 2:
        raise InputError(f"a spot needs two or three [[player]] tables, got {count}", "player")
