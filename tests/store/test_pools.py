from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from trainer.poker.errors import InputError
from trainer.poker.watch import Watch
from trainer.pool.model import pool_values
from trainer.pool.shipped import shipped_pools
from trainer.store import backup
from trainer.store.db.errors import StoreError
from trainer.store.pools import UserPools
from trainer.store.profiles import Profiles

MINE = replace(shipped_pools()["vegas"], name="Friday game")


@pytest.fixture
def profile():
    with Profiles().open() as opened:
        yield opened


def test_a_pool_comes_back_as_it_was_saved_and_replaces_its_namesake(profile):
    pools = UserPools(profile)
    pools.save(replace(shipped_pools()["tough"], name="FRIDAY GAME"))
    pools.save(MINE)
    found = pools.get("friday game")
    assert pools.names() == (*shipped_pools(), "Friday game") and found.open_scale == MINE.open_scale
    for stored, own in zip((found.shares, *found.network), (MINE.shares, *MINE.network), strict=True):
        assert np.abs(stored - own).max() < 2e-4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer"),
        ({"first": [1.0]}, "damaged"),
        ({"shares": [1, 0, 0, 0, "many"]}, "damaged"),
        ({"open_scale": 0}, "damaged"),
    ],
)
def test_a_newer_or_damaged_pool_is_refused(profile, change, cause):
    profile.documents("pools").put("mine", pool_values(MINE) | change)
    with pytest.raises(InputError, match=cause):
        UserPools(profile).get("mine")


def test_a_full_disk_keeps_the_pool_that_was_to_be_replaced(profile):
    pools = UserPools(profile)
    pools.save(MINE)
    before = pool_values(pools.get(MINE.name))
    profile.database.query("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="disk is full"):
        pools.save(replace(MINE, description="x" * 200_000))
    assert pool_values(pools.get(MINE.name)) == before


def test_a_repair_brings_a_pool_back_from_a_damaged_file(profile):
    UserPools(profile).save(MINE)
    before = pool_values(UserPools(profile).get(MINE.name))
    backup.back_up_daily(Profiles(), profile.name, date(2030, 3, 1))
    profile.close()
    profile.path.write_bytes(b"\0" * 9000)
    backup.repair(Profiles(), profile.name, Watch())
    with Profiles().open() as repaired:
        assert pool_values(UserPools(repaired).get(MINE.name)) == before


@pytest.mark.parametrize("name", ["Vegas", " ", "x" * 61])
def test_a_name_that_cannot_be_the_users_is_refused(profile, name):
    with pytest.raises(InputError, match="name"):
        UserPools(profile).save(replace(MINE, name=name))
