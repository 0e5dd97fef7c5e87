"""A live hand in the middle of being entered: what is known so far, and what is asked next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from trainer.play.remembered_cards import Remembered, fill_suits
from trainer.poker.played.hand import Act, Breach, PlayedHand, Seated
from trainer.poker.played.stakes import Stakes
from trainer.poker.played.table import TableState, replay
from trainer.poker.seats import Seat, postflop_order, seats_at
from trainer.poker.spot import Rake
from trainer.strategies.preflop.games import CashGame

USUAL_STACK = 100  # big blinds


def live_rake(games: Iterable[CashGame], big_blind: float) -> Rake:
    """That of the live game whose blinds are nearest."""
    return min(games, key=lambda game: (not game.live, abs(game.big_blind - big_blind))).rake


class EntryStage(Enum):
    SEAT = auto()
    STACKS = auto()
    CARDS = auto()
    ACTION = auto()
    BOARD = auto()
    SHOWDOWN = auto()
    DONE = auto()


@dataclass(frozen=True)
class HandEntry:
    stakes: Stakes
    hero: int | None = None
    stacks: tuple[tuple[float, bool], ...] = ()  # each player's, and whether it is a guess
    cards: Remembered | None = None
    board: tuple[Remembered, ...] = ()
    acts: tuple[Act, ...] = ()
    shown: tuple[tuple[int, Remembered | None], ...] = ()  # None for a player who did not show
    ended: bool = False  # the user left out the rest of the board

    @property
    def seats(self) -> tuple[Seat, ...]:
        return postflop_order(seats_at(self.stakes.players))

    @cached_property
    def hand(self) -> PlayedHand:
        """The hand so far, with no id yet. Raises InputError if its cards cannot all be dealt."""
        stakes, shown = self.stakes, {player: cards for player, cards in self.shown if cards}
        dealt, guessed = fill_suits([self.cards, *self.board, *shown.values()] if self.cards else [])
        board = dealt[1 : 1 + len(self.board)]
        held = dict(zip([self.hero, *shown], dealt[:1] + dealt[1 + len(board) :], strict=False))
        stacks = self.stacks or ((USUAL_STACK * stakes.big_blind, False),) * stakes.players
        hand = stakes.new_hand(
            [
                Seated(str(seat), stack, held.get(player, ()), rough)
                for player, (seat, (stack, rough)) in enumerate(zip(self.seats, stacks, strict=True))
            ]
        )
        return replace(
            hand,
            title=f"Live {hand.title}",
            acts=self.acts,
            board=tuple(card for cards in board for card in cards),
            hero=self.hero,
            live=True,
            guessed=guessed,
            forgiven=frozenset({Breach.UNANSWERABLE}),  # a stack may be corrected after a raise
        )

    @cached_property
    def table(self) -> TableState:
        return replay(self.hand)[-1]

    @property
    def stage(self) -> EntryStage:
        if self.hero is None:
            return EntryStage.SEAT
        if not self.stacks:
            return EntryStage.STACKS
        if self.cards is None:
            return EntryStage.CARDS
        table, dealt = self.table, len(self.hand.board)
        if self.hero not in table.left or len(table.left) == 1:
            return EntryStage.DONE
        if dealt < (5 if table.over else table.round) and not self.ended:
            return EntryStage.BOARD
        if not table.over:
            return EntryStage.ACTION
        return EntryStage.DONE if self.next_to_show is None else EntryStage.SHOWDOWN

    @property
    def next_to_show(self) -> int | None:
        asked = (self.hero, *(player for player, _ in self.shown))
        return next((player for player in self.table.left if player not in asked), None)

    def with_stack(self, player: int, stack: float, rough: bool) -> "HandEntry":
        return replace(self, stacks=(*self.stacks[:player], (stack, rough), *self.stacks[player + 1 :]))

    def who(self, player: int) -> str:
        """The player as the subject of a sentence."""
        return "you" if player == self.hero else self.seats[player].words
