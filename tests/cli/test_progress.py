import io
import json
import subprocess
import sys

import pytest

from tests.study.progress.attempts import attempt, right
from trainer.cli.main import run
from trainer.store.profiles import Profiles
from trainer.study.attempt import AttemptKind


@pytest.fixture
def progress(capsys):
    def ask(*words):
        assert run(["progress", "--json", *map(str, words)]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


def record(*attempts):
    with Profiles().open() as profile, profile.transaction():
        for each in attempts:
            profile.record(each)


def test_a_fresh_home_has_no_attempts_and_needs_neither_qt_nor_numba():
    script = (
        "import sys; from trainer.cli.main import run; run(['progress', '--json']);"
        "assert not {'PySide6', 'numba'} & sys.modules.keys()"
    )
    assert json.loads(subprocess.check_output([sys.executable, "-c", script]))["attempts"] == 0


def test_kinds_are_counted_together_and_scored_apart(progress):
    record(
        attempt(),
        right(),
        attempt(kind=AttemptKind.EXPLOIT, loss=20.0),
        right(kind=AttemptKind.PREFLOP, loss=None),
    )
    found = progress()
    assert found["attempts"] == 4
    losses = {kind: figures["ev_loss_pct"] for kind, figures in found["kinds"].items()}
    assert losses == {"equilibrium": 5, "exploit": 50, "preflop": None}
    assert found["kinds"]["equilibrium"]["by_move"]["call"]["ev_loss_bb"] == 2


def test_the_text_names_a_leak_only_when_there_are_enough_answers(capsys):
    for count, words in ((5, "Not enough yet"), (50, "You call river bets too often")):
        record(*(attempt() for _ in range(count)))
        run(["progress"])
        assert words in capsys.readouterr().out


def test_the_way_back_from_a_damaged_file(progress, capsys, tmp_path):
    record(attempt(), attempt())
    progress("--backup", tmp_path / "mine.bcbackup")
    Profiles().path().write_bytes(b"not a database" * 50)
    assert run(["progress"]) == 2
    assert "progress --repair" in capsys.readouterr().err
    assert progress("--repair")["attempts"] == 0
    assert progress("--restore", tmp_path / "mine.bcbackup")["attempts"] == 2
    progress("--csv", tmp_path / "mine.csv")
    assert len((tmp_path / "mine.csv").read_text("utf-8").splitlines()) == 3


def test_an_unknown_profile_is_named(capsys):
    assert run(["progress", "--profile", "Sam"]) == 2
    assert "no profile named 'Sam'" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--csv", "--backup"])
def test_a_folder_is_refused_where_a_file_is_to_be_written(option, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(["progress", option, "."]) == 2
    assert "is a folder" in capsys.readouterr().err


def test_text_reaches_an_output_that_lacks_some_of_its_letters(monkeypatch):
    # Windows gives a pipe its ANSI code page, which has no minus sign and no Cyrillic.
    output = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", output)
    name = Profiles().create("Zoë \u22121 \u0416")
    assert run(["progress", "--profile", name]) == 0
    assert "Zoë -1 ?" in output.buffer.getvalue().decode("cp1252")
