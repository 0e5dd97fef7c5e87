"""Seeded simulated players take the default drill on the shipped library.

    python -m tests.benchmarks.simulated_players [--questions 150] [--seed 2] [--reasons 50]

All of them answer the same questions, so that each turn and river is solved once. The exit status is 1 if a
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
from trainer.engine.exploits import Exploits
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.poker.actions import Street
from trainer.poker.cards import cards_text, combo_text
from trainer.poker.flops import flop_class
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools
from trainer.store.cache import SolutionCache
from trainer.store.library import Library
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.strategies.player_types import fitted_types
from trainer.study.drill.one_voice import one_voice, quick_verdict
from trainer.study.drill.session import Session
from trainer.study.drill.sources import Sources
from trainer.study.drill.spec import DrillSpec
from trainer.study.drill.steps import Ask
from trainer.study.drill.table_picture import table_of

DOCS = Path(__file__).parents[2] / "docs" / "drill.md"
PLAYERS = {
    "Solver's mix": sitting.solver,
    "Checks or calls": sitting.passive,
    "Smallest bet or raise": sitting.aggressive,
    "Checks or folds": lambda question, _: question.actions[0],
    "Largest bet or raise": lambda question, _: question.actions[-1],
    "Random": sitting.guesser,
}
ANSWERS_EACH = 20  # a player who draws lots answers each question this often
ASKED_THE_POOL = []  # whether it agreed, and the seconds that it took to say


class NoJournal:
    """A new user: nothing is due, and nothing is known to be weak."""

    def record(self, attempt, card):
        pass

    def card(self, key):
        return None

    def due_cards(self, now, limit):
        return []

    def due_table_cards(self, now, limit):
        return []

    def reviews_left(self, now):
        return 0

    def recent_flops(self, limit):
        return []

    def pass_lesson(self, lesson):
        pass

    def weak_areas(self):
        return []


def shipped_sources(cache, threads):
    library = Library(cache / "packs")
    engine = Engine(cache=SolutionCache(cache), library=library, threads=threads)
    pool = shipped_pools()[DEFAULT_POOL]

    def agrees(question):
        started = time.process_time()
        ASKED_THE_POOL.append((one_voice(quick_verdict(question, pool)), time.process_time() - started))
        return ASKED_THE_POOL[-1][0]

    reads = Exploits(engine, lambda: fitted_types(pool))
    threes = ThreeWayLibrary(cache / "three-way")
    three_way = MultiwayEngine(packs=threes), threes
    return Sources(
        engine=engine,
        library=library,
        journal=NoJournal(),
        three_way=lambda: three_way,
        agrees=agrees,
        reads=reads,
    )


def asked(arguments, cache):
    sources, dice = shipped_sources(cache, arguments.threads), np.random.default_rng(arguments.seed)
    spec = DrillSpec(length=arguments.questions, natural=arguments.natural)
    session = Session(spec, sources, dice.spawn(1)[0])
    questions = [
        step.question for step in sitting.steps_of(session, sitting.guesser, dice) if isinstance(step, Ask)
    ]
    return questions, session.outcomes, len(sources.library.entries())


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
        "no other player scores over 50%": max(others) <= 0.5,
    }
    for street in Street:
        betting, facing = (
            len(rows.get(f"{street!s}, {kind}".capitalize(), ())) for kind in ("check or bet", "facing a bet")
        )
        checks[f"half the {street!s} questions are check or bet"] = betting >= max(facing, 1)
    return [name for name, met in checks.items() if not met]


def flaws(outcomes):
    """How many questions break each rule of a question worth asking."""
    asks = [each.ask for each in outcomes]
    flops = [flop_class(ask.question.situation.board[:3]) for ask in asks]
    wrong = [
        [grade for grade in map(ask.question.grade, ask.question.actions) if not grade.correct]
        for ask in asks
    ]
    return {
        "a wrong answer costs under half a big blind": sum(
            any(each.loss_bb < 0.5 for each in some) for some in wrong
        ),
        "no answer is wrong": sum(not some for some in wrong),
        "the flop came in the 39 before": sum(
            flop in flops[max(0, at - 39) : at] for at, flop in enumerate(flops)
        ),
        "the pool does not agree": sum(not ask.agreed for ask in asks),
    }


def show_reasons(outcomes):
    """Each as the user sees it after a random answer, with all that a reader needs to judge it."""
    for number, answered in enumerate(outcomes, 1):
        question, feedback = answered.ask.question, answered.feedback
        table = table_of(
            question.situation, question.player, question.hand, feedback.unit, answered.ask.scenario
        )
        print(f"\n## {number}. {combo_text(question.hand)} on {cards_text(table.board)} ({table.title})")
        print(" ".join(f"{street}: {told}" for street, told in table.history))
        print(f"Pot {table.pot}. " + "; ".join(f"{place.name} {place.stack}" for place in table.places))
        options = (
            f"{each.label} (played {each.frequency:.0%}, EV {each.ev:.2f}{', ticked' * each.right})"
            for each in feedback.options
        )
        print(f"Solver, hidden from the user: {'; '.join(options)}. Equity {question.equity:.0%}.")
        print(f"The user chose: {feedback.options[feedback.chosen].label}. They see:")
        print(f"> [{feedback.verdict}] {feedback.cost}\n> **{feedback.thought}**")
        print("".join(f"> {text}\n" for text in feedback.because), end="")
        bars = (f"{bar.label} {bar.share:.0%} {bar.about}".strip() for bar in feedback.ranges[0].bars)
        print(f"> Bars of their range: {' | '.join(bars)}")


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
    agreed, seconds = np.mean(ASKED_THE_POOL or [(0, 0)], axis=0)
    print(f"The pool agreed with {agreed:.0%} of {len(ASKED_THE_POOL)} candidates, in {seconds:.2f} s each")
    broken = [f"in {count} questions, {name}" for name, count in flaws(outcomes).items() if count]
    missed = [] if arguments.natural else misses(rows) + broken
    print("".join(f"MISSED: {name}\n" for name in missed), end="")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
