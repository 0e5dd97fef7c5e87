"""What to do today. Nothing of it is stored: it is worked out afresh from where the user stands."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.study.course.lessons import Lesson
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.progress.activity import Activity
from trainer.study.progress.budget import (
    MINUTES_A_REVIEW,
    MOST_REVIEWS,
    PLACEMENT_MINUTES,
    Budget,
    budget_for,
)
from trainer.study.progress.mending import FILTERS
from trainer.study.progress.placement import MIX
from trainer.study.progress.preflop_leaks import costliest_drill
from trainer.study.progress.standing import Standing

# Times are in minutes.
SHORTEST_STEP = 4.0
LESSONS_DONE_BY, EXPLOITS_FROM = 0.35, 0.2  # shares of the whole plan
MOST_LESSONS = 0.6  # of a day
MOST_CATCHING_UP = 0.7  # of the time that lessons and reviews leave: some drilling is done every day
LEAK_SHARE = 0.65  # of the drills, once there are leaks to work on
SHORTEST_SEAT, SEAT_AFTER = 12.0, 20.0  # play takes this long, and follows this much of the table's drill
DONE_AT = 0.9


Start = DrillSpec | Lesson | None  # None is a seat at the table


@dataclass(frozen=True, slots=True, kw_only=True)
class PlanStep:
    activity: Activity
    title: str
    why: str
    minutes: float
    done: float  # from 0 to 1
    start: Start

    @property
    def finished(self) -> bool:
        return self.done >= 1


@dataclass(frozen=True, slots=True)
class StudyPlan:
    standing: Standing
    budget: Budget
    steps: tuple[PlanStep, ...]

    @property
    def next_step(self) -> PlanStep | None:
        return next((step for step in self.steps if not step.finished), None)

    @property
    def minutes(self) -> float:
        return sum(step.minutes for step in self.steps)

    @property
    def outlook(self) -> str:
        """The days and hours that are left, in a sentence or two."""
        goal, today = self.standing.goal, self.standing.today
        days, left = goal.days_left(today), self.budget.total - self.standing.minutes()
        if left <= 0:
            return f"You have put in your {time_text(self.budget.total)}. A little each day keeps it fresh."
        if days is None:
            opening = "Your trip's date has passed" if goal.trip else "No trip date yet"
            return f"{opening}, so the plan asks for up to an hour a day. {time_text(left)} to go."
        when = "today" if goal.trip == today else "tomorrow" if days == 1 else f"in {days} days"
        if self.budget.total < 60 * goal.hours:
            fits = f"At four hours a day, {time_text(self.budget.total)} of your {goal.hours:g} hours fit"
            return f"Your trip is {when}. {fits}, so the plan keeps to what matters most."
        return f"Your trip is {when}. {time_text(left)} to go, about {time_text(self.budget.today)} a day."


def time_text(minutes: float) -> str:
    """
    >>> [time_text(minutes) for minutes in (0, 7.6, 59.7, 95)]
    ['0 min', '8 min', '1 h', '1 h 35 min']
    """
    hours, rest = divmod(round(minutes), 60)
    return f"{rest} min" if not hours else f"{hours} h {rest} min" if rest else f"{hours} h"


def plan_for(standing: Standing, course: Sequence[Lesson]) -> StudyPlan:
    budget = budget_for(standing, course)
    reached = min(1.0, (standing.minutes_before() + budget.today) / budget.total)  # by tonight
    steps = [*_placement(standing, budget, reached), *_lessons(standing, budget, reached)]
    steps += _reviews(standing, budget)
    room = max(SHORTEST_STEP, budget.today - sum(step.minutes for step in steps))
    for activity, minutes in _practice_minutes(standing, _owed(standing, budget, reached), room).items():
        steps.append(_practice(standing, activity, minutes))
    if steps[0].activity is Activity.PLACEMENT and _placed_before(standing):
        steps.append(steps.pop(0))  # a repeat is taken after the day's work, not before it
    return StudyPlan(standing, budget, tuple(steps))


def _placed_before(standing: Standing) -> bool:
    return any(sitting.finished != standing.today for sitting in standing.placements.sittings)


def _placement(standing: Standing, budget: Budget, reached: float) -> list[PlanStep]:
    placements = standing.placements
    days = {sitting.finished for sitting in placements.sittings if sitting.finished >= standing.goal.start}
    taken_today = standing.today in days
    due = sum(share <= reached for share in budget.placements)
    if standing.goal.days_left(standing.today) == 1:
        due = len(budget.placements)
    if not taken_today and len(days) >= due:
        return []
    first = not _placed_before(standing)
    step = PlanStep(
        activity=Activity.PLACEMENT,
        title="Placement drill" if first else "Placement drill, again",
        why=f"{len(MIX)} hands to find your level, and fit the plan to it. Guessing is fine."
        if first
        else "The same mix of questions as at the start, to measure how far you have come.",
        minutes=PLACEMENT_MINUTES,
        done=1.0 if taken_today else 1 - len(placements.left) / len(MIX),
        start=placements.drill,
    )
    return [step]


def _lessons(standing: Standing, budget: Budget, reached: float) -> list[PlanStep]:
    """The next lessons, at a pace that ends the course about a third of the way through the plan."""
    today = standing.today
    waiting = [each for each in budget.lessons if standing.lessons.get(each.id, today) == today]
    later = budget.shares[Activity.LESSONS] * max(0.0, 1 - reached / LESSONS_DONE_BY)
    most = max(MOST_LESSONS, budget.shares[Activity.LESSONS] / budget.total + 0.1)
    room = min(sum(each.minutes_in_all for each in waiting) - later, most * budget.today)
    steps: list[PlanStep] = []
    for lesson in waiting:
        if room < lesson.minutes_in_all / 2 and (steps or room <= 0):
            break
        room -= lesson.minutes_in_all
        steps.append(
            PlanStep(
                activity=Activity.LESSONS,
                title=f"Lesson: {lesson.title}",
                why=lesson.summary,
                minutes=lesson.minutes_in_all,
                done=float(lesson.id in standing.lessons),
                start=lesson,
            )
        )
    return steps


def _reviews(standing: Standing, budget: Budget) -> list[PlanStep]:
    spent, due = standing.minutes_today(Activity.REVIEWS), standing.reviews_due
    if not due and not spent:
        return []
    minutes = max(1.0, min(spent + due * MINUTES_A_REVIEW, MOST_REVIEWS * budget.today))
    waiting = "1 mistake is" if due == 1 else f"{due} mistakes are"
    step = PlanStep(
        activity=Activity.REVIEWS,
        title="Review your mistakes",
        why=f"{waiting} due to come back, with other cards." if due else "Nothing more is due.",
        minutes=minutes,
        done=min(1.0, spent / minutes) if due else 1.0,
        start=DrillSpec(name="Reviews", reviews_only=True),
    )
    return [step]


def _owed(standing: Standing, budget: Budget, reached: float) -> dict[Activity, float]:
    """The minutes by which each kind of practice would be behind its pace tonight."""
    exploit_pace = (reached - EXPLOITS_FROM) / (1 - EXPLOITS_FROM)
    paces = {
        Activity.DRILLS: reached,
        Activity.CHARTS: reached,
        Activity.TABLE: reached,
        Activity.EXPLOITS: exploit_pace,
    }
    owed = {each: budget.shares[each] * pace - standing.minutes_before(each) for each, pace in paces.items()}
    owed[Activity.DRILLS] -= standing.minutes_before(Activity.LEAKS)
    return {each: max(0.0, minutes) for each, minutes in owed.items()}


def _practice_minutes(standing: Standing, owed: dict[Activity, float], room: float) -> dict[Activity, float]:
    """Shares the room by what is owed, and drills take the rest. Too little to share goes to one."""
    if room < len(owed) * SHORTEST_STEP:
        minutes = {max(owed, key=owed.__getitem__): room}
    else:
        others = sum(owed.values()) - owed[Activity.DRILLS]
        scale = room / max(room, sum(owed.values()), others / MOST_CATCHING_UP)
        minutes = {each: scale * part for each, part in owed.items() if scale * part >= SHORTEST_STEP}
    minutes.pop(Activity.DRILLS, None)
    rest = room - sum(minutes.values())
    if standing.leaks:
        minutes[Activity.LEAKS] = rest * LEAK_SHARE if rest * (1 - LEAK_SHARE) >= SHORTEST_STEP else rest
    minutes[Activity.DRILLS] = room - sum(minutes.values())
    return {each: minutes[each] for each in Activity if minutes.get(each, 0) >= 1}


def _takes_a_seat(standing: Standing, minutes: float) -> bool:
    """Every other day."""
    drilled = standing.minutes_before(Activity.TABLE) >= SEAT_AFTER
    return drilled and minutes >= SHORTEST_SEAT and not standing.today.toordinal() % 2


def _practice(standing: Standing, activity: Activity, minutes: float) -> PlanStep:
    start: Start
    if activity is Activity.CHARTS:
        title, why = (
            "Preflop charts",
            "Which hands to play from each seat, until you know them by heart.",
        )
        start = DrillSpec(name=title, mode=Mode.PREFLOP)
    elif activity is Activity.LEAKS:
        title, why = (
            "Work on your leaks",
            f"The costliest: {standing.leaks[0].text.replace('You', 'you', 1)}.",
        )
        start = costliest_drill(standing.leaks)
    elif activity is Activity.TABLE and _takes_a_seat(standing, minutes):
        title, why, start = (
            "Take a seat",
            "Play whole hands at a full table, while the coach takes notes.",
            None,
        )
    elif activity is Activity.TABLE:
        title, why = "Table decisions", "Limped and multiway pots, as they come up against real players."
        start = DrillSpec(name=title, mode=Mode.TABLE)
    elif activity is Activity.EXPLOITS and standing.today.toordinal() % 2:
        title, why = "Exploit a read", "You are told what kind of player this is. Make the most of it."
        start = DrillSpec(name=title, mode=Mode.EXPLOIT)
    elif activity is Activity.EXPLOITS:
        title, why = (
            "Theory or real players",
            "Hands where ordinary players call for another play than theory.",
        )
        start = DrillSpec(name=title, mode=Mode.REAL_PLAYERS)
    elif weak := next(
        (each for each in standing.shown.to_mend if each in FILTERS and standing.shown.rated), None
    ):
        title, why = (
            f"Mixed drill: {weak.label.lower()}",
            "Half of its hands are of the kind where you can gain most.",
        )
        start = DrillSpec(name=title, mix=(FILTERS[weak], Filters()))
    else:
        title, why = "Mixed drill", "Flops, turns and rivers, chosen where the answer matters."
        start = DrillSpec()
    done = min(1.0, standing.minutes_today(activity) / (DONE_AT * minutes))
    return PlanStep(activity=activity, title=title, why=why, minutes=minutes, done=done, start=start)
