import csv
import json
import re
from pathlib import Path

import numpy as np
import pytest

from trainer.analysis.board_lists import parse_boards
from trainer.cli.main import run
from trainer.engine.engine import Engine
from trainer.formats.spot_file import parse_spot
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.solver.game import Game

TREE = """
pot = 20
stack = 10
chip = 1
oop = "77,QJs"
ip = "AA,T9s"
[flop]
oop = []
ip = ["25%"]
raise = []
[turn]
oop = ["allin"]
ip = []
[river]
oop = []
ip = []
"""
BOARDS = "Kd8s4h,6c5c4d"


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tree.toml").write_text(TREE)
    (tmp_path / "spot.toml").write_text('board = "Kd 8s 4h"' + TREE)

    def run_words(*words):
        status = run([*words, "--json"])
        out, run_words.warnings = capsys.readouterr()
        return json.loads(out) if status == 0 else (status, run_words.warnings)

    return run_words


def test_each_row_is_what_a_solve_of_that_board_gives(command, tmp_path):
    report = command("report", "tree.toml", "--boards", "Kd8s4h:3, 6c5c4d", "--csv", "out.csv")
    assert [(row["board"], row["weight"]) for row in report["boards"]] == [
        ("Kd 8s 4h", 0.75),
        ("6c 5c 4d", 0.25),
    ]
    for row in report["boards"]:
        solution = Engine().solution(parse_spot(f'board = "{row["board"]}"' + TREE))
        decision = solution.at(solution.at().actions)
        assert (tuple(row["ev"].values()), row["frequency"]) == (
            solution.report.ev,
            decision.frequency.tolist(),
        )
        assert row["equity"]["ip"] == decision.range_equity(decision.player)
        assert row["realisation"]["ip"] == pytest.approx(row["ev"]["ip"] / 20 / row["equity"]["ip"])
    first, second = report["boards"]
    assert report["mean"]["ev"]["oop"] == pytest.approx(
        0.75 * first["ev"]["oop"] + 0.25 * second["ev"]["oop"]
    )
    assert report["groups"]["suits"]["two-tone"]["frequency"] == pytest.approx(second["frequency"])
    with (tmp_path / "out.csv").open() as file:
        saved = list(csv.DictReader(file))
    assert [float(row["bet 5 (%)"]) for row in saved] == pytest.approx(
        [100 * first["frequency"][1], 100 * second["frequency"][1]], abs=1e-4
    )


def test_another_decision_and_a_longer_list_solve_only_what_is_new(command, monkeypatch):
    command("report", "tree.toml", "--boards", "Kd8s4h")
    solved, read = [], Game.read
    monkeypatch.setattr(Game, "read", lambda game, *rest: solved.append(game.spot.board) or read(game, *rest))
    report = command("report", "tree.toml", "--boards", BOARDS, "--line", "x, bet 25%")
    assert len(solved) == 1
    assert (report["line"], report["player"], report["mean"]["actions"]) == (
        "check, bet 5",
        "oop",
        ["fold", "call"],
    )
    reach, calls = np.array([(row["reach"], row["frequency"][1]) for row in report["boards"]]).T
    assert report["mean_by_reach"]["frequency"][1] == pytest.approx(reach @ calls / reach.sum())
    assert Engine.with_saved_solutions().ready(parse_spot('board = "6c 5c 4d"' + TREE))


@pytest.mark.parametrize(("lookahead", "floors"), [("full", 1e-4), ("lean", 2e-3)])
def test_the_turns_as_played_average_to_the_equity_before_them(command, tmp_path, lookahead, floors):
    (tmp_path / "spot.toml").write_text(f'board = "Kd 8s 4h"\nlookahead = "{lookahead}"' + TREE)
    # Source: the law of total probability. Equity before a card is the mean of the equities after it.
    before = command("advantage", "spot.toml", "--line", "check, bet 5, call")["equity"]["ip"]
    report = command("report", "spot.toml", "--boards", "turns", "--line", "x, bet 25%, c")
    assert len(report["boards"]) == 49 and report["boards"][0]["board"] == "Kd 8s 4h As"
    assert report["mean_by_reach"]["equity"]["ip"] == pytest.approx(before, abs=floors)
    assert len(report["groups"]["rank"]) == 13


def test_a_board_on_which_the_line_is_never_played_is_marked_and_leaves_the_mean_alone(command, tmp_path):
    # Only AsAh bets, and the second board blocks it.
    lock = '[[lock]]\nline = "x"\nstrategy = { "bet 5" = "AsAh", check = "T9s" }'
    (tmp_path / "locked.toml").write_text(TREE.replace("AA,", "AsAh,") + lock)
    report = command("report", "locked.toml", "--boards", "Kd8s4h,As5c4d", "--line", "x, bet 5")
    assert [row["unreliable"] for row in report["boards"]] == [False, True]
    assert "on As 5c 4d this line is almost never played" in command.warnings
    for key in ("equity", "ev", "frequency"):
        assert report["mean"][key] == pytest.approx(report["boards"][0][key])


