"""`bluffcatcher library`: lists the solved flops, adds a pack to them, or rebuilds the shipped ones."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from trainer.cli.command import Output, TerminalWatch, add_threads, warn
from trainer.cli.pack import flop_count
from trainer.engine.charted_calls import check_calls
from trainer.engine.packing import here
from trainer.engine.rebuilding import rebuild, rebuild_three_way
from trainer.paths import RESOURCES, data_home
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.store.library import Library, Shelves
from trainer.store.multiway.library import ThreeWayLibrary, is_three_way_pack
from trainer.store.packs import S
from trainer.strategies.preflop.scenarios import (
    Scenario,
    shipped_scenarios,
    wanted_scenarios,
)
from trainer.strategies.preflop.three_way import THREE_WAY_FLOPS, shipped_three_way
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
    library, three_way, data, lines = Library(), ThreeWayLibrary(), {}, []
    if arguments.add:
        with TerminalWatch() as watch:
            shelves = three_way if is_three_way_pack(arguments.add) else library
            scenario, data["added"] = shelves.add_pack(arguments.add, watch)
        lines += [f"Flops added to {scenario.id}: {data['added']:,}", ""]
    for problem in (*library.problems, *three_way.problems):
        warn(problem)
    names, flops = arguments.scenario, bool(arguments.scenario)
    threes = [three_way.scenario(n) for n in names if three_way.holds(n)] if names else three_way.scenarios
    scenarios = [library.scenario(n) for n in names if not three_way.holds(n)] if names else library.scenarios
    if arguments.calls:
        return _calls(library, scenarios)
    shipped = {scenario.id for scenario in shipped_scenarios()}
    listed = [
        *(_listed(library, each, _story(each), flops) for each in scenarios if each.id in shipped),
        *(_listed(three_way, each, f"{each.game}. {each.title}.", flops) for each in threes),
        *(_listed(library, each, _story(each), flops) for each in scenarios if each.id not in shipped),
    ]
    entries = [entry for own, _ in listed for entry in own]
    lines += [line for _, own in listed for line in own]
    return Output({"entries": entries, **data}, "\n".join([*lines, f"{len(entries):,} solved flops in all"]))


def _story(scenario: Scenario) -> str:
    return f"{scenario.game.name}. {scenario_story(scenario)}"


def _listed(
    library: Shelves[S], scenario: S, story: str, flops: bool
) -> tuple[list[dict[str, object]], list[str]]:
    """A scenario's entries, and its lines."""
    solved = library.solved(scenario)
    accuracy = f", to {max(solved.values()):.2f}% of the pot or better" if solved else ""
    lines = [f"{scenario.id}: {len(solved):,} flops{accuracy}", f"  {story}"]
    for board, weight in library.flops(scenario.id) if flops else ():
        lines.append(f"  {cards_text(board)}  weight {weight:6.2%}  exploitability {solved[board]:.2f}%")
    players: dict[str, object] = {} if isinstance(scenario, Scenario) else {"players": 3}
    return [
        {"scenario": scenario.id, "board": cards_text(board), "exploitability": exploitability, **players}
        for board, exploitability in solved.items()
    ], lines


def _rebuild(arguments: argparse.Namespace) -> None:
    wanted = {scenario.id: scenario for scenario in wanted_scenarios()}
    threes = {scenario.id: scenario for scenario in shipped_three_way()}
    names, folder = arguments.scenario or [*wanted, *threes], arguments.work or data_home() / "rebuild"
    if not set(names) <= {*wanted, *threes}:
        raise InputError(f"only the shipped scenarios can be rebuilt: {', '.join([*wanted, *threes])}")
    counts = {
        wanted[name]: arguments.flops or wanted_scenarios()[wanted[name]] for name in names if name in wanted
    }
    work, three_way = Library(folder, shipped=None), ThreeWayLibrary(folder / "three-way", shipped=None)
    with TerminalWatch() as watch:
        rebuild(counts, work, RESOURCES, here(arguments.threads), watch)
        for three in (threes[name] for name in names if name in threes):
            count = arguments.flops or THREE_WAY_FLOPS
            rebuild_three_way(three, count, three_way, RESOURCES, here(arguments.threads), watch)
            if not arguments.work:
                three_way.remove(three)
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
