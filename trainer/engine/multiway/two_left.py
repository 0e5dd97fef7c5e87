"""Hands a street with two players left to the heads-up solver, and puts its answer in their own terms."""

from dataclasses import replace

import numpy as np

from trainer.poker.actions import Action, Line, Player
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.ranges import Range
from trainer.poker.spot import Spot
from trainer.solver.multiway.solution import MultiwayReport, MultiwaySolution, SolvedChoice
from trainer.solver.solution import Solution


def spot_of_two(base: MultiwaySituation, reach: Floats) -> Spot:
    """From the start of a street. The cards of a player who has folded go back into the deck."""
    betting, (oop, ip) = base.betting, base.betting.left
    spot = base.spot.heads_up(base.board, base.pot, betting.effective, Range(reach[oop]), Range(reach[ip]))
    aggressor = Player(betting.left.index(betting.aggressor)) if betting.aggressor in betting.left else None
    return replace(spot, aggressor=aggressor)


def line_of_two(base: MultiwaySituation, line: Line) -> Line:
    """The line from `base` on, with each bet cut to the effective stack."""
    steps, situation = [], base
    for step in line[len(base.line) :]:
        steps.append(_cut(situation, step) if isinstance(step, Action) else step)
        situation = situation.play(step)
    return tuple(steps)


def from_two(base: MultiwaySituation, start: MultiwaySituation, solution: Solution) -> MultiwaySolution:
    """`solution` is of the street that `start` opens. Bets past the effective stack are all one all-in."""
    left, count = list(base.betting.left), len(base.spot.players)

    def seated(rows: Floats) -> Floats:
        everyone = np.zeros((count, COMBO_COUNT))
        everyone[left] = rows
        return everyone

    nodes = {}
    for situation in start.decisions():
        solved, cut = (
            solution.nodes[line_of_two(base, situation.line)],
            [_cut(situation, a) for a in situation.actions],
        )
        rows = [sorted(set(cut)).index(action) for action in cut]
        alike = np.array([cut.count(action) for action in cut])[:, None]
        nodes[situation.line] = SolvedChoice(
            solved.strategy[rows] / alike, solved.action_ev[rows], seated(solved.equity)
        )
    own = solution.report
    report = MultiwayReport(
        iterations=own.iterations,
        seconds=own.seconds,
        memory_bytes=own.memory_bytes,
        exploitability=own.exploitability,
        gains=(),
        ev=tuple(own.ev[left.index(player)] if player in left else 0.0 for player in range(count)),
        approximate=count > 2 or (base.spot.lookahead == "lean" and len(start.board) < 5),
    )
    reach = seated(solution.start_reach)
    return MultiwaySolution(start=start, start_reach=reach, dealt=tuple(left), nodes=nodes, report=report)


def _cut(situation: MultiwaySituation, action: Action) -> Action:
    return Action(action.move, min(action.amount, situation.betting.effective))
