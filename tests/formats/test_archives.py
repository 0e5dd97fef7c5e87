import gzip
import io
import random
import tarfile
import zipfile

import pytest

from tests.formats.histories.examples import GG, PHH, STARS
from tests.formats.histories.test_reading import only, read
from trainer.cli.main import run
from trainer.formats import archives
from trainer.formats.histories import reading
from trainer.formats.histories.found import Skipped
from trainer.formats.recognise import Kind, recognise_file


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, text in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(text.encode())
            archive.addfile(info, io.BytesIO(text.encode()))
    return data.getvalue()


def found_in(tmp_path, data):
    (tmp_path / "pack").write_bytes(data)
    return [each.reason if isinstance(each, Skipped) else each for each in read(tmp_path / "pack")]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_every_history_in_an_archive_is_read(pack, tmp_path):
    files = {"read me": "Dear diary", "./a/b.txt": STARS, "../c": GG, "__MACOSX/a/b.txt": "x", ".hidden": PHH}
    note, *hands = found_in(tmp_path, pack(files))
    assert (note[:18], hands) == ("not a hand history", [only(STARS), only(GG)])
    assert recognise_file(tmp_path / "pack") is Kind.SITE_HANDS
    assert [path.name for path in tmp_path.iterdir()] == ["pack"]


def test_one_bad_member_spares_the_others(tmp_path):
    files = {"locked": GG, "inner": zipped({"a": GG}), "cut": gzip.compress(GG.encode())[:-30]}
    data = bytearray(zipped(files | {"good": gzip.compress(STARS.encode())}))
    data[data.index(b"PK\x01\x02") + 8] |= 1  # the first member's flag for a password
    locked, inner, cut, good = found_in(tmp_path, bytes(data))
    assert ("password" in locked, "inside an archive" in inner, "cut off" in cut) == (True, True, True)
    assert good == only(STARS)


@pytest.mark.parametrize("pack", [zipped, tarred, lambda files: gzip.compress(files["a"].encode())])
def test_an_archive_that_grows_too_much_is_refused(pack, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "SMALL", 1_000_000)
    assert found_in(tmp_path, pack({"a": STARS + " " * 900_000})) == [only(STARS)]
    assert "unpacks to more than" in found_in(tmp_path, pack({"a": STARS + " " * 9_000_000}))[-1]


def test_too_many_members_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_MEMBERS", 2)
    assert found_in(tmp_path, zipped(dict.fromkeys("abc", GG))) == ["pack holds more than 2 files"]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_a_mangled_archive_gives_its_hands_or_names_the_cause(pack, tmp_path):
    dice, whole = random.Random(0), pack({"a": STARS, "b": GG})
    for _ in range(150):
        data, at = bytearray(whole), dice.randrange(len(whole))
        data[at : at + dice.choice([1, 1, 9999])] = dice.randbytes(1)
        for each in found_in(tmp_path, bytes(data)):
            assert "Error" not in each if isinstance(each, str) else each.id[:2] in ("Po", "GG")


def test_a_fault_of_ours_in_one_file_does_not_end_the_import(tmp_path, monkeypatch):
    monkeypatch.setattr(reading.phh, "parse_phh", lambda *_, **__: 1 / 0)
    (tmp_path / "a").write_text(PHH, "utf-8")
    (tmp_path / "b").write_text(GG)
    bad, good = read(tmp_path)
    assert ("ZeroDivisionError" in bad.reason, good) == (True, only(GG))


@pytest.mark.parametrize(
    "data",
    [zipped({}), zipped({"a": "Dear diary"}), gzip.compress(b'board = "Kd8s4h"')],
    ids=["empty", "prose", "spot"],
)
def test_an_archive_with_no_hands_is_called_an_archive(data, tmp_path, capsys):
    (tmp_path / "pack").write_bytes(data)
    assert run(["import", str(tmp_path / "pack")]) == 2
    assert "is an archive" in capsys.readouterr().err
