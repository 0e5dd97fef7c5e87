"""`bluffcatcher library`: lists the solved flops, adds a pack to them, or rebuilds the shipped ones."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from trainer.cli.command import Output, TerminalWatch, add_threads, warn
from trainer.cli.pack import flop_count
from trainer.engine.charted_calls import check_calls
from trainer.engine.packing import here
from trainer.engine.rebuilding import rebuild
from trainer.paths import RESOURCES, data_home
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.store.library import Library
from trainer.strategies.preflop.scenarios import (
    EARLIER_RANGES,
    Scenario,
    has_earlier_ranges,
    shipped_scenarios,
    wanted_scenarios,
)
from trainer.wording.preflop import scenario_story


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--scenario", action="append", metavar="ID", help="only this scenario; may be repeated"
    )
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--add", type=Path, metavar="PACK", help="first add a pack to your library")
    change.add_argument("--rebuild", action="store_true", help="first solve the shipped library again")
    change.add_argument("--calls", action="store_true", help="price the charts' calls by the solved flops")
    options = parser.add_argument_group("with --rebuild")
    options.add_argument(
        "--flops", type=flop_count, metavar="N", help="so many of each, in place of their own"
    )
    options.add_argument("--work", type=Path, metavar="DIR", help="keep the solved flops here as well")
    add_threads(options)  # type: ignore[arg-type]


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
    if arguments.calls:
        return _calls(library, scenarios)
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
    lines += [f"  {EARLIER_RANGES}"] * has_earlier_ranges(scenario)
    for board, weight in library.flops(scenario.id) if flops else ():
        lines.append(f"  {cards_text(board)}  weight {weight:6.2%}  exploitability {solved[board]:.2f}%")
    return lines


def _rebuild(arguments: argparse.Namespace) -> None:
    wanted = {scenario.id: scenario for scenario in wanted_scenarios()}
    for name in arguments.scenario or ():
        if name not in wanted:
            raise InputError(f"only the shipped scenarios can be rebuilt: {', '.join(wanted)}")
    counts = {
        wanted[name]: arguments.flops or wanted_scenarios()[wanted[name]]
        for name in arguments.scenario or wanted
    }
    work = Library(arguments.work or data_home() / "rebuild", shipped=None)
    with TerminalWatch() as watch:
        rebuild(counts, work, RESOURCES, here(arguments.threads), watch)
    for scenario in [] if arguments.work else counts:
        work.remove(scenario)
    shipped_scenarios.cache_clear()


def _calls(library: Library, scenarios: Sequence[Scenario]) -> Output:
    checks = list(filter(None, (check_calls(library, scenario) for scenario in scenarios)))
    lines = [
        f"{one.scenario}: calls make {money_text(round(one.worth, 2))} each, give or take "
        f"{money_text(round(one.margin, 2))}, for the {one.covered:.0%} of its calls that are solved. "
        f"Losing beyond their error: {', '.join(one.losing) or 'none'}."
        for one in checks
    ]
    return Output(
        {"calls": [one._asdict() for one in checks]}, "\n".join(lines) or "No scenario has a charted call."
    )
