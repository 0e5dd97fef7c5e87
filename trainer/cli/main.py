"""Reads the command line, runs one subcommand, and turns errors into messages."""

import argparse
import importlib
import json
import os
import sys
from collections.abc import Sequence

from trainer.cli.command import Output
from trainer.formats.text import plain
from trainer.poker.errors import InputError

# Each module has `configure(parser)` and `run(arguments) -> Output`, and is imported only when used.
COMMANDS = {
    "solve": ("solve", "solve a spot and print its decisions"),
    "report": ("report", "solve a spot on many boards, and tabulate one decision"),
    "compare": ("compare", "say what another tree gains on the same spot"),
    "estimate": ("estimate", "say how much memory a solve needs"),
    "grade": ("grade", "grade one action with one hand"),
    "advantage": ("advantage", "show each range's equity and nut share"),
    "range": ("ranges", "list the combos of a range"),
    "import": ("importing", "read solver settings or hand histories"),
    "library": ("library", "list the solved library"),
    "pack": ("pack", "solve a scenario over many flops"),
    "playbook": ("playbook", "show the playbook, or price a copy of it"),
    "progress": ("progress", "sum up the recorded attempts"),
    "fit": ("fit", "fit a pool of players to hand histories"),
    "holdings": ("holdings", "say what each player in a hand is likely to hold"),
    "advise": ("advise", "price each action of a decision against a pool"),
    "simulate": ("simulate", "play hands against a pool, with no window"),
}
BAD_INPUT, INTERRUPTED = 2, 130


def run(words: Sequence[str]) -> int:
    arguments = _parser(words[0]).parse_args(words)
    try:
        output: Output = arguments.run(arguments)
        whole = json.dumps(output.data, allow_nan=False) if arguments.json else output.text
        for part in output.parts or [whole]:
            _show(part)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        print(f"bluffcatcher: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("bluffcatcher: interrupted", file=sys.stderr)
        return INTERRUPTED
    return 0


def _show(text: str) -> None:
    """A pipe on Windows has only the letters of its code page, and a file's name may not be text at all."""
    try:
        print(text, flush=True)
    except UnicodeEncodeError:
        encoding = sys.stdout.encoding
        print(plain(text).encode(encoding, "replace").decode(encoding), flush=True)


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bluffcatcher", description="A no-limit hold'em trainer. With no arguments, opens the window."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name == chosen:
            module = importlib.import_module(f"trainer.cli.{module_name}")
            module.configure(command)
            command.add_argument("--json", action="store_true", help="print one JSON object")
            command.set_defaults(run=module.run)
    return parser
