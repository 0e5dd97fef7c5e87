"""A scenario that solves in a blink, for the tests of packs and of what fills them."""

from dataclasses import replace
from functools import cache

from trainer.analysis.flop_sets import chosen_flops
from trainer.engine.packing import FlopTask, solve_flop
from trainer.formats.range_text import parse_range
from trainer.store.packs import HEADS_UP_PACKS
from trainer.strategies.preflop.scenarios import shipped_scenarios

TINY = replace(
    shipped_scenarios()[0], id="tiny", oop=parse_range("99,AQs"), ip=parse_range("KK,76s"), stack=2
)


@cache
def tiny_flop(number, accuracy=0.25):
    return solve_flop(FlopTask(TINY, chosen_flops(number + 1)[number], accuracy), threads=1)


def tiny_pack(path, count=3, scenario=TINY):
    return HEADS_UP_PACKS.write(path, scenario, map(tiny_flop, range(count))).path
