"""A night as it is kept. Does not load numba."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from trainer.play.night.hand_in_play import HandInPlay
from trainer.play.night.reads import Notes, notes_text
from trainer.play.seating import DEEPEST, SHORTEST
from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.poker.played.hand import PlayedHand
from trainer.strategies.preflop.games import CashGame

FEWEST_SEATS, MOST_SEATS = 6, 9
YOU, NO_NOTES = "You", Notes()


@dataclass(frozen=True, kw_only=True)
class Guest:
    """Someone at the table. A name is used once in a night."""

    name: str
    stack: float  # between hands
    style: int = 0  # hidden until the night is over
    notes: Notes = NO_NOTES
    belief: tuple[float, ...] = ()  # the chance of each style, by what was seen; empty for a stranger
    guess: int | None = None  # the user's, afterwards


@dataclass(frozen=True, kw_only=True)
class Night:
    id: str
    started: datetime
    seed: int
    game: CashGame  # its players are the seats, and its stack is the user's buy-in
    pool: str
    straddlers: bool = False  # some players straddle by choice
    seats: tuple[Guest | None, ...] = ()  # clockwise, from the user's
    gone: tuple[Guest, ...] = ()
    arrivals: int = 0
    button: int = 0
    hands: int = 0  # that are finished
    won: float = 0.0
    bought: float = 0.0
    rake: float = 0.0  # the user's share of it, from the pots that they won
    squares: float = 0.0  # the sum of the squares of their results
    playing: HandInPlay | None = None  # None between hands
    top_up: bool = False  # before the next hand
    news: tuple[str, ...] = ()  # what happened before this hand
    ended: bool = False

    def __post_init__(self) -> None:
        game = self.game
        if not FEWEST_SEATS <= game.players <= MOST_SEATS:
            raise InputError(f"a table has {FEWEST_SEATS} to {MOST_SEATS} seats, not {game.players}", "seats")
        check_buy_in(game, game.stack)

    @property
    def order(self) -> tuple[int, ...]:
        """The seat of each of a hand's players, from the button's left."""
        count = len(self.seats)
        return tuple(seat for step in range(count) if self.seats[seat := (self.button + 1 + step) % count])

    @property
    def players(self) -> tuple[Guest, ...]:
        """In the order of a hand's players."""
        return tuple(guest for seat in self.order if (guest := self.seats[seat]))

    @property
    def opponents(self) -> tuple[Guest, ...]:
        """Those at the table, and then those who have left."""
        return (*filter(None, self.seats[1:]), *self.gone)

    @property
    def beliefs(self) -> dict[int, tuple[float, ...]]:
        return {player: guest.belief for player, guest in enumerate(self.players) if guest.belief}

    @property
    def reads(self) -> dict[int, str]:
        guests = enumerate(self.players)
        return {player: notes_text(guest.notes) for player, guest in guests if guest.name != YOU}


@dataclass(frozen=True, kw_only=True)
class NightHand:
    """A finished hand, with what was known of the players as it began."""

    number: int
    hand: PlayedHand  # with everyone's cards
    shown: tuple[int, ...]
    won: float
    total: float  # the night's result after it
    beliefs: Mapping[int, tuple[float, ...]]
    reads: Mapping[int, str]


def check_buy_in(game: CashGame, amount: float) -> None:
    least, most = SHORTEST * game.big_blind, DEEPEST * game.big_blind
    if not least <= amount <= most:
        raise InputError(f"the buy-in must be from {money_text(least)} to {money_text(most)}", "buy_in")
