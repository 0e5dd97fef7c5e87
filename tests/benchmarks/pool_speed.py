"""Times advice in one pool, and a fit: python -m tests.benchmarks.pool_speed [--fit HANDS]"""

import argparse
import resource
import time
from dataclasses import replace

from tests.pool.habits import simulated
from tests.pool.hands import FOUR_WAY, LIMPERS, RIVER_BET, decision
from trainer.engine.pool_fitting import fit_hands
from trainer.poker.watch import Watch
from trainer.pool.advising import advise
from trainer.pool.shipped import shipped_pools


def peak():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB"


def time_advice(name, hand):
    pool = shipped_pools()["vegas"]
    advise(hand, pool, others=())
    clock, cpu = time.perf_counter(), time.process_time()
    advice = advise(hand, pool, others=(), seed=1)
    clock, cpu, values = time.perf_counter() - clock, time.process_time() - cpu, advice.pools[pool.name]
    error = values.errors_from(advice.actions.index(advice.best)).max() / advice.pot
    print(
        f"{name}: {clock:.2f} s ({cpu:.2f} of CPU), {values.deals:,} deals,"
        f" error {error:.1%} of the pot, {peak()}"
    )


def time_fit(count):
    """Reading files is left out. Only the first player's cards are known."""
    pool = shipped_pools()["fitted"]
    hands = [
        replace(
            hand, id=str(at), players=(hand.players[0], *(p._replace(cards=()) for p in hand.players[1:]))
        )
        for at, hand in enumerate(simulated(pool, count, 1, players=7))
    ]
    start = time.process_time()
    fit_hands(((hand, 0.0) for hand in hands), "timed", pool, Watch())
    print(f"fitting {count:,} hands: {time.process_time() - start:.0f} s of CPU, {peak()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--fit", type=int, default=0, metavar="HANDS")
    options = parser.parse_args()
    for title, text in {"four-way flop": FOUR_WAY, "river": RIVER_BET, "after two limpers": LIMPERS}.items():
        time_advice(title, decision(text))
    if options.fit:
        time_fit(options.fit)
