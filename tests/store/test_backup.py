import csv
import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from tests.study.progress.attempts import NOON, attempt
from trainer.poker.errors import InputError
from trainer.solver.watch import Cancelled, Watch
from trainer.store import backup
from trainer.store.db import schema
from trainer.store.db.errors import DamagedError, NewerError, StoreError
from trainer.store.export import export_csv
from trainer.store.overview import load_goal, load_report, load_standing, save_goal
from trainer.store.profiles import Profiles
from trainer.study.attempt import AttemptKind
from trainer.study.progress.activity import Activity
from trainer.study.progress.goal import Goal

TODAY, PAGE = date(2027, 1, 11), 4096


@pytest.fixture
def profiles():
    return Profiles()


def add(profiles, count, name=None, **changes):
    added = [attempt(**changes) for _ in range(count)]
    with profiles.open(name) as profile, profile.transaction():
        for each in added:
            profile.record(each)
    return added


def stored(profiles, name=None):
    with profiles.open(name) as profile:
        return {each.id: each for each in profile.attempts(limit=10_000)}


def by_id(attempts):
    return {each.id: each for each in attempts}


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def test_a_backup_carries_the_whole_profile_to_another_computer(profiles, tmp_path):
    added, goal = add(profiles, 3), Goal(hours=40, trip=TODAY)
    with profiles.open() as profile:  # still open, so the latest writes are only in the log
        save_goal(profile, goal)
        profile.complete_lesson("outs")
        profile.add_time(Activity.LESSONS, 300, NOON)
        backup.back_up(profiles, "Me", tmp_path / "é #1%3F.bcbackup")
    other = Profiles(tmp_path / "other")
    for expected in (3, 0):
        assert backup.restore(other, tmp_path / "é #1%3F.bcbackup", Watch()) == backup.Restored(
            "Me", expected, 3
        )
    with other.open() as profile:
        assert (load_goal(profile), profile.completed_lessons()) == (goal, {"outs"})
        assert profile.active_time() == {TODAY: {Activity.LESSONS: 300}}
    assert stored(other) == by_id(added)


def test_restoring_keeps_what_came_after_the_backup(profiles, tmp_path):
    added = add(profiles, 2)
    with profiles.open() as profile:
        save_goal(profile, Goal(hours=5))
        backup.back_up(profiles, "Me", tmp_path / "b")
        save_goal(profile, Goal(hours=9))
        added += add(profiles, 2)
        profiles.select(profiles.create("Sam"))
        assert backup.restore(profiles, tmp_path / "b", Watch()).name == "Me"
        assert load_goal(profile).hours == 9
    assert (stored(profiles, "Me"), stored(profiles, "Sam")) == (by_id(added), {})


def test_a_friends_backup_becomes_a_profile_of_its_own(profiles, tmp_path):
    friend = Profiles(tmp_path / "friend")
    mine, theirs = add(profiles, 1), add(friend, 2)
    backup.back_up(friend, "Me", tmp_path / "b")
    assert backup.restore(profiles, tmp_path / "b", Watch()).name == "Me 2"
    assert (stored(profiles, "Me"), stored(profiles, "Me 2")) == (by_id(mine), by_id(theirs))


@pytest.mark.parametrize("harm", ["missing", "empty", "text", "cut short", "foreign", "newer"])
def test_a_bad_backup_is_refused_and_changes_nothing(profiles, tmp_path, harm):
    added, file = add(profiles, 60), tmp_path / "bad.bcbackup"
    if harm in ("cut short", "newer"):
        backup.back_up(profiles, "Me", file)
    if harm in ("foreign", "newer"):
        run_sql(file, "CREATE TABLE notes (a)" if harm == "foreign" else "PRAGMA user_version = 99")
    elif harm != "missing":
        file.write_bytes(
            file.read_bytes()[: -3 * PAGE] if harm == "cut short" else b"a,b\n" * 99 * (harm == "text")
        )
    with pytest.raises(InputError, match=r"bad\.bcbackup"):
        backup.restore(profiles, file, Watch())
    assert (profiles.names(), stored(profiles)) == (["Me"], by_id(added))


def test_nothing_is_saved_over_a_profile(profiles):
    add(profiles, 1)
    with pytest.raises(InputError, match="choose another place"):
        backup.back_up(profiles, "Me", profiles.path())
    with pytest.raises(InputError, match="choose another place"):
        export_csv(profiles, "Me", profiles.path(), Watch())


def test_five_daily_backups_are_kept_and_damage_never_replaces_one(profiles):
    add(profiles, 60)
    for day in range(7):
        backup.back_up_daily(profiles, "Me", TODAY + timedelta(day))
    files = sorted(profiles.path().parent.glob("backups/*"))
    assert [file.name for file in files] == [f"daily-2027-01-{day}.sqlite" for day in range(13, 18)]
    good, data = files[-1].read_bytes(), profiles.path().read_bytes()
    profiles.path().write_bytes(data[:-PAGE] + b"\xff" * PAGE)
    with pytest.raises(DamagedError):
        backup.back_up_daily(profiles, "Me", TODAY + timedelta(6))
    assert files[-1].read_bytes() == good


