"""Edited charts and games, and saved spots."""

from dataclasses import replace

import pytest

from trainer.poker.actions import Move
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.seats import Seat
from trainer.store.preflop import UserCharts, UserGames
from trainer.store.profiles import Profiles
from trainer.store.saved_spots import SavedSpots
from trainer.strategies.preflop.charts import ChartKey, Facing, Style, shipped_charts
from trainer.strategies.preflop.games import shipped_games
from trainer.strategies.preflop.scenarios import shipped_scenarios

KEY = ChartKey(Style.LIVE, Facing.RAISE, Seat.BB, Seat.UTG)
SPOT, OTHER = (shipped_scenarios()[0].spot(parse_cards(board)) for board in ("Kd 8s 4h", "2c 2d 2h"))


@pytest.fixture
def profile():
    with Profiles().open() as opened:
        yield opened


def test_an_edited_chart_is_kept_and_changes_no_other(profile):
    edited = shipped_charts().chart(KEY).painted(168, Move.RAISE, 0.35)
    UserCharts(profile).save(edited)
    with Profiles().open() as again:
        book = UserCharts(again).book()
    assert book.edited == {KEY: edited} and shipped_charts().chart(KEY) != edited
    UserCharts(profile).save(shipped_charts().chart(KEY))
    assert not UserCharts(profile).book().is_edited(KEY)


def test_games_can_be_edited_added_and_put_back(profile):
    games, live = UserGames(profile), shipped_games()[0]
    games.save(deep := replace(live, stack=500))
    games.save(own := replace(live, id=games.unused_id(), name="Home game"))
    assert games.games() == (deep, *shipped_games()[1:], own)
    with pytest.raises(InputError, match="already a game named"):
        games.save(replace(own, id=games.unused_id(), name="home GAME"))
    games.remove(deep)
    games.remove(own)
    assert games.games() == shipped_games()


def test_spots_are_saved_copied_renamed_and_deleted(profile):
    spots, name = SavedSpots(profile), "<b>Zoë's</b> ../spot; 100%"
    assert spots.save(f"  {name} ", SPOT) == name
    assert [spots.copy(name), spots.copy(name)] == [f"{name} (copy)", f"{name} (copy 2)"]
    spots.rename(f"{name} (copy)", "a")
    spots.delete(f"{name} (copy 2)")
    spots.save("A", OTHER, overwrite=True)
    assert {each: spots.load(each) for each in spots.names()} == {name: SPOT, "a": OTHER}


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "needs a name"), ("x" * 81, "at most 80"), ("TWO", "already")]
)
def test_a_bad_name_loses_nothing(profile, name, cause):
    spots = SavedSpots(profile)
    spots.save("one", SPOT)
    spots.save("two", OTHER)
    for attempt in (lambda: spots.save(name, SPOT), lambda: spots.rename("one", name)):
        with pytest.raises(InputError, match=cause):
            attempt()
    assert {each: spots.load(each) for each in spots.names()} == {"one": SPOT, "two": OTHER}


@pytest.mark.parametrize(
    ("collection", "use"),
    [
        ("charts", lambda profile: UserCharts(profile).book()),
        ("games", lambda profile: UserGames(profile).save(shipped_games()[0])),
        ("saved-spots", lambda profile: SavedSpots(profile).save("later", SPOT, overwrite=True)),
    ],
)
def test_what_a_newer_version_stored_is_refused_untouched(profile, collection, use):
    profile.documents(collection).put("later", {"version": 2})
    with pytest.raises(InputError, match="newer Bluffcatcher"):
        use(profile)
    assert profile.documents(collection).all() == {"later": {"version": 2}}
