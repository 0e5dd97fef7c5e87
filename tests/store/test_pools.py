from dataclasses import replace

import numpy as np
import pytest

from trainer.poker.errors import InputError
from trainer.pool.model import pool_values
from trainer.pool.shipped import shipped_pools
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


@pytest.mark.parametrize("name", ["Vegas", " ", "x" * 61])
def test_a_name_that_cannot_be_the_users_is_refused(profile, name):
    with pytest.raises(InputError, match="name"):
        UserPools(profile).save(replace(MINE, name=name))