@pytest.mark.parametrize(
    "harm", [lambda data: b"", lambda data: b"junk" * 99 + data[396:], lambda data: data[:5000]]
)
def test_a_ruined_file_is_kept_and_the_backup_brings_the_answers_back(profiles, harm):
    added = add(profiles, 30)
    backup.back_up_daily(profiles, "Me", TODAY)
    ruined = harm(profiles.path().read_bytes())
    profiles.path().write_bytes(ruined)
    with pytest.raises(DamagedError, match="Repair"):
        profiles.open()
    assert profiles.path().read_bytes() == ruined
    repaired = backup.repair(profiles, "Me", Watch())
    assert (repaired.kept / "progress.sqlite").read_bytes() == ruined
    assert stored(profiles) == by_id(added)


def test_a_repair_with_no_backup_saves_the_answers_on_both_sides_of_a_hole(profiles):
    added = by_id(add(profiles, 200))
    data, ids = bytearray(profiles.path().read_bytes()), list(added)
    start = data.index(ids[100].encode() + b"\x6b") // PAGE * PAGE  # the id, then its time: a table page
    lost = {id for id in ids if id.encode() in data[start : start + PAGE]}
    data[start : start + PAGE] = bytes(PAGE)
    profiles.path().write_bytes(data)
    with pytest.raises(DamagedError):
        stored(profiles)
    backup.repair(profiles, "Me", Watch())
    assert 0 < len(lost) < 30
    assert stored(profiles) == {id: added[id] for id in ids if id not in lost}


@pytest.mark.parametrize("seed", [0, 1, 2, 5])
def test_random_damage_gives_a_message_or_nothing_and_a_repair_always_works(profiles, seed):
    added, rng = add(profiles, 40), random.Random(seed)
    backup.back_up_daily(profiles, "Me", TODAY)
    data = bytearray(profiles.path().read_bytes())
    for _ in range(rng.choice([5, 60, 400])):
        data[rng.randrange(100, len(data))] = rng.randrange(256)
    profiles.path().write_bytes(data)
    for damaged in (True, False):
        try:
            with profiles.open() as profile:
                (
                    load_standing(profile, NOON),
                    load_report(profile, AttemptKind.EQUILIBRIUM),
                    profile.attempts(),
                )
        except DamagedError:
            assert damaged
        if damaged:
            backup.repair(profiles, "Me", Watch())
    assert by_id(added).items() <= stored(profiles).items()


def test_a_cancelled_repair_leaves_the_file_as_it_was(profiles):
    add(profiles, 3)
    before, watch = profiles.path().read_bytes(), Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        backup.repair(profiles, "Me", watch)
    assert profiles.path().read_bytes() == before


def test_an_answer_given_during_a_repair_is_not_lost(profiles):
    added = add(profiles, 1)

    class Meanwhile(Watch):
        def report(self, progress):
            added.extend(add(profiles, 1))

    with pytest.raises(StoreError, match="in use during the repair"):
        backup.repair(profiles, "Me", Meanwhile())
    assert len(added) > 1 and stored(profiles) == by_id(added)


def test_a_newer_database_is_refused_untouched(profiles):
    add(profiles, 1)
    with profiles.open() as running:
        run_sql(profiles.path(), "PRAGMA user_version = 2")
        with pytest.raises(NewerError):
            running.record(attempt())
    before = profiles.path().read_bytes()
    for use in (profiles.open, lambda: backup.repair(profiles, "Me", Watch())):
        with pytest.raises(NewerError, match="newer Bluffcatcher"):
            use()
    assert profiles.path().read_bytes() == before


@pytest.fixture
def next_version():
    """Adds a step to the schema, for one test."""
    known = len(schema.STEPS)
    yield lambda *statements: schema.STEPS.append(statements)
    del schema.STEPS[known:]


def test_an_upgrade_first_makes_a_backup_and_older_backups_still_restore(profiles, next_version, tmp_path):
    added, version = add(profiles, 2), len(schema.STEPS)
    next_version("CREATE TABLE later (a)")
    assert stored(profiles) == by_id(added)
    saved = profiles.path().parent / "backups" / f"before-upgrade-{version}.sqlite"
    assert [run_sql(path, "PRAGMA user_version") for path in (saved, profiles.path())] == [
        [(version,)],
        [(version + 1,)],
    ]
    assert backup.restore(Profiles(tmp_path / "other"), saved, Watch()).total == 2


def test_an_upgrade_that_fails_changes_nothing(profiles, next_version):
    add(profiles, 2)
    next_version("DROP TABLE attempts", "not SQL")
    with pytest.raises(StoreError):
        profiles.open()
    assert run_sql(profiles.path(), "SELECT count(*) FROM attempts") == [(2,)]


def test_the_csv_holds_every_attempt_and_text_stays_text(profiles, tmp_path):
    add(profiles, 1, prompt='=HYPERLINK("x"), é\nmore')
    add(profiles, 1100, spot=None)
    assert export_csv(profiles, "Me", tmp_path / "all.csv", Watch()) == 1101
    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        first, *rest = csv.DictReader(file)
    assert len({row["id"] for row in rest}) == 1100
    assert first["prompt"] == '\'=HYPERLINK("x"), é\nmore'
    expected = {"time": "2027-01-11T12:00:00-05:00", "board": "Kd 8s 4h 2c Jd", "hand": "JsTs", "seat": "BB"}
    assert (expected | {"loss": "4.0", "charged_percent": "10.0", "evs": "0 | -4"}).items() <= first.items()
