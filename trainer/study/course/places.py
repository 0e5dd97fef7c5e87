"""The decisions that lessons point at: a spot file or a library flop, and a line in loose words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from trainer.formats.spot_file import read_spot
from trainer.poker.actions import Action, Line, parse_line
from trainer.poker.cards import parse_cards
from trainer.poker.situation import Situation, situation_at
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision
from trainer.solver.watch import DEFAULT_ACCURACY
from trainer.strategies.preflop.scenarios import Scenario, shipped_scenarios
from trainer.study.course.lessons import LESSON_FOLDER

FINE_ACCURACY = 0.005  # percent of the pot: the spot files are small rivers, quoted to a decimal place


@dataclass(frozen=True, slots=True)
class LessonPlace:
    spot: Spot
    line: Line
    accuracy: float
    scenario: Scenario | None = None


DecideAtPlace = Callable[[LessonPlace], Decision]


def place(name: str, line: str = "") -> LessonPlace:
    """`name` is a spot file's, or "SCENARIO on BOARD". The line may say "small" or "large" for an amount."""
    scenario_id, _, board = name.partition(" on ")
    if board:
        spot, accuracy = scenario(scenario_id).spot(parse_cards(board)), DEFAULT_ACCURACY
    else:
        spot, accuracy = lesson_spot(name), FINE_ACCURACY
    situation = situation_at(spot)
    for word in filter(None, map(str.strip, line.split(","))):
        named = actions_named(situation, word)
        situation = situation.play(named[0] if named else parse_line(word)[0])
    return LessonPlace(spot, situation.line, accuracy, scenario(scenario_id) if board else None)


def scenario(scenario_id: str) -> Scenario:
    return {shipped.id: shipped for shipped in shipped_scenarios()}[scenario_id]


@cache
def lesson_spot(name: str) -> Spot:
    return read_spot(LESSON_FOLDER / "spots" / f"{name}.toml")


def actions_named(situation: Situation, word: str) -> list[Action]:
    """The actions that a word names: one in full, a move such as "bet", "small", "large" or "overbet"."""
    sized = [action for action in situation.actions if action.aggressive]
    loose = {
        "small": sized[:1],
        "large": sized[-1:],
        "overbet": [action for action in sized if action.amount > situation.pot],
    }
    return loose.get(word, [a for a in situation.actions if word in (str(a), str(a.move))])
