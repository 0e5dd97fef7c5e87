"""A hand so far, as everyone at its table sees it."""

from dataclasses import replace
from typing import NamedTuple

from trainer.poker.actions import Action
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import TableState, replay


class Moment(NamedTuple):
    """Build one with `moments`, and move on with `play` and `deal`."""

    hand: PlayedHand  # its actions and board so far, and nobody's cards
    table: TableState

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
        return Moment(
            replace(self.hand, acts=(*self.hand.acts, act)), self.table.play(act, self.hand.forgiven)
        )

    def deal(self, cards: Board) -> "Moment":
        if len(cards) != self.cards_due:
            raise InputError(f"the board is due {self.cards_due} cards, not {len(cards)}")
        return Moment(replace(self.hand, board=(*self.hand.board, *cards)), self.table)


def moments(hand: PlayedHand) -> list[Moment]:
    """The moment before each action, and after the last."""
    public, (*before, end) = _public(hand), replay(hand)
    return [*(_before(public, at, table) for at, table in enumerate(before)), Moment(public, end)]


def turns(hand: PlayedHand, player: int) -> list[tuple[Moment, Action]]:
    """Each moment at which the player acted, and what they did."""
    public, tables = _public(hand), replay(hand)
    own = (at for at, act in enumerate(hand.acts) if act.player == player)
    return [(_before(public, at, tables[at]), hand.acts[at].action) for at in own]


def _public(hand: PlayedHand) -> PlayedHand:
    return replace(hand, players=tuple(player._replace(cards=()) for player in hand.players), guessed=())


def _before(hand: PlayedHand, at: int, table: TableState) -> Moment:
    """Whoever was forgiven for acting out of turn is the one to act."""
    waiting = tuple(sorted(table.waiting, key=lambda player: player != hand.acts[at].player))
    so_far = replace(hand, acts=hand.acts[:at], board=hand.board[: table.round])
    return Moment(so_far, table._replace(waiting=waiting))
