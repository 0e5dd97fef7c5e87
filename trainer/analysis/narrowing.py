"""Each player's range after each of their actions, as the pool reads them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.cards import Board, Floats, blocked_by
from trainer.poker.hand_groups import HandGroup, hand_groups
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO
from trainer.pool.model import Belief, Pool

STARTING_GROUPS = ("TT+, AQ, AK", "A lower pair", "Big cards, any ace", "Anything else")


def _starting_group(name: str) -> int:
    if name[:2] in ("AA", "KK", "QQ", "JJ", "TT", "AK", "AQ"):
        return 0
    return 1 if name[0] == name[1] else 2 if name[0] == "A" or name[1] in "QJT" else 3


_STARTING = np.array(list(map(_starting_group, CELL_NAMES)))[CELL_OF_COMBO]


class RangeStep(NamedTuple):
    at: int | None  # the index of the action in the hand; None before the player's first
    board: Board
    chances: Floats  # [combo], that the player holds it
    kept: float  # of all the hands that they are dealt, the share that they play this way

    @property
    def group_names(self) -> tuple[str, ...]:
        return tuple(group.label for group in HandGroup) if self.board else STARTING_GROUPS

    @property
    def groups(self) -> Floats:
        """[group, combo]: 1 where the combo belongs."""
        labels = hand_groups(self.board) if self.board else _STARTING
        return np.asarray(1.0 * (labels == np.arange(len(self.group_names))[:, None]))

    @property
    def shares(self) -> Floats:
        return self.groups @ self.chances


Narrowings = Mapping[int, tuple[RangeStep, ...]]  # by player


def narrowings(hand: PlayedHand, pool: Pool, beliefs: Mapping[int, Belief] | None = None) -> Narrowings:
    """For the hero's opponents who put in chips by choice, or checked, the last to leave first.

    The hero knows only their own cards. It loads numba.
    """
    from trainer.pool.ranges import RangeTracker

    viewer, folded = hand.hero, {act.player: at for at, act in enumerate(hand.acts) if act.move is Move.FOLD}
    entered = {act.player for at, act in enumerate(hand.acts) if folded.get(act.player) != at} - {viewer}
    players = sorted(entered, key=lambda player: (-folded.get(player, len(hand.acts)), player))
    tracker = RangeTracker(hand, pool, beliefs)

    def step(player: int, at: int | None) -> RangeStep:
        acts, board = (0, ()) if at is None else (at + 1, hand.board[: hand.acts[at].round])
        chances = tracker.holdings(player, acts, viewer=player if viewer is None else viewer)
        return RangeStep(at, board, chances, float(tracker.reach(player, acts)[~blocked_by(board)].mean()))

    def own(player: int) -> list[int | None]:
        return [None, *(at for at, act in enumerate(hand.acts) if act.player == player)]

    return {player: tuple(step(player, at) for at in own(player)) for player in players}
