"""Works out one street's EVs and equities from its strategies, for every hand at every decision."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Player
from trainer.poker.betting import Phase
from trainer.poker.cards import COMBO_COUNT, Board, Floats
from trainer.poker.spot import Spot
from trainer.solver.equity import matchups
from trainer.solver.program import baseline, matched, prize
from trainer.solver.solution import Solved
from trainer.solver.tree import Node

FINE = 2.0**-16  # the grid of probabilities and equities; rounding now makes a stored solution identical
EV_GRID = 2.0**-14  # of the pot
BLOCKED = 1e-4  # a hand that meets less of the opponent's reach than this cannot be valued against it
TRACE = 1e-3  # for such hands, this much of the opponent's starting range is mixed in

# Given the opponent's reach at each deal: my combos' best-response values above the deal's baseline.
DealValues = Callable[[Player, Mapping[Node, Floats]], Mapping[Node, Floats]]
# Masks of a player's combos that are valued together, each with the opponent's that they are valued against.
Groups = Sequence[tuple[NDArray[np.bool_], NDArray[np.bool_]]]
_ALL: Groups = ((np.ones(COMBO_COUNT, np.bool_),) * 2,)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Played:
    """One street on one board, as the solved strategies play it."""

    spot: Spot
    board: Board
    root: Node
    reach: Floats  # [player]: the last range that was not empty
    strategies: Mapping[Node, Floats]
    locks: Mapping[Node, Floats]  # probabilities, and below zero where free
    groups: tuple[Groups, ...] = (_ALL, _ALL)  # [player]


def walk(node: Node) -> Iterator[Node]:
    """Parents before their children."""
    yield node
    for child in node.children:
        yield from walk(child)


def on_grid(strategy: Floats) -> Floats:
    """Rounds probabilities, and leaves each hand's sum as it was."""
    return np.diff(np.round(strategy.cumsum(axis=0) / FINE) * FINE, axis=0, prepend=0.0)


def read_street(played: Played, deal_values: DealValues) -> dict[Node, Solved]:
    held = [played.spot.range_of(player).without(played.board).combos for player in Player]
    equity, meet = matchups(played.board, held[0], held[1])
    grid = EV_GRID * 2 ** math.floor(math.log2(played.spot.pot))
    rows = {
        node: [np.zeros((2 + len(node.actions) * (node.at.player is me), COMBO_COUNT)) for me in Player]
        for node in played.strategies
    }
    for me, pairs in zip(Player, ((equity, meet), ((meet - equity).T, meet.T)), strict=True):
        for own, seen in played.groups[me]:
            mine, theirs = own[held[me]], seen[held[me.other]]
            if mine.any() and theirs.any():
                hands = held[me][mine], held[me.other][theirs]
                parts = pairs if mine.all() and theirs.all() else [each[mine][:, theirs] for each in pairs]
                for node, found in _Side(played, me, hands, parts[0], parts[1], deal_values).solve().items():
                    rows[node][me][:, hands[0]] = _rounded(found, grid)
    return {
        node: Solved(
            strategy=strategy,
            equity=np.array([own[0] for own in rows[node]]),
            ev=np.array([own[1] for own in rows[node]]),
            action_ev=rows[node][node.at.player][2:],
        )
        for node, strategy in played.strategies.items()
    }


def _rounded(rows: Floats, ev_grid: float) -> NDArray[np.float32]:
    grid = np.array([FINE] + [ev_grid] * (len(rows) - 1))[:, None]
    return (np.round(rows / grid) * grid + 0.0).astype(np.float32)


