"""A hand with all its cards, from the deal to the showdown. Does not load numba."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from trainer.poker.actions import Action, Move
from trainer.poker.cards import Board
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.moment import Moment, moments
from trainer.poker.played.payouts import Payout, payout, pots, showdown
from trainer.poker.played.table import TableState
from trainer.poker.sizes import PLACES


@dataclass(frozen=True, kw_only=True)
class HandInPlay:
    hand: PlayedHand  # with everyone's cards, and the board so far
    runout: Board  # all five cards
    styles: tuple[int, ...]  # by player
    seed: int  # of the opponents' choices
    chip: float

    @cached_property
    def moment(self) -> Moment:
        """What everyone sees."""
        return moments(self.hand)[-1]

    @property
    def table(self) -> TableState:
        return self.moment.table

    @property
    def hero(self) -> int:
        assert self.hand.hero is not None
        return self.hand.hero

    @property
    def over(self) -> bool:
        return self.table.over and not self.moment.cards_due

    @property
    def heros_turn(self) -> bool:
        return not (self.table.over or self.moment.cards_due) and self.table.actor == self.hero

    def play(self, action: Action) -> "HandInPlay":
        """For whoever is to act. It refuses what a dealer would."""
        return replace(self, hand=replace(self.hand, acts=self.moment.play(action).hand.acts))

    def deal(self) -> "HandInPlay":
        board = self.runout[: len(self.hand.board) + self.moment.cards_due]
        return replace(self, hand=replace(self.hand, board=board))


class Settlement(NamedTuple):
    paid: Payout
    shown: tuple[int, ...]  # the players who turned their cards over
    net: tuple[float, ...]  # by player: what the hand won or lost them


def settle(hand: PlayedHand, end: TableState, chip: float) -> Settlement:
    """For a finished hand with all its cards."""
    strengths = {player: worth for player, worth in showdown(hand).items() if player in end.left}
    paid = payout(end, strengths, chip=chip, rake=hand.rake)
    net = (round(stack - each.stack, PLACES) for stack, each in zip(paid.stacks, hand.players, strict=True))
    return Settlement(paid, _who_shows(hand, end, strengths) if len(end.left) > 1 else (), tuple(net))


def all_in_showdown(hand: PlayedHand, table: TableState) -> bool:
    """Whether the betting ended before the river, so that the cards are turned over at once."""
    return table.over and len(table.left) > 1 and hand.acts[-1].round is not Round.RIVER


def seen_by_hero(hand: PlayedHand, shown: tuple[int, ...] = ()) -> PlayedHand:
    players = (
        each if player == hand.hero or player in shown else each._replace(cards=())
        for player, each in enumerate(hand.players)
    )
    return replace(hand, players=tuple(players))


def _who_shows(hand: PlayedHand, end: TableState, strengths: dict[int, int]) -> tuple[int, ...]:
    """The river's last bettor shows first, and whoever is beaten in every pot of theirs then mucks."""
    if all_in_showdown(hand, end):
        return end.left
    bettors = [act.player for act in hand.acts if act.round is Round.RIVER and act.move >= Move.BET]
    first, shown = (bettors or end.left[:1])[-1], list[int]()
    for player in sorted(end.left, key=lambda player: (player - first) % len(hand.players)):
        rivals = [set(shown) & set(pot.players) for pot in pots(end) if player in pot.players]
        if any(all(strengths[player] >= strengths[other] for other in each) for each in rivals):
            shown.append(player)
    return tuple(shown)
