"""`bluffcatcher solve`: a spot's equilibrium, at the lines asked for."""

import argparse
from pathlib import Path

from trainer.cli.command import Output, TerminalWatch, add_accuracy, add_threads, warn_if_rough
from trainer.cli.decision_output import decision_data, decision_text, report_data, report_text
from trainer.cli.multiway import by_players, solve_multiway
from trainer.cli.spot_input import add_spot, check_writable, write_csv
from trainer.engine.engine import Engine
from trainer.poker.actions import Line, Player
from trainer.poker.errors import InputError
from trainer.poker.short_lines import read_line
from trainer.poker.situation import decision_at, first_choice, situation_at
from trainer.poker.spot import Spot
from trainer.solver.solution import Solution
from trainer.store.solve_file import SUFFIX, is_solve_file, read_saved
from trainer.study.explore.tables import hand_table


def configure(parser: argparse.ArgumentParser) -> None:
    add_spot(parser, also="a saved solve")
    parser.add_argument("--board", metavar="CARDS", help="in place of the file's board")
    add_accuracy(parser)
    add_threads(parser)
    parser.add_argument("--fresh", action="store_true", help="neither read nor write saved solutions")
    parser.add_argument(
        "--line", action="append", help='a decision to print, such as "check, bet 7"; repeatable'
    )
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write every hand of the one decision")
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help=f"also write the whole solve, as NAME{SUFFIX}"
    )


def run(arguments: argparse.Namespace) -> Output:
    for path in (arguments.csv, arguments.save):
        check_writable(path, arguments.spot)
    if arguments.csv and len(arguments.line or ()) > 1:
        raise InputError("--csv holds one decision: give one --line")
    if not is_solve_file(arguments.spot):
        return by_players(arguments, _heads_up, solve_multiway)
    if arguments.board is not None:
        raise InputError("a saved solve is of its own board, so it takes no --board", "board")
    return _heads_up(read_saved(arguments.spot).spot, arguments)


def _heads_up(spot: Spot, arguments: argparse.Namespace) -> Output:
    asked = [decision_at(spot, read_line(spot, text)).line for text in arguments.line or ()]
    lines, threads, accuracy = asked or [_first_line(spot)], arguments.threads, arguments.accuracy
    engine = Engine(threads=threads) if arguments.fresh else Engine.with_saved_solutions(threads=threads)
    with TerminalWatch() as watch:
        opened = engine.open_solve(arguments.spot, watch=watch)[1] if is_solve_file(arguments.spot) else None
        if opened and opened <= accuracy:
            accuracy = opened
        elif opened or arguments.save:
            accuracy = engine.solve_further(spot, accuracy=accuracy, watch=watch)
        if arguments.save:
            engine.save_solve(spot, arguments.save, accuracy=accuracy, watch=watch)
        solution = engine.solution(spot, accuracy=accuracy, watch=watch)
        decisions = [engine.decision(spot, line, accuracy=accuracy, watch=watch) for line in lines]
    engine.release()
    if arguments.csv:
        write_csv(arguments.csv, hand_table(decisions[0], decisions[0].player))
    report, root = solution.report, solution.at()
    warn_if_rough(max(each.exploitability for each in (root, *decisions)), arguments.accuracy)
    data = {
        **report_data(report),
        "equity": {str(player): root.range_equity(player) for player in Player},
        "ev": {str(player): report.ev[player] for player in Player},
        "decisions": [decision_data(each, str(each.player)) for each in decisions],
    }
    texts = (decision_text(each, each.player.name) for each in decisions)
    return Output(data, "\n\n".join([_summary(solution), *texts]))


def _first_line(spot: Spot) -> Line:
    """Where the whole first street is checked by force, a choice would need a card: the root stands in."""
    situation = first_choice(situation_at(spot))
    return situation.line if len(situation.actions) > 1 else ()


def _summary(solution: Solution) -> str:
    report, root = solution.report, solution.at()
    lines = [f"{p.name:<4}equity {root.range_equity(p):.2%}, EV {report.ev[p]:.2f}" for p in Player]
    return "\n".join([report_text(report), *lines])
