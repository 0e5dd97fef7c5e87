"""`solve`, `estimate`, `grade` and `advantage`, for a spot file with `[[player]]` tables."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from trainer.analysis.advantage.matchup import TOP_TWO
from trainer.analysis.three_ranges import exact_standings, standings_of
from trainer.cli import decision_output as printed
from trainer.cli.command import Output, TerminalWatch, warn, warn_if_rough
from trainer.cli.spot_input import load_spot, write_csv
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.engine.multiway.two_left import spot_of_two
from trainer.formats.multiway_file import named_players
from trainer.formats.text import read_text
from trainer.poker.actions import Player, line_text
from trainer.poker.betting import Phase
from trainer.poker.cards import cards_text, combo_text, parse_combo
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.short_lines import read_action, read_from
from trainer.poker.situation import review_locks
from trainer.poker.spot import Spot
from trainer.solver.memory import bytes_text, estimate_memory, free_memory
from trainer.solver.multiway.memory import estimate_three
from trainer.solver.multiway.solution import MultiwayDecision, MultiwayReport
from trainer.solver.solution import RARE_LINE
from trainer.store.cache import SolutionCache
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.store.profiles import Profiles
from trainer.store.solve_file import is_solve_file
from trainer.study.attempt import Source
from trainer.study.explore.tables import three_way_hand_table
from trainer.study.grading import check_action, check_hand
from trainer.study.multiway.feedback import multiway_feedback
from trainer.study.multiway.grading import MultiwayQuestion
from trainer.study.multiway.recording import multiway_attempt
from trainer.wording.multiway import what_is_left_out
from trainer.wording.units import DOLLARS

_SEATS = tuple(map(str, Player))


def by_players(
    arguments: argparse.Namespace,
    heads_up: Callable[[Spot, argparse.Namespace], Output],
    multiway: Callable[[MultiwaySpot, argparse.Namespace], Output],
) -> Output:
    """Reads the spot file, and runs the form of the command that takes it."""
    path, board = Path(arguments.spot), getattr(arguments, "board", None)
    read = None if is_solve_file(path) else named_players(read_text(path), board)
    if read is None:
        return heads_up(load_spot(path, board), arguments)
    if isinstance(read, MultiwaySpot):
        return multiway(read, arguments)
    for note in review_locks(read.spot):
        warn(note)
    output = heads_up(read.spot, arguments)
    names = dict(zip(_SEATS, read.names, strict=True))
    return Output(
        _renamed(output.data, names), "{oop} is OOP, and {ip} is IP.\n".format(**names) + output.text
    )


def solve_multiway(spot: MultiwaySpot, arguments: argparse.Namespace) -> Output:
    if arguments.save:
        raise InputError("--save is heads-up only, with equal stacks; this spot is kept in the cache")
    root, accuracy = MultiwaySituation.after(spot), arguments.accuracy
    asked = [_after(spot, text).acting() for text in arguments.line or ()]
    engine = _engine(arguments.threads, fresh=arguments.fresh)
    with TerminalWatch() as watch:
        solution = engine.solution(root, accuracy=accuracy, watch=watch)
        decisions = [
            engine.decision(at, accuracy=accuracy, watch=watch) for at in asked or [root.first_choice()]
        ]
    engine.release()
    if arguments.csv:
        write_csv(arguments.csv, three_way_hand_table(decisions[0]))
    report, first = solution.report, solution.at()
    warn_if_rough(max(each.exploitability for each in (first, *decisions)), accuracy)
    data = {
        **printed.report_data(report),
        "gains": dict(zip(spot.names, report.gains, strict=False)),
        "approximate": report.approximate,
        "equity": {name: first.range_equity(player) for player, name in enumerate(spot.names)},
        "ev": dict(zip(spot.names, report.ev, strict=True)),
        "decisions": [_decision_data(decision) for decision in decisions],
    }
    return Output(data, "\n\n".join([_summary(report, first), *map(_decision_text, decisions)]))


def estimate_multiway(spot: MultiwaySpot, arguments: argparse.Namespace) -> Output:
    root = MultiwaySituation.after(spot)
    if len(spot.players) == 2:
        needed = estimate_memory(spot_of_two(root, spot.weights()), arguments.accuracy, arguments.threads)
    else:
        needed = estimate_three(root, arguments.threads)
    return memory_output(needed)


def memory_output(needed: int) -> Output:
    text = f"Solving this spot needs {bytes_text(needed)} of memory; {bytes_text(free_memory())} is free."
    return Output({"memory_bytes": needed}, text)


def grade_multiway(spot: MultiwaySpot, arguments: argparse.Namespace) -> Output:
    at = _after(spot, arguments.line).acting()
    hand, action = parse_combo(arguments.hand), read_action(at, arguments.action)
    check_hand(at, hand)  # bad input is refused before anything is solved
    check_action(at, action)
    engine = _engine(None)
    with TerminalWatch() as watch:
        decision = engine.decision(at, accuracy=arguments.accuracy, watch=watch)
        question = MultiwayQuestion(decision, engine.solution(at, accuracy=arguments.accuracy), hand)
    engine.release()
    grade, explanation = (
        question.grade(action),
        multiway_feedback(question, action, DOLLARS.at(spot.big_blind)).text,
    )
    warn_if_rough(decision.exploitability, arguments.accuracy)
    if not decision.reliable:
        warn("equilibrium almost never plays this line, so its EVs are unreliable")
    if arguments.record:
        with Profiles().open() as profile:
            profile.record(multiway_attempt(grade, Source.COMMAND, explanation))
    verdict = (
        f"{at.name} with {combo_text(hand)} on {cards_text(at.board)}, {action}: {grade.verdict},"
        f" losing {grade.loss:.2f} chips, {grade.loss_pct:.1f}% of the pot"
    )
    text = printed.grade_text(grade, verdict, f"{explanation} {what_is_left_out(decision)}")
    return Output(printed.grade_data(grade, explanation) | {"approximate": decision.approximate}, text)


def advantage_multiway(spot: MultiwaySpot, arguments: argparse.Namespace) -> Output:
    at, reliable = _after(spot, arguments.line), True
    if not at.line:
        standings = exact_standings(at)
    else:
        engine = _engine(arguments.threads)
        with TerminalWatch() as watch:
            solution = engine.solution(at, accuracy=arguments.accuracy, watch=watch)
            reliable = engine.chance(at, accuracy=arguments.accuracy, watch=watch) >= RARE_LINE
        engine.release()
        warn_if_rough(solution.report.exploitability, arguments.accuracy)
        standings = (
            standings_of(solution.at(at.line)) if at.phase is Phase.ACT else exact_standings(at, solution)
        )
    if not standings.met:
        warn("the solution never takes this line, so there are no ranges to compare")
    elif not reliable:
        warn("the solution almost never takes this line, so its ranges are unreliable")
    figures = {
        ("equity", "Equity"): standings.range_equity,
        ("nut_share", "Top tenth"): standings.nut_share(),
        ("top_2_share", "Top 2%"): standings.nut_share(TOP_TWO),
    }
    data = {key: dict(zip(spot.names, row.tolist(), strict=True)) for (key, _), row in figures.items()}
    width = max(8, *(len(name) + 2 for name in spot.names))
    lines = [
        cards_text(at.board) + (f", after {line_text(at.line)}" if at.line else ""),
        f"{'':14}" + "".join(f"{name:>{width}}" for name in spot.names),
        *(
            f"{title:14}" + "".join(f"{share:{width}.1%}" for share in row)
            for (_, title), row in figures.items()
        ),
    ]
    return Output({"line": line_text(at.line), "reliable": reliable, **data}, "\n".join(lines))


def _after(spot: MultiwaySpot, line: str) -> MultiwaySituation:
    return MultiwaySituation.after(spot, read_from(MultiwaySituation.after(spot), line))


def _engine(threads: int | None, *, fresh: bool = False) -> MultiwayEngine:
    if fresh:
        return MultiwayEngine(threads=threads)
    return MultiwayEngine(cache=SolutionCache(), packs=ThreeWayLibrary(), threads=threads)


def _renamed(data: Any, names: Mapping[str, str]) -> Any:
    if isinstance(data, list):
        return [_renamed(item, names) for item in data]
    if not isinstance(data, Mapping):
        return data
    return {
        names.get(key, key): names[value] if key == "player" else _renamed(value, names)
        for key, value in data.items()
    }


def _decision_data(decision: MultiwayDecision) -> dict[str, Any]:
    return printed.decision_data(decision, decision.situation.name) | {"approximate": decision.approximate}


def _summary(report: MultiwayReport, first: MultiwayDecision) -> str:
    names = first.situation.spot.names
    lines = [printed.report_text(report)]
    for player, name in enumerate(names):
        gain = f", could gain {report.gains[player]:.3f}% alone" if report.gains else ""
        figures = f"equity {first.range_equity(player):.2%}, EV {report.ev[player]:.2f}{gain}"
        lines.append(f"{name:<{max(map(len, names))}} {figures}")
    return "\n".join(filter(None, [*lines, what_is_left_out(first)]))


def _decision_text(decision: MultiwayDecision) -> str:
    note = what_is_left_out(decision) if printed.solved_afresh(decision) else ""
    return printed.decision_text(decision, decision.situation.name, note)
