import os
import subprocess
import sys

import pytest

from tests.study.progress.attempts import attempt
from trainer.cli.main import run
from trainer.store.profiles import Profiles
from trainer.store.settings import Settings

_WRITER = """
import sys
from contextlib import suppress
from pathlib import Path
from trainer.store.profiles import InputError, Profiles
from trainer.store.settings import Settings
settings = Settings(Path(sys.argv[1], "settings.json"))
for number in range(15):
    settings.set(f"{sys.argv[2]}{number}", number)
    with suppress(InputError):
        Profiles(Path(sys.argv[1])).create(f"Name {number}.")
"""


def test_a_copy_writes_only_the_settings_that_it_changed(tmp_path):
    path = tmp_path / "settings.json"
    Settings(path).set("theme", "dark")
    one, other = Settings(path), Settings(path)
    one.set("theme", "light")
    other.set("unit", "bb")
    assert (Settings(path).get("theme", ""), Settings(path).get("unit", "")) == ("light", "bb")


def test_copies_that_write_at_once_lose_no_setting_and_share_no_name(tmp_path):
    writers = [subprocess.Popen([sys.executable, "-c", _WRITER, tmp_path, name]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    settings = Settings(tmp_path / "settings.json")
    assert all(settings.get(f"{name}{number}", -1) == number for name in "ab" for number in range(15))
    assert len(Profiles(tmp_path).names()) == 1 + 15


@pytest.mark.parametrize("chore", ["--backup", "--csv"])
def test_a_read_only_folder_can_be_saved_from(chore, home, tmp_path, monkeypatch, capsys):
    with Profiles().open() as profile:  # kept open, so that the answer is still in the log
        profile.record(answer := attempt())
        monkeypatch.setattr(os, "access", lambda *_: False)  # for the superuser, whom no mode stops
        monkeypatch.setattr(Profiles, "open", lambda *_: pytest.fail("opening needs to write"))
        assert run(["progress", chore, str(tmp_path / "out"), "--json"]) == 0
    assert '"attempts": 1' in capsys.readouterr().out
    assert answer.id.encode() in (tmp_path / "out").read_bytes()
