"""A spot with named players and a line played on it: the board, the pot, and who may do what."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from trainer.poker.actions import Action, Line, Step, Street, line_text, not_in_tree
from trainer.poker.betting import Phase
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.multiway.betting import (
    MultiwayBetting,
    first_round,
    next_round,
    round_actions,
    round_after,
    round_amount,
)
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.sizes import PLACES, Size


@dataclass(frozen=True, slots=True)
class MultiwaySituation:
    """Build one with `after`, and move on with `play`."""

    spot: MultiwaySpot
    line: Line
    board: Board
    betting: MultiwayBetting

    @staticmethod
    def after(spot: MultiwaySpot, line: Line = ()) -> "MultiwaySituation":
        """Plays the line from the start, and names the first step that is not in the tree."""
        return reduce(
            MultiwaySituation.play, line, MultiwaySituation(spot, (), spot.board, first_round(spot))
        )

    @property
    def street(self) -> Street:
        return self.betting.street

    @property
    def phase(self) -> Phase:
        return self.betting.phase

    @property
    def player(self) -> int:
        return self.betting.player

    @property
    def name(self) -> str:
        """Of the player to act."""
        return self.spot.names[self.player]

    @property
    def actions(self) -> tuple[Action, ...]:
        """The full menu: empty unless the phase is ACT, and a lone check where it is forced."""
        return round_actions(self.spot, self.betting)

    @property
    def pot(self) -> float:
        return self.betting.pot

    @property
    def to_call(self) -> float:
        return self.betting.to_call

    @property
    def pot_to_win(self) -> float:
        """The part of the pot that the player to act can win by calling."""
        bets = self.betting.bets
        return round(self.pot - sum(max(bet - bets[self.player] - self.to_call, 0) for bet in bets), PLACES)

    def behind(self, player: int) -> float:
        return round(self.betting.stacks[player] - self.betting.bets[player], PLACES)

    def is_all_in(self, action: Action) -> bool:
        """Whether the action is a bet or raise of everything."""
        return action.aggressive and action.amount >= self.betting.stacks[self.player]

    def amount_of(self, size: Size) -> float:
        return round_amount(self.spot, self.betting, size)

    def play(self, step: Step) -> "MultiwaySituation":
        line = (*self.line, step)
        if isinstance(step, Action) and step in self.actions:
            return MultiwaySituation(self.spot, line, self.board, round_after(self.betting, step))
        if not isinstance(step, Action) and self.phase is Phase.DEAL and step not in self.board:
            return MultiwaySituation(
                self.spot, line, (*self.board, step), next_round(self.spot, self.betting)
            )
        raise not_in_tree(step, self.line, self.what_comes_next())

    def steps(self) -> Iterator[tuple["MultiwaySituation", Step]]:
        """Each step of the line, with where it was taken."""
        at = self.after(self.spot)
        for step in self.line:
            yield at, step
            at = at.play(step)

    def acting(self) -> "MultiwaySituation":
        """Itself, if a player is to act."""
        if self.phase is not Phase.ACT:
            raise InputError(
                f"nobody acts after the line '{line_text(self.line)}': {self.what_comes_next()}", "line"
            )
        return self

    def first_choice(self) -> "MultiwaySituation":
        """Past the forced checks; or itself, if they close the street."""
        return next((each for each in self.decisions() if len(each.actions) > 1), self)

    def decisions(self) -> Iterator["MultiwaySituation"]:
        """This decision and all that follow it on the street, depth first."""
        if self.phase is Phase.ACT:
            yield self
            for action in self.actions:
                after = round_after(self.betting, action)
                yield from MultiwaySituation(self.spot, (*self.line, action), self.board, after).decisions()

    def what_comes_next(self) -> str:
        if self.phase is Phase.ACT:
            return f"{self.name} can {' or '.join(map(str, self.actions))}"
        if self.phase is Phase.DEAL:
            return f"the {Street(self.street + 1)!s} is dealt next, a card that is not on the board"
        return "the hand is over"
