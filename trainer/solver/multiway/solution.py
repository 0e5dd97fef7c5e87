"""What a solve with named players leaves behind: one street's decisions. Reading them compiles nothing."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Line, line_text, map_line
from trainer.poker.cards import Floats, SuitMap, map_combos
from trainer.poker.errors import InputError
from trainer.poker.multiway.dealing import joint_weight, unblocked_deals
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.solution import RARE_LINE


class Grain(NamedTuple):
    """The steps that a probability, an equity and a pot are counted in. Each is a power of two."""

    strategy: int
    equity: int
    ev: int

    def ev_unit(self, pot: float) -> float:
        return 2.0 ** math.floor(math.log2(pot / self.ev))

    def strategy_steps(self, strategy: Floats) -> Floats:
        """Whole numbers, which for each hand sum to `self.strategy`."""
        steps = np.round(self.strategy * strategy)
        steps[steps.argmax(axis=0), np.arange(steps.shape[1])] += self.strategy - steps.sum(axis=0)
        return steps


EXACT = Grain(65_536, 65_536, 16_384)  # every solution is rounded to this, so a saved one equals a fresh one


def holding_chances(reach: Floats, dealt: tuple[int, ...], player: int) -> Floats:
    """The chance that the player holds each hand, with the cards of all those `dealt` out of the deck.

    Opponents who never get here block nothing; if the player never does, all is 0.
    """
    others = [reach[other] / reach[other].max() for other in dealt if other != player and reach[other].any()]
    joint = reach[player] * unblocked_deals(others) if others else reach[player]
    joint = joint if joint.any() else reach[player]
    return joint / joint.sum() if joint.any() else joint


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class MultiwayDecision:
    """Like `Decision`, with a row for each of the spot's players. Equity is the share of the main pot."""

    situation: MultiwaySituation
    actions: tuple[Action, ...]
    held: NDArray[np.bool_]  # [player]
    reach: Floats  # [player]
    equity: Floats  # [player]: 0 once folded
    strategy: Floats  # [action]
    action_ev: Floats  # [action]
    dealt: tuple[int, ...]  # whose cards the solve kept out of the deck
    chance: float
    exploitability: float  # of the solve that owns this street, in percent of its starting pot
    approximate: bool  # whether that solve's later streets were cut down or bucketed

    @property
    def player(self) -> int:
        return self.situation.player

    @property
    def reliable(self) -> bool:
        return self.chance >= RARE_LINE

    @property
    def frequency(self) -> Floats:
        return self.strategy @ self.share(self.player)

    def share(self, player: int) -> Floats:
        return holding_chances(self.reach, self.dealt, player)

    def range_equity(self, player: int) -> float:
        return float(self.share(player) @ self.equity[player])


@dataclass(frozen=True, slots=True, eq=False)
class SolvedChoice:
    """The part of a decision that cannot be derived from the spot and the decisions before it."""

    strategy: Floats
    action_ev: Floats
    equity: Floats


@dataclass(frozen=True, slots=True, kw_only=True)
class MultiwayReport:
    """How a solve went."""

    iterations: int
    seconds: float
    memory_bytes: int
    exploitability: float  # the mean of the gains
    gains: tuple[float, ...]  # by a best response, each alone, in percent of the pot; empty if heads-up
    ev: tuple[float, ...]  # at the root, under the solved strategies
    approximate: bool


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class MultiwaySolution:
    """One street. Lines run from the spot's root, and forced checks are decisions too."""

    start: MultiwaySituation
    start_reach: Floats  # [player]
    dealt: tuple[int, ...]
    nodes: Mapping[Line, SolvedChoice]
    report: MultiwayReport

    def reach_after(self, line: Line) -> Floats:
        """Everyone's reach after a line of this street, which may close it and deal cards."""
        reach, situation = self.start_reach.copy(), self.start
        for step in (step for step in line[len(situation.line) :] if isinstance(step, Action)):
            after = situation.play(step)
            reach[situation.player] *= self.nodes[situation.line].strategy[situation.actions.index(step)]
            situation = after
        return reach

    def chance_of(self, line: Line) -> float:
        """How often the players take the line, given its cards: from this street's start if it was solved
        afresh, and else from the spot's."""
        dealt, start = list(self.dealt), self.start
        before = self.start_reach if start.spot.lookahead == "lean" else start.spot.weights(start.board)
        possible = joint_weight(list(before[dealt]))
        return joint_weight(list(self.reach_after(line)[dealt])) / possible if possible else 0.0

    def at(self, line: Line = ()) -> MultiwayDecision:
        situation = MultiwaySituation.after(self.start.spot, line).acting()
        if line not in self.nodes:
            raise InputError(f"the line '{line_text(line)}' is not on this solution's street", "line")
        solved = self.nodes[line]
        return MultiwayDecision(
            situation=situation,
            actions=situation.actions,
            held=situation.spot.weights(situation.board) > 0,
            reach=self.reach_after(line),
            equity=solved.equity,
            strategy=solved.strategy,
            action_ev=solved.action_ev,
            dealt=self.dealt,
            chance=self.chance_of(line),
            exploitability=self.report.exploitability,
            approximate=self.report.approximate,
        )

    def with_suits(self, suit_map: SuitMap) -> "MultiwaySolution":
        start = MultiwaySituation.after(
            self.start.spot.with_suits(suit_map), map_line(self.start.line, suit_map)
        )
        nodes = {
            map_line(line, suit_map): SolvedChoice(
                *(map_combos(values, suit_map) for values in (node.strategy, node.action_ev, node.equity))
            )
            for line, node in self.nodes.items()
        }
        return replace(self, start=start, start_reach=map_combos(self.start_reach, suit_map), nodes=nodes)
