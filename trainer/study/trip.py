"""Real sessions in a card room, and what their results do and do not say."""

import math
import re
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import accumulate

from trainer.formats.amounts import parse_amount
from trainer.formats.text import quoted
from trainer.poker.errors import InputError
from trainer.poker.money import money_text

MOST_HOURS, MOST_MONEY, LONGEST_NAME, LONGEST_NOTES = 48, 1e7, 80, 10_000
SWING = 75  # assumed: the standard deviation of one hour, in big blinds
SWING_WEIGHT = 4  # how many sessions that assumption counts for
_Z = 1.96
_CLOCK = re.compile(r"([0-9]{1,3}) ?(?::|h(?:ours?|rs?)?) ?(?:([0-5]?[0-9]) ?(?:m(?:ins?|inutes?)?)?)?")


@dataclass(frozen=True, slots=True, kw_only=True)
class RoomVisit:
    """One session."""

    day: date
    room: str
    game: str
    big_blind: float
    hours: float
    bought: float
    cashed: float
    notes: str = ""
    hands: tuple[str, ...] = ()  # ids, of those on the Hands page
    id: str = field(default_factory=lambda: f"{time.time_ns():x}-{uuid.uuid4().hex[:8]}")  # in order of entry

    def __post_init__(self) -> None:
        if not 0.01 <= self.hours <= MOST_HOURS:
            raise InputError(f"a session lasts more than 0 and at most {MOST_HOURS} hours", "hours")
        for name, words in (("bought", "what you bought in for"), ("cashed", "what you cashed out")):
            if not 0 <= getattr(self, name) <= MOST_MONEY:
                raise InputError(f"{words} must be from $0 to {money_text(MOST_MONEY)}", name)
        if not 0 < self.big_blind <= MOST_MONEY:
            raise InputError("the big blind must be above zero", "game")
        for name, most in (("room", LONGEST_NAME), ("game", LONGEST_NAME), ("notes", LONGEST_NOTES)):
            if len(getattr(self, name)) > most:
                raise InputError(f"the {name} may have at most {most:,} characters", name)

    @property
    def won(self) -> float:
        return self.cashed - self.bought


def typed_amounts(texts: Mapping[str, str]) -> tuple[float, float, float]:
    """The hours, and the money in and out. Rebuys may be added up, as in 200 + 100."""

    def total(name: str, words: str) -> float:
        try:
            return sum(map(parse_amount, texts[name].split("+")))
        except InputError:
            raise InputError(
                f"{words} must be an amount, such as 200, not {quoted(texts[name])}", name
            ) from None

    return _hours(texts["hours"]), total("bought", "in"), total("cashed", "out")


def _hours(text: str) -> float:
    word = text.strip().lower()
    if match := _CLOCK.fullmatch(word):
        return int(match[1]) + int(match[2] or 0) / 60
    try:
        return parse_amount(re.sub(r" ?h(ours?|rs?)?$", "", word))
    except InputError:
        raise InputError(f"write the hours as 3.5 or 3:30, not {quoted(text)}", "hours") from None


@dataclass(frozen=True, slots=True)
class TripResult:
    visits: Sequence[RoomVisit]  # at least one, the earliest first

    @property
    def hours(self) -> float:
        return sum(visit.hours for visit in self.visits)

    @property
    def won(self) -> float:
        return sum(visit.won for visit in self.visits)

    @property
    def hourly(self) -> float:
        return self.won / self.hours

    @property
    def swing(self) -> float:
        """The standard deviation of one hour. A few sessions can agree by luck, so it leans on `SWING`."""
        hourly = self.hourly
        assumed = sum((SWING * visit.big_blind) ** 2 * visit.hours for visit in self.visits) / self.hours
        squares = sum((visit.won - hourly * visit.hours) ** 2 / visit.hours for visit in self.visits)
        return math.sqrt((SWING_WEIGHT * assumed + squares) / self._freedom)

    @property
    def margin(self) -> float:
        """Of the hourly rate, at 95%. Student's t comes from its series in the degrees of freedom."""
        t = (
            _Z
            + (_Z**3 + _Z) / (4 * self._freedom)
            + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * self._freedom**2)
        )
        return t * self.swing / math.sqrt(self.hours)

    @property
    def curve(self) -> tuple[list[float], list[float]]:
        """The hours played and the money won, before the first session and after each."""
        hours, won = ([getattr(visit, name) for visit in self.visits] for name in ("hours", "won"))
        return list(accumulate(hours, initial=0.0)), list(accumulate(won, initial=0.0))

    @property
    def meaning(self) -> str:
        low, high = (money_text(round(self.hourly + side * self.margin)) for side in (-1, 1))
        span = f"Your true rate is likely between {low} and {high} an hour."
        if abs(self.hourly) > self.margin:
            return f"{span} That is more than luck usually does, if the games stay as they were."
        needed = float(f"{(_Z * self.swing / (5 * self.visits[-1].big_blind)) ** 2:.2g}")
        within = money_text(5 * self.visits[-1].big_blind)
        return (
            f"{span} So far, luck alone explains the result: it takes about {needed:,.0f} hours to know a "
            f"rate to within {within} an hour."
        )

    @property
    def _freedom(self) -> int:
        return SWING_WEIGHT + len(self.visits) - 1
