"""Seeded simulated players take the default drill on the shipped library.

    python -m tests.benchmarks.simulated_players [--questions 150] [--seed 2] [--reasons 50]

All four answer the same questions, so that each turn and river is solved once. The exit status is 1 if a
target is missed.
"""

import argparse
import re
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from tests.study.drill import sitting
from trainer.engine.engine import Engine
from trainer.poker.actions import Street
from trainer.poker.cards import cards_text, combo_text
from trainer.store.cache import SolutionCache
from trainer.store.library import Library
from trainer.study.drill.session import Session
from trainer.study.drill.sources import Sources
from trainer.study.drill.spec import DrillSpec
from trainer.study.drill.steps import Ask
from trainer.wording.actions import action_label, story

DOCS = Path(__file__).parents[2] / "docs" / "drill.md"
PLAYERS = {
    "Solver's mix": sitting.solver,
    "Checks or calls": sitting.passive,
    "Smallest bet or raise": sitting.aggressive,
    "Random": sitting.guesser,
}
ANSWERS_EACH = 20  # a player who draws lots answers each question this often


class NoJournal:
    """A new user: nothing is due, and nothing is known to be weak."""

    def record(self, attempt, card):
        pass

    def card(self, key):
        return None

    def due_cards(self, now, limit):
        return []

    def reviews_left(self, now):
        return 0

    def recent_flops(self, limit):
        return []

    def weak_areas(self):
        return []


def asked(arguments, cache):
    library = Library(cache / "packs")
    engine = Engine(cache=SolutionCache(cache), library=library, threads=arguments.threads)
    spec = DrillSpec(length=arguments.questions, natural=arguments.natural)
    dice = np.random.default_rng(arguments.seed)
    session = Session(spec, Sources(engine=engine, library=library, journal=NoJournal()), dice.spawn(1)[0])
    questions = [
        step.question for step in sitting.steps_of(session, sitting.guesser, dice) if isinstance(step, Ask)
    ]
    return questions, session.outcomes, len(library.entries())


def kinds_of(question):
    kind = "facing a bet" if question.situation.to_call else "check or bet"
    return f"{question.situation.street!s}, {kind}".capitalize(), f"All, {kind}", "All"


def scores(questions, seed):
    """For each kind of question, one row a question: each player's share of correct answers."""
    dice, rows = np.random.default_rng(seed), defaultdict(list)
    for question in questions:
        correct = dict(zip(question.actions, question.correct, strict=True))
        row = [
            np.mean([correct[player(question, dice)] for _ in range(ANSWERS_EACH)])
            for player in PLAYERS.values()
        ]
        for kind in kinds_of(question):
            rows[kind].append(row)
    return {kind: np.array(found) for kind, found in rows.items()}


def report(rows, flops, seed):
    kinds = [f"{street!s}".capitalize() for street in Street] + ["All"]
    order = [f"{street}, {kind}" for street in kinds for kind in ("check or bet", "facing a bet")] + ["All"]
    errors = rows["All"].std(0, ddof=1) / np.sqrt(len(rows["All"]))
    table = [
        ["Kind", "Questions", *PLAYERS],
        ["---"] * (2 + len(PLAYERS)),
        *(
            [kind, str(len(rows[kind])), *(f"{share:.1%}" for share in rows[kind].mean(0))]
            for kind in order
            if kind in rows
        ),
        ["Standard error", "", *(f"{error:.1%}" for error in errors)],
    ]
    heading = f"Share graded correct, with {flops} library flops and seed {seed}:\n\n"
    return heading + "".join(f"| {' | '.join(cells)} |\n" for cells in table)


def misses(rows):
    solver, *others = rows["All"].mean(0)
    checks = {
        "the solver's mix is correct 99% of the time": solver >= 0.99,
        "the others score under 60%": max(others) < 0.6,
    }
    for street in Street:
        betting, facing = (
            len(rows.get(f"{street!s}, {kind}".capitalize(), ())) for kind in ("check or bet", "facing a bet")
        )
        checks[f"half the {street!s} questions are check or bet"] = betting >= max(facing, 1)
    return [name for name, met in checks.items() if not met]


def show_reasons(outcomes):
    for answered in outcomes:
        question, situation = answered.ask.question, answered.ask.question.situation
        told = " / ".join(story(situation, question.player).values())
        print(
            f"\n{combo_text(question.hand)} on {cards_text(situation.board)}, pot {situation.pot:g}: {told}"
        )
        for action, frequency, ev in zip(question.actions, question.strategy, question.evs, strict=True):
            chosen = f" <- {answered.grade.verdict}" if action == answered.grade.action else ""
            print(f"  [{action_label(situation, action)} {frequency:.0%} {ev:.2f}{chosen}]", end="")
        print(f"  {answered.feedback.text}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--questions", type=int, default=150)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--natural", action="store_true", help="hands as they come, for comparison")
    parser.add_argument("--reasons", type=int, default=0, help="also print so many explanations")
    parser.add_argument("--cache", type=Path, help="keep the solved turns and rivers here, for the next run")
    parser.add_argument("--write", action="store_true", help="put the table in docs/drill.md")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        questions, outcomes, flops = asked(arguments, arguments.cache or Path(scratch))
    show_reasons(outcomes[: arguments.reasons])
    rows = scores(questions, arguments.seed)
    text = report(rows, flops, arguments.seed)
    print(text)
    if arguments.write:
        DOCS.write_text(
            re.sub(r"Share graded correct.*\n\n(\|.*\n)+", text, DOCS.read_text("utf-8")), "utf-8"
        )
    print(f"{time.process_time():.0f} s of CPU")
    missed = [] if arguments.natural else misses(rows)
    print("".join(f"MISSED: {name}\n" for name in missed), end="")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
