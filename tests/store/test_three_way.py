import json
import lzma
from dataclasses import replace

import numpy as np
import pytest

from tests.solver.multiway.spots import NAMES, menu, spot
from trainer.analysis.flop_sets import chosen_flops
from trainer.cli.main import run
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.engine.packing import fill, here
from trainer.formats.versions import NewerVersion
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.watch import Watch
from trainer.store.multiway.library import PACKED, ThreeWayLibrary
from trainer.store.multiway.street_file import StreetAsked, dump_street, load_street
from trainer.strategies.preflop.three_way import three_way_scenario

ASKED = StreetAsked(MultiwaySituation.after(spot("Qd Jh 6c 6s 2h", menus=menu("river", ["50%"]))))
SEATS = zip(NAMES, ("KK,T9s", "JJ,87s", "99,KQs"), strict=True)
TINY_SPOT = {
    "pot": 10,
    "player": [{"name": name, "range": hands, "stack": 10} for name, hands in SEATS],
    **{street: {"bet": ["allin"] * (street == "flop")} for street in ("flop", "turn", "river")},
}
TINY = three_way_scenario(
    json.dumps({"id": "tiny", "title": "T", "game": "G", "user": "CO", "spot": TINY_SPOT})
)


@pytest.fixture(scope="module")
def solution():
    return MultiwayEngine().solution(ASKED.start)


def test_the_key_of_a_street_is_a_stored_format():
    # Our own output at version 1: a change here orphans every pack.
    assert ASKED.key == "d403a9b70b541073e9a54ee0689e493b"


def test_a_street_reads_back_exactly_or_to_the_grain_of_a_pack(solution):
    exact, packed = (load_street(dump_street(solution, ASKED.key, *grain), ASKED) for grain in ((), [PACKED]))
    assert exact.report == solution.report
    for line, node in solution.nodes.items():
        for part, within in (("strategy", 1 / 128), ("action_ev", 120 / 1024), ("equity", 1 / 512)):
            np.testing.assert_array_equal(getattr(exact.nodes[line], part), getattr(node, part))
            np.testing.assert_allclose(getattr(packed.nodes[line], part), getattr(node, part), atol=within)


def test_a_street_that_is_damaged_newer_or_another_spots_is_refused(solution):
    data = dump_street(solution, ASKED.key)
    for damaged in (data[:-9], data[:99] + b"?" + data[100:], lzma.compress(lzma.decompress(data)[:-8])):
        with pytest.raises(InputError, match="damaged"):
            load_street(damaged, ASKED)
    with pytest.raises(NewerVersion):
        load_street(lzma.compress(lzma.decompress(data).replace(b'"version": 1', b'"version": 2')), ASKED)
    with pytest.raises(InputError, match="another spot"):
        load_street(data, StreetAsked(MultiwaySituation.after(replace(ASKED.start.spot, pot=61))))


def test_a_pack_brings_its_scenario_and_answers_in_any_suits(tmp_path, capsys):
    made = ThreeWayLibrary(tmp_path / "made", shipped=None)
    fill(made, {TINY: 1}, 5.0, here(1), Watch())
    made.export(TINY, tmp_path / "tiny.bcpack")
    assert run(["library", "--add", str(tmp_path / "tiny.bcpack"), "--scenario", "tiny", "--json"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)["entries"]
    assert (entry["scenario"], entry["board"], entry["players"]) == ("tiny", "As Qh 3d", 3)
    engine = MultiwayEngine(packs=ThreeWayLibrary())
    twin, other = (MultiwaySituation.after(TINY.spot(parse_cards(b))) for b in ("3h Ac Qs", "3h Ac Qc"))
    assert engine.ready(twin, accuracy=5) and not engine.ready(other, accuracy=5)
    out = tmp_path / "again.bcpack"
    assert run(["pack", "tiny", "--flops", "1", "--accuracy", "5", "--out", str(out)]) == 0
    assert out.read_bytes() == (tmp_path / "tiny.bcpack").read_bytes()


@pytest.mark.parametrize("name", ["three-way-raised", "three-way-limped", "three-way-over-limper"])
def test_the_shipped_packs_are_whole_and_of_todays_scenarios(name):
    library = ThreeWayLibrary()
    scenario = library.scenario(name)
    solved = library.solved(scenario)
    assert set(solved) == set(chosen_flops(24)) and max(solved.values()) <= 0.5 and not library.problems
    for board in chosen_flops(24)[::8]:
        start = MultiwaySituation.after(scenario.spot(board))
        assert MultiwayEngine(packs=library).ready(start, accuracy=0.5)
