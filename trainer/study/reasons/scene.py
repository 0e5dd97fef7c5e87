"""One decision after the flop, as a coach needs to know it. Any judge can fill one in."""

from dataclasses import dataclass

from trainer.poker.actions import Move
from trainer.poker.cards import Board, Combo, Floats
from trainer.study.feedback import Option
from trainer.wording.units import DOLLARS, Unit


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Opponent:
    weights: Floats  # their range now, on any scale
    name: str = "Their range"
    moves: tuple[tuple[Move, ...], ...] = ()  # what they have done on the flop, the turn and the river
    bets_if_checked_to: Floats | None = None  # each combo's chance, if they are still to act


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Scene:
    """Amounts are in chips. Every option has an EV."""

    board: Board
    hand: Combo
    pot: float  # all the chips in the middle, this street's bets included
    to_call: float
    behind: float  # the most that the player can still lose, the call included
    committed: float = 0.0  # what they have in on this street already
    last_to_act: bool  # whether they are in position
    opponents: tuple[Opponent, ...]
    options: tuple[Option, ...]
    equity: float | None = None
    rake: float = 0.0  # taken from the pot after a call
    unit: Unit = DOLLARS

    @property
    def best(self) -> Option:
        """The right answer that is played most, or else worth most."""
        return max(self.options, key=lambda each: (each.right, each.frequency or 0.0, each.ev or 0.0))

    def option(self, move: Move) -> Option | None:
        """The one that is worth most, of those that make this move."""
        found = (each for each in self.options if each.move is move)
        return max(found, key=lambda each: each.ev or 0.0, default=None)
