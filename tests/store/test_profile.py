import random
import sqlite3
from contextlib import closing
from datetime import UTC, date, timedelta

import numpy as np
import pytest

from tests.study.progress.attempts import LAS_VEGAS, NOON, SPOT, answer_of, attempt, right
from trainer.poker.errors import InputError
from trainer.store.db.errors import DamagedError
from trainer.store.profiles import Profiles
from trainer.store.reviews import Reviews
from trainer.study.attempt import Attempt, AttemptKind, Source
from trainer.study.progress.activity import Activity, StudyDay
from trainer.study.progress.tally import tally_of
from trainer.study.spaced_review import ReviewCard


@pytest.fixture
def profile():
    with Profiles().open() as opened:
        yield opened


def test_an_attempt_comes_back_whole_after_a_restart():
    full = attempt(prompt="'; DROP TABLE attempts; --", explanation="é", details={"a": [1]}, run="r")
    bare = Attempt(
        kind=AttemptKind.ARITHMETIC, grade="correct", chosen="25%", at=NOON + timedelta(microseconds=7)
    )
    with Profiles().open() as profile:
        profile.record(full)
        profile.record(bare)
    with Profiles().open() as profile:
        assert profile.attempts() == [bare, full]
        assert profile.answers() == [answer_of(bare), answer_of(full)]
        assert profile.attempt(full.id).at.utcoffset() == timedelta(hours=-5)
        assert profile.attempt("unknown") is None


def test_numpy_numbers_are_stored_as_numbers(profile):
    profile.record(attempt(loss=np.float32(4), evs=tuple(np.float32([0, -4])), excused=np.False_))
    assert profile.attempts()[0].charged_percent == 10


def test_an_attempt_is_stored_once_and_so_is_a_spot(profile):
    first = attempt()
    for each in (first, first, attempt()):
        profile.record(each)
    assert profile.count() == 2
    assert profile.database.query("SELECT count(*) FROM spots") == [(1,)]


@pytest.mark.parametrize("sql", ["DELETE FROM attempts", "UPDATE attempts SET grade = 'correct'"])
def test_attempts_cannot_be_changed(profile, sql):
    profile.record(attempt())
    with closing(sqlite3.connect(profile.path)) as other, pytest.raises(sqlite3.Error, match="append-only"):
        other.execute(sql)


def test_kinds_sources_and_mistakes_are_kept_apart(profile):
    wrong, placed, exploit = attempt(), right(source=Source.PLACEMENT), attempt(kind=AttemptKind.EXPLOIT)
    for each in (wrong, placed, exploit, attempt(excused=True)):
        profile.record(each)
    assert [profile.count(kind) for kind in (None, AttemptKind.EQUILIBRIUM, AttemptKind.PREFLOP)] == [4, 3, 0]
    assert profile.answers(AttemptKind.EQUILIBRIUM, mistakes_only=True) == [answer_of(wrong)]
    assert profile.answers(source=Source.PLACEMENT) == [answer_of(placed)]
    assert profile.answers(limit=1, offset=1) == [answer_of(exploit)]
    assert profile.attempts(AttemptKind.EXPLOIT) == [exploit]


def test_running_sums_match_adding_up_the_attempts(profile):
    rng = random.Random(3)
    attempts = [
        attempt(
            grade=rng.choice(["correct", "mistake"]),
            loss=rng.choice([None, rng.uniform(0, 9)]),
            big_blind=rng.choice([None, 2]),
            seconds=rng.choice([None, rng.uniform(1, 200)]),
            chosen=rng.choice(["call", "raise 30"]),
            texture=(rng.choice(["rainbow", "monotone"]), "paired"),
            at=NOON + timedelta(days=rng.randrange(4)),
        )
        for _ in range(200)
    ]
    with profile.transaction():
        for each in attempts:
            profile.record(each)
    since = NOON.date() + timedelta(days=1)
    for facet, value, belongs in [
        ("texture", "monotone", lambda each: "monotone" in each.facets.texture),
        ("move", "raise", lambda each: each.chosen == "raise 30"),
        ("day", "2027-01-13", lambda each: each.day == date(2027, 1, 13)),
    ]:
        found = profile.tallies(AttemptKind.EQUILIBRIUM, facet, since)[value]
        naive = tally_of(answer_of(each) for each in attempts if belongs(each) and each.day >= since)
        assert (found.count, found.correct) == (naive.count, naive.correct)
        for name in ("percent", "blinds", "seconds"):
            ours, theirs = getattr(found, name), getattr(naive, name)
            assert (ours.mean, ours.margin) == pytest.approx((theirs.mean, theirs.margin))


