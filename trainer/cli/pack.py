"""`bluffcatcher pack`: solves a scenario over many flops, and writes them as one file to share."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from trainer.analysis.flop_sets import chosen_flops
from trainer.cli.command import Output, TerminalWatch, add_accuracy, add_threads, warn
from trainer.engine.cluster import on_cluster
from trainer.engine.packing import check_packable, fill, here, missing_flops
from trainer.formats.versions import NewerVersion
from trainer.poker.cards import Board, cards_text
from trainer.poker.errors import InputError
from trainer.poker.flops import FLOP_COUNT
from trainer.poker.seats import parse_seat
from trainer.store.files import sweep_drafts
from trainer.store.library import LIBRARY_ACCURACY, Library, Shelves
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.store.packs import SUFFIX, PackKind, S, is_pack, pack_format
from trainer.store.preflop import UserCharts, UserGames
from trainer.store.profiles import Profiles
from trainer.strategies.preflop.games import find_game
from trainer.strategies.preflop.scenarios import PotType, Scenario, make_scenario


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", nargs="?", help="an id that `bluffcatcher library` lists")
    parser.add_argument("--flops", type=flop_count, required=True, metavar="N", help="1 to 1755, or 'all'")
    parser.add_argument("--out", type=Path, metavar="FILE", help=f"default: SCENARIO{SUFFIX}")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="solve on this Dask cluster")
    parser.add_argument("--fresh", action="store_true", help="also solve the flops that your library has")
    add_accuracy(parser, LIBRARY_ACCURACY)
    add_threads(parser)
    own = parser.add_argument_group("instead of an id, a scenario from your own games and charts")
    own.add_argument("--game", metavar="GAME", help="such as live-1-2, live-1-3 or online")
    own.add_argument("--seats", nargs=2, metavar=("YOU", "OPPONENT"), help="such as BTN BB")
    own.add_argument("--pot", choices=list(map(str, PotType)), type=str.lower, help="default: single-raised")


def run(arguments: argparse.Namespace) -> Output:
    library, three_way = Library(), ThreeWayLibrary()
    if three_way.holds(arguments.scenario or "") and not (arguments.game or arguments.seats or arguments.pot):
        return _pack(arguments, three_way, three_way.scenario(arguments.scenario), ThreeWayLibrary)
    return _pack(arguments, library, _scenario(arguments, library), Library)


def _pack(
    arguments: argparse.Namespace,
    library: Shelves[S],
    scenario: S,
    shelves: Callable[[Path, None], Shelves[S]],
) -> Output:
    count, accuracy = arguments.flops, arguments.accuracy
    boards = chosen_flops(count)
    out = _destination(arguments.out, library.packs, scenario, boards)
    work = shelves(out.with_name(out.name + ".work"), None)
    if not arguments.fresh:
        missing = set(missing_flops(library, scenario, count, accuracy))
        work.add(scenario, library.read(scenario, [board for board in boards if board not in missing]))
    local = arguments.scheduler is None
    solver = here(arguments.threads) if local else on_cluster(arguments.scheduler, arguments.threads)
    work.folder.mkdir(parents=True, exist_ok=True)  # before the first solve, in case it cannot be done
    try:
        with TerminalWatch() as watch:
            solved = fill(work, {scenario: count}, accuracy, solver, watch)
        pack = work.export(scenario, out, boards)
        work.remove(scenario)
        sweep_drafts(work.folder, seconds=0)  # or what a killed run left would keep the folder there
    finally:
        with suppress(OSError):
            work.folder.rmdir()
    worst = max(flop.exploitability for flop in pack.flops)
    if worst > accuracy:
        warn(f"some flops stopped short of {accuracy:g}% of the pot: the worst is at {worst:.3g}%")
    entries = [
        {"scenario": scenario.id, "board": cards_text(flop.board), "exploitability": flop.exploitability}
        for flop in pack.flops
    ]
    return Output(
        {"pack": str(out), "solved": solved, "entries": entries},
        f"Wrote {out}: {count:,} flops of {scenario.label} ({solved:,} solved now).\n"
        f"To study them: bluffcatcher library --add {out}",
    )


def flop_count(text: str) -> int:
    word = text.strip().lower().replace(",", "")
    if word != "all" and not (word.isdecimal() and len(word) < 9 and 1 <= int(word) <= FLOP_COUNT):
        raise argparse.ArgumentTypeError(f"must be from 1 to {FLOP_COUNT}, or 'all', not '{text}'")
    return FLOP_COUNT if word == "all" else int(word)


def _scenario(arguments: argparse.Namespace, library: Library) -> Scenario:
    if arguments.scenario and not (arguments.game or arguments.seats or arguments.pot):
        return library.scenario(arguments.scenario)
    if arguments.scenario or not (arguments.game and arguments.seats):
        raise InputError("name either a scenario that `bluffcatcher library` lists, or --game and --seats")
    with Profiles().open() as profile:
        game, book = find_game(UserGames(profile).games(), arguments.game), UserCharts(profile).book()
    user, opponent = map(parse_seat, arguments.seats)
    scenario = make_scenario(game, user, opponent, PotType(arguments.pot or PotType.SINGLE_RAISED), book)
    check_packable(scenario)
    if scenario.note:
        warn(scenario.note)
    return library.listed(scenario)


def _destination(out: Path | None, packs: PackKind[S], scenario: S, boards: tuple[Board, ...]) -> Path:
    named = Path(scenario.id + SUFFIX)
    path = named if out is None else out / named if out.is_dir() else out
    if path.exists() and not is_pack(path):
        raise InputError(f"{path} is there already, and is not a pack: choose another name with --out")
    if path.exists() and _holds_more(path, packs, scenario, boards):
        raise InputError(f"{path} holds other flops, which would be lost: choose another name with --out")
    return path


def _holds_more(path: Path, packs: PackKind[S], scenario: S, boards: tuple[Board, ...]) -> bool:
    """A damaged pack may be replaced, but a newer one may not."""
    try:
        old = packs.open(path)
    except NewerVersion:
        raise
    except InputError:
        return pack_format(path) not in (None, packs.format)
    kept = set(boards) if old.scenario.fingerprint == scenario.fingerprint else set()
    return any(flop.board not in kept for flop in old.flops)
