"""A hand so far, as everyone at its table sees it."""

from dataclasses import replace
from typing import NamedTuple

from trainer.poker.actions import Action
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import Table, replay


class Moment(NamedTuple):
    """Build one with `moments`, and move on with `play` and `deal`."""

    hand: PlayedHand  # its actions and board so far, and nobody's cards
    table: Table

    @property
    def cards_due(self) -> int:
        """How many board cards come next: before the round's first action, or on the way to a showdown."""
        dealt, table = len(self.hand.board), self.table
        wanted = 5 if table.over and len(table.left) > 1 else table.round
        return 0 if dealt >= wanted else 1 if dealt else 3

    def play(self, action: Action) -> "Moment":
        act = self.table.act(action)
        if self.cards_due:
            raise InputError(f"the {act.round!s} is dealt first")
        return Moment(replace(self.hand, acts=(*self.hand.acts, act)), self.table.play(act))

    def deal(self, cards: Board) -> "Moment":
        if len(cards) != self.cards_due:
            raise InputError(f"the board is due {self.cards_due} cards, not {len(cards)}")
        return Moment(replace(self.hand, board=(*self.hand.board, *cards)), self.table)


def moments(hand: PlayedHand) -> list[Moment]:
    """The moment before each action, and after the last."""
    public = replace(hand, players=tuple(player._replace(cards=()) for player in hand.players), guessed=())
    *before, end = replay(hand)
    earlier = (
        Moment(replace(public, acts=hand.acts[:at], board=hand.board[: table.round]), table)
        for at, table in enumerate(before)
    )
    return [*earlier, Moment(public, end)]
