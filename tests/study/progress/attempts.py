"""Attempts for tests: a river call with second pair, changed as a test needs."""

from dataclasses import replace
from datetime import datetime, timedelta, timezone

from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import parse_line
from trainer.poker.cards import parse_combo
from trainer.study.answer import Answer
from trainer.study.attempt import Attempt, AttemptKind, Facets

NEW_YORK, LAS_VEGAS = timezone(timedelta(hours=-5)), timezone(timedelta(hours=-8))
NOON = datetime(2027, 1, 11, 12, tzinfo=NEW_YORK)
SPOT = parse_spot("""
board = "Kd 8s 4h 2c Jd"
pot = 30
stack = 100
big_blind = 2
raiser = "ip"
oop = "JTs,98s:0.5,44"
ip = "AK,65s"
river = { oop = [], ip = ["10c"], raise = [] }
""")
FACETS = Facets(
    street="river",
    seat="BB",
    pot_type="single-raised",
    texture=("rainbow", "unpaired"),
    hand_class="SECOND_PAIR",
    hand_group="MEDIUM",
)


def attempt(**changes):
    """By default it loses 4 chips: 10% of the pot, and 2 big blinds."""
    facets = {name: changes.pop(name) for name in Facets.__slots__ if name in changes}
    fields = {
        "kind": AttemptKind.EQUILIBRIUM,
        "grade": "mistake",
        "chosen": "call",
        "actions": ("fold", "call"),
        "frequencies": (1.0, 0.0),
        "evs": (0.0, -4.0),
        "loss": 4.0,
        "pot": 40.0,
        "big_blind": 2.0,
        "spot": SPOT,
        "line": parse_line("check, bet 10"),
        "hand": parse_combo("JsTs"),
        "seconds": 5.0,
        "facets": replace(FACETS, **facets),
        "at": NOON,
    }
    return Attempt(**fields | changes)


def right(**changes):
    return attempt(**{"grade": "correct", "chosen": "fold", "loss": 0.0} | changes)


def answer_of(attempt):
    return Answer(**{name: getattr(attempt, name) for name in Answer.__slots__})
