"""`bluffcatcher estimate`: the memory that a solve needs."""

import argparse
from pathlib import Path

from trainer.cli.command import Output, add_accuracy, add_threads
from trainer.cli.spot_input import load_spot
from trainer.solver.memory import bytes_text, estimate_memory, free_memory


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spot", type=Path, metavar="SPOT", help="a spot file")
    add_accuracy(parser)
    add_threads(parser)


def run(arguments: argparse.Namespace) -> Output:
    needed = estimate_memory(load_spot(arguments.spot), arguments.accuracy, arguments.threads)
    text = f"Solving this spot needs {bytes_text(needed)} of memory; {bytes_text(free_memory())} is free."
    return Output({"memory_bytes": needed}, text)
