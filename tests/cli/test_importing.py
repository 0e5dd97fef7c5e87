import json
from pathlib import Path

import pytest

from tests.formats.histories.examples import GG, PHH, STARS
from tests.formats.settings.test_settings import RIVER
from trainer.cli.main import run
from trainer.formats.spot_file import read_spot
from trainer.poker.actions import parse_line
from trainer.poker.situation import situation_at


@pytest.fixture
def ask(capsys):
    def ask(*words):
        assert run([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    files = {
        "a": STARS + GG + GG + STARS[:300],
        "b": PHH,
        "c": RIVER + "#ICM.Enabled#True",
        "d": "Dear diary",
    }
    for name, text in files.items():
        (tmp_path / "in" / name).write_text(text, "utf-8")
    return tmp_path / "in"


def test_a_folder_of_everything(ask, folder, home):
    answer = ask("import", folder)
    assert [(spot["board"], spot["pot"], spot["stack"]) for spot in answer["spots"]] == [
        ("Qs 8h 4d", 13.6, 93.8),
        ("Ks 7h 5d", 9.75, 38),
        ("Kd 8s 4h", 12, 144),
        ("Ts 7h 2d 3c 4c", 100, 200),
    ]
    assert [each["reason"][:19] for each in answer["skipped"]] == [
        "the same hand was r",
        "the hand is cut off",
        "this is not a spot ",
    ]
    assert "ICM" in answer["spots"][-1]["notes"][0]
    assert not home.exists()


def test_spot_files_hold_the_line_played_and_are_written_once(ask, folder, tmp_path):
    first = ask("import", folder, "--out", tmp_path / "out")
    assert ask("import", folder, "--out", tmp_path / "out") == first
    assert len(list((tmp_path / "out").iterdir())) == 4
    spot = read_spot(first["spots"][0]["file"])
    assert situation_at(spot, parse_line("check, bet 5, call, 2c, check, check, 9s, bet 20")).pot == 43.6


def test_a_file_that_the_user_edited_is_not_written_over(ask, folder, tmp_path):
    path = Path(ask("import", folder / "b", "--out", tmp_path)["spots"][0]["file"])
    path.write_text("mine")
    assert ask("import", folder / "b", "--out", tmp_path)["spots"][0]["file"] != str(path)
    assert path.read_text() == "mine"


def test_saving_twice_adds_nothing_twice(ask, folder):
    assert [ask("import", folder, "--save")["added"] for _ in range(2)] == [3, 0]


def test_a_setting_that_is_not_honoured_is_a_warning(folder, capsys):
    assert run(["import", str(folder / "c")]) == 0
    assert "#ICM.Enabled#" in capsys.readouterr().err


def test_the_range_command_takes_text_or_a_file(ask, tmp_path):
    (tmp_path / "range").write_text("[50]AKs[/50],AsKs:0", "utf-16")
    expected = {"AhKh": 0.5, "AdKd": 0.5, "AcKc": 0.5}
    assert (
        ask("range", tmp_path / "range")["combos"]
        == ask("range", "[50]AKs[/50],AsKs:0")["combos"]
        == expected
    )
    assert ask("range", "KK+:0.5," * 100, "--to", "gto+")["text"] == "[50]AA-KK[/50]"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["range", "AKs:50"], "between 0 and 1"),
        (["range", " "], "empty"),
        (["range", "absent.txt"], "cannot read absent.txt"),
        (["import", "absent.txt"], "cannot read absent.txt"),
        (["import", "d"], "this is not a spot file"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(words, message, folder, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    assert run(words) == 2
    assert message in capsys.readouterr().err


def test_wildcards_are_expanded_where_the_shell_leaves_them(ask, folder):
    (folder / "b").rename(folder / "[b].phh")
    assert [spot["board"] for spot in ask("import", folder / "[b]*.p?h")["spots"]] == ["Kd 8s 4h"]
