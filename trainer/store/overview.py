"""Reads from a profile what the plan and the progress figures are made of."""

from datetime import date, datetime

from trainer.store.db.errors import NewerError
from trainer.store.db.rows import utc_offset
from trainer.store.preflop import UserGames
from trainer.store.profile import Profile
from trainer.store.reviews import Reviews
from trainer.store.table_cards import TableCards
from trainer.store.trials import load_trials
from trainer.study.answer import Answer
from trainer.study.attempt import AttemptKind, Source
from trainer.study.progress import report
from trainer.study.progress.activity import StudyDay, streak
from trainer.study.progress.budget import reviews_a_day
from trainer.study.progress.goal import Goal
from trainer.study.progress.leaks import find_leaks
from trainer.study.progress.placement import placements_of
from trainer.study.progress.preflop_leaks import AnyLeak, find_preflop_leaks
from trainer.study.progress.readiness import readiness_of
from trainer.study.progress.standing import Standing
from trainer.study.progress.tally import Tally, tally_of

GOAL_VERSION = 1
LATEST_PREFLOP_ANSWERS = 300
LATEST_ANSWERS, LATEST_CHART_ANSWERS, LATEST_PLACEMENT_ANSWERS = 2000, 100, 5000


def load_goal(profile: Profile) -> Goal:
    stored = profile.documents("plan").get("goal")
    if stored is None:
        return Goal()
    with profile.decoding("plan"):
        if stored["version"] > GOAL_VERSION:
            raise NewerError(profile.path, stored["version"], GOAL_VERSION)
        trip = stored["trip"] and date.fromisoformat(stored["trip"])
        return Goal(
            hours=stored["hours"],
            trip=trip,
            start=date.fromisoformat(stored["start"]),
            game=str(stored.get("game", "")),
        )


def save_goal(profile: Profile, goal: Goal) -> None:
    stored = {
        "hours": goal.hours,
        "trip": goal.trip and goal.trip.isoformat(),
        "start": goal.start.isoformat(),
        "game": goal.game,
    }
    profile.documents("plan").put("goal", {"version": GOAL_VERSION} | stored)


def reviews_left(profile: Profile, now: datetime) -> int:
    """How many more reviews fit in the day's plan."""
    standing = Standing(today=now.date(), goal=load_goal(profile), seconds=profile.active_time())
    return max(0, reviews_a_day(standing) - profile.count_since(Source.REVIEW, _midnight(now)))


def reviews_due(profile: Profile, now: datetime) -> int:
    """Of the solver's drill and of the table, as far as the day has room."""
    due = Reviews(profile).count_due(now) + TableCards(profile).count_due(now)
    return min(due, reviews_left(profile, now))


def latest_decisions(profile: Profile, limit: int) -> list[Answer]:
    """Against the solver and at the table, newest first: habits show in both."""
    answers = (
        each
        for kind in (AttemptKind.EQUILIBRIUM, AttemptKind.TABLE)
        for each in profile.answers(kind, limit=limit)
    )
    return sorted(answers, key=lambda each: each.at, reverse=True)[:limit]


def _midnight(now: datetime) -> datetime:
    return now.replace(hour=0, minute=0, second=0, microsecond=0)


def load_standing(profile: Profile, now: datetime) -> Standing:
    goal = load_goal(profile)
    placed = profile.answers(AttemptKind.EQUILIBRIUM, source=Source.PLACEMENT, limit=LATEST_PLACEMENT_ANSWERS)
    trials, games = load_trials(profile), UserGames(profile).games()
    return Standing(
        today=now.date(),
        goal=goal,
        live=next((game.live for game in games if game.id == goal.game), True),
        readiness=readiness_of(trials),
        shown=readiness_of([each for each in trials if each.placement or each.at.date() < now.date()]),
        seconds=profile.active_time(),
        lessons=profile.lesson_days(),
        placements=placements_of(placed),
        leaks=tuple(sorted(_leaks(profile), key=lambda leak: -leak.cost)[:3]),
        charts=tally_of(profile.answers(AttemptKind.PREFLOP, limit=LATEST_CHART_ANSWERS)),
        reviews_due=reviews_due(profile, now),
        decisions=profile.count(AttemptKind.EQUILIBRIUM) + profile.count(AttemptKind.TABLE),
        streak=streak(profile.study_days(), StudyDay(now.date(), utc_offset(now)), goal.trip),
    )


def load_report(profile: Profile, kind: AttemptKind, since: date = date.min) -> report.ProgressReport:
    with profile.decoding("day"):
        days = {date.fromisoformat(day): tally for day, tally in profile.tallies(kind, "day", since).items()}
    total = sum(days.values(), Tally())
    if len(days) >= report.FEWEST_DAYS:
        trend = report.trend_by_day(days)
    else:
        trend = report.trend_by_answer(
            profile.answers(kind, limit=min(total.count, LATEST_ANSWERS)), total.count
        )
    breakdowns = {
        facet: report.in_order(facet, profile.tallies(kind, facet, since)) for facet in report.FACET_LABELS
    }
    return report.ProgressReport(kind=kind, total=total, trend=trend, breakdowns=breakdowns)


def _leaks(profile: Profile) -> list[AnyLeak]:
    kinds = AttemptKind.PREFLOP, AttemptKind.TABLE
    priced = [answer for kind in kinds for answer in profile.answers(kind, limit=LATEST_PREFLOP_ANSWERS)]
    before = find_preflop_leaks(sorted(priced, key=lambda answer: answer.at, reverse=True))
    return [*find_leaks(latest_decisions(profile, LATEST_ANSWERS)), *before]
