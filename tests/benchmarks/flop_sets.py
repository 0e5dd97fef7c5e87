"""How closely the weighted flops stand for all 1,755: python -m tests.benchmarks.flop_sets [SCENARIO...]"""

import sys

from trainer.analysis.flop_sets import chosen_flops, weighted
from trainer.engine.flop_survey import flop_advantages
from trainer.poker.flops import all_flops
from trainer.solver.watch import Watch
from trainer.store.flop_maps import FlopMaps
from trainer.strategies.preflop.scenarios import shipped_scenarios

COUNTS = (8, 32, 96)


def user_equities(scenario):
    """Exact, in percent, on every flop."""
    edges = flop_advantages(scenario, FlopMaps(), Watch())
    return {board: 100 * (1 - oop.equity if scenario.user else oop.equity) for board, oop in edges}


def main(names):
    print(f"{'scenario':<22}{'all flops':>10}{'spread':>8}" + "".join(f"{count:>8}" for count in COUNTS))
    for scenario in shipped_scenarios():
        if scenario.id in names or not names:
            equity = user_equities(scenario)
            mean = sum(weight * equity[board] for board, weight in all_flops())
            spread = sum(weight * (equity[board] - mean) ** 2 for board, weight in all_flops()) ** 0.5
            sets = [weighted(chosen_flops(count)) for count in COUNTS]
            errors = [sum(weight * equity[board] for board, weight in flops) - mean for flops in sets]
            print(f"{scenario.id:<22}{mean:>10.2f}{spread:>8.2f}", *(f"{error:>+7.2f}" for error in errors))


if __name__ == "__main__":
    main(sys.argv[1:])
