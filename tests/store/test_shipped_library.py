"""The library in resources/, against its list of scenarios and the solver of today."""

import subprocess
import sys

import numpy as np
import pytest

from trainer.analysis.flop_sets import chosen_flops
from trainer.poker.cards import parse_cards
from trainer.solver.solve import solve
from trainer.store.library import LIBRARY_ACCURACY, SHIPPED, Library
from trainer.store.packs import HEADS_UP_PACKS
from trainer.store.spot_key import canonical, spot_key
from trainer.strategies.preflop.scenarios import shipped_flop_count, shipped_scenarios

STALE = "the library is out of date: run `bluffcatcher library --rebuild --scenario {}`"


@pytest.mark.parametrize("scenario", shipped_scenarios(), ids=lambda scenario: scenario.id)
def test_each_scenario_is_solved_for_its_listed_ranges(scenario):
    pack = HEADS_UP_PACKS.open(SHIPPED / f"{scenario.id}.bcpack")
    boards = chosen_flops(shipped_flop_count(scenario))
    keys = {board: spot_key(canonical(scenario.spot(board))[0]) for board in boards}
    assert pack.scenario.fingerprint == scenario.fingerprint, STALE.format(scenario.id)
    assert {flop.board: flop.key for flop in pack.flops} == keys, STALE.format(scenario.id)
    for stored in pack.read(pack.flops):
        assert stored.solution(scenario).report.exploitability <= LIBRARY_ACCURACY


def test_it_is_at_least_8_scenarios_of_32_flops_in_under_40_mb():
    library = Library()
    assert library.scenarios == shipped_scenarios()
    assert sum(len(library.entries(scenario.id)) >= 32 for scenario in library.scenarios) >= 8
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 40e6


def test_an_entry_solved_again_agrees():
    stored = Library().solution("live-three-bet-call", parse_cards("Qd Jd Td"))
    fresh = solve(stored.spot, LIBRARY_ACCURACY, threads=1)
    # Each solve's EV is within twice its exploitability of the game's value.
    slack = 2 * (stored.report.exploitability + fresh.report.exploitability) / 100 * stored.spot.pot
    assert stored.report.ev == pytest.approx(fresh.report.ev, abs=slack)
    assert set(stored.nodes) == set(fresh.nodes)
    old, new = stored.at(), fresh.at()
    np.testing.assert_allclose(old.equity, new.equity, atol=1e-3)
    # So is what the stored strategy loses against the fresh opponent. The EV of an action that is never
    # taken has no such bound, since equilibrium leaves the reply to it open.
    loss = new.action_ev.max(axis=0) - (old.strategy * new.action_ev).sum(axis=0)
    assert loss @ new.share(new.player) < slack
    assert (old.strategy * np.abs(old.action_ev - new.action_ev)).sum(axis=0) @ new.share(new.player) < slack
    assert old.frequency == pytest.approx(new.frequency, abs=0.05)


def test_a_library_decision_needs_no_solver():
    script = (
        "import sys, numpy; from trainer.engine.engine import Engine\n"
        "from trainer.store.library import Library\n"
        "library = Library(); spot = library.deal('live-button-raise', numpy.random.default_rng(1))\n"
        "print(len(Engine(library=library).ready(spot).actions), 'numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["3", "False"]
