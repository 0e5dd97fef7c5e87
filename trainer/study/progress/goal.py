"""What the user has to work with: a game, so many hours, and perhaps the date of a trip."""

from dataclasses import dataclass
from datetime import date

from trainer.poker.errors import InputError

DEFAULT_HOURS, FEWEST_HOURS, MOST_HOURS = 25, 1, 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    hours: float = DEFAULT_HOURS
    trip: date | None = None
    start: date = date.min  # time before this day counts toward an earlier goal
    game: str = ""  # the id of the one that they will play; empty until they have been asked

    def __post_init__(self) -> None:
        if not FEWEST_HOURS <= self.hours <= MOST_HOURS:
            raise InputError(
                f"a plan takes {FEWEST_HOURS} to {MOST_HOURS} hours, got {self.hours:g}", "hours"
            )

    def days_left(self, today: date) -> int | None:
        """Days of study, today included and the day of the trip not, unless that is today."""
        return None if self.trip is None or self.trip < today else max(1, (self.trip - today).days)
