"""The betting tree that is solved from the start of a street, and its size. Does not load numba."""

from typing import NamedTuple

import numpy as np

from trainer.poker.actions import FOLD, Action, Street
from trainer.poker.betting import LEAN_BET, Phase
from trainer.poker.errors import InputError
from trainer.poker.multiway.betting import MultiwayBetting, next_round, round_actions, round_after
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.records import (
    ANY_CARDS,
    BEAT_BOTH,
    FIRST_CHILD,
    NODE_COLUMNS,
    REACH_ROWS,
    ROOT_ROWS,
    SLOT,
    Forest,
)
from trainer.solver.tree import MOST_RAISES, WHAT_TO_CUT

MOST_ROUNDS = 30_000  # different points in the betting
CAUTION = 0.8  # a bet that grows the pot swings more, so its regret counts for that growth to minus this
LAST_CHIPS = 0.1  # of the pot: a flop's look-ahead checks down with less than this behind


class StreetCounts(NamedTuple):
    """On one board."""

    nodes: int = 0
    slots: int = 0
    roots: int = 0


class BettingTree:
    """The streets up to the last on which anyone has a choice. What follows that is checked down."""

    def __init__(self, start: MultiwaySituation) -> None:
        self._spot, self._start = start.spot, start.betting
        self._trimmed = False
        self._counts: dict[MultiwayBetting, tuple[int, ...]] = {}
        counts = self._count(self._start)
        sizes = [StreetCounts(*counts[at : at + 3]) for at in range(0, 9, 3)][start.street - Street.FLOP :]
        sizes[0] = sizes[0]._replace(roots=1)
        while len(sizes) > 1 and not sizes[-1].slots:
            sizes.pop()
        self.sizes = [size._replace(nodes=size.nodes + (ROOT_ROWS - 1) * size.roots) for size in sizes]
        self.bucketed = len(sizes) == 3 and self._spot.lookahead == "lean"
        self.approximate = self.bucketed or self._trimmed
        self.exact_streets = len(sizes) - self.bucketed

    def forests(self) -> list[Forest]:
        """One for each of `sizes`. A bucketed river has roots only where it has a choice."""
        forests, starts = [], [(0, self._start)]
        for depth in range(len(self.sizes)):
            if depth == self.exact_streets:
                starts = [(source, at) for source, at in starts if self._past_forced(at).phase is Phase.ACT]
            checked_down = depth + 1 >= self.exact_streets
            built = {at: self._subtree(at, checked_down) for at in {at for _, at in starts}}
            forests.append(_joined([built[at][0] for _, at in starts], [source for source, _ in starts]))
            starts = [
                (root + node, later)
                for root, (_, at) in zip(forests[-1].roots.tolist(), starts, strict=False)
                for node, later in built[at][1]
            ]
        return forests

    def menu(self, at: MultiwayBetting) -> tuple[Action, ...]:
        """A flop looks ahead to one bet a street. A turn keeps the river's largest bet too, and a raise."""
        full = round_actions(self._spot, at)
        if at.street == self._start.street or self._spot.lookahead == "full" or not full:
            return full
        sized = [action for action in full if action.aggressive]
        aim = max(at.bets) + LEAN_BET * (at.pot + at.to_call)
        kept = sorted(sized, key=lambda action: abs(action.amount - aim))[:1]
        if self._start.street is Street.TURN:
            kept = [] if at.raises else kept if at.to_call else sorted({*kept, *sized[-1:]})
        elif at.to_call or at.effective < LAST_CHIPS * at.pot:
            kept = []
        self._trimmed |= len(kept) < len(sized)
        return (*full[: len(full) - len(sized)], *kept)

    def _past_forced(self, at: MultiwayBetting) -> MultiwayBetting:
        while len(menu := self.menu(at)) == 1:
            at = round_after(at, menu[0])
        return at

    def _count(self, at: MultiwayBetting) -> tuple[int, ...]:
        """The fields of `StreetCounts` for the flop, the turn and the river, from here down."""
        if (known := self._counts.get(at)) is not None:
            return known
        if len(self._counts) > MOST_ROUNDS or at.raises > MOST_RAISES:
            lean = ', or set lookahead = "lean"' * (
                self._spot.lookahead == "full" and at.street > self._start.street
            )
            raise InputError(f"the betting tree is too large for three players: {WHAT_TO_CUT}{lean}")
        menu, own, here = self.menu(at), [0] * 9, 3 * (at.street - Street.FLOP)
        below = [self._count(round_after(at, action)) for action in menu]
        if len(menu) != 1:
            own[here : here + 2] = 1, len(menu)
        if at.phase is Phase.DEAL:
            own[here + 5] = 1
            below = [self._count(next_round(self._spot, at))]
        counts = self._counts[at] = tuple(map(sum, zip(own, *below, strict=True)))
        return counts

    def _subtree(
        self, start: MultiwayBetting, checked_down: bool
    ) -> tuple[Forest, list[tuple[int, MultiwayBetting]]]:
        """One root's nodes; and those that lead to the next street, each with how that starts."""
        nodes = [[-1, 0, 0, 0, 0, 0, 1, 2] for _ in range(ROOT_ROWS)]
        cost, pace, stake = ([0.0] * ROOT_ROWS for _ in range(3))
        pay, deals = [[[0.0] * 4] * 3] * ROOT_ROWS, []
        slots, waiting = 0, [(0, start)]
        while waiting:
            node, at = waiting.pop()
            at = self._past_forced(at)
            menu, stake[node] = self.menu(at), at.pot / self._start.pot
            pay[node] = self._pay(at, shown=checked_down or at.phase is not Phase.DEAL)
            if at.phase is Phase.DEAL:
                deals.append((node, next_round(self._spot, at)))
            if menu:
                nodes[node][: SLOT + 1] = at.player, len(nodes), len(menu), slots
                slots += len(menu)
            for action in menu:
                after, rows = round_after(at, action), nodes[node][REACH_ROWS:]
                rows[at.player] = len(nodes)
                waiting.append((len(nodes), after))
                nodes.append([-1, 0, 0, 0, action == FOLD, *rows])
                cost.append(after.bets[at.player] - at.bets[at.player])
                added = max(min(max(after.bets), at.effective) - max(at.bets), 0.0)
                pace.append((1 + (at.to_call + 2 * added) * action.aggressive / at.pot) ** -CAUTION)
                stake.append(0.0)
                pay.append(pay[1])
        amounts = (np.array(each, np.float32) for each in (cost, pace, stake, pay))
        ends = np.array([0, len(nodes)]), np.zeros(1, np.int64)
        return Forest._make((np.array(nodes, np.int64).reshape(-1, NODE_COLUMNS), *amounts, *ends)), deals

    def _pay(self, at: MultiwayBetting, *, shown: bool) -> list[list[float]]:
        pay = [[0.0] * 4 for _ in range(3)]
        if at.phase is Phase.ACT:
            pay[at.player][ANY_CARDS] = 1.0
            return pay
        for own, bet, matched in zip(pay, at.bets, at.matched(), strict=True):
            own[ANY_CARDS] = bet - matched
        pots = at.settled_pots() if shown else ()
        whole = sum(pot.chips for pot in pots)
        for chips, players in pots:
            for player in players:
                pay[player][contest_of(player, players)] += chips * (1 - self._spot.rake.of(whole) / whole)
        return pay


def contest_of(player: int, players: tuple[int, ...]) -> int:
    """Whom the player must beat to win a pot that these players contest."""
    return BEAT_BOTH if len(players) == 3 else sum((other - player) % 3 for other in players)


def _joined(subtrees: list[Forest], sources: list[int]) -> Forest:
    lengths = np.array([len(subtree.nodes) for subtree in subtrees])
    roots = np.concatenate([[0], np.cumsum(lengths)])
    nodes, *amounts = (np.concatenate([subtree[part] for subtree in subtrees]) for part in range(5))
    first = np.repeat(roots[:-1], lengths)
    nodes[:, FIRST_CHILD] += first
    nodes[:, REACH_ROWS:] += first[:, None]
    nodes[:, SLOT] += first - ROOT_ROWS * np.repeat(np.arange(len(subtrees)), lengths)
    return Forest._make((nodes, *amounts, roots, np.array(sources, np.int64)))
