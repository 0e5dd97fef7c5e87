"""The `pack` and `library` commands."""

import json
import socket
import sys
import time
import zipfile

import psutil
import pytest

from tests.store.tiny_library import TINY, tiny_flop
from trainer.analysis.flop_sets import chosen_flops
from trainer.cli.main import run
from trainer.engine import cluster, packing
from trainer.poker.cards import cards_text
from trainer.store.library import Library
from trainer.store.packs import HEADS_UP_PACKS


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs in an empty folder, with the first flop of the tiny scenario in the library."""
    Library().add(TINY, [tiny_flop(0)])
    monkeypatch.chdir(tmp_path)

    def run_words(text):
        try:
            status = run([*text.split(), "--json"])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return json.loads(out) if status == 0 else (status, err)

    return run_words


def test_a_friend_adds_the_pack(command, tmp_path, monkeypatch):
    assert command("pack tiny --flops 3")["solved"] == 2
    assert {path.name for path in tmp_path.iterdir()} == {"home", "tiny.bcpack"}
    monkeypatch.setenv("BLUFFCATCHER_HOME", str(tmp_path / "friend"))
    shipped, after = command("library")["entries"], command("library --add tiny.bcpack")
    added = after["entries"][len(shipped) :]
    assert after["added"] == 3 and all(0 <= entry.pop("exploitability") <= 0.25 for entry in added)
    assert added == [
        {"scenario": "tiny", "board": cards_text(board)} for board in sorted(chosen_flops(3))[::-1]
    ]


def test_an_interrupted_pack_goes_on_where_it_stopped(command, monkeypatch, tmp_path):
    solve_flop = packing.solve_flop

    def interrupted(task, *rest):
        if task.board == chosen_flops(3)[2]:
            raise KeyboardInterrupt
        return solve_flop(task, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(packing, "solve_flop", interrupted)
        assert command("pack tiny --flops 4 --fresh")[0] == 130
    assert not (tmp_path / "tiny.bcpack").exists()
    assert command("pack tiny --flops 4 --fresh")["solved"] == 2


def test_a_pack_is_replaced_only_by_one_with_all_its_flops(command, tmp_path):
    for count in (1, 2):
        assert len(command(f"pack tiny --flops {count}")["entries"]) == count
    with zipfile.ZipFile(tmp_path / "newer.bcpack", "w") as newer:
        newer.writestr("manifest.json", json.dumps({"format": "bluffcatcher-pack", "version": 2}))
    before = {path: path.read_bytes() for path in tmp_path.glob("*.bcpack")}
    assert "would be lost" in command("pack tiny --flops 1")[1]
    assert "would be lost" in command("pack live-three-bet-call --flops 2 --out tiny.bcpack")[1]
    assert "newer Bluffcatcher" in command("pack tiny --flops 1 --out newer.bcpack")[1]
    assert {path: path.read_bytes() for path in before} == before


def test_a_scenario_can_be_named_by_its_game_and_seats(command, tmp_path):
    command("pack --game live-1-2 --seats mp bb --pot Four-Bet --flops 1 --accuracy 5 --out own.bcpack")
    scenario = HEADS_UP_PACKS.open(tmp_path / "own.bcpack").scenario
    assert scenario.label == "Live $1/$2 · MP vs BB · Four-bet pot"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("pack nonsense --flops 3", "no scenario 'nonsense'"),
        ("pack tiny --flops 1756", "from 1 to 1755"),
        ("pack --flops 3", "name either a scenario"),
        ("pack --game live-5-10 --seats BTN BB --flops 3", "no game 'live-5-10'"),
        ("pack --game online --seats BTN XX --flops 3", "'XX' is not a seat"),
        ("pack tiny --flops 1 --out notes.txt", "is not a pack"),
        ("pack tiny --flops 2 --out notes.txt/inside", "notes.txt"),
        ("library --add notes.txt", "notes.txt is not a Bluffcatcher pack"),
        ("library --add absent.bcpack", "cannot read absent.bcpack"),
        ("library --scenario nonsense", "no scenario 'nonsense'"),
    ],
)
def test_bad_input_is_named(command, tmp_path, words, cause):
    (tmp_path / "notes.txt").write_text("precious")
    status, message = command(words)
    assert status == 2 and cause in message and (tmp_path / "notes.txt").read_text() == "precious"


def test_without_dask_the_extra_is_named(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "bluffcatcher[cluster]" in command("pack tiny --flops 2 --scheduler never-reached")[1]


def test_a_scheduler_that_does_not_answer_is_named(command, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as own:  # holds a loopback port, and never listens on it
        own.bind(("127.0.0.1", 0))
        status, message = command(f"pack tiny --flops 2 --scheduler tcp://127.0.0.1:{own.getsockname()[1]}")
    assert status == 2 and "cannot reach a Dask scheduler" in message


@pytest.fixture
def dask(tmp_path):
    """Two worker processes on loopback, and a client of the test's own."""
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path / "dask"}
    options |= {"scheduler_kwargs": {"dashboard": False}, "memory_limit": 0}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):
        yield local, client


def test_a_worker_killed_in_mid_run_loses_no_flop_and_repeats_none(command, dask, monkeypatch, tmp_path):
    (local, client), log, stored, add = dask, tmp_path / "solved.log", [], Library.add
    victim, survivor = local.workers.values()

    def watch_solves(stall):
        """Runs in a worker. The victim stalls in its first flop, so that the kill is sure to hit one."""
        from trainer.solver import solve as module

        def solve(spot, *rest, real=module.solve, **options):
            time.sleep(600 * stall)
            solution = real(spot, *rest, **options)
            with log.open("a") as file:
                print(spot.board, file=file)
            return solution

        module.solve = solve

    def add_and_kill(library, scenario, solved):
        stored.extend(one.flop.board for one in solved)
        if len(stored) == 2:
            assert client.processing()[victim.worker_address]
            psutil.Process(victim.pid).kill()
        return add(library, scenario, solved)

    victim.status = type(victim.status).closing_gracefully  # so that its nanny starts no other
    client.run(watch_solves, True, workers=[victim.worker_address])
    client.run(watch_solves, False, workers=[survivor.worker_address])
    with monkeypatch.context() as patch:
        patch.setattr(Library, "add", add_and_kill)
        command(f"pack tiny --flops 8 --fresh --scheduler {local.scheduler_address}")
    assert sorted(stored) == sorted(chosen_flops(8))
    assert sorted(log.read_text().splitlines()) == sorted(map(str, chosen_flops(8)))
    assert Library(tmp_path / "friend").add_pack(tmp_path / "tiny.bcpack")[1] == 8
