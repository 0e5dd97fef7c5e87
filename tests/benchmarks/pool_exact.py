"""Rollouts against the solver's exact values, on heads-up rivers and turns of real hands.

python -m tests.benchmarks.pool_exact [--count N] FILE...
"""

import argparse
import itertools
from dataclasses import replace
from pathlib import Path

import numpy as np

from tests.pool.exact import both_ways
from trainer.formats.histories.reading import read_hands
from trainer.poker.actions import Move
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import replay
from trainer.poker.verdict import Verdict
from trainer.pool.shipped import shipped_pools


def decisions(hands, street):
    """The logger's first on that street, where it starts heads-up and nobody has bet."""
    for hand in hands:
        for at, (act, table) in enumerate(zip(hand.acts, replay(hand), strict=False)):
            if (act.round, act.player) == (street, hand.hero):
                earlier = [each.move for each in hand.acts[:at] if each.round is street]
                if len(table.left) == 2 and earlier in ([], [Move.CHECK]):
                    yield replace(hand, acts=hand.acts[:at], board=hand.board[:street])
                break


def compare(hands, street, count):
    pool, dice, rows = shipped_pools()["fitted"], np.random.default_rng(0), []
    for seed, hand in enumerate(itertools.islice(decisions(hands, street), count)):
        exact, advice = both_ways(hand, pool, dice.choice(len(pool.shares), p=pool.shares), seed=seed)
        errors, losses = 100 * (advice.ev - exact) / advice.pot, 100 * (exact.max() - exact) / advice.pot
        wronged = advice.grade(advice.actions[exact.argmax()]) is not Verdict.CORRECT
        between = abs(errors - errors[exact.argmax()]).sum() / max(len(errors) - 1, 1)
        rows.append((errors.mean(), abs(errors).mean(), between, losses[advice.ev.argmax()], wronged))
    bias, error, between, loss, wronged = np.mean(rows, axis=0)
    print(
        f"{len(rows)} {street!s}s, in percent of the pot: bias {bias:+.1f}, error {error:.1f}, error of the"
        f" differences {between:.1f}, loss of the advised action {loss:.2f},"
        f" at worst {max(row[3] for row in rows):.1f}; the exact best is marked wrong in {wronged:.0%}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=60)
    options = parser.parse_args()
    found = (hand for hand, _ in read_hands(options.files, whole=False) if isinstance(hand, PlayedHand))
    logged = [hand for hand in found if hand.hero is not None]
    for street in (Round.RIVER, Round.TURN):
        compare(logged, street, options.count)