def test_a_failed_transaction_keeps_nothing(profile):
    with pytest.raises(ZeroDivisionError), profile.transaction():
        profile.record(attempt())
        profile.documents("cards").put("a", 1)
        raise ZeroDivisionError
    assert (profile.count(), len(profile.documents("cards"))) == (0, 0)


def test_documents_are_kept_by_collection(profile):
    drills = profile.documents("saved-drills")
    drills.put("b", {"x": 1})
    drills.put("a", "text")
    drills.put("b", [2])
    profile.complete_lesson("outs")
    assert drills.all() == {"a": "text", "b": [2]}
    drills.delete("a")
    assert ("a" in drills, "b" in drills, drills.get("a")) == (False, True, None)
    assert profile.completed_lessons() == {"outs"}


def test_reviews_come_due_oldest_first(profile):
    now, reviews = NOON.astimezone(UTC), Reviews(profile)
    cards = [
        ReviewCard(key=key, spot=SPOT, line=(), hand=5, scenario="", due=now + timedelta(days), memory="{}")
        for key, days in [("a", -1), ("b", 1), ("c", -2)]
    ]
    for card in cards:
        reviews.save(card)
    assert reviews.due(now, 10) == [cards[2], cards[0]]
    assert (reviews.count_due(now), reviews.get("b"), reviews.get("z")) == (2, cards[1], None)


def test_days_are_those_of_the_users_clock(profile):
    late = NOON.replace(hour=23, tzinfo=LAS_VEGAS)  # already the next day in UTC and in New York
    profile.record(attempt(at=late))
    profile.add_time(Activity.LESSONS, 40, late + timedelta(days=1))
    assert profile.study_days() == [StudyDay(date(2027, 1, 11), -8 * 3600)]
    profile.add_time(Activity.LESSONS, 40, late + timedelta(days=1))
    assert len(profile.study_days()) == 2
    assert profile.active_time() == {date(2027, 1, 12): {Activity.LESSONS: 80}}


def test_a_garbled_value_is_reported_as_damage(profile):
    profile.record(attempt())
    with profile.database.transaction() as connection:
        connection.execute("UPDATE spots SET text = 'board = '")
    with pytest.raises(DamagedError, match="a stored spot cannot be read"):
        profile.attempts()


def test_profiles_keep_their_answers_apart(profile):
    profiles = Profiles()
    profile.record(attempt())
    name = profiles.create("  Zoë / <b>..  ")
    profiles.select(name)
    assert (Profiles().current, profiles.names()) == ("Zoë / <b>..", ["Me", "Zoë / <b>.."])
    profiles.rename("me", "Sam")
    with profiles.open() as friend, profiles.open("SAM") as first:
        assert (friend.count(), first.count()) == (0, 1)


def test_a_removed_profile_is_kept_aside():
    profiles = Profiles()
    profiles.select(profiles.create("Sam"))
    with profiles.open() as profile:
        profile.record(attempt())
    assert (profiles.remove("Sam") / "progress.sqlite").exists()
    assert (profiles.names(), profiles.current) == (["Me"], "Me")
    with pytest.raises(InputError, match="only profile"):
        profiles.remove("Me")


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("ME", "already"), ("x" * 41, "at most")])
def test_a_bad_profile_name_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        Profiles().create(name)
