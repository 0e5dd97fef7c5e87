from dataclasses import astuple
from itertools import islice

import pytest

from tests.study.explore.spots import tiny_scenario
from trainer.analysis.advantage.matchup import spot_matchup
from trainer.analysis.advantage.patterns import Advantage, advantage
from trainer.engine import flop_survey
from trainer.poker.actions import Player
from trainer.poker.flops import FLOP_COUNT
from trainer.solver.watch import Cancelled, Watch
from trainer.store.flop_maps import FlopMaps


def test_new_flops_are_dealt_out_exactly_until_the_work_is_cancelled():
    scenario, watch = tiny_scenario(), Watch()
    flops = flop_survey.flop_advantages(scenario, FlopMaps(), watch)
    for board, edge in islice(flops, 3):
        assert astuple(edge) == pytest.approx(
            astuple(advantage(spot_matchup(scenario.spot(board)), Player.OOP))
        )
    watch.cancel()
    with pytest.raises(Cancelled):
        next(flops)
    assert FlopMaps().load(scenario) is None


def test_a_finished_map_is_read_back_with_each_flop_in_its_place(monkeypatch):
    monkeypatch.setattr(flop_survey, "narrow_matchup", lambda board, _: board)
    monkeypatch.setattr(
        flop_survey, "advantage", lambda board, who: Advantage(who, *(c / 100 for c in board))
    )
    computed = dict(flop_survey.flop_advantages(tiny_scenario(), FlopMaps(), Watch()))
    monkeypatch.delattr(flop_survey, "narrow_matchup")
    assert dict(flop_survey.flop_advantages(tiny_scenario(), FlopMaps(), Watch())) == computed
    assert len(computed) == FLOP_COUNT
