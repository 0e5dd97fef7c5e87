"""Reads and fixes the strategy of any choice, on any board, in a game's tables."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Line, Player
from trainer.poker.betting import Betting
from trainer.poker.cards import COMBO_COUNT, Floats, SuitMap, map_card
from trainer.poker.spot import Lock
from trainer.solver.kernels.records import Array, Step
from trainer.solver.kernels.strategies import read_strategies
from trainer.solver.passes import Passes
from trainer.solver.program import Root
from trainer.solver.sizing import Plan
from trainer.solver.tree import Actions, Node

FREE = -1.0


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Choice:
    """One point in the betting, on all the boards of its street that the solver deals."""

    at: Betting
    line: Actions  # from the spot's root, with no cards
    actions: Actions
    boards: NDArray[np.int64]  # [board, card]; one array serves all the choices of a street
    combos: NDArray[np.int16]  # [board, hand], -1 for no hand; one for each street and player
    strategy: NDArray[np.float32]  # [board, action, hand]: the solved one


# Gives probabilities shaped like `Choice.strategy`, FREE where they are not fixed, or None to fix nothing.
# It must treat alike the suits that the spot treats alike.
Policy = Callable[[Choice], NDArray[np.floating] | None]


@dataclass(frozen=True, slots=True)
class Address:
    """One node on one board."""

    depth: int
    board: int
    root: Root
    node: Node


class Choices:
    def __init__(self, plan: Plan, passes: Passes) -> None:
        self._plan, self._passes = plan, passes
        # For each street and player: the number of a choice, its boards, and their probabilities.
        self._laid: list[list[list[tuple[int, Array, Array]]]] = [[[], []] for _ in plan.streets]
        for depth in range(len(plan.streets)):
            self._gather(depth)

    def dealt_as(self, line: Line) -> SuitMap:
        """A change of suits that the spot allows, after which the solver deals the line's cards."""
        cards = [step for step in line if not isinstance(step, Action)]
        symmetries = self._plan.streets[0].runouts.symmetries[0]
        return min(symmetries, key=lambda suit_map: [map_card(card, suit_map) for card in cards])

    def find(self, line: Line) -> Address | None:
        """None where the solver deals other suits in place of the line's."""
        roots, depth, board, number, start = self._passes.roots, 0, 0, 0, 0
        for index, step in enumerate(line):
            if not isinstance(step, Action):
                root = roots[depth][number]
                number = root.first_deal + root.subtree.node_at(_actions(line[start:index])).number
                depth, start = depth + 1, index + 1
                runouts = self._plan.streets[depth].runouts
                found = np.flatnonzero((runouts.parent == board) & (runouts.cards[:, -1] == step))
                if not len(found):
                    return None
                board = int(found[0])
        root = roots[depth][number]
        return Address(depth, board, root, root.subtree.node_at(_actions(line[start:])))

    def strategy(self, address: Address, step: Step) -> Floats:
        """`[action, combo]`: the current or the average strategy, as the step's mode says."""
        combos = self._combos(address)
        if len(address.node.actions) == 1:
            return _by_combo(np.ones((1, len(combos))), combos)
        return _by_combo(self._read(address, np.array([address.board]), step)[0], combos)

    def regrets(self, address: Address) -> Floats:
        """`[action, combo]`, in the units of the kernels' values."""
        street, player, count = (
            self._passes.streets[address.depth],
            address.node.at.player,
            len(address.node.actions),
        )
        hands = (int(street.boards.hands[address.board, player]) + 7) & -8
        start = street.tables.start[address.board, player] + hands * _slot(address)
        stored = _as_floats(street.tables.regret)[start : start + hands * count]
        return _by_combo(stored.reshape(count, hands), self._combos(address)[:hands])

    def lay(self, player: Player, policy: Policy | None, step: Step) -> None:
        """Replaces the policy laid over the player's choices. The spot's own locks stay on top."""
        for depth, laid in enumerate(self._laid):
            laid[player] = []
            self._gather(depth)
            if policy is not None:
                laid[player] = list(self._ask(depth, player, policy, step))
                self._gather(depth)

    def _ask(
        self, depth: int, player: Player, policy: Policy, step: Step
    ) -> Iterator[tuple[int, Array, Array]]:
        cards, combos = self._plan.streets[depth].runouts.cards, self._passes.combos[depth][:, player]
        boards, dtype = np.arange(len(cards)), _as_floats(self._passes.streets[depth].tables.fixed).dtype
        for root in self._passes.roots[depth]:
            for node in root.subtree.choices:
                if node.at.player is player:
                    self._passes.check_cancelled()
                    solved = self._read(Address(depth, 0, root, node), boards, step)
                    line = root.line + node.line
                    fixed = policy(
                        Choice(
                            at=node.at,
                            line=line,
                            actions=node.actions,
                            boards=cards,
                            combos=combos,
                            strategy=solved,
                        )
                    )
                    if fixed is not None:
                        fixed = np.where(combos[:, None] >= 0, np.broadcast_to(fixed, solved.shape), FREE)
                        yield root.first_choice + node.number, boards, fixed.astype(dtype)

    def _locked(self, depth: int) -> Iterator[tuple[int, Array, Array]]:
        for lock in self._plan.spot.locks:
            address = self.find(lock.line)
            if address is not None and address.depth == depth and address.node.number >= 0:
                combos = self._combos(address)
                fixed = np.where(combos >= 0, lock_table(lock, address.node.actions)[:, combos], FREE)
                yield address.root.first_choice + address.node.number, np.array([address.board]), fixed[None]

    def _gather(self, depth: int) -> None:
        """Puts all that is fixed on one street into its tables."""
        street, size = self._passes.streets[depth], self._plan.streets[depth]
        pieces = [*self._laid[depth][0], *self._laid[depth][1], *self._locked(depth)]
        fixed = np.empty(sum(table.size for _, _, table in pieces), street.tables.fixed.dtype)
        fixed_at = np.full((len(size.hands), size.choices) if pieces else (0, 0), -1, np.int64)
        start = 0
        for number, boards, table in pieces:
            _as_floats(fixed)[start : start + table.size] = table.ravel()
            fixed_at[boards, number] = start + table[0].size * np.arange(len(boards))
            start += table.size
        tables = replace(street.tables, choices=fixed_at.shape[1], fixed_at=fixed_at, fixed=fixed)
        self._passes.set_tables(depth, tables)

    def _combos(self, address: Address) -> Array:
        return self._passes.combos[address.depth][address.board, address.node.at.player]

    def _read(self, address: Address, boards: Array, step: Step) -> NDArray[np.float32]:
        street, node = self._passes.streets[address.depth], address.node
        out = np.zeros((len(boards), len(node.actions), street.boards.stride), np.float32)
        choice = _slot(address), address.root.first_choice + node.number, len(node.actions)
        step = step._replace(me=int(node.at.player))
        read_strategies(street, boards, choice, step, out.reshape(-1))
        return out


def lock_table(lock: Lock, actions: Actions) -> Floats:
    """`[action, combo]`: the locked probabilities, and FREE elsewhere."""
    table = np.full((len(actions), COMBO_COUNT), FREE)
    for action, hands in lock.strategy:
        table[actions.index(action)] = np.where(lock.names(action), hands.weights, FREE)
    return table


def _slot(address: Address) -> int:
    return address.root.first_slots[address.node.at.player] + address.node.slot


def _actions(line: Line) -> Actions:
    return tuple(step for step in line if isinstance(step, Action))


def _as_floats(table: Array) -> Array:
    return table.view(np.float16) if table.dtype == np.uint16 else table


def _by_combo(values: Array, combos: Array) -> Floats:
    spread = np.zeros((len(values), COMBO_COUNT + 1))  # the spare place takes the hands numbered -1
    spread[:, combos] = values
    return spread[:, :-1]
