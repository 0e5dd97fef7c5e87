"""Plays drills with no window: small spots to drill, simulated players, and a loop that runs them."""

import atexit
import shutil
import tempfile
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import numpy as np

from trainer.engine.engine import Engine
from trainer.formats.range_text import parse_range
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CALL, parse_line
from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.flops import Flop
from trainer.solver.watch import Watch
from trainer.store.cache import SolutionCache
from trainer.strategies.preflop.scenarios import shipped_scenarios
from trainer.study.drill.session import Session
from trainer.study.drill.steps import Ask, Choice, Paint, Quiz, Work
from trainer.study.drill.summary import Scorecard
from trainer.study.grading import Question

NOON = datetime(2030, 3, 1, 12, tzinfo=UTC)

# The polar toy game: AA or QQ against KK, with one pot behind.
POLAR = """
board = "2c 2d 2h 3c 3d"
pot = 100
stack = 100
oop = "KK"
ip = "AA,QQ"
[river]
oop = []
ip = ["allin"]
"""
RANGES = """
oop = "TT-77,44,AQs-ATs,A5s,KQs-KTs,QJs,JTs,T9s,98s,87s,76s,65s,KQo,QJo"
ip = "JJ+,88,44,AJs+,A5s,A4s,KJs+,QTs+,J9s+,T8s+,97s+,65s,AQo+,KJo+"
pot = 21
stack = 90
chip = 1
big_blind = 2
"""
RIVER = f'board = "Kd 8s 4d 2c Jh"\n{RANGES}'
TURN = f'board = "Kd 8s 4d 2c"\n{RANGES}'


class RememberingEngine(Engine):
    """The real engine, asked only once for each decision."""

    def __init__(self, **options):
        super().__init__(**options)
        self._known = {}

    def ready(self, spot, line=(), *, accuracy=0.3):
        return self._known.get((spot, line, accuracy)) or self._keep(super().ready, spot, line, accuracy)

    def decision(self, spot, line=(), *, accuracy=0.3, watch=None):
        return self._known.get((spot, line, accuracy)) or self._keep(super().decision, spot, line, accuracy)

    def _keep(self, find, spot, line, accuracy):
        self._known[spot, line, accuracy] = found = find(spot, line, accuracy=accuracy)
        return found


@cache
def shared_engine():
    """One engine for all tests, so that each small spot is solved once."""
    folder = tempfile.mkdtemp(prefix="bluffcatcher-test-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return RememberingEngine(cache=SolutionCache(Path(folder)), threads=1)


def question_in(spot_text, line, hand, accuracy=0.3):
    decision = shared_engine().decision(parse_spot(spot_text), parse_line(line), accuracy=accuracy)
    return Question(decision, parse_combo(hand))


def after(question):
    return lambda line: shared_engine().decision(question.situation.spot, line)


class SmallLibrary:
    """One live scenario with narrow ranges and short stacks, so that its flops solve in a moment."""

    def __init__(self):
        ranges = {"oop": "88,44,KQs,QJs,T9s,76s,A8s", "ip": "AA,JJ,AKs,KJs,QTs,65s,A5s"}
        shipped = next(each for each in shipped_scenarios() if each.id == "live-button-raise")
        self.scenarios = (
            replace(shipped, stack=60, **{seat: parse_range(text) for seat, text in ranges.items()}),
        )

    def flops(self, _):
        return tuple(Flop(parse_cards(board), 0.5) for board in ("Kd 8s 4d", "Qh Jh 9h"))

    def scenario_of(self, spot):
        return next((each for each in self.scenarios if each.oop == spot.oop), None)


def solver(question, dice):
    return question.actions[dice.choice(len(question.actions), p=question.strategy / question.strategy.sum())]


def passive(question, _):
    return CALL if CALL in question.actions else question.actions[0]


def aggressive(question, _):
    """The smallest bet or raise; a call where there is none."""
    return next((action for action in question.actions if action.aggressive), question.actions[-1])


def guesser(question, dice):
    return question.actions[dice.integers(len(question.actions))]


def worst(question, _):
    return question.actions[int(np.where(question.correct, -1, question.loss_pct).argmax())]


def steps_of(session, player, dice, *, errands=True):
    """Yields every step, then does it. With `errands`, each solve ahead ends before the next question."""
    session.advance()
    while step := session.step:
        yield step
        result = None
        if isinstance(step, Work):
            result = step.run(Watch())
        elif isinstance(step, Ask):
            result = session.answer(player(step.question, dice), 3.0)
        elif isinstance(step, Choice):
            result = session.decide(int(dice.integers(len(step.options))), 3.0)
        elif isinstance(step, Quiz):
            result = session.choose(min(step.right), 3.0)
        elif isinstance(step, Paint):
            result = session.submit([int(row.loss_pct.argmin()) for row in step.canvas.rows])
        while errands and not isinstance(step, Work) and (errand := session.errand()):
            errand.run(Watch())
        session.advance(result)


def sit(spec, sources, player=solver, seed=1, *, errands=True):
    """A finished session, and all its steps."""
    session = Session(spec, sources, np.random.default_rng(seed))
    return session, list(steps_of(session, player, np.random.default_rng(seed), errands=errands))


def summarise(outcomes):
    card = Scorecard()
    for outcome in outcomes:
        card.add(outcome)
    return card.summary()