class _Side:
    """One player's numbers, over the hands that they hold."""

    def __init__(
        self,
        played: Played,
        me: Player,
        hands: tuple[np.ndarray, np.ndarray],
        equity: Floats,
        meet: Floats,
        deal_values: DealValues,
    ) -> None:
        self._played, self._me, self._deal_values = played, me, deal_values
        self._mine, self._theirs, self._equity, self._meet = *hands, equity, meet
        self._nodes = list(walk(played.root))

    def solve(self) -> dict[Node, Floats]:
        """For each decision, the rows equity and EV and, at my own, the actions' EVs."""
        rows, blocked = self._against(0.0)
        can_meet = self._meet.any(axis=1)
        if any((mask & can_meet).any() for mask in blocked.values()):
            traced, _ = self._against(TRACE)
            rows = {node: np.where(blocked[node], traced[node], own) for node, own in rows.items()}
        return rows

    def _against(self, trace: float) -> tuple[dict[Node, Floats], dict[Node, np.ndarray]]:
        reach, weight = self._spread_reach(trace)
        stacked = np.array([reach[node] for node in self._nodes])
        met = dict(zip(self._nodes, stacked @ self._meet.T, strict=True))
        won = dict(zip(self._nodes, stacked @ self._equity.T, strict=True))
        value = self._later_values(reach)
        rows, blocked = {}, {}
        for node in reversed(self._nodes):
            if node.at.phase is not Phase.ACT:
                value[node] = value.get(node, 0.0) + self._payoff(node, met[node], won[node])
                continue
            mine = node.at.player is self._me
            children = [value.pop(child) * weight[child] for child in node.children]
            value[node] = self._best(node, np.array(children)) if mine else np.sum(children, axis=0)
            own = np.array([won[node], value[node], *(children if mine else ())])
            own[1:] += met[node] * (node.at.settled + node.at.bets[self._me])
            rows[node] = own / np.where(met[node] > 0, met[node], np.inf)
            blocked[node] = met[node] < BLOCKED
        return rows, blocked

    def _spread_reach(self, trace: float) -> tuple[dict[Node, Floats], dict[Node, float]]:
        """The opponent's reach at each node, scaled to sum to 1, and what share of its parent's it is.

        Where they never arrive, the parent's range stands in, at a share of 0.
        """
        played = self._played
        start = played.spot.range_of(self._me.other).weights[self._theirs]
        first, start = played.reach[self._me.other, self._theirs], start / start.sum()
        reach, weight = {played.root: (first / first.sum() if first.any() else start) + trace * start}, {}
        for node in self._nodes:
            for index, child in enumerate(node.children):
                reach[child], weight[child] = reach[node], 1.0
                if node.at.player is not self._me and len(node.children) > 1:
                    part = reach[node] * played.strategies[node][index, self._theirs]
                    weight[child] = float(part.sum())
                    if weight[child]:
                        reach[child] = part / weight[child] + trace * start
        return reach, weight

    def _later_values(self, reach: Mapping[Node, Floats]) -> dict[Node, Floats]:
        deals = {node: np.zeros(COMBO_COUNT) for node in self._nodes if node.at.phase is Phase.DEAL}
        for node, spread in deals.items():
            spread[self._theirs] = reach[node]
        later = self._deal_values(self._me, deals) if deals else {}
        return {node: values[self._mine] for node, values in later.items()}

    def _payoff(self, node: Node, met: Floats, won: Floats) -> Floats:
        spot, at = self._played.spot, node.at
        if at.phase is Phase.SHOWDOWN:
            return prize(spot, at) * won - matched(at) * met
        if at.phase is Phase.FOLDED and at.player is self._me:
            return -matched(at) * met
        return baseline(spot, at) * met

    def _best(self, node: Node, values: Floats) -> Floats:
        """The best that a lock allows."""
        if node not in self._played.locks:
            return values.max(axis=0)
        fixed = self._played.locks[node][:, self._mine]
        free, given = fixed < 0, np.maximum(fixed, 0)
        best = np.where(free, values, values.min(axis=0)).max(axis=0)
        rest = np.where(free.any(axis=0), np.maximum(1 - given.sum(axis=0), 0), 0)
        return ((given * values).sum(axis=0) + rest * best) / np.maximum(given.sum(axis=0) + rest, 1e-12)
