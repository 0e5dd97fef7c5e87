"""`bluffcatcher estimate`: the memory that a solve needs."""

import argparse
from pathlib import Path

from trainer.cli.command import Output, add_accuracy, add_threads
from trainer.cli.multiway import by_players, estimate_multiway, memory_output
from trainer.poker.spot import Spot
from trainer.solver.memory import estimate_memory


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spot", type=Path, metavar="SPOT", help="a spot file")
    add_accuracy(parser)
    add_threads(parser)


def run(arguments: argparse.Namespace) -> Output:
    return by_players(arguments, _heads_up, estimate_multiway)


def _heads_up(spot: Spot, arguments: argparse.Namespace) -> Output:
    return memory_output(estimate_memory(spot, arguments.accuracy, arguments.threads))
