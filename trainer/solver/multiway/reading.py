"""Reads one street of a solved game: the strategies, and each hand's action EVs and equity."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from trainer.poker.actions import FOLD, Action, Line, map_line
from trainer.poker.cards import Floats, blocked_by, inverse_map, map_card
from trainer.poker.multiway.dealing import unblocked_deals
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.boards import rank
from trainer.solver.multiway.equity import showdown_shares
from trainer.solver.multiway.game import BoardTables, ThreeWayGame
from trainer.solver.multiway.records import FIRST_CHILD, REACH_ROWS, SLOT, Numbers, Regrets
from trainer.solver.multiway.showdowns import LEAST_DEALS
from trainer.solver.multiway.solution import EXACT, MultiwayReport, MultiwaySolution, SolvedChoice

SOFTNESS = 1e-3
LEAST_SOFT_DEALS = 1e-6


class _Place(NamedTuple):
    """A decision, and where it lies in the game. A forced check has the node that it leads to."""

    situation: MultiwaySituation
    node: int
    strategy: Floats
    reach: Floats


def street_solution(game: ThreeWayGame, report: MultiwayReport, line: Line) -> MultiwaySolution:
    """The street that `line` opens: the game's first, or a later one of a tree that was solved whole."""
    later = [step for step in line[len(game.start.line) :] if not isinstance(step, Action)]
    dealt = game.first_board.later
    suits = next(
        each for each in game.symmetries if not later or not dealt or map_card(later[0], each) in dealt
    )
    if not later or suits == game.symmetries[0]:
        return _Reader(game).read(report, line)
    solution = _Reader(game).read(report, map_line(line, suits)).with_suits(inverse_map(suits))
    return replace(solution, start=MultiwaySituation.after(game.start.spot, line))


