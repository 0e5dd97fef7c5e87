"""Rebuilding a library for new ranges, and checking the charts' calls by it."""

from dataclasses import replace

import pytest

from tests.store.tiny_library import TINY, tiny_pack
from trainer.analysis.flop_sets import chosen_flops
from trainer.engine import rebuilding
from trainer.engine.charted_calls import check_calls
from trainer.engine.engine import Engine
from trainer.engine.packing import fill, here
from trainer.formats.range_text import parse_range
from trainer.poker.watch import Watch
from trainer.store.flop_maps import file_name
from trainer.store.library import Library
from trainer.store.packs import HEADS_UP_PACKS
from trainer.strategies.preflop.scenarios import (
    SOLVED_LIST,
    PotType,
    format_solved,
    read_solved,
    shipped_flop_count,
    shipped_scenarios,
    wanted_scenarios,
)

WANTED = {scenario.id: scenario for scenario in wanted_scenarios()}


def test_a_rebuild_replaces_a_scenario_only_once_it_is_whole_and_goes_on_after_a_stop(tmp_path, monkeypatch):
    monkeypatch.setattr(rebuilding, "flop_advantages", lambda *_: ())  # 1,755 flops; tested with the survey
    listing, old_map = tmp_path / SOLVED_LIST, tmp_path / "flop-maps" / file_name(TINY)
    for path, text in ((listing, format_solved({TINY: 1})), (old_map, "{}")):
        path.parent.mkdir()
        path.write_text(text)
    old_pack = tiny_pack(listing.with_name("tiny.bcpack"), 1)
    (tmp_path / "kept.bcpack").write_bytes(old_pack.read_bytes())
    new = replace(TINY, ip=parse_range("QQ,65s"))
    limped = replace(
        WANTED["live-limped-blind"], oop=parse_range("72s,94s"), ip=parse_range("33,K5s"), stack=2
    )
    work, solved = Library(tmp_path / "work", shipped=None), []

    def solver(stop):
        def solve(tasks, waiting):
            for done in here(1)(tasks, waiting):
                solved.append(done[0].board)
                yield done
                if stop:
                    raise KeyboardInterrupt

        return solve

    with pytest.raises(KeyboardInterrupt):
        rebuilding.rebuild({new: 2, limped: 1}, work, tmp_path, solver(True), Watch())
    assert read_solved(listing) == {TINY: 1} and HEADS_UP_PACKS.open(old_pack).scenario == TINY
    rebuilding.rebuild({new: 2, limped: 1}, work, tmp_path, solver(False), Watch())
    assert read_solved(listing) == {new: 2, limped: 1} and len(solved) == 3 and not old_map.exists()
    # What was stored for the old ranges is still there to study: a pack is added, and a lone spot is solved.
    library, board = Library(tmp_path / "own", shipped=listing.parent), chosen_flops(1)[0]
    assert Engine(library=library).ready(TINY.spot(board)) is None
    assert Engine(library=library, threads=1).decision(TINY.spot(board), ()).actions
    assert library.add_pack(tmp_path / "kept.bcpack")[1] == 1
    assert all(library.find(scenario.spot(board)) for scenario in (TINY, new, limped))


def test_the_shipped_library_is_solved_for_todays_charts():
    assert {one: shipped_flop_count(one) for one in shipped_scenarios()} == wanted_scenarios()
    assert any(scenario.pot_type is PotType.LIMPED for scenario in shipped_scenarios())


def test_a_call_is_worth_its_share_of_the_pot_less_its_price(tmp_path):
    # Source: by hand. With no chips to speak of behind, a hand takes its equity of $21 less the rake of 10%,
    # and the call costs $8. Deuces miss both flops, and are far behind kings.
    calling = WANTED["live-blind-call"]
    scenario = replace(calling, id="small", oop=parse_range("22"), ip=parse_range("KK"), stack=0.01)
    library = Library(tmp_path, shipped=None)
    fill(library, {scenario: 2}, 0.25, here(1), Watch())
    check = check_calls(library, scenario)
    equities = [
        library.solution("small", board).at().range_equity(scenario.user)
        for board, _ in library.flops("small")
    ]
    assert 18.9 * min(equities) - 8.02 < check.worth < 18.9 * max(equities) - 7.98
    assert check.covered == pytest.approx(6 / calling.oop.size) and check.losing == ["22"]
    assert check_calls(Library(), shipped_scenarios()[0]) is None  # the user raised
