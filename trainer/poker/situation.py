"""A spot with a line played on it: the board, the pot, and who may do what."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate

import numpy as np

from trainer.poker import betting
from trainer.poker.actions import Action, Line, Player, Step, Street, line_text, not_in_tree, without_cards
from trainer.poker.betting import Betting, Phase
from trainer.poker.cards import Board, Floats, combo_text
from trainer.poker.errors import InputError
from trainer.poker.sizes import PLACES, Size
from trainer.poker.spot import Lock, Spot

WHOLE = 1 - 1e-4  # locked probabilities that sum to this much count as summing to 1


@dataclass(frozen=True, slots=True)
class Situation:
    """Build one with `situation_at`, and move on with `play`."""

    spot: Spot
    line: Line
    board: Board
    betting: Betting

    @property
    def street(self) -> Street:
        return self.betting.street

    @property
    def phase(self) -> Phase:
        return self.betting.phase

    @property
    def player(self) -> Player:
        """Who is to act, or who has folded."""
        return self.betting.player

    @property
    def actions(self) -> tuple[Action, ...]:
        """The full menu: empty unless the phase is ACT, and a lone check where it is forced."""
        edited = self.spot.edited_sizes(without_cards(self.line)) if self.spot.edits else None
        return betting.actions(self.spot, self.betting, edited)

    @property
    def pot(self) -> float:
        """All the chips in the middle, this street's bets included."""
        return round(self.spot.pot + 2 * self.betting.settled + sum(self.betting.bets), PLACES)

    @property
    def to_call(self) -> float:
        return self.betting.to_call

    def behind(self, player: Player) -> float:
        return round(self.spot.stack - self.betting.settled - self.betting.bets[player], PLACES)

    def is_all_in(self, action: Action) -> bool:
        """Whether the action is a bet or raise of everything."""
        return action.aggressive and action.amount >= round(self.spot.stack - self.betting.settled, PLACES)

    def amount_of(self, size: Size) -> float:
        return betting.amount_of(self.spot, self.betting, size)

    def play(self, step: Step) -> "Situation":
        if isinstance(step, Action) and step in self.actions:
            after = betting.after_action(self.betting, step)
            return Situation(self.spot, (*self.line, step), self.board, after)
        if not isinstance(step, Action) and self.phase is Phase.DEAL and step not in self.board:
            after = betting.after_deal(self.spot, self.betting)
            return Situation(self.spot, (*self.line, step), (*self.board, step), after)
        raise not_in_tree(step, self.line, self.what_comes_next())

    def steps(self) -> Iterator[tuple["Situation", Step]]:
        """Each step of the line, with where it was taken."""
        return zip(
            accumulate(self.line, Situation.play, initial=situation_at(self.spot)), self.line, strict=False
        )

    def what_comes_next(self) -> str:
        if self.phase is Phase.ACT:
            return f"{self.player!s} can {' or '.join(map(str, self.actions))}"
        if self.phase is Phase.DEAL:
            return f"the {Street(self.street + 1)!s} is dealt next, a card that is not on the board"
        return "the hand is over"


def situation_at(spot: Spot, line: Line = ()) -> Situation:
    """Plays the line from the start, and names the first step that is not in the tree."""
    return reduce(Situation.play, line, Situation(spot, (), spot.board, betting.opening(spot)))


def decision_at(spot: Spot, line: Line) -> Situation:
    """Like `situation_at`, for a line that must end with a player to act."""
    situation = situation_at(spot, line)
    if situation.phase is not Phase.ACT:
        raise InputError(
            f"nobody acts after the line '{line_text(line)}': {situation.what_comes_next()}", "line"
        )
    return situation


def first_choice(situation: Situation) -> Situation:
    """Plays forced checks, as long as a player is still to act after them."""
    while len(situation.actions) == 1 and situation.play(situation.actions[0]).phase is Phase.ACT:
        situation = situation.play(situation.actions[0])
    return situation


def check_locks(spot: Spot) -> None:
    """Refuses a lock whose line or actions the tree lacks, or that repeats another's line."""
    for number, lock in enumerate(spot.locks):
        try:
            if lock.line in (earlier.line for earlier in spot.locks[:number]):
                raise InputError("another lock has the same line; join the two")
            check_lock(spot, lock)
        except InputError as error:
            raise InputError(f"the lock at '{line_text(lock.line)}': {error}", "lock") from None


def check_lock(spot: Spot, lock: Lock) -> None:
    situation = decision_at(spot, lock.line)
    for action, _ in lock.strategy:
        situation.play(action)


def review_locks(spot: Spot) -> list[str]:
    """Refuses a lock that gives a hand no action, and warns of one whose probabilities have to be scaled up.

    It is apart from `check_locks`, so that a stored spot with such a lock still opens, to be mended.
    """
    notes = []
    for lock in spot.locks:
        situation, name = decision_at(spot, lock.line), f"lock at '{line_text(lock.line)}'"
        totals = _fixed_totals(situation, lock)
        if stuck := np.flatnonzero(totals == 0).tolist():
            menu = situation.what_comes_next()
            raise InputError(
                f"the {name} gives {_some_hands(stuck)} no action: {menu}, and each is 0", "lock"
            )
        if short := np.flatnonzero(totals < WHOLE).tolist():
            notes.append(
                f"The {name} names every action for {_some_hands(short)}, with probabilities that sum to"
                f" {totals[short[-1]]:.4g}: they are scaled up to sum to 1."
            )
    return notes


def _fixed_totals(situation: Situation, lock: Lock) -> Floats:
    """The sum of each hand's probabilities, and NaN for a hand that has an action left free."""
    fixed = np.all([lock.names(action) for action in situation.actions], axis=0)
    return np.where(fixed, np.sum([hands.weights for _, hands in lock.strategy], axis=0), np.nan)


def _some_hands(combos: list[int]) -> str:
    return combo_text(combos[-1]) + (f" and {len(combos) - 1:,} more" if len(combos) > 1 else "")
