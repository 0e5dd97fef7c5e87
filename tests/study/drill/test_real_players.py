"""Where the two judges meet: the default drill keeps to agreement, and one mode to disagreement."""

from dataclasses import replace

import numpy as np

from tests.study.drill.sitting import question_in, sit
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Move, parse_line
from trainer.pool.shipped import shipped_pools
from trainer.study.drill.one_voice import one_voice, quick_verdict
from trainer.study.drill.spec import DrillSpec, Mode

# Theory's opponent holds only sets and air, so second pair folds to a small bet. Real players bet far more.
SETS = """
board = "Kd 9s 4d 2c 7h"
pot = 40
stack = 12
chip = 1
big_blind = 2
oop = "A9s,KK"
ip = "44,22"
[river]
oop = []
ip = ["allin"]
[[lock]]
line = "check"
strategy = { "bet 12" = "44,22" }
"""


def test_the_nuts_are_agreed_on_and_a_fold_that_real_players_do_not_earn_is_not():
    pool = shipped_pools()["fitted"]
    voices = [
        one_voice(quick_verdict(question_in(SETS, "check, bet 12", hand), pool)) for hand in ("KsKh", "Ah9h")
    ]
    assert voices == [True, False]


def test_a_disagreement_is_graded_by_the_pool_and_named(sources, profile):
    spec = DrillSpec(
        mode=Mode.REAL_PLAYERS, spot=parse_spot(SETS), line=parse_line("check, bet 12"), length=1
    )
    (chosen,) = sit(spec, replace(sources, pool=lambda _: shipped_pools()["fitted"]))[0].outcomes
    assert [option.move for option in chosen.feedback.options if option.right] == [Move.CALL]
    assert chosen.feedback.warnings[0].startswith("Theory folds here. Against these players, call: you beat")
    (stored,) = profile.attempts()
    assert (stored.kind, stored.source, int(np.argmax(stored.evs))) == ("exploit", "drill", 1)
