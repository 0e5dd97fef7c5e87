"""Each player's range, narrowed action by action. Importing it loads numba."""

from collections.abc import Mapping

import numpy as np

from trainer.poker.actions import Action
from trainer.poker.cards import COMBO_COUNT, Floats, blocked_by, unblocked
from trainer.poker.errors import InputError
from trainer.poker.mix import Mix
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.moment import Moment
from trainer.pool.layout import FOLDS, STYLES
from trainer.pool.model import Belief, Pool
from trainer.pool.policy import action_of, style_chances
from trainer.pool.tracing import trace_hand

Beliefs = Mapping[int, Belief]  # by player; anyone left out is a stranger


class RangeTracker:
    """Reads a legal hand by its actions alone. `acts` is how many of them to take in, and all by default."""

    def __init__(self, hand: PlayedHand, pool: Pool, beliefs: Beliefs | None = None) -> None:
        self._hand, self._pool, self._beliefs = hand, pool, beliefs or {}
        self._steps = trace_hand(hand, pool.open_scale).steps
        self._chances: dict[int, Floats] = {}

    def reach(self, player: int, acts: int | None = None) -> Floats:
        """[combo]: how often the player takes their actions with it. A range for the solver."""
        return self._by_style(player, acts).sum(axis=0)

    def holdings(self, player: int, acts: int | None = None, *, viewer: int | None = None) -> Floats:
        """[combo]: the chance that the player holds it, given what the others hold or are likely to.

        A viewer knows only their own cards. With no viewer, all the other players' given cards count.
        """
        others = [other for other in range(len(self._hand.players)) if other != player]
        weights = self.reach(player, acts) * self._left_by(others, acts, viewer)
        return weights / weights.sum()

    def opponents(self, viewer: int, left: tuple[int, ...]) -> dict[int, Floats]:
        """[style, combo] for each of the viewer's opponents, to be dealt together with no card twice."""
        out = [player for player in range(len(self._hand.players)) if player == viewer or player not in left]
        free = self._left_by(out, None, viewer)
        weights = {player: self._by_style(player, None) * free for player in left if player != viewer}
        return {player: each / each.sum() for player, each in weights.items()}

    def _by_style(self, player: int, acts: int | None) -> Floats:
        free = ~blocked_by(self._board(acts))
        weights = self._beliefs.get(player, self._pool.shares)[:, None] * free
        for at in np.flatnonzero(self._steps["player"][:acts] == player).tolist():
            weights *= self._chance(at)
        return weights

    def _board(self, acts: int | None) -> tuple[int, ...]:
        """The cards that were out when the last of those acts was made; all that are given, by default."""
        hand = self._hand
        return (
            hand.board
            if acts is None
            else hand.board[: hand.acts[:acts][-1].round if hand.acts[:acts] else 0]
        )

    def _chance(self, at: int) -> Floats:
        if at not in self._chances:
            step = self._steps[at]
            choice = int(step["choice"])
            free_fold = choice == FOLDS and not step["owes"]  # the pool never does so, and it tells nothing
            self._chances[at] = (
                np.ones((STYLES, COMBO_COUNT))
                if free_fold
                else style_chances(self._pool.network, step, self._hand.board, choice)[choice]
            )
        return self._chances[at]

    def _left_by(self, players: list[int], acts: int | None, viewer: int | None) -> Floats:
        """For each combo, the chance that none of the players, taken one at a time, holds a card of it."""
        known = {each: self._hand.players[each].cards for each in players if viewer in (None, each)}
        free = ~blocked_by(card for cards in known.values() for card in cards)
        left = free.astype(float)
        for player in players:
            if not known.get(player) and (reach := self.reach(player, acts) * free).any():
                left *= unblocked(reach / reach.sum()) + 1e-9
        return left


class PoolStrategy:
    """The pool as a `Strategy`. With a belief, such as `certain(style)`, it is that one player.

    Bets round to the chip, which by default follows from the big blind.
    """

    def __init__(self, pool: Pool, belief: Belief | None = None, chip: float | None = None) -> None:
        self._pool, self._chip = pool, chip
        self._belief = pool.shares if belief is None else belief

    def mix(self, moment: Moment) -> Mix:
        """Each combo mixes the styles by how likely each was to play it this way so far."""
        if moment.table.over or moment.cards_due:
            raise InputError("nobody is to act")
        hand, actor = moment.hand, moment.table.actor
        styles = RangeTracker(hand, self._pool, {actor: self._belief})._by_style(actor, None)
        styles /= np.maximum(styles.sum(axis=0), 1e-300)
        due = trace_hand(hand, self._pool.open_scale, due=True, chip=self._chip)
        merged: dict[Action, Floats] = {}
        for choice, chances in style_chances(self._pool.network, due.steps[-1], hand.board).items():
            action = action_of(choice, due)
            merged[action] = merged.get(action, 0) + (styles * chances).sum(axis=0)
        return Mix(tuple(merged), np.array(list(merged.values())))
