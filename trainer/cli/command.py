"""What the subcommands share."""

import argparse
import math
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from trainer.solver.watch import DEFAULT_ACCURACY, MOST_ITERATIONS, Progress, Watch

MOST_THREADS = 256


@dataclass(frozen=True, slots=True)
class Output:
    """A subcommand's answer, for programs and for people."""

    data: Mapping[str, Any]
    text: str
    parts: Iterable[str] | None = None  # in place of both, for an answer too long to hold in memory


class TerminalWatch(Watch):
    """Shows progress on standard error, on a terminal only. Use it in a `with` block."""

    def report(self, progress: Progress) -> None:
        super().report(progress)
        self._show(progress.text)

    def __enter__(self) -> "TerminalWatch":
        return self

    def __exit__(self, *_: object) -> None:
        self._show("")

    @staticmethod
    def _show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:<78.78}\r", end="", file=sys.stderr, flush=True)


def warn(message: str) -> None:
    print(f"bluffcatcher: warning: {message}", file=sys.stderr)


def warn_if_rough(exploitability: float, accuracy: float) -> None:
    if exploitability > accuracy:
        warn(
            f"{MOST_ITERATIONS:,} iterations reached {exploitability:.3g}% of the pot,"
            f" not the {accuracy:g}% asked for"
        )


def add_accuracy(parser: argparse.ArgumentParser, default: float = DEFAULT_ACCURACY) -> None:
    parser.add_argument(
        "--accuracy",
        type=_accuracy,
        default=default,
        metavar="PCT",
        help=f"exploitability to reach, in percent of the pot (default {default})",
    )


def add_threads(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=_threads, metavar="N", help="default: one for each core")


def _accuracy(text: str) -> float:
    try:
        value = float(text.strip().removesuffix("%"))
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise argparse.ArgumentTypeError(f"must be a percentage above zero, such as 0.3, not '{text}'")
    return value


def _threads(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_THREADS:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MOST_THREADS}, not '{text}'")
    return int(text)