@pytest.mark.parametrize(("line", "column"), [("x", "IP EV"), ("x, bet 5", "IP Best EV")])
def test_the_strategys_ev_and_the_best_plays_have_names_of_their_own(command, tmp_path, line, column):
    command("report", "tree.toml", "--boards", "Kd8s4h", "--line", line, "--csv", "out.csv")
    assert column in (tmp_path / "out.csv").read_text().splitlines()[0].split(",")


def test_a_board_that_holds_the_lines_card_is_left_out(command):
    report = command("report", "tree.toml", "--boards", BOARDS, "--line", "x, x, Kd")
    assert [(row["board"], row["weight"]) for row in report["boards"]] == [("6c 5c 4d", 1)]
    assert report["skipped"][0]["board"] == "Kd 8s 4h"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--boards", "0"], "from 1 to 1,755"),
        (["--boards", "Kd8s"], "3 to 5 cards"),
        (["--boards", "Kd8s4h,4hKd8s"], "listed twice"),
        (["--boards", "Kd8s4h,6c5c4d2c"], "not as long"),
        (["--boards", "Kd8s4h:0"], "above zero"),
        (["--boards", "Kd8s4z"], "'4z' is not a card"),
        (["--boards", ""], "a list such as"),
        (["--boards", "turns"], "needs a line that deals"),
        (["--boards", "2", "--line", "bet 5"], "not in the tree"),
        (["--boards", "2", "--line", "x, x"], "nobody acts"),
        (["--boards", "2", "--csv", "no/such.csv"], "no folder"),
    ],
)
def test_bad_input_is_refused_before_any_solve(command, words, message, home):
    status, text = command("report", "spot.toml", *words)
    assert status == 2 and message in text and not (home / "solutions").exists()


@pytest.mark.parametrize("text", ["Kd8s4h 6c5c4d", "kd 8s 4h; 6c 5c 4d,", "Kd8s4h : 2\r\n6c5c4d:2.0\r\n"])
def test_a_list_of_boards_as_it_is_typed(text):
    assert [(cards_text(board), weight) for board, weight in parse_boards(text)] == [
        ("Kd 8s 4h", 0.5),
        ("6c 5c 4d", 0.5),
    ]


def test_sets_of_flops_weigh_one_in_all():
    for text, count in (("7", 7), ("All", 1755), ("1,755", 1755)):
        flops = parse_boards(text)
        assert len(flops) == count and sum(flop.weight for flop in flops) == pytest.approx(1)
    with pytest.raises(InputError):
        parse_boards("1756")


def test_a_cluster_gives_the_same_report(command, monkeypatch, tmp_path):
    distributed = pytest.importorskip("distributed")
    here = command("report", "tree.toml", "--boards", BOARDS, "--line", "x, x, 2c")
    monkeypatch.setenv("BLUFFCATCHER_HOME", str(tmp_path / "other"))
    monkeypatch.setattr(Game, "step", None)  # nothing may be solved in this process
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path / "dask"}
    options |= {"scheduler_kwargs": {"dashboard": False}, "memory_limit": 0}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as local:
        words = "--boards", BOARDS, "--line", "x, x, 2c", "--scheduler", local.scheduler_address
        assert command("report", "tree.toml", *words) == here


@pytest.mark.parametrize(("line", "warned"), [("x, x, 2c", True), ("x, x", False)])
def test_an_edit_that_names_a_card_is_said_to_hold_on_all(command, tmp_path, line, warned):
    (tmp_path / "edited.toml").write_text(TREE + f'[[edit]]\nline = "{line}"\nsizes = []')
    solved = command("solve", "edited.toml", "--board", "Kd8s4h", "--line", "x, x, 3c")
    assert solved["decisions"][0]["actions"] == ["check"]
    assert ("'x, x, 2c' will hold whatever cards" in command.warnings) == warned


def test_compare_says_what_a_size_gains(command, tmp_path):
    (tmp_path / "none.toml").write_text(TREE + '[[edit]]\nline = "check"\nsizes = []')
    found = command("compare", "none.toml", "tree.toml", "--board", "Kd8s4h")
    assert found["gain"]["ip"] == pytest.approx(found["second"]["ev"]["ip"] - found["first"]["ev"]["ip"])
    assert found["gain"]["ip"] == pytest.approx(-found["gain"]["oop"])
    assert found["bounds"]["ip"][1] >= 0  # one more choice cannot hurt


def test_the_manuals_loop_over_boards_solves_each_once(tmp_path, monkeypatch, capsys):
    manual = (Path(__file__).parents[2] / "docs/reports.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "tree.toml").write_text(TREE)
    exec(example, {"path": tmp_path / "tree.toml"})
    first = capsys.readouterr().out
    monkeypatch.setattr(Game, "step", None)
    exec(example, {"path": tmp_path / "tree.toml"})
    assert capsys.readouterr().out == first and first.count("['fold', 'call']") == 2
