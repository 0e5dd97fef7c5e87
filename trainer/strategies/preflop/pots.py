"""The five ways in which two players get to a flop, and what each puts in."""

from enum import StrEnum
from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.poker.seats import Seat, postflop_order
from trainer.poker.sizes import round_to_chip
from trainer.strategies.preflop.games import CashGame

THREE_BET_IN_POSITION, THREE_BET_OUT_OF_POSITION, FOUR_BET = 3, 4, 2.3  # times the raise faced


class PotType(StrEnum):
    LIMPED = "limped"
    OVER_LIMPER = "over-limper"
    SINGLE_RAISED = "single-raised"
    THREE_BET = "three-bet"
    FOUR_BET = "four-bet"

    @property
    def label(self) -> str:
        return "Raised over a limper" if self is PotType.OVER_LIMPER else f"{self.capitalize()} pot"


class Wager(NamedTuple):
    seat: Seat
    move: Move
    total: float  # what the seat has in, afterwards
    verb: str


def wagers(game: CashGame, seats: tuple[Seat, Seat], pot_type: PotType) -> tuple[Wager, ...]:
    """The action between two seats. The first to act opens or limps, so the seats settle who raises."""
    first, second = _in_order(game, seats)
    limp = Wager(first, Move.CALL, game.limp_size, "limp")
    if pot_type is PotType.LIMPED:
        checks = second is game.seats[-1]
        return limp, Wager(
            second, Move.CHECK if checks else Move.CALL, limp.total, "check" if checks else "limp"
        )
    if pot_type is PotType.OVER_LIMPER:
        raises = [limp, Wager(second, Move.RAISE, game.open_size + game.limp_size, "raise")]
    else:
        times = THREE_BET_IN_POSITION if postflop_order(seats)[1] is second else THREE_BET_OUT_OF_POSITION
        three_bet = round_to_chip(times * game.open_size, game.chip)
        raises = [
            Wager(first, Move.RAISE, game.open_size, "raise"),
            Wager(second, Move.RAISE, three_bet, "three-bet"),
            Wager(first, Move.RAISE, round_to_chip(FOUR_BET * three_bet, game.chip), "four-bet"),
        ][: 1 + (PotType.SINGLE_RAISED, PotType.THREE_BET, PotType.FOUR_BET).index(pot_type)]
    return (
        *raises,
        Wager(second if raises[-1].seat is first else first, Move.CALL, raises[-1].total, "call"),
    )


def _in_order(game: CashGame, seats: tuple[Seat, Seat]) -> list[Seat]:
    if seats[0] is seats[1]:
        raise InputError("the two players need different seats", "seat")
    for seat in seats:
        if seat not in game.seats:
            raise InputError(f"a table of {game.players} has no seat {seat!s}", "seat")
    return sorted(seats, key=game.seats.index)
