"""The practice table: python -m tests.benchmarks.table_play simulate|night|coach|drill [--count N]"""

import argparse
import time
from collections import Counter
from itertools import islice

import numpy as np
import psutil

from tests.play.night.nights import GAME, VEGAS, new_night, one_hand
from trainer.formats.histories.phh_writing import format_phh
from trainer.play.night.plain_folds import is_plain_fold
from trainer.play.simulation import deal_batch, simulate
from trainer.poker.actions import FOLD
from trainer.poker.verdict import Verdict
from trainer.poker.watch import Watch
from trainer.pool.hero_plan import PLAIN_PLAN
from trainer.study.table.decision import TableDecision, hand_before
from trainer.study.table.finder import QuestionFinder, right_buttons
from trainer.study.table.grading import grade_decision
from trainer.study.table.kinds import kinds_of


def turns(hands):
    """The hero's decisions, each with what the plan did."""
    batch = deal_batch(GAME, VEGAS, PLAIN_PLAN, 1, 0, hands)
    for row, hero in enumerate(batch.heroes):
        hand = batch.dealt.hand(row)
        for at, act in enumerate(hand.acts):
            if act.player == hero:
                yield TableDecision(hand=hand_before(hand, at), chip=GAME.chip), act.action


def simulating(count):
    def write(batch):
        for row, stacks in enumerate((batch.dealt.stacks + batch.dealt.won).tolist()):
            format_phh(batch.dealt.hand(row), row, stacks)

    night, started = one_hand(new_night())[1], time.perf_counter()
    for _ in range(30):
        night = one_hand(night)[1]
    strict = 30 / (time.perf_counter() - started)
    print(f"the window's dealer: {strict:,.0f} hands a second")
    for name, hands, options in (
        ("one thread", count // 4, {"threads": 1}),
        ("two threads", count // 4, {"threads": 2}),
        ("two threads, four times the hands", count, {"threads": 2}),
        ("two threads, as PHH", count // 10, {"threads": 2, "on_batch": write}),
    ):
        rate = simulate(GAME, VEGAS, hands, seed=1, **options)
        speed, memory = hands / rate.seconds, psutil.Process().memory_info().rss / 1e6
        print(f"{name}: {speed:,.0f} hands a second, {speed / strict:,.0f} times that; {memory:.0f} MB")


def night(count):
    plain = [is_plain_fold(each.hand, each.table) for each, _ in turns(count)]
    print(f"in 100 hands: {100 * np.mean(plain) * len(plain) / count:.0f} plain folds", end="")
    print(f", and {100 * plain.count(False) / count:.0f} other decisions")
    rate = simulate(GAME, VEGAS, 100_000, PLAIN_PLAN, seed=1)
    print(f"one hand's standard deviation: {rate.margin / 196 * rate.hands**0.5:.1f} big blinds")


def coach(count):
    found = list(turns(4 * count))
    plain = [each for each, _ in found if is_plain_fold(each.hand, each.table)]
    grade_decision(plain[0], FOLD, VEGAS)
    wrong = sum(grade_decision(each, FOLD, VEGAS).verdict is not Verdict.CORRECT for each in plain[:count])
    print(f"{wrong} of {len(plain[:count])} plain folds are marked wrong")
    seconds = []
    for decision, action in islice((each for each in found if each[0] not in plain), count):
        started = time.process_time()
        grade_decision(decision, action, VEGAS)
        seconds.append(time.process_time() - started)
    print(f"CPU seconds a grade: median {np.median(seconds):.2f}, most {max(seconds):.1f}")


def drill(count):
    finder, started = QuestionFinder(GAME, VEGAS, np.random.default_rng(1)), time.process_time()
    questions = [finder.question(lambda _: True, Watch()) for _ in range(count)]
    print(f"CPU seconds a question: {(time.process_time() - started) / count:.1f}")
    for name, found in (
        ("right", [button for each in questions for button in right_buttons(each)]),
        ("streets", [str(each.decision.table.round) for each in questions]),
        ("kinds", [str(kind) for each in questions for kind in kinds_of(each.decision)]),
    ):
        print(name, {key: f"{seen / count:.0%}" for key, seen in sorted(Counter(found).items())})


if __name__ == "__main__":
    parts = {
        "simulate": (simulating, 200_000),
        "night": (night, 3000),
        "coach": (coach, 40),
        "drill": (drill, 40),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--count", type=int)
    arguments = parser.parse_args()
    run, usual = parts[arguments.part]
    run(arguments.count or usual)
