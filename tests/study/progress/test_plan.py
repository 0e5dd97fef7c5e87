from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.study.progress.attempts import NOON
from trainer.poker.actions import Street
from trainer.poker.errors import InputError
from trainer.study.attempt import AttemptKind
from trainer.study.course.lessons import lessons
from trainer.study.progress.activity import Activity
from trainer.study.progress.goal import Goal
from trainer.study.progress.leaks import Habit, Leak
from trainer.study.progress.placement import MIX, Placements, Sitting
from trainer.study.progress.plan import plan_for
from trainer.study.progress.readiness import readiness_of
from trainer.study.progress.situations import DecisionKind, Holding
from trainer.study.progress.skills import RatedAnswer, Skill
from trainer.study.progress.standing import Standing
from trainer.study.progress.tally import Tally

START = date(2027, 1, 1)
ALL_READ = {lesson.id: START - timedelta(1) for lesson in lessons()}
LEAK = Leak(
    kind=DecisionKind(Street.RIVER, True, Holding.WEAKER_PAIR), habit=Habit.CALLS, answers=9, slips=5, cost=3
)


def standing_for(hours=25, days=25, **fields):
    return Standing(today=START, goal=Goal(hours=hours, trip=START + timedelta(days)), **fields)


def plan(standing):
    return plan_for(standing, lessons())


def follow(standing, skip=()):
    """A learner who does just what each day's plan says, up to the trip."""
    spent, read, sittings = {}, {}, []
    for number in range((standing.goal.trip - START).days):
        day = START + timedelta(number)
        placements = Placements(tuple(sittings), MIX)
        standing = replace(
            standing, today=day, seconds=dict(spent), lessons=dict(read), placements=placements
        )
        if number in skip or standing.minutes() >= 60 * standing.goal.hours:
            continue
        spent[day] = Counter()
        for step in plan(replace(standing, reviews_due=12 * bool(number))).steps:
            spent[day][step.activity] += 60 * step.minutes
            if step.activity is Activity.LESSONS:
                read[step.start.id] = day
            if step.activity is Activity.PLACEMENT:
                sittings.append(Sitting(day, Tally()))
    return replace(standing, seconds=spent, lessons=read, placements=Placements(tuple(sittings), MIX))


@pytest.mark.parametrize(
    ("hours", "days"), [(25, 25), (25, 8), (5, 5), (5, 2), (5, 60), (100, 40), (100, 200)]
)
def test_following_the_plan_spends_the_hours_by_the_trip(hours, days):
    end = follow(standing_for(hours, days))
    assert end.minutes() == pytest.approx(60 * hours, abs=20)  # the last day may run over
    for activity in (Activity.TABLE, Activity.EXPLOITS):
        assert end.minutes(activity) == pytest.approx(
            plan(end).budget.shares[activity], abs=0.04 * 60 * hours
        )
    assert len(end.placements.sittings) == (3 if hours >= 10 else 2)
    assert set(end.lessons) == {lesson.id for lesson in plan(end).budget.lessons}
    assert hours < 25 or end.minutes(Activity.TABLE, Activity.DRILLS) > end.minutes() / 3


def test_the_optional_lessons_are_for_long_plans_and_a_short_plan_keeps_the_live_game():
    required = tuple(lesson for lesson in lessons() if not lesson.optional)
    assert plan(standing_for(25)).budget.lessons == required
    assert plan(standing_for(100, 50)).budget.lessons == lessons()
    for hours in (2, 5):
        short = [lesson.id for lesson in plan(standing_for(hours, 3)).budget.lessons]
        assert {"preflop", "live", "multiway", "reads"} <= set(short) and "blockers" not in short


def test_placement_changes_the_lessons_and_the_drill():
    def placed(weak):
        trials = [
            RatedAnswer(
                at=NOON,
                kind=AttemptKind.EQUILIBRIUM,
                placement=True,
                skill=skill,
                correct=skill not in weak,
                luck=0.4,
                gap=0.07,
            )
            for skill in (Skill.VALUE, Skill.FOLDING, Skill.BLUFFING) * 8
        ]
        return plan(standing_for(shown=readiness_of(trials), lessons=ALL_READ))

    expert, novice, caller = placed(()), placed(tuple(Skill)), placed((Skill.FOLDING,))
    assert [any(each.basic for each in found.budget.lessons) for found in (expert, novice)] == [False, True]
    drills = [
        next(step.start for step in found.steps if step.activity is Activity.DRILLS)
        for found in (caller, placed((Skill.VALUE,)))
    ]
    assert (drills[0].mix[0].facing, drills[1].mix[0].hand_classes) == (True, ("STRONG",))


def test_missed_days_are_spread_over_those_that_are_left():
    assert plan(standing_for()).minutes == pytest.approx(60)
    assert plan(replace(standing_for(), today=START + timedelta(5))).minutes == pytest.approx(1500 / 20)
    assert follow(standing_for(), skip=(3, 4, 5, 11)).minutes() == pytest.approx(1500, abs=20)


def test_hours_that_cannot_fit_are_said_so():
    tight = plan(standing_for(25, 2))
    assert (tight.budget.total, tight.minutes) == (480, pytest.approx(240))
    assert "8 h of your 25 hours fit" in tight.outlook


@pytest.mark.parametrize(("days", "words"), [(0, "today"), (1, "tomorrow"), (-3, "has passed")])
def test_a_trip_that_is_here_or_past_still_gives_a_plan(days, words):
    found = plan(standing_for(2, days))
    assert words in found.outlook and found.next_step


def test_a_new_user_starts_with_a_question_and_needs_no_goal():
    first = plan(Standing(today=START)).next_step
    assert (first.activity, first.start.tag, first.start.mix[0].streets) == (
        "placement",
        "placement",
        (Street.FLOP,),
    )


def test_the_days_steps_stay_put_and_are_ticked_off():
    morning = plan(standing_for())
    evening = plan(
        standing_for(
            seconds={START: {step.activity: 60 * step.minutes for step in morning.steps}},
            lessons={step.start.id: START for step in morning.steps if step.activity is Activity.LESSONS},
            placements=Placements((Sitting(START, Tally()),), MIX),
        )
    )
    assert [(s.title, s.minutes) for s in evening.steps] == [(s.title, s.minutes) for s in morning.steps]
    assert evening.next_step is None


def test_most_drilling_goes_to_the_leaks():
    steps = {step.activity: step for step in plan(standing_for(leaks=(LEAK,), lessons=ALL_READ)).steps}
    assert steps[Activity.LEAKS].minutes > steps[Activity.DRILLS].minutes
    assert set(steps[Activity.LEAKS].start.mix) == {LEAK.filters}


def test_charts_that_are_known_get_less_time():
    shares = [plan(standing_for(charts=Tally(100, right))).budget.shares for right in (60, 95)]
    assert shares[1][Activity.CHARTS] < shares[0][Activity.CHARTS] / 2
    assert shares[1][Activity.DRILLS] > shares[0][Activity.DRILLS]


def test_a_new_goal_leaves_earlier_time_out():
    old = {START - timedelta(30): {Activity.DRILLS: 25 * 3600}}
    assert "You have put in your 25 h" in plan(standing_for(seconds=old)).outlook
    assert "25 h to go" in plan(Standing(today=START, goal=Goal(start=START), seconds=old)).outlook


@pytest.mark.parametrize("hours", [0, -1, 1001, float("nan")])
def test_impossible_hours_are_refused(hours):
    with pytest.raises(InputError, match="1 to 1000 hours"):
        Goal(hours=hours)
