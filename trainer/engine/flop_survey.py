"""Gathers the map of a scenario's flops: two advantages for each, and the betting on the solved ones."""

import contextlib
import random
from collections.abc import Iterator

import numpy as np

from trainer.analysis.advantage.matchup import narrow_matchup
from trainer.analysis.advantage.patterns import Advantage, advantage
from trainer.poker.actions import Player
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.flops import FLOP_COUNT, all_flops
from trainer.solver.watch import Progress, Watch
from trainer.store.flop_maps import FlopMaps
from trainer.store.library import Library
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.explore.flop_map import FlopPoint, MappedFlop, bettor_of, solved_flop


def solved_flops(library: Library, scenario: Scenario, watch: Watch) -> Iterator[MappedFlop]:
    """Compiles nothing. A damaged entry is passed over."""
    flops = library.flops(scenario.id)
    for done, (board, weight) in enumerate(flops):
        watch.report(Progress(text="Reading the solved flops", fraction=done / len(flops)))
        with contextlib.suppress(InputError):
            yield solved_flop(library.solution(scenario.id, board), weight, bettor_of(scenario.raiser))


def flop_advantages(scenario: Scenario, maps: FlopMaps, watch: Watch) -> Iterator[tuple[Board, Advantage]]:
    """OOP's, on every flop. New ones come in a scattered order, so that a map soon shows its shape."""
    boards = [flop.board for flop in all_flops()]
    if kept := maps.load(scenario):
        yield from zip(boards, kept, strict=True)
        return
    reach, found = np.array([scenario.oop.weights, scenario.ip.weights]), {}
    for done, board in enumerate(random.Random(0).sample(boards, FLOP_COUNT)):
        watch.report(
            Progress(text=f"Dealing out flop {done + 1:,} of {FLOP_COUNT:,}", fraction=done / FLOP_COUNT)
        )
        found[board] = advantage(narrow_matchup(board, reach), Player.OOP)
        yield board, found[board]
    with contextlib.suppress(OSError):  # the map is only computed again
        maps.save(scenario, [found[board] for board in boards])


def survey(library: Library, scenario: Scenario, maps: FlopMaps, watch: Watch) -> Iterator[FlopPoint]:
    """Each flop once, the solved ones first."""
    weights, solved = dict(all_flops()), set()
    for flop in solved_flops(library, scenario, watch):
        solved.add(flop.board)
        yield FlopPoint(flop.board, weights[flop.board], flop.start, flop)
    for board, edge in flop_advantages(scenario, maps, watch):
        if board not in solved:
            yield FlopPoint(board, weights[board], edge.seen_by(bettor_of(scenario.raiser)))
