"""Where the user stands at one moment: all that the plan is worked out from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from trainer.study.progress.activity import Activity
from trainer.study.progress.goal import Goal
from trainer.study.progress.placement import MIX, Placements
from trainer.study.progress.preflop_leaks import AnyLeak
from trainer.study.progress.readiness import Readiness, readiness_of
from trainer.study.progress.tally import Tally


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    today: date
    goal: Goal = field(default_factory=Goal)
    seconds: Mapping[date, Mapping[Activity, float]] = field(default_factory=dict)  # active time
    lessons: Mapping[str, date] = field(default_factory=dict)  # when each was completed
    placements: Placements = field(default_factory=lambda: Placements((), MIX))
    leaks: tuple[AnyLeak, ...] = ()  # the three costliest
    charts: Tally = field(default_factory=Tally)  # the latest preflop answers
    reviews_due: int = 0
    decisions: int = 0  # against equilibrium or at the table, ever
    streak: int = 0
    live: bool = True  # their game
    readiness: Readiness = field(default_factory=readiness_of)
    # The plan goes by placement and by earlier days, so that it stays put as the user works.
    shown: Readiness = field(default_factory=readiness_of)

    def minutes_before(self, *activities: Activity) -> float:
        """Toward the goal, before today: on these activities, or on any."""
        days = (spent for day, spent in self.seconds.items() if self.goal.start <= day and day != self.today)
        return sum(_minutes(spent, activities) for spent in days)

    def minutes_on(self, day: date, *activities: Activity) -> float:
        return _minutes(self.seconds.get(day, {}), activities)

    def minutes_today(self, *activities: Activity) -> float:
        return self.minutes_on(self.today, *activities)

    def minutes(self, *activities: Activity) -> float:
        return self.minutes_before(*activities) + self.minutes_today(*activities)


def _minutes(spent: Mapping[Activity, float], activities: tuple[Activity, ...]) -> float:
    return sum(spent.get(activity, 0.0) for activity in activities or Activity) / 60
