"""One answer that the user gave, with all that is needed to show it again without a solve."""

import math
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from trainer.poker.actions import Line
from trainer.poker.cards import Combo
from trainer.poker.spot import Spot
from trainer.study.grading import Verdict

GRADES = tuple(map(str, Verdict))


class AttemptKind(StrEnum):
    """What an answer was judged against. Figures of different kinds are never added together."""

    EQUILIBRIUM = "equilibrium"
    EXPLOIT = "exploit"
    PREFLOP = "preflop"
    ARITHMETIC = "arithmetic"
    ROUTINE = "routine"
    PAINTED = "painted"
    PLAYED = "played"
    TABLE = "table"  # the pool


class Source(StrEnum):
    """Why the question was asked."""

    DRILL = "drill"
    REVIEW = "review"
    LEAK = "leak"
    PLACEMENT = "placement"
    LESSON = "lesson"
    COMMAND = "command"
    HAND = "hand"
    TABLE = "table"


def local_now() -> datetime:
    """The time on the user's clock, with its offset from UTC."""
    return datetime.now().astimezone()


@dataclass(frozen=True, slots=True, kw_only=True)
class Facets:
    """What progress is broken down by. One that is unknown, or does not apply, is left empty."""

    scenario: str = ""
    street: str = ""  # preflop, flop, turn or river
    seat: str = ""  # at the table, such as BTN; or oop or ip where only that is known
    pot_type: str = ""
    texture: tuple[str, ...] = ()  # the flop's tags
    hand_class: str = ""
    hand_group: str = ""  # strong, medium, a strong draw or weak: it tells draws from other unpaired hands


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    """Amounts are in the spot's chips. `frequencies` and `evs` follow `actions`, or are empty."""

    kind: AttemptKind
    grade: str  # one of GRADES
    chosen: str  # an action as a line writes it ("bet 7"), any other answer, or empty if time ran out
    actions: tuple[str, ...] = ()
    frequencies: tuple[float, ...] = ()
    evs: tuple[float, ...] = ()
    loss: float | None = None  # raw, even when graded correct; None where the answer has no EV
    pot: float | None = None  # all the chips in the middle at the decision
    big_blind: float | None = None
    spot: Spot | None = None
    line: Line = ()
    hand: Combo | None = None
    prompt: str = ""  # the question in words, where a spot and a line do not say it
    explanation: str = ""  # the reason that was shown, as plain text
    seconds: float | None = None  # taken to answer
    facets: Facets = Facets()
    source: Source = Source.DRILL
    run: str = ""  # the same for all answers of one sitting of one drill
    excused: bool = False  # a fold that the first release passed as "Fine live": counted right
    details: Mapping[str, Any] = field(default_factory=dict)  # anything else, as JSON
    at: datetime = field(default_factory=local_now)
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __post_init__(self) -> None:
        if self.grade not in GRADES:
            raise ValueError(f"the grade must be one of {GRADES}, got {self.grade!r}")
        if self.at.utcoffset() is None:
            raise ValueError("an attempt's time needs a time zone")
        if any(len(row) not in (0, len(self.actions)) for row in (self.frequencies, self.evs)):
            raise ValueError("frequencies and EVs need one value for each action")
        amounts = (self.loss, self.pot, self.big_blind, self.seconds, *self.frequencies, *self.evs)
        if not all(amount is None or math.isfinite(amount) for amount in amounts):
            raise ValueError("an attempt's numbers must be finite")
        if self.loss is not None and not self.pot:
            raise ValueError("a loss needs the pot that it is measured against")

    @property
    def day(self) -> date:
        """The date on the user's clock when they answered, wherever they are now."""
        return self.at.date()

    @property
    def correct(self) -> bool:
        return self.grade == "correct" or self.excused

    @property
    def charged(self) -> float | None:
        """The loss that counts in scores: nothing for a correct answer."""
        return None if self.loss is None else 0.0 if self.correct else self.loss

    @property
    def charged_percent(self) -> float | None:
        return None if self.charged is None or not self.pot else 100 * self.charged / self.pot

    @property
    def charged_blinds(self) -> float | None:
        return None if self.charged is None or not self.big_blind else self.charged / self.big_blind

    @property
    def best(self) -> str:
        """The action taken most often, or else that of highest EV; empty if neither is known."""
        scores = self.frequencies or self.evs
        return self.actions[scores.index(max(scores))] if scores else ""

    @property
    def facing(self) -> bool:
        """Whether there was a bet to call."""
        return "fold" in self.actions
