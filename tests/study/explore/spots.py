"""Small spots for Explore's tests."""

from dataclasses import replace
from functools import cache

from trainer.engine.engine import Engine
from trainer.formats.range_text import parse_range
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import parse_line
from trainer.strategies.preflop.scenarios import shipped_scenarios

# Nuts or air against a bluff-catcher, with one pot-sized bet.
POLAR_TEXT = """
board = "2s 2h 2d 3s 3h"
pot = 100
stack = 100
big_blind = 2
oop = "KK"
ip = "AA,QQ"
[river]
oop = []
ip = ["allin"]
"""
TURN_TEXT = """
board = "Kd 8d 4h 2c"
pot = 20
stack = 60
chip = 1
big_blind = 2
oop = "88,77,KQs,K9s,A8s,76s,QJs"
ip = "AA,KK,JJ,AKs,AQs,A5s,T9s"
"""
POLAR, TURN = parse_spot(POLAR_TEXT), parse_spot(TURN_TEXT)


@cache
def decision(spot, line=""):
    return _engine().decision(spot, parse_line(line), accuracy=0.02 if spot is POLAR else 0.3)


@cache
def _engine():
    return Engine(threads=1)


def tiny_scenario():
    """The button raises and the big blind calls, with ranges and a stack that solve in a moment."""
    ranges = {"oop": parse_range("77,QJs,65s"), "ip": parse_range("AA,AKs,T9s")}
    return replace(shipped_scenarios()[0], id="tiny", stack=8, **ranges)
