import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

from trainer.cli.main import run

SPOT = (
    'board = "Js 8s 4d 4c"\npot = 21\nstack = 60\nchip = 1\noop = "QQ,T9s"\nip = "TT,AJs"\n[turn]\noop = []\n'
)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "spot.toml").write_text(SPOT)
    return str(tmp_path / "spot.toml")


def answer(capsys, *words):
    assert run([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_solve_prints_the_first_choice(path, capsys):
    solved = answer(capsys, "solve", path)
    (decision,) = solved["decisions"]
    assert (decision["line"], decision["player"]) == ("check", "ip")
    assert decision["actions"] == ["check", "bet 7", "bet 14"]
    assert len(decision["hands"]) == 6 + 3  # the board blocks AsJs
    assert sum(hand["share"] for hand in decision["hands"].values()) == pytest.approx(1)
    assert sum(solved["ev"].values()) == pytest.approx(21)
    assert solved["memory_bytes"] == answer(capsys, "estimate", path)["memory_bytes"]
    assert run(["solve", path]) == 0
    assert "IP after 'check'" in capsys.readouterr().out


def test_fresh_neither_reads_nor_writes_saved_solutions(path, capsys, home):
    answer(capsys, "solve", path, "--fresh")
    assert not home.exists()
    saved = answer(capsys, "solve", path)["seconds"]
    assert answer(capsys, "solve", path)["seconds"] == saved
    assert answer(capsys, "solve", path, "--fresh")["seconds"] != saved


def test_an_accuracy_out_of_reach_warns(path, capsys, monkeypatch):
    monkeypatch.setattr("trainer.solver.solve.MOST_ITERATIONS", 20)
    assert run(["solve", path, "--accuracy", "1e-9"]) == 0
    assert "not the 1e-09% asked for" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("4c", "4d", "4d is repeated"),
        ("T9s", "T1s", "T1s"),
        ("stack", "stak", "stak"),
        ("QQ,T9s", "", "empty"),
        ('"QQ,T9s"\nip = "TT,AJs"', '"AsAh"\nip = "AsKs"', "cannot meet"),
        ("21", "0", "pot"),
        ("21", "nan", "pot"),
        ("21", '"lots"', "pot"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(path, capsys, old, new, cause):
    Path(path).write_text(SPOT.replace(old, new))
    assert run(["solve", path]) == 2
    assert cause in capsys.readouterr().err


def test_a_line_not_in_the_tree_is_named(path, capsys):
    assert run(["solve", path, "--line", "check, bet 8"]) == 2
    assert (
        "'bet 8' is not in the tree after 'check': ip can check or bet 7 or bet 14" in capsys.readouterr().err
    )


def test_solve_never_imports_qt(path):
    code = f"import sys, trainer.cli.main as cli; cli.run(['solve', {path!r}])"
    code += "; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("False\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
def test_under_a_memory_cap_a_large_tree_is_refused(path):
    Path(path).write_text(
        'board="Ks 9h 4d"\npot=5\nstack=100\noop="22+,A2+,K2+"\nip="22+,A2+,Q2+"\nlookahead="full"'
    )
    command = [
        "sh",
        "-c",
        'ulimit -v 2500000; exec "$@"',
        "sh",
        sys.executable,
        "-m",
        "trainer",
        "solve",
        path,
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "GB of memory" in done.stderr


def test_another_board_short_lines_and_a_table_of_the_decision(path, capsys, tmp_path):
    words = "--board", "kd,8s,4h,2c", "--line", "x, bet 67%", "--csv", str(tmp_path / "node.csv")
    (decision,) = answer(capsys, "solve", path, *words)["decisions"]
    assert (decision["line"], len(decision["hands"])) == ("check, bet 14", 6 + 4)
    with (tmp_path / "node.csv").open() as file:
        rows = {row["Hand"]: row for row in csv.DictReader(file)}
    for name, hand in decision["hands"].items():
        mixed = sum(often * ev for often, ev in zip(hand["strategy"], hand["ev"], strict=True))
        saved = [float(rows[name][column]) for column in ("call (%)", "Best EV", "Mix EV")]
        assert saved == pytest.approx([100 * hand["strategy"][1], max(hand["ev"]), mixed], abs=1e-4)
    graded = answer(capsys, "grade", path, "--line", "x", "--hand", "TsTh", "--action", "bet 67%")
    assert graded["ev_loss"] == pytest.approx(max(graded["ev"]) - graded["ev"][2])


def test_pio_settings_are_solved_and_what_they_lose_is_said(capsys, tmp_path):
    text = (
        "#Type#NoLimit\n#Range0#AA,76s\n#Range1#KK\n#Pot#100\n#EffectiveStacks#200\n#RiverConfig.BetSize#50\n"
    )
    (tmp_path / "tree.txt").write_text(text + "#ICM.Enabled#True")
    assert run(["solve", str(tmp_path / "tree.txt"), "--board", "Qs 9d 5c 3h 2d", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["decisions"][0]["actions"] == ["check", "bet 50"] and "ICM.Enabled" in err


def test_a_saved_solve_is_read_on_any_street_and_solved_further(path, capsys, tmp_path):
    saved, river = str(tmp_path / "whole.bcsolve"), ("--line", "x, x, 2h", "--fresh")
    first = answer(capsys, "solve", path, *river, "--accuracy", "2", "--save", saved)
    again = answer(capsys, "solve", saved, *river, "--accuracy", "2")
    assert (again["decisions"], again["iterations"]) == (first["decisions"], first["iterations"])
    finer = answer(capsys, "solve", saved, "--accuracy", "0.1", "--save", saved)
    assert answer(capsys, "solve", saved)["exploitability"] == finer["exploitability"] <= 0.1
    assert run(["solve", path, "--csv", path]) == 2 and "would be lost" in capsys.readouterr().err


@pytest.mark.parametrize(("weight", "status", "words"), [(0, 2, "no action"), (0.2, 0, "sum to 0.4")])
def test_a_lock_that_falls_short_is_refused_or_warned_of(tmp_path, capsys, weight, status, words):
    lock = 'raise = []\n[[lock]]\nline = "x, bet 7"\n'
    lock += f'strategy = {{ call = "QQ:{weight}", fold = "QQ:{weight}" }}'
    (tmp_path / "locked.toml").write_text(SPOT + lock)
    assert run(["solve", str(tmp_path / "locked.toml")]) == status
    assert words in capsys.readouterr().err
