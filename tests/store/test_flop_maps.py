import json
from dataclasses import astuple

import pytest

from trainer.analysis.advantage.matchup import spot_matchup
from trainer.analysis.advantage.patterns import Advantage, advantage
from trainer.poker.actions import Player
from trainer.poker.flops import FLOP_COUNT, all_flops
from trainer.store.flop_maps import SHIPPED, FlopMaps, file_name
from trainer.strategies.preflop.scenarios import shipped_scenarios

EDGES = [Advantage(Player.OOP, 0.4, 0.25, at % 2) for at in range(FLOP_COUNT)]


@pytest.fixture
def maps(tmp_path):
    return FlopMaps(tmp_path, shipped=tmp_path / "none")


def test_a_map_is_kept_for_its_own_ranges_only(maps):
    first, second, *_ = shipped_scenarios()
    maps.save(first, EDGES)
    assert maps.load(first) == EDGES and maps.load(second) is None


@pytest.mark.parametrize(
    "text",
    ["", "[1]", '{"version": 1}', '{"version": 1, "flops": [[1, 2], [3]]}']
    + [
        json.dumps({"version": 1, "flops": [[value] * 3] * FLOP_COUNT})
        for value in (7, "a", None, float("nan"))
    ],
    ids=lambda text: text[:30],
)
def test_a_damaged_map_counts_as_missing_and_is_replaced(maps, tmp_path, text):
    scenario = shipped_scenarios()[0]
    (tmp_path / file_name(scenario)).write_text(text)
    assert maps.load(scenario) is None
    maps.save(scenario, EDGES)
    assert maps.load(scenario) == EDGES


def test_a_newer_map_is_left_untouched(maps, tmp_path):
    scenario = shipped_scenarios()[0]
    (tmp_path / file_name(scenario)).write_text('{"version": 2}')
    maps.save(scenario, EDGES)
    assert maps.load(scenario) is None and (tmp_path / file_name(scenario)).read_text() == '{"version": 2}'


def test_the_shipped_maps_match_the_shipped_ranges():
    """`bluffcatcher library --rebuild` writes them."""
    assert {path.name for path in SHIPPED.iterdir()} == set(map(file_name, shipped_scenarios()))
    for number, scenario in enumerate(shipped_scenarios()):
        at = 211 * number % len(all_flops())
        fresh = advantage(spot_matchup(scenario.spot(all_flops()[at].board)), Player.OOP)
        assert astuple(FlopMaps().load(scenario)[at]) == pytest.approx(astuple(fresh), abs=1e-5)
