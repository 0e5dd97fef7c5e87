"""Solves the shipped library again for today's charts, a scenario at a time."""

from collections.abc import Mapping
from pathlib import Path

from trainer.analysis.flop_sets import chosen_flops
from trainer.engine.flop_survey import flop_advantages
from trainer.engine.packing import Solver, fill
from trainer.poker.watch import Watch
from trainer.store.files import write_atomically
from trainer.store.flop_maps import FlopMaps, file_name
from trainer.store.library import LIBRARY_ACCURACY, Library
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.store.packs import SUFFIX
from trainer.strategies.preflop.scenarios import SOLVED_LIST, Scenario, format_solved, read_solved
from trainer.strategies.preflop.three_way import THREE_WAY_ACCURACY, THREE_WAY_FOLDER, ThreeWayScenario


def rebuild(
    counts: Mapping[Scenario, int], work: Library, resources: Path, solver: Solver, watch: Watch
) -> None:
    """Each takes the place of the one with its id once it is whole, so the library works at every stage.

    Solved flops wait in `work`, and those that are shipped already are not solved again.
    """
    listing, maps = resources / SOLVED_LIST, resources / "flop-maps"
    for scenario, count in counts.items():
        shipped = Library(listing.parent, shipped=None)
        work.add(scenario, shipped.read(scenario, shipped.solved(scenario)))
        fill(work, {scenario: count}, LIBRARY_ACCURACY, solver, watch)
        list(flop_advantages(scenario, FlopMaps(maps, maps), watch))
        work.export(scenario, listing.with_name(scenario.id + SUFFIX), chosen_flops(count))
        by_id = {one.id: (one, flops) for one, flops in read_solved(listing).items()} | {
            scenario.id: (scenario, count)
        }
        write_atomically(listing, format_solved(dict(by_id.values())).encode())
        for path in maps.glob("*.json"):
            if path.name not in (file_name(one) for one, _ in by_id.values()):
                path.unlink()


def rebuild_three_way(
    scenario: ThreeWayScenario,
    count: int,
    work: ThreeWayLibrary,
    resources: Path,
    solver: Solver,
    watch: Watch,
) -> None:
    shipped = ThreeWayLibrary(resources / THREE_WAY_FOLDER.name, shipped=None)
    work.add(scenario, shipped.read(scenario, shipped.solved(scenario)))
    fill(work, {scenario: count}, THREE_WAY_ACCURACY, solver, watch)
    work.export(scenario, shipped.folder / (scenario.id + SUFFIX), chosen_flops(count))
