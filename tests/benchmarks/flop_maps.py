"""Writes the shipped maps of flops that are missing, and deletes those of ranges that have changed.

python tests/benchmarks/flop_maps.py
"""

import time

from trainer.engine.flop_survey import flop_advantages
from trainer.solver.watch import Watch
from trainer.store.flop_maps import SHIPPED, FlopMaps, file_name
from trainer.strategies.preflop.scenarios import shipped_scenarios

if __name__ == "__main__":
    for scenario in shipped_scenarios():
        started = time.process_time()
        count = len(list(flop_advantages(scenario, FlopMaps(SHIPPED), Watch())))
        print(f"{scenario.id}: {count} flops, {time.process_time() - started:.1f} s of CPU", flush=True)
    for path in SHIPPED.iterdir():
        if path.name not in map(file_name, shipped_scenarios()):
            path.unlink()