class _Reader:
    def __init__(self, game: ThreeWayGame) -> None:
        self._game, self._hands = game, game.hands
        self._board: BoardTables = game.first_board
        self._depth, self._root = 0, 0

    def read(self, report: MultiwayReport, line: Line) -> MultiwaySolution:
        game = self._game
        start, node, reach, earlier = game.start, 0, game.reach, game.reach
        for step in line[len(start.line) :]:
            if isinstance(step, Action):
                index = start.actions.index(step)
                node, reach = self._child(_Place(start, node, self._strategy(start, node), reach), index)
            else:
                node, reach = self._deal(step, node), reach * ~blocked_by([step])
            start = start.play(step)
            earlier = np.where(reach.any(axis=1, keepdims=True), reach, earlier * ~blocked_by(start.board))
        places = list(self._places(start, node, reach))
        nodes = self._values(places, np.where(earlier.any(axis=1, keepdims=True), earlier, game.reach))
        return MultiwaySolution(start=start, start_reach=reach, dealt=(0, 1, 2), nodes=nodes, report=report)

    def _deal(self, card: int, node: int) -> int:
        self._depth += 1
        self._board, forest = self._board.later[card][1], self._game.forests[self._depth]
        self._root = forest.sources.tolist().index(node)
        return int(forest.roots[self._root])

    def _places(self, situation: MultiwaySituation, node: int, reach: Floats) -> Iterator[_Place]:
        if actions := situation.actions:
            place = _Place(situation, node, self._strategy(situation, node), reach)
            yield place
            for index, action in enumerate(actions):
                yield from self._places(situation.play(action), *self._child(place, index))

    def _child(self, place: _Place, index: int) -> tuple[int, Floats]:
        if len(place.strategy) == 1:
            return place.node, place.reach
        reach = place.reach.copy()
        reach[place.situation.player] *= place.strategy[index]
        return int(self._game.forests[self._depth].nodes[place.node, FIRST_CHILD]) + index, reach

    def _slots(self, table: Numbers, node: int, count: int) -> Numbers:
        slot = self._game.forests[self._depth].nodes[node, SLOT]
        return table.reshape(-1, self._hands.width)[slot : slot + count]

    def _strategy(self, situation: MultiwaySituation, node: int) -> Floats:
        """The average as the kernels play it, rounded."""
        count, start = len(situation.actions), self._game.reach[situation.player]
        held = (start > 0) & ~blocked_by(situation.board)
        if count == 1:
            return held[None].astype(np.float64)
        regret, average = (
            self._hands.by_combo(self._slots(table, node, count)) for table in self._board.tables
        )
        faint = self._game.reading(0).faint * start / start.max()
        steps = EXACT.strategy_steps(_shares(average + faint * _shares(np.maximum(regret, 0))))
        return steps * held / EXACT.strategy

    def _values(self, places: list[_Place], start: Floats) -> dict[Line, SolvedChoice]:
        """Hands that meet no opponents get a second pass, where a trace of each hand takes each action."""
        held = (self._game.reach > 0) & ~blocked_by(places[0].situation.board)
        solved = [
            SolvedChoice(place.strategy, np.zeros_like(place.strategy), np.zeros(held.shape))
            for place in places
        ]
        missing = np.array(
            [held & np.isin(range(3), place.situation.betting.left)[:, None] for place in places]
        )
        start = start * held / start.max(axis=1, keepdims=True)
        for softness, least in ((0.0, LEAST_DEALS), (SOFTNESS, LEAST_SOFT_DEALS)):
            strategies = self._table(places, softness)
            for me in range(3):
                if missing[:, me].any():
                    reach = start + softness * self._game.reach * held * (self._depth > 0)
                    self._fill(places, solved, missing[:, me], me, reach, strategies, least)
        return {place.situation.line: each for place, each in zip(places, solved, strict=True)}

    def _table(self, places: list[_Place], softness: float) -> Regrets:
        table = np.zeros_like(self._board.tables.regret)
        for place in places:
            if len(place.strategy) > 1:
                own = place.reach[place.situation.player]
                often = place.strategy @ own / own.sum() if own.any() else np.zeros(len(place.strategy))
                soft = place.strategy + softness * np.where(often > 0, often, 1)[:, None]
                self._slots(table, place.node, len(soft))[:] = self._hands.rows(soft)
        return Regrets(table, table)

    def _fill(
        self, places: list[_Place], solved: list[SolvedChoice], missing: Numbers, me: int, start: Floats,
        strategies: Regrets, least: float,
    ) -> None:  # fmt: skip
        hands, forest, board = self._hands, self._game.forests[self._depth], self._board
        rows, values = self._game.values_below(board, self._root, start, strategies, me)
        wanted = [
            index for index, place in enumerate(places) if missing[index].any() and rows.weight[place.node]
        ]
        left = {places[index].node: places[index].situation.betting.left for index in wanted}
        runouts = board.runouts or rank(hands.strengths(board.cards))
        won = showdown_shares(board.cards, runouts, self._game.showdowns, forest.nodes, rows, left, me)
        reach = rows.reach.reshape(-1, hands.width)
        for index in wanted:
            (situation, node, strategy, _), into = places[index], solved[index]
            others = hands.by_combo(reach[np.delete(forest.nodes[node, REACH_ROWS:], me)])
            deals = unblocked_deals(list(others))
            pairs = self._game.showdowns.finest[me] * others.sum(axis=1).prod()
            known = missing[index] & (deals > least * pairs)
            missing[index] &= ~known
            equity = (hands.by_combo(won[node])[known] / deals[known]).clip(0, 1)
            into.equity[me, known] = np.round(EXACT.equity * equity) / EXACT.equity
            grain = EXACT.ev_unit(situation.pot)
            for row, action in enumerate(situation.actions if situation.player == me else ()):
                if action != FOLD:
                    child = node if len(strategy) == 1 else forest.nodes[node, FIRST_CHILD] + row
                    cost = forest.cost[child] if child != node else 0
                    ev = hands.by_combo(values[child])[known] / deals[known] - cost
                    into.action_ev[row, known] = np.round(ev / grain) * grain


def _shares(weights: Floats) -> Floats:
    weights = weights + (weights.sum(axis=0) <= 1e-30)
    return weights / weights.sum(axis=0)
