"""The three-way flops that are ready to study: the shipped packs, and those that the user has added."""

import json
from contextlib import suppress
from pathlib import Path

from trainer.paths import data_home
from trainer.poker.cards import Board
from trainer.poker.errors import InputError
from trainer.poker.flops import flop_class
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.solver.multiway.solution import Grain, MultiwaySolution
from trainer.store.library import Shelves
from trainer.store.multiway.street_file import StreetAsked, dump_street, load_street, standard_suits
from trainer.store.packs import PackedFlop, PackKind, SolvedFlop, pack_format
from trainer.strategies.preflop.three_way import (
    THREE_WAY_FOLDER,
    ThreeWayScenario,
    shipped_three_way,
    three_way_scenario,
)

PACKED = Grain(strategy=128, equity=512, ev=1024)  # coarser than the cache's, and finer than the solves


def packed_start(scenario: ThreeWayScenario, board: Board) -> MultiwaySituation:
    """What is solved for this flop and all its twins."""
    return MultiwaySituation.after(standard_suits(scenario.spot(board))[0])


def packed_flop(solution: MultiwaySolution) -> SolvedFlop:
    key = StreetAsked(solution.start).key
    flop = PackedFlop(flop_class(solution.start.board), key, solution.report.exploitability)
    return SolvedFlop(flop, dump_street(solution, key, PACKED))


def unpacked(solved: SolvedFlop, scenario: ThreeWayScenario) -> MultiwaySolution:
    """In the standard suits. Refused unless it is whole, and just what its record says."""
    solution = load_street(solved.data, StreetAsked(packed_start(scenario, solved.flop.board)))
    if solution.report.exploitability != solved.flop.exploitability:
        raise InputError("the solution is not the one that is listed")
    return solution


THREE_WAY_PACKS = PackKind(
    "bluffcatcher-three-way-pack", three_way_scenario, lambda scenario: json.loads(scenario.source), unpacked
)


def is_three_way_pack(path: Path) -> bool:
    return pack_format(path) == THREE_WAY_PACKS.format


class ThreeWayLibrary(Shelves[ThreeWayScenario]):
    def __init__(self, folder: Path | None = None, shipped: Path | None = THREE_WAY_FOLDER) -> None:
        super().__init__(THREE_WAY_PACKS, folder or data_home() / "library" / "three-way", shipped)

    def scenario_of(self, spot: MultiwaySpot) -> ThreeWayScenario | None:
        return next((each for each in self.scenarios if each.fits(spot)), None)

    def find(self, asked: StreetAsked) -> MultiwaySolution | None:
        """None also for a damaged entry, so that it is solved again."""
        spot = asked.start.spot
        for scenario in (each for each in self.scenarios if len(spot.board) == 3 and each.fits(spot)):
            if flop_class(spot.board) in self.solved(scenario):
                with suppress(InputError):
                    (solved,) = self.read(scenario, [flop_class(spot.board)])
                    return load_street(solved.data, asked)
        return None

    def _shipped_scenarios(self) -> tuple[ThreeWayScenario, ...]:
        return shipped_three_way()
