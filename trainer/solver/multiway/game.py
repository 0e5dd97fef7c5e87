"""A three-player game in the middle of being solved: Discounted CFR, one player at a time."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from trainer.poker.cards import SUIT_MAPS, Board, Card, Floats, combo_map
from trainer.poker.multiway.dealing import joint_weight, unblocked_deals
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.boards import HandsInPlay, aligned_zeros, rank, runout_chance
from trainer.solver.multiway.classes import turn_classes
from trainer.solver.multiway.kernels.buckets import BATCH, add_river_betting
from trainer.solver.multiway.kernels.check_downs import add_equities
from trainer.solver.multiway.kernels.choices import ascend_street, descend_street, enter_street
from trainer.solver.multiway.kernels.estimates import add_estimates
from trainer.solver.multiway.memory import alike_suits, next_cards, refuse_if_too_large, tree_memory
from trainer.solver.multiway.records import (
    ANY_CARDS,
    BEAT_NEXT,
    BUCKET_ROW,
    FOLLOW,
    LEARN,
    RESPOND,
    TOGETHER,
    Classes,
    Lanes,
    Numbers,
    Rankings,
    Regrets,
    Rows,
    Visit,
)
from trainer.solver.multiway.showdowns import Showdowns
from trainer.solver.multiway.terms import Terms, empty_rows, terms_of
from trainer.solver.multiway.tree import BettingTree
from trainer.solver.sizing import default_threads

ALPHA, GAMMA, FORGETTING = 1.5, 3, 30  # of Discounted CFR: see `step`
LIGHT = 0.006  # of the first pot: later lines that weigh less are visited by lot
# Up to an iteration, a flop trains on estimates of its turns, in which one river in so many is exact.
RIVER_STRIDES = ((50, 48), (200, 24), (400, 8), (math.inf, 0))
WIDE_ENOUGH = 4000  # pairs of hands, in the two narrowest ranges: with fewer, the estimates are poor


class BucketedRivers(NamedTuple):
    """What a turn has in place of 48 boards."""

    runouts: Rankings
    equities: Numbers
    classes: Classes
    tables: Regrets


@dataclass(slots=True, eq=False)
class BoardTables:
    """One board's share of the game."""

    cards: Board
    number: int
    live: Numbers
    unranked: Rankings
    tables: Regrets
    later: dict[Card, tuple[int, "BoardTables"]] = field(default_factory=dict)  # with how many it stands for
    runouts: Rankings | None = None  # on the last street that is played hand by hand
    rivers: BucketedRivers | None = None


@dataclass(slots=True, eq=False)
class Room:
    """One thread's."""

    rows: dict[int, Rows]  # by depth
    lanes: Lanes
    staged: Numbers


