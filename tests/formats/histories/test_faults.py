"""Files that are easily misread. The right values were worked out by a model, apart from the code."""

import json
from pathlib import Path

import pytest

from tests.formats.histories.test_reading import read
from trainer.cli.main import run

FOLDER = Path(__file__).with_name("faults")
FAULTS = json.loads((FOLDER / "expected.json").read_text("utf-8"))


def imported(capsys, path, out):
    assert run(["import", str(path), "--out", str(out), "--json"]) == 0
    return json.loads(capsys.readouterr().out), "".join(file.read_text("utf-8") for file in out.iterdir())


def check(capsys, path, right, tmp_path):
    answer, written = imported(capsys, path, tmp_path / "out")
    assert [{key: spot[key] for key in ("board", "pot", "stack")} for spot in answer["spots"]] == right[
        "spots"
    ]
    assert len(answer["skipped"]) == right.get("skipped", 0)
    assert all(text in written for text in right.get("out_contains", ()))
    if "saved" in right:
        (hand,) = read(path)
        fields = {"currency": hand.currency, "hero": hand.players[hand.hero].name}
        assert right["saved"].items() <= fields.items()
    if "same_ranges_if" in right:
        (tmp_path / "twin").write_text(path.read_text("utf-8").replace(*right["same_ranges_if"]), "utf-8")
        assert imported(capsys, tmp_path / "twin", tmp_path / "twin-out")[1] == written


@pytest.mark.parametrize("name", FAULTS)
def test_a_file_that_is_easily_misread(name, capsys, tmp_path):
    check(capsys, FOLDER / name, FAULTS[name], tmp_path)


def test_real_files_of_each_site(shared, capsys, tmp_path):
    folder = shared / "faults/imports"
    samples = {k: v for k, v in json.loads((folder / "expected.json").read_text("utf-8")).items() if "/" in k}
    assert len(samples) >= 7
    for number, (name, right) in enumerate(samples.items()):
        check(capsys, folder / name, right, tmp_path / str(number))
