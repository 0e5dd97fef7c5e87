"""`bluffcatcher library`: lists the solved flops, adds a pack to them, or rebuilds the shipped ones."""

import argparse
from pathlib import Path

from trainer.analysis.flop_sets import chosen_flops
from trainer.cli.command import Output, TerminalWatch, add_threads, warn
from trainer.engine.packing import fill, here
from trainer.paths import data_home
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.store.library import LIBRARY_ACCURACY, SHIPPED, Library
from trainer.store.packs import SUFFIX
from trainer.strategies.preflop.scenarios import Scenario, shipped_flop_count, shipped_scenarios
from trainer.wording.preflop import scenario_story


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--scenario", action="append", metavar="ID", help="only this scenario; may be repeated"
    )
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--add", type=Path, metavar="PACK", help="first add a pack to your library")
    change.add_argument("--rebuild", action="store_true", help="first solve the shipped library again")
    rebuild = parser.add_argument_group("with --rebuild")
    rebuild.add_argument("--work", type=Path, metavar="DIR", help="keep the solved flops here as well")
    add_threads(rebuild)  # type: ignore[arg-type]


def run(arguments: argparse.Namespace) -> Output:
    if arguments.rebuild:
        _rebuild(arguments)
    library, data, lines = Library(), {}, []
    if arguments.add:
        with TerminalWatch() as watch:
            scenario, data["added"] = library.add_pack(arguments.add, watch)
        lines += [f"Flops added to {scenario.id}: {data['added']:,}", ""]
    for problem in library.problems:
        warn(problem)
    scenarios = list(map(library.scenario, arguments.scenario)) if arguments.scenario else library.scenarios
    entries = [
        {"scenario": scenario.id, "board": cards_text(board), "exploitability": exploitability}
        for scenario in scenarios
        for board, exploitability in library.solved(scenario).items()
    ]
    for scenario in scenarios:
        lines += _describe(library, scenario, flops=bool(arguments.scenario))
    return Output({"entries": entries, **data}, "\n".join([*lines, f"{len(entries):,} solved flops in all"]))


def _describe(library: Library, scenario: Scenario, *, flops: bool) -> list[str]:
    solved = library.solved(scenario)
    accuracy = f", to {max(solved.values()):.2f}% of the pot or better" if solved else ""
    lines = [
        f"{scenario.id}: {len(solved):,} flops{accuracy}",
        f"  {scenario.game.name}. {scenario_story(scenario)}",
    ]
    for board, weight in library.flops(scenario.id) if flops else ():
        lines.append(f"  {cards_text(board)}  weight {weight:6.2%}  exploitability {solved[board]:.2f}%")
    return lines


def _rebuild(arguments: argparse.Namespace) -> None:
    work = Library(arguments.work or data_home() / "rebuild", shipped=None)
    scenarios = list(map(work.scenario, arguments.scenario or ())) or list(shipped_scenarios())
    if not set(scenarios) <= set(shipped_scenarios()):
        raise InputError("only the shipped scenarios can be rebuilt")
    counts = {scenario: shipped_flop_count(scenario) for scenario in scenarios}
    with TerminalWatch() as watch:
        fill(work, counts, LIBRARY_ACCURACY, here(arguments.threads), watch)
    for scenario, count in counts.items():
        work.export(scenario, SHIPPED / (scenario.id + SUFFIX), chosen_flops(count))
    for scenario in [] if arguments.work else scenarios:
        work.remove(scenario)
