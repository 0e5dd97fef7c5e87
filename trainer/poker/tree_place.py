"""A place in a spot's betting tree. The tree is the same whatever is dealt, so it has no cards."""

from dataclasses import dataclass
from functools import reduce

from trainer.poker import betting
from trainer.poker.actions import Action, Actions, Line, line_text, not_in_tree, without_cards
from trainer.poker.betting import Betting, Phase
from trainer.poker.errors import InputError
from trainer.poker.sizes import ALL_IN, PLACES, Size
from trainer.poker.spot import Sizes, Spot


@dataclass(frozen=True, slots=True)
class TreePlace:
    """Either a player is to act, or the hand is over: an action that ends a street leads on to the next."""

    spot: Spot
    line: Actions
    betting: Betting

    @staticmethod
    def after(spot: Spot, line: Line = ()) -> "TreePlace":
        return reduce(TreePlace.play, without_cards(line), TreePlace(spot, (), betting.opening(spot)))

    @property
    def edited(self) -> Sizes | None:
        return self.spot.edited_sizes(self.line)

    @property
    def sizes(self) -> Sizes:
        return betting.sizes_at(self.spot, self.betting, self.edited)

    @property
    def actions(self) -> Actions:
        return betting.actions(self.spot, self.betting, self.edited)

    @property
    def pot(self) -> float:
        return round(self.spot.pot + 2 * self.betting.settled + sum(self.betting.bets), PLACES)

    @property
    def to_call(self) -> float:
        return self.betting.to_call

    def amount_of(self, size: Size) -> float:
        return betting.amount_of(self.spot, self.betting, size)

    def is_all_in(self, action: Action) -> bool:
        return action.aggressive and action.amount >= self.amount_of(ALL_IN)

    def play(self, action: Action) -> "TreePlace":
        if action not in self.actions:
            raise not_in_tree(action, self.line, self.what_comes_next())
        return self.beyond(action)

    def beyond(self, action: Action) -> "TreePlace":
        """Like `play`, for an action that is known to be legal."""
        after = betting.after_action(self.betting, action)
        while after.phase is Phase.DEAL:
            after = betting.after_deal(self.spot, after)
        return TreePlace(self.spot, (*self.line, action), after)

    def what_comes_next(self) -> str:
        menu = " or ".join(map(str, self.actions))
        return f"{self.betting.player!s} can {menu}" if menu else "the hand is over"


def check_sizes(place: TreePlace, sizes: Sizes) -> None:
    """Refuses sizes that an edit cannot put here."""
    if not place.actions:
        raise InputError("nobody acts there: the hand is over", "edit")
    if sizes and not betting.may_add_chips(place.spot, place.betting):
        raise InputError("the bet faced there is all-in, so nobody can raise", "edit")
    for size in sizes:
        if size.unit in ("x", "r") and not place.to_call:
            raise InputError(f"'{size}' is a raise size, and there is no bet to raise", "edit")


def check_edits(spot: Spot) -> None:
    for edit in spot.edits:
        try:
            check_sizes(TreePlace.after(spot, edit.line), edit.sizes)
        except InputError as error:
            raise InputError(f"the edit at '{line_text(edit.line)}': {error}", "edit") from None
