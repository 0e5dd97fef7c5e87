"""One decision heads-up and three-way, as packaging/multiway_lesson.py has solved it for the lesson."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from trainer.study.course.lessons import LESSON_FOLDER

FIGURES = LESSON_FOLDER / "multiway.json"
WHOLE_RANGE = "range"


@dataclass(frozen=True, slots=True)
class SolvedSide:
    """A `hand` is one of those that the script lists, or else the whole range."""

    values: dict[str, Any]

    @property
    def pot(self) -> float:
        return self.values["pot"]

    @property
    def to_call(self) -> float:
        return self.values["to_call"]

    def does(self, move: str, hand: str = WHOLE_RANGE) -> float:
        return self.values["hands"][hand]["does"][move]

    def worth(self, move: str, hand: str) -> float:
        """The EV of the best action that makes this move."""
        return self.values["hands"][hand]["worth"][move]

    def equity(self, hand: str = WHOLE_RANGE) -> float:
        return self.values["hands"][hand]["equity"]


@cache
def side_by_side(decision: str) -> tuple[SolvedSide, SolvedSide]:
    """Heads-up, and three-way."""
    two, three = json.loads(FIGURES.read_text("utf-8"))["decisions"][decision]
    return SolvedSide(two), SolvedSide(three)
