import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from tests.study.explore.spots import POLAR, POLAR_TEXT, TURN
from trainer.analysis.walk import node_at
from trainer.engine.engine import Engine
from trainer.engine.tree_comparison import compare_trees
from trainer.formats.spot_file import format_spot, parse_spot
from trainer.poker.actions import Player, line_text
from trainer.poker.errors import InputError
from trainer.poker.short_lines import read_line
from trainer.solver import solve
from trainer.solver.game import Game
from trainer.solver.resuming import go_on
from trainer.solver.watch import Cancelled, Watch
from trainer.study.explore.new_spot import spot_from
from trainer.wording.units import DOLLARS

FULL = replace(TURN, lookahead="full")
RIVER = read_line(FULL, "x, bet 33%, c, 9s, x")


@pytest.fixture
def steps(monkeypatch):
    """The number of each iteration that has run."""
    solve.warm_up()
    seen, step = [], Game._iterate
    monkeypatch.setattr(Game, "_iterate", lambda game, *how: (step(game, *how), seen.append(game.iterations)))
    return seen


@pytest.mark.parametrize("spot", [TURN, FULL])
def test_going_on_repeats_no_iteration_and_answers_for_no_fresh_solve(spot, steps):
    engine = Engine(threads=1)
    assert engine.solve_further(spot, accuracy=1) == 1
    rough = len(steps)
    reached = engine.solve_further(spot, accuracy=0.2)
    assert steps == list(range(1, len(steps) + 1)) and len(steps) > rough
    assert engine.ready(spot, accuracy=reached).exploitability == reached <= 0.2
    assert engine.ready(spot, accuracy=0.2) is None


def test_a_kept_solve_outlasts_the_solves_of_its_later_streets(steps):
    engine = Engine(threads=1)
    engine.solve_further(TURN, accuracy=1)
    rough = len(steps)
    engine.decision(TURN, RIVER, accuracy=1)
    steps.clear()
    engine.solve_further(TURN, accuracy=0.2)
    assert steps[0] == rough + 1


def test_half_precision_is_widened_to_pass_the_point_where_it_stalls():
    game = Game(POLAR, 0.3, threads=1, half=True)
    solve.converge(game, 0.3, Watch())
    with go_on(game, 0.002, 1, Watch()) as finer:
        assert {table.dtype for table in finer.tables()} == {np.dtype(np.float32)}
        assert finer.measure().exploitability <= 0.002 and finer.iterations > game.iterations - 1
        assert finer.value(Player.IP) == pytest.approx(75, abs=0.01)  # Source: the polar game's closed form


@pytest.fixture
def saved(tmp_path):
    engine = Engine(threads=1)
    river = engine.decision(FULL, RIVER, accuracy=1)
    engine.save_solve(FULL, tmp_path / "é.bcsolve", accuracy=1)
    return tmp_path / "é.bcsolve", river


def test_a_saved_solve_gives_every_street_with_no_solving_and_goes_on(saved, steps):
    (path, river), engine = saved, Engine(threads=1)
    spot, accuracy = engine.open_solve(path)
    engine.release()  # as another solve would: the file is then read again
    again = engine.decision(spot, RIVER, accuracy=accuracy)
    assert (spot, steps) == (FULL, [])
    assert np.array_equal(again.strategy, river.strategy) and np.array_equal(again.action_ev, river.action_ev)
    assert engine.solve_further(spot, accuracy=0.3) <= 0.3 and steps[0] > 1


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)


def with_header(**values):
    return lambda members: members.update(
        {"solve.json": json.dumps(json.loads(members["solve.json"]) | values)}
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (with_header(version=2), "newer Bluffcatcher"),
        (with_header(kinds=["object"]), "damaged"),
        (with_header(schedule=[]), "damaged"),
        (with_header(spot=format_spot(POLAR)), "do not fit"),
        (lambda members: members.pop("table-3"), "damaged"),
        (lambda members: members.update({"table-3": bytes(len(members["table-3"]))}), "not as accurate"),
    ],
)
def test_a_file_that_does_not_hold_its_solve_is_refused(saved, change, message):
    rewritten(saved[0], change)
    with pytest.raises(InputError, match=message):
        Engine(threads=1).open_solve(saved[0])


def test_a_cancelled_save_leaves_the_old_file(saved):
    (path, _), engine, watch = saved, Engine(threads=1), Watch()
    before = path.read_bytes()
    engine.solve_further(POLAR, accuracy=0.3)
    watch.cancel()
    with pytest.raises(Cancelled):
        engine.save_solve(POLAR, path, watch=watch)
    assert path.read_bytes() == before and list(path.parent.glob(".*.part")) == []


def test_a_size_gains_what_the_closed_form_says():
    # Source: derived by hand. Half nuts and half air, betting s pots, is worth 50 (1 + s / (1 + s)) of 100:
    # 66.67 with a half-pot bet alone, and 75 once the pot-sized bet is there too.
    small = parse_spot(
        POLAR_TEXT + '[[edit]]\nline = "x"\nsizes = ["50%"]\n[[edit]]\nline = "x, b50"\nsizes = []'
    )
    found = compare_trees(Engine(threads=1), small, POLAR, 0.02, Watch())
    low, high = found.bounds(Player.IP)
    assert low <= 25 / 3 <= high and high - low < 0.1
    assert found.sentence(Player.OOP, "OOP", DOLLARS).startswith("OOP loses $8.3")
    with pytest.raises(InputError, match="differ in 'pot'"):
        compare_trees(Engine(), small, replace(POLAR, pot=90), 0.02, Watch())


def test_a_lean_solve_carries_an_edit_to_the_next_street():
    spot = parse_spot(format_spot(TURN) + '[[edit]]\nline = "x, bet 7, c, x"\nsizes = ["10c"]')
    decision = Engine(threads=1).decision(spot, RIVER, accuracy=1)
    assert (line_text(decision.actions), len(decision.strategy)) == ("check, bet 10", 2)
    assert compare_trees(Engine(threads=1), TURN, spot, 1, Watch()).first.spot.lookahead == "full"


def test_a_spot_from_a_later_decision_has_its_ranges_pot_and_menu():
    engine = Engine(threads=1)
    old = engine.decision(FULL, read_line(FULL, "x, x, 9s, x, bet 67%"), accuracy=0.3)
    spot = parse_spot(format_spot(spot_from(node_at(old.situation, old))))
    new = engine.decision(spot, read_line(spot, "x, bet 67%"))
    assert (new.situation.pot, new.actions, new.chance) == (old.situation.pot, old.actions, pytest.approx(1))
    for player in Player:
        assert new.share(player) == pytest.approx(old.share(player), abs=0.003)  # dust is left behind
