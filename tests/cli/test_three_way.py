import csv
import json

import pytest

from tests.solver.multiway.spots import NAMES, RANGES, menu, text
from trainer.cli.main import run
from trainer.formats.multiway_file import format_multiway, parse_multiway

RIVER = text("Qd Jh 6c 6s 2h", stacks=(100, 30, 100), menus=menu("river", ["50%"], ["allin"]))
TURN = text("Js 8s 4d 4c", top='lookahead = "lean"', menus=menu("turn", ["50%"]) + menu("river", ["50%"]))
FOURTH = '[[player]]\nname = "SB"\nrange = "22"\nstack = 9\n'


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(spot, command, *words, status=0):
        (tmp_path / "spot.toml").write_text(spot)
        assert run([command, str(tmp_path / "spot.toml"), *words, "--json"]) == status
        said = capsys.readouterr()
        return said.err if status else json.loads(said.out)

    return ask


def test_solve_keys_its_figures_by_name(ask, tmp_path):
    solved = ask(RIVER, "solve", "--line", "bet 50%, c", "--csv", str(tmp_path / "hands.csv"))
    (decision,) = solved["decisions"]
    assert (decision["line"], decision["player"]) == ("bet 30, call", "BTN")
    assert tuple(solved["ev"]) == tuple(solved["equity"]) == tuple(solved["gains"]) == NAMES
    assert sum(solved["ev"].values()) == pytest.approx(60, abs=1e-3)
    assert sum(solved["gains"].values()) / 3 == pytest.approx(solved["exploitability"])
    assert not solved["approximate"]
    assert solved["memory_bytes"] == ask(RIVER, "estimate")["memory_bytes"]
    with (tmp_path / "hands.csv").open() as table:
        assert [row["Hand"] for row in csv.DictReader(table)] == list(decision["hands"])


def test_a_saved_solution_is_the_fresh_one_in_any_suits(ask):
    fresh, first = ask(RIVER, "solve", "--fresh"), ask(RIVER, "solve")
    assert fresh["decisions"] == first["decisions"]
    assert ask(RIVER, "solve") == first
    assert ask(RIVER, "solve", "--board", "Qh Jd 6c 6s 2d")["seconds"] == first["seconds"]


def test_grade_is_the_ev_given_up_and_can_be_recorded(ask, capsys):
    evs = ask(RIVER, "solve", "--line", "bet 30")["decisions"][0]["hands"]["AsAh"]["ev"]
    graded = ask(RIVER, "grade", "--line", "bet 30", "--hand", "AsAh", "--action", "fold", "--record")
    assert graded["ev_loss"] == max(evs) and graded["ev_loss_pct"] == pytest.approx(100 * max(evs) / 90)
    assert "BTN is still to act behind you" in graded["explanation"]
    assert run(["progress", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["attempts"] == 1


def test_advantage_shares_everything_out_among_those_left(ask):
    for line in ("", "bet 30, fold", "bet 30, fold, call"):
        found = ask(RIVER, "advantage", "--line", line)
        for figure in ("equity", "nut_share"):
            assert sum(found[figure].values()) == pytest.approx(1, abs=1e-3)
            assert not (line and found[figure]["CO"])


def test_later_streets_are_solved_afresh_and_heads_up_after_a_fold(ask):
    lines = "check, check, check, 2h", "bet 30, fold, call, 2h"
    three, two = ask(TURN, "solve", *(f"--line={line}" for line in lines))["decisions"]
    assert (three["actions"], three["approximate"]) == (["check", "bet 30"], False)
    assert (two["actions"], two["approximate"]) == (["check", "bet 60"], True)
    assert max(three["exploitability"], two["exploitability"]) <= 0.3


@pytest.mark.parametrize("stacks", [(100, 100), (100, 400)])
def test_two_players_get_what_the_released_form_gives(ask, stacks):
    ranges = f'oop = "{RANGES[0]}"\nip = "{RANGES[1]}"'
    released = f'board = "Qd Jh 6c 6s 2h"\npot = 60\nchip = 1\nstack = 100\n{ranges}'
    old, new = (
        ask(released, "solve", "--fresh"),
        ask(text("Qd Jh 6c 6s 2h", stacks=stacks), "solve", "--fresh"),
    )
    assert list(new["ev"].items()) == list(zip(NAMES, old["ev"].values(), strict=False))
    assert new["decisions"][0]["hands"] == old["decisions"][0]["hands"]


@pytest.mark.parametrize(
    ("spot", "cause"),
    [
        (RIVER.replace("[river]", FOURTH + "[river]"), "`bluffcatcher advise`"),
        (RIVER + '[[lock]]\nline = ""\nstrategy = { check = "QQ" }', "pool's advice"),
        (RIVER.replace('"CO"', '"bb"'), "the same name"),
        (text("Qd Jh 6c 6s 2h", ranges=("AA", "AA", "AA")), "BB, CO and BTN cannot be dealt together"),
        (text("Qd Jh 6c 6s 2h", ranges=("AA", "Qd9d", "KK")), "range of CO is empty"),
        ('oop = "AA"\n' + RIVER, "'oop' cannot be mixed with [[player]]"),
        (RIVER.replace("bet =", "ip ="), "'river.ip' cannot be mixed"),
        (RIVER.replace("stack = 30", "stack = 0"), "stack of CO"),
    ],
    ids=range(8),
)
def test_bad_input_names_its_cause(ask, spot, cause):
    assert cause in ask(spot, "solve", status=2)


def test_a_spot_reads_back_from_its_text():
    settings = 'rake = { rate = "10%", cap = 6 }\nraiser = "co"\naggressor = "BTN"\ndonk = false\n'
    spot = parse_multiway(settings + RIVER.replace('"BB"', '"Zoë \\"Z\\""'))
    assert parse_multiway(format_multiway(spot)) == spot
