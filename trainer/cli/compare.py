"""`bluffcatcher compare`: what each player gains from another tree on the same spot."""

import argparse

from trainer.cli.command import Output, TerminalWatch, add_accuracy, add_threads, warn_if_rough
from trainer.cli.spot_input import add_spot, load_spot
from trainer.engine.engine import Engine
from trainer.engine.tree_comparison import COMPARING_ACCURACY, compare_trees
from trainer.poker.actions import Player
from trainer.wording.units import DOLLARS


def configure(parser: argparse.ArgumentParser) -> None:
    add_spot(parser, "first")
    add_spot(parser, "second")
    parser.add_argument("--board", metavar="CARDS", help="in place of both files' boards")
    add_accuracy(parser, COMPARING_ACCURACY)
    add_threads(parser)


def run(arguments: argparse.Namespace) -> Output:
    first, second = (load_spot(path, arguments.board) for path in (arguments.first, arguments.second))
    engine = Engine.with_saved_solutions(threads=arguments.threads)
    with TerminalWatch() as watch:
        found = compare_trees(engine, first, second, arguments.accuracy, watch)
    engine.release()
    reports = {"first": found.first.report, "second": found.second.report}
    warn_if_rough(max(report.exploitability for report in reports.values()), arguments.accuracy)
    data: dict[str, object] = {
        name: {"ev": {str(p): report.ev[p] for p in Player}, "exploitability": report.exploitability}
        for name, report in reports.items()
    }
    data["gain"] = {str(player): found.gain(player) for player in Player}
    data["bounds"] = {str(player): list(found.bounds(player)) for player in Player}
    data["lookahead"] = found.first.spot.lookahead
    lines = [found.sentence(player, player.name, DOLLARS.at(first.big_blind)) for player in Player]
    return Output(data, "\n".join([f"From {arguments.first} to {arguments.second}:", *lines]))
