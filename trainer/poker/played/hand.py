"""The record of one played hand."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from trainer.poker.actions import Action, Move
from trainer.poker.cards import Board, Card, Combo, card_text, combo_of
from trainer.poker.errors import InputError
from trainer.poker.seats import Seat, postflop_order, seats_at
from trainer.poker.spot import LARGEST_AMOUNT, SMALLEST_AMOUNT, Rake

MOST_PLAYERS = 10


class Round(IntEnum):
    """A round of betting. Its value is the number of board cards."""

    PREFLOP = 0
    FLOP = 3
    TURN = 4
    RIVER = 5

    def __str__(self) -> str:
        return self.name.lower()


class Forced(StrEnum):
    ANTE = "ante"  # or any other chips that do not count towards a call
    SMALL_BLIND = "small"
    BIG_BLIND = "big"
    STRADDLE = "straddle"


class Breach(Enum):
    """Play that a dealer refuses, though the chips can still be counted after it."""

    OUT_OF_TURN = auto()  # before the flop
    FREE_FOLD = auto()  # with nothing to call
    MISNAMED = auto()  # a bet called a raise, or a raise a bet
    UNANSWERABLE = auto()  # a raise, though nobody else has the chips to call any of it
    NOT_REOPENED = auto()  # a second turn to raise, after an all-in for less than a full raise
    UNDER_RAISE = auto()  # less than the minimum, and not all-in


class Seated(NamedTuple):
    name: str
    stack: float  # before any blind or ante
    cards: tuple[Card, ...] = ()  # two, or none if they are not known
    rough: bool = False  # the stack is a guess


class Post(NamedTuple):
    """Chips put in before the deal. A blind or straddle brings the player's bet up to `amount`."""

    player: int
    kind: Forced
    amount: float


class Act(NamedTuple):
    round: Round
    player: int
    move: Move
    amount: float = 0.0  # after a bet or raise, the player's total for the round
    rough: bool = False  # the amount is a guess

    @property
    def action(self) -> Action:
        return Action(self.move, self.amount)


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedHand:
    """Players are numbered in their order of play after the flop, so the button is last."""

    id: str  # the same whenever this hand is read again
    title: str
    big_blind: float
    currency: str = "$"  # empty for tournament chips
    players: tuple[Seated, ...]
    posts: tuple[Post, ...]
    acts: tuple[Act, ...] = ()
    board: Board = ()
    hero: int | None = None  # the user, if known
    played: datetime | None = None  # by the table's own clock
    live: bool = False  # played in a casino, so the opponents are taken to be the pool
    dead_money: float = 0.0  # in the pot, and from no player
    rake: Rake = field(default_factory=Rake)
    guessed: tuple[Card, ...] = ()  # cards whose suit was forgotten, and filled in
    forgiven: frozenset[Breach] = field(default=frozenset(), compare=False, repr=False)  # by its reader

    def __post_init__(self) -> None:
        if not 2 <= len(self.players) <= MOST_PLAYERS:
            raise InputError(f"a hand needs 2 to {MOST_PLAYERS} players, and this has {len(self.players)}")
        for amount in (self.big_blind, *(player.stack for player in self.players)):
            if not SMALLEST_AMOUNT <= amount <= LARGEST_AMOUNT:
                raise InputError(
                    f"blinds and stacks must be above zero and at most a billion, got {amount:g}"
                )
        if len(self.board) not in (0, 3, 4, 5):
            raise InputError(f"the board has {len(self.board)} cards")
        if any(len(player.cards) not in (0, 2) for player in self.players):
            raise InputError("another game: in hold'em each player has two cards")
        cards = [*self.board, *(card for player in self.players for card in player.cards)]
        if len(set(cards)) < len(cards):
            raise InputError(f"the card {card_text(max(cards, key=cards.count))} is dealt twice")

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Each player's seat. At a table of ten, two players are under the gun."""
        count = len(self.players)
        blind = next((post.player for post in self.posts if post.kind is Forced.BIG_BLIND), None)
        no_small_blind = count > 2 and blind == 0
        seats = postflop_order(seats_at(min(count + no_small_blind, len(Seat))))[no_small_blind:]
        blinds = sum(seat >= Seat.SB for seat in seats)
        return (*seats[:blinds], *[Seat.UTG] * (count - len(seats)), *seats[blinds:])

    @property
    def bomb_pot(self) -> bool:
        """Everyone antes, nobody posts a blind, and the betting starts on the flop."""
        only_antes = bool(self.posts) and all(post.kind is Forced.ANTE for post in self.posts)
        return only_antes and bool(self.board) and not any(act.round is Round.PREFLOP for act in self.acts)

    @property
    def rough(self) -> bool:
        """Whether any suit or amount is a guess."""
        return bool(self.guessed) or any(each.rough for each in self.acts) or self.rough_stacks

    @property
    def rough_stacks(self) -> bool:
        return any(player.rough for player in self.players)

    def combo(self, player: int) -> Combo | None:
        cards = self.players[player].cards
        return combo_of(*cards) if cards else None
