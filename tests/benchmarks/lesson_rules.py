"""Plays each lesson's drill by that lesson's rule of thumb.

    python -m tests.benchmarks.lesson_rules [--deals 40] [LESSON ...]

The exit status is 1 if a rule would not pass its own drill.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.simulated_players import shipped_sources
from tests.study.course.rules_of_thumb import RULES, scores
from trainer.study.drill.summary import PASS_MARK


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lessons", nargs="*", default=list(RULES))
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--cache", type=Path, help="keep the solved turns and rivers here, for the next run")
    arguments, failed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as scratch:
        sources = shipped_sources(arguments.cache or Path(scratch), threads=1)
        for lesson in arguments.lessons:
            rule, guess, asked = scores(lesson, sources, arguments.deals, arguments.seed)
            failed |= rule < PASS_MARK
            print(f"{lesson:16} {asked:4} questions: the rule {rule:.0%}, a guess {guess:.0%}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
