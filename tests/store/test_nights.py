import csv
import json
from dataclasses import replace

import pytest

from tests.play.night.nights import EVENING, VEGAS, evening
from tests.study.test_trip import visit
from trainer.play.night.dealer import deal_next, play_on
from trainer.poker.watch import Watch
from trainer.store import backup
from trainer.store.db.errors import StoreError
from trainer.store.nights import Nights
from trainer.store.profiles import Profiles
from trainer.store.trip_log import TripLog, export_visits


@pytest.fixture
def profile():
    with Profiles().open() as opened:
        yield opened


@pytest.fixture
def saved(profile):
    """A night in the middle of a hand, its last hand, and a real session."""
    _, night, kept = evening()[-1]
    night = deal_next(night, VEGAS, EVENING)
    night, session = replace(night, playing=play_on(night.playing, VEGAS)), visit(notes="Soft", hands=("a",))
    Nights(profile).save(night, kept)
    TripLog(profile).save(session)
    return ([night], ""), ([kept], ""), ([session], "")


def stored(profile):
    return Nights(profile).newest(), Nights(profile).hands("night1"), TripLog(profile).visits()


def test_they_come_back_whole_and_from_a_backup(profile, saved, tmp_path):
    assert stored(profile) == saved
    backup.back_up(Profiles(), profile.name, tmp_path / "backup")
    Nights(profile).delete("night1")
    TripLog(profile).delete(saved[2][0][0].id)
    assert stored(profile) == (([], ""),) * 3
    backup.restore(Profiles(), tmp_path / "backup", Watch())
    assert stored(profile) == saved


def test_a_repair_brings_them_back_from_a_damaged_file(profile, saved):
    backup.back_up_daily(Profiles(), profile.name, EVENING.date())
    profile.close()
    profile.path.write_bytes(b"\0" * 9000)
    backup.repair(Profiles(), profile.name, Watch())
    with Profiles().open() as repaired:
        assert stored(repaired) == saved


def test_a_full_disk_changes_nothing(profile, saved):
    profile.database.query("PRAGMA max_page_count = 1")
    night, kept = saved[0][0][0], saved[1][0][0]
    with pytest.raises(StoreError, match="disk is full"):
        Nights(profile).save(replace(night, won=99.0), replace(kept, number=99, reads={0: "x" * 50_000}))
    with pytest.raises(StoreError, match="disk is full"):
        TripLog(profile).save(visit(notes="é" * 10_000))
    assert stored(profile) == saved


@pytest.mark.parametrize(("at", "name"), [(0, "table-nights"), (1, "table-hands/night1"), (2, "trip-log")])
def test_a_damaged_or_newer_value_is_named_and_hides_no_other(profile, saved, at, name):
    documents = profile.documents(name)
    (whole,) = documents.all().values()
    cut = ({key: value for key, value in whole.items() if key != gone} for gone in whole)
    for damaged in (*cut, [], dict.fromkeys(whole, 1), dict.fromkeys(whole) | {"version": 1}):
        documents.put("other", damaged)
        found, problem = stored(profile)[at]
        assert found == saved[at][0] and "damaged" in problem
    documents.put("other", newer := whole | {"version": 2})
    assert "newer Bluffcatcher" in stored(profile)[at][1] and documents.get("other") == newer
    with profile.database.transaction() as connection:
        connection.execute("UPDATE documents SET value = ? WHERE key = 'other'", (json.dumps(whole)[:-9],))
    assert stored(profile)[at][0] == saved[at][0]


def test_the_csv_adds_up_and_keeps_text_as_text(tmp_path):
    notes = '=SUM(A1)\nthen "Zoë", 3 seats over'
    export_visits([visit(won=-80), visit(won=200.5, notes=notes, hands=("a", "b"))], tmp_path / "trip.csv")
    with (tmp_path / "trip.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["date"], float(first["won"]), float(second["total"])) == ("2030-03-01", -80, 120.5)
    assert (second["notes"], second["hands"]) == (f"'{notes}", "a | b")