class ThreeWayGame:
    """From the start of a street, with `reach` as [player, combo]. Close it, or use a `with` block."""

    def __init__(self, start: MultiwaySituation, reach: Floats, threads: int | None = None) -> None:
        self.start, self.reach, self.tree = start, reach, BettingTree(start)
        self.memory_bytes = tree_memory(self.tree, start.board, reach, threads)
        refuse_if_too_large(start, self.memory_bytes)
        self.iterations, self._total_weight = 0, 0.0
        self.hands, self.forests = HandsInPlay(reach > 0), self.tree.forests()
        self.showdowns = Showdowns(self.hands, reach)
        self.symmetries = alike_suits(start.board, reach)
        self._scaled = reach / reach.max(axis=1, keepdims=True)
        spread = np.sort(reach.sum(axis=1) ** 2 / (reach**2).sum(axis=1))  # in combos of equal weight
        self._wide, self._stride = bool(spread[0] * spread[1] >= WIDE_ENOUGH), 0
        self._first = self.hands.rows(self._scaled).ravel()
        self._terms = [
            [
                terms_of(forest.nodes, forest.pay[:, me], me, runout_chance((0,) * (start.street + depth)))
                for me in range(3)
            ]
            for depth, forest in enumerate(self.forests[: self.tree.exact_streets])
        ]
        self._mirrors = np.searchsorted(
            self.hands.combos, [combo_map(each)[self.hands.combos] for each in self.symmetries]
        )
        self._stand_in, self._even = self._removal_stand_in(), np.ones(3 * BUCKET_ROW, np.float32)
        own = [np.flatnonzero(held).astype(np.uint16) for held in self.hands.list.held]
        self._own = [np.resize(each, -(-len(each) // TOGETHER) * TOGETHER) for each in own]
        self.first_board = self._board(start.board, 0)
        self.room = self._room(range(1))
        workers = max(min(threads or default_threads(), len(self.first_board.later)), 1)
        self._pool = ThreadPoolExecutor(workers, "three-way")
        self._rooms: SimpleQueue[Room] = SimpleQueue()
        for _ in range(workers):
            self._rooms.put(self._room(range(1, len(self.forests))))

    def __enter__(self) -> "ThreeWayGame":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._pool.shutdown()

    def step(self) -> None:
        done = self.iterations
        self.iterations += 1
        self._stride = self._wide * next(stride for until, stride in RIVER_STRIDES if done < until)
        weight = float(self.iterations) ** GAMMA
        self._total_weight += weight
        positive, negative = done**ALPHA / (done**ALPHA + 1), done / (done + FORGETTING)
        for me in range(3):
            seed = 3 * done + me
            self._from_start(Visit(me, True, False, positive, negative, weight, 0.0, 0.0, seed, 0))

    def measure(self) -> tuple[Floats, Floats]:
        """Each player's EV under the average strategies, and what a best response adds to it, in chips."""
        worth = np.empty((3, 2))
        for me in range(3):
            values = self._from_start(self.reading(me))[:, 0]
            worth[me] = self.hands.by_combo(values) @ self._scaled[me] / joint_weight(list(self._scaled))
        return worth[:, 0], np.maximum(worth[:, 1] - worth[:, 0], 0)

    def reading(self, me: int) -> Visit:
        """A visit that changes nothing and skips nothing."""
        faint = self._total_weight * min(2 / self.iterations**2, 1e-3) if self.iterations else 1e-9
        return Visit(me, False, True, 0.0, 0.0, 0.0, faint, 0.0, 0, 0)

    def values_below(
        self, board: BoardTables, root: int, reach: Floats, strategies: Regrets, me: int
    ) -> tuple[Rows, Numbers]:
        """Walks one root's street with these strategies. Gives its rows, and [node, hand] at my best."""
        depth = len(board.cards) - len(self.start.board)
        room = self._room(range(depth, len(self.forests))) if depth else self.room
        self._plant(room.rows[depth], self.forests[depth].roots[root], self.hands.rows(reach))
        values = self._walk(board, room, self.reading(me), strategies)
        return room.rows[depth], values[1]

    def _from_start(self, visit: Visit) -> Numbers:
        self._plant(self.room.rows[0], 0, self._first.reshape(3, -1))
        return self._walk(self.first_board, self.room, visit)

    def _plant(self, rows: Rows, root: int, reach: Numbers) -> None:
        rows.reach.reshape(-1, self.hands.width)[root : root + 3] = reach
        rows.mass[root : root + 3], rows.weight[root] = reach.sum(axis=1), 1

    def _walk(self, board: BoardTables, room: Room, visit: Visit, given: Regrets | None = None) -> Numbers:
        """One street on one board, and all below it. Gives [plane, node, hand]."""
        depth = len(board.cards) - len(self.start.board)
        forest, rows, hands = self.forests[depth], room.rows[depth], self.hands
        tables, own = (board.tables, visit) if given is None else (given, visit._replace(averaged=False))
        descend_street(forest, rows, tables, self._first, own)
        for kind, terms in self._terms[depth][visit.me].items():
            self._add_ends(board, room, rows, visit, kind, terms)
        values = rows.value.reshape(2, -1, hands.width)[: 1 if visit.learning else 2]
        values[1:] = values[:1]
        if board.rivers is not None:
            _, _, classes, rivers = board.rivers
            add_river_betting(
                forest, rows, self.forests[depth + 1], room.rows[depth + 1], rivers, classes, self._stand_in,
                self._even, room.staged, room.lanes, visit,
            )  # fmt: skip
        elif board.later:
            values[:, self.forests[depth + 1].sources] += self._next_street(board, room, visit)
        if not depth and len(self._mirrors) > 1:  # mirrored hands get the very same numbers
            means = values[:, :, self._mirrors].mean(axis=2)
            values[:, :, : means.shape[-1]] = means[:, :, self._mirrors.min(axis=0)]
        for plane, how in enumerate((LEARN,) if visit.learning else (FOLLOW, RESPOND)):
            ascend_street(forest, rows, tables, self._first, own, how, plane * values[0].size)
        return values

    def _add_ends(
        self, board: BoardTables, room: Room, rows: Rows, visit: Visit, kind: int, terms: Terms
    ) -> None:
        me, hands, rivers, lanes = visit.me, self.hands.list, board.rivers, room.lanes
        rivers = None if self.showdowns.banded else rivers
        if rivers is not None and kind == BEAT_NEXT:  # these kernels give the mean over the rivers
            terms = terms._replace(chips=terms.chips / np.float32(runout_chance(board.cards)))
        if rivers is not None and visit.learning and self._stride:
            sample = (11 * self.iterations + 5 * visit.board + 7 * me) % self._stride, self._stride
            add_estimates(*terms, kind, me, rivers.classes, rivers.runouts, sample, hands, rows, lanes)
        elif rivers is not None and kind == BEAT_NEXT:
            add_equities(*terms, self._own[me], rivers.equities, hands, rows, lanes)
        else:
            boards = board.unranked if kind == ANY_CARDS or board.runouts is None else board.runouts
            self.showdowns.add(terms, kind, me, boards, rows, lanes)

    def _next_street(self, board: BoardTables, room: Room, visit: Visit) -> Numbers:
        """[plane, root, hand], over every card. Threads share the first deal, and add in order."""
        depth = len(board.cards) - len(self.start.board) + 1
        forest, arriving = self.forests[depth], room.rows[depth - 1]
        if visit.learning and depth == 1:
            masses = np.delete(arriving.mass[:3], visit.me)
            visit = visit._replace(
                light=LIGHT * min(1, 100 / self.iterations) ** 2 * float(masses[0]) * float(masses[1])
            )

        def deal(later: tuple[int, BoardTables], own: Room) -> Numbers:
            copies, tables = later
            there, rows, roots = visit._replace(board=tables.number), own.rows[depth], forest.roots[:-1]
            enter_street(forest, self.forests[depth - 1], arriving, tables.live, rows, there)
            share = (rows.weight[roots, None] > 0) * np.float32(copies / (46 - len(board.cards)))
            return self._walk(tables, own, there)[:, roots] * share

        def deal_in_pool(later: tuple[int, BoardTables]) -> Numbers:
            own = self._rooms.get()
            try:
                return deal(later, own)
            finally:
                self._rooms.put(own)

        cards = board.later.values()
        parts = self._pool.map(deal_in_pool, cards) if depth == 1 else (deal(later, room) for later in cards)
        total = next(parts)
        for part in parts:
            total += part
        return total

    def _board(self, cards: Board, number: int) -> BoardTables:
        depth, hands = len(cards) - len(self.start.board), self.hands
        tables = _empty_tables(self.tree.sizes[depth].slots * hands.width)
        board = BoardTables(cards, number, hands.live(cards), hands.unranked(cards), tables)
        if depth + 1 < self.tree.exact_streets:
            dealt = next_cards(cards, SUIT_MAPS[:1] if depth else self.symmetries)
            for index, (card, copies) in enumerate(dealt.items()):
                board.later[card] = copies, self._board((*cards, card), 52 * number + index)
            return board
        strengths = hands.strengths(cards)
        board.runouts = rank(strengths)
        if self.tree.bucketed:
            pooled = hands.rows((self.reach / self.reach.sum(axis=1, keepdims=True)).sum(axis=0))
            rivers = _empty_tables(self.tree.sizes[-1].slots * BUCKET_ROW)
            equities = hands.equities(strengths)
            classes = turn_classes(hands, cards, strengths, equities, pooled)
            board.rivers = BucketedRivers(board.runouts, equities, classes, rivers)
        return board

    def _room(self, depths: range) -> Room:
        rows = {
            depth: empty_rows(len(self.forests[depth].nodes), self.hands.width)
            if depth < self.tree.exact_streets
            else empty_rows(int(np.diff(self.forests[depth].roots).max()), BUCKET_ROW)
            for depth in depths
        }
        return Room(rows, self.hands.lanes(), aligned_zeros(2 * BATCH * self.tree.bucketed))

    def _removal_stand_in(self) -> Numbers:
        """[player, hand]: in buckets, a deal's weight is the product of one such number for each hand.

        It is how often the hand can be dealt beside the other two starting ranges.
        """
        shares = self.reach / self.reach.sum(axis=1, keepdims=True)
        beside = np.array([unblocked_deals(list(np.delete(shares, me, axis=0))) for me in range(3)])
        return self.hands.rows((shares > 0) * beside / joint_weight(list(shares)) ** (2 / 3))


def _empty_tables(count: int) -> Regrets:
    return Regrets(aligned_zeros(count), aligned_zeros(count))
