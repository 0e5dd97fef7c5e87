"""Which preflop charts there are: whose, in which seat, and facing what."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from trainer.poker.actions import Move
from trainer.poker.seats import Seat, seats_at


class Style(StrEnum):
    """A whole set of charts."""

    LIVE = "live"
    ONLINE = "online"
    POOL = "pool"

    @property
    def label(self) -> str:
        return {"live": "You, live", "online": "Online", "pool": "The $1/$2 pool"}[self]


class Facing(StrEnum):
    """What has happened when the turn comes."""

    UNOPENED = "unopened"
    LIMPERS = "limpers"
    RAISE = "raise"
    LIMP_RAISED = "limp-raised"
    THREE_BET = "three-bet"
    COLD_THREE_BET = "cold-three-bet"
    FOUR_BET = "four-bet"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def raise_word(self) -> str:
        return _WORDS[self][1]

    @property
    def call_word(self) -> str:
        return _WORDS[self][2]


_WORDS = {
    Facing.UNOPENED: ("First in", "Raise", "Limp"),
    Facing.LIMPERS: ("After limpers", "Raise", "Limp"),
    Facing.RAISE: ("Facing a raise", "Three-bet", "Call"),
    Facing.LIMP_RAISED: ("Raised after limping", "Three-bet", "Call"),
    Facing.THREE_BET: ("Facing a three-bet", "Four-bet", "Call"),
    Facing.COLD_THREE_BET: ("Facing a raise and a three-bet", "Four-bet", "Call"),
    Facing.FOUR_BET: ("Facing a four-bet", "All-in", "Call"),
}


@dataclass(frozen=True, slots=True)
class ChartKey:
    """`against` is the last raiser, where the chart depends on who that is."""

    style: Style
    facing: Facing
    seat: Seat
    against: Seat | None = None

    @property
    def title(self) -> str:
        """
        >>> ChartKey(Style.LIVE, Facing.RAISE, Seat.BB, Seat.CO).title
        'Facing a raise from the cutoff, in the big blind'
        """
        raiser = "" if self.against is None else f" from {self.against.words}"
        return f"{self.facing.label}{raiser}, {self.seat.place}"

    @property
    def free(self) -> bool:
        """Whether there is nothing to call, so that a hand checks and never folds."""
        return self.seat is Seat.BB and self.facing is Facing.LIMPERS

    @property
    def moves(self) -> dict[Move, str]:
        """The choices, and what each is called here."""
        passive = (
            {Move.CHECK: "Check"} if self.free else {Move.FOLD: "Fold", Move.CALL: self.facing.call_word}
        )
        return passive | {Move.RAISE: self.facing.raise_word}


@cache
def chart_keys(style: Style, players: int = len(Seat)) -> tuple[ChartKey, ...]:
    """Every chart that can come up at a table of this size."""
    seats = seats_at(players)
    limpers = seats[:-1] if style is Style.POOL else seats[1:-1]  # the other charts never limp first in
    pairs = [(first, later) for at, first in enumerate(seats) for later in seats[at + 1 :]]
    return (
        *(ChartKey(style, Facing.UNOPENED, seat) for seat in seats[:-1]),
        *(ChartKey(style, Facing.LIMPERS, seat) for seat in seats[1:]),
        *(ChartKey(style, Facing.RAISE, later, first) for first, later in pairs),
        *(ChartKey(style, Facing.LIMP_RAISED, seat) for seat in limpers),
        *(ChartKey(style, Facing.THREE_BET, first, later) for first, later in pairs),
        *(ChartKey(style, Facing.COLD_THREE_BET, seat) for seat in seats[2:]),
        *(ChartKey(style, Facing.FOUR_BET, seat) for seat in seats[1:]),
    )


def nearest_key(wanted: ChartKey, players: int = len(Seat)) -> ChartKey:
    """The chart itself if there is one; else that of the nearest seat, against the nearest raiser."""
    keys = [key for key in chart_keys(wanted.style, players) if key.facing is wanted.facing]
    against = wanted.against or 0
    return min(keys, key=lambda key: (abs(key.seat - wanted.seat), abs((key.against or 0) - against)))
