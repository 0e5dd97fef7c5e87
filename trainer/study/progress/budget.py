"""How the hours are shared out: among the activities, and over the days that are left."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.study.course.lessons import Lesson
from trainer.study.progress.activity import Activity
from trainer.study.progress.lesson_path import lessons_for
from trainer.study.progress.standing import Standing

# Times are in minutes.
SHORTEST_DAY, USUAL_DAY, LONGEST_DAY = 15.0, 60.0, 240.0
PLACEMENT_MINUTES = 8.0
TABLE_SHARE, EXPLOIT_SHARE, REVIEW_SHARE = 0.25, 0.1, 0.1
MINUTES_A_REVIEW, MOST_REVIEWS = 0.5, 0.15  # the second is a share of a day
CHART_SHARE, KNOWN_CHART_SHARE = 0.12, 0.05
USUAL_PRACTICE = 0.7
CHARTS_KNOWN_AT, CHARTS_JUDGED_AFTER = 90, 50  # percent agreement, and answers
MIDWAY_PLACEMENT_FROM = 10 * 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Budget:
    """`total` is less than the goal where the days left cannot hold that much."""

    total: float
    today: float
    lessons: tuple[Lesson, ...]
    placements: tuple[float, ...]  # the share of the total after which each is due
    shares: dict[Activity, float]  # DRILLS includes LEAKS


def _lengths(standing: Standing) -> tuple[float, float]:
    """Of the plan and of today. Only time before today counts, so that today's target stays put."""
    spent, wanted = standing.minutes_before(), 60 * standing.goal.hours
    days = standing.goal.days_left(standing.today)
    total = wanted if days is None else min(wanted, spent + days * LONGEST_DAY)
    left = max(0.0, total - spent)
    today = max(SHORTEST_DAY, min(left, USUAL_DAY) if days is None else left / days)
    return total, today


def reviews_a_day(standing: Standing) -> int:
    return round(MOST_REVIEWS * _lengths(standing)[1] / MINUTES_A_REVIEW)


def budget_for(standing: Standing, course: Sequence[Lesson]) -> Budget:
    total, today = _lengths(standing)
    lessons = lessons_for(course, total, standing.shown, live=standing.live)
    placements = (0.0, 0.5, 0.9) if total >= MIDWAY_PLACEMENT_FROM else (0.0, 0.9)
    charts = standing.charts.right
    known = charts.count >= CHARTS_JUDGED_AFTER and (charts.mean or 0) >= CHARTS_KNOWN_AT
    shares = {
        Activity.PLACEMENT: PLACEMENT_MINUTES * len(placements),
        Activity.LESSONS: float(sum(lesson.minutes_in_all for lesson in lessons)),
        Activity.CHARTS: total * (KNOWN_CHART_SHARE if known else CHART_SHARE),
        Activity.REVIEWS: total * REVIEW_SHARE,
        Activity.TABLE: total * TABLE_SHARE,
        Activity.EXPLOITS: total * EXPLOIT_SHARE,
    }
    fixed = shares[Activity.PLACEMENT] + shares[Activity.LESSONS]
    squeeze = min(1.0, max(0.0, total - fixed) / (USUAL_PRACTICE * total or 1))  # lessons fill a short plan
    for activity in shares.keys() - {Activity.PLACEMENT, Activity.LESSONS}:
        shares[activity] *= squeeze
    shares[Activity.DRILLS] = max(0.0, total - sum(shares.values()))
    return Budget(total=total, today=today, lessons=lessons, placements=placements, shares=shares)
