import json
import zipfile
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from tests.store.tiny_library import TINY, tiny_flop, tiny_pack
from trainer.engine.engine import Engine
from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.errors import InputError
from trainer.poker.flops import flop_class
from trainer.poker.spot import Rake
from trainer.solver.watch import Cancelled, Watch
from trainer.store import packs
from trainer.store.library import Library
from trainer.store.packs import HEADS_UP_PACKS, MANIFEST, is_pack
from trainer.study.drill.matching import seatings
from trainer.study.drill.spec import Filters


@pytest.fixture
def library():
    return Library(shipped=None)


@pytest.fixture
def pack(tmp_path):
    return tiny_pack(tmp_path / "from a friend.bcpack")


def rewrite(path, change, compression=zipfile.ZIP_DEFLATED):
    """`change` edits the manifest and the other members in place."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members.pop(MANIFEST))
    change(manifest, members)
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in ({MANIFEST: json.dumps(manifest)} | members).items():
            archive.writestr(name, data)


def test_an_added_pack_outlives_its_file_and_is_not_added_twice(library, pack):
    assert library.add_pack(pack) == (TINY, 3)
    assert library.add_pack(pack) == (TINY, 0)
    pack.unlink()
    again = Library(shipped=None)
    assert len(again.entries("tiny")) == 3 and len(list(again.folder.iterdir())) == 1
    assert again.solution("tiny", parse_cards("Ad Qs 3h")).report.exploitability <= 0.25


def test_a_flop_is_found_in_any_suits_and_order_with_each_hand_in_its_place(library, pack):
    library.add_pack(pack)
    board = parse_cards("4s 5h 6h")
    decision = Engine(library=library).ready(TINY.spot(board))
    np.testing.assert_array_equal(library.solution("tiny", board).at().equity, decision.equity)
    flush_draw, others = decision.equity[0, parse_combo("AhQh")], ("AdQd", "AcQc", "AsQs")
    assert all(flush_draw > decision.equity[0, parse_combo(hand)] + 0.1 for hand in others)


def test_another_spot_is_not_found(library, pack):
    library.add_pack(pack)
    spot = TINY.spot(parse_cards("Ad Qs 3h"))
    others = [replace(spot, rake=Rake()), TINY.spot(parse_cards("Ad Qd 3h")), TINY.spot((*spot.board, 0))]
    assert library.find(spot) is not None and [library.find(other) for other in others] == [None] * 3
    assert [library.scenario_of(other) for other in (*others, replace(spot, pot=22))] == [TINY] * 3 + [None]


def test_flops_are_dealt_by_weight_in_random_suits(library, pack):
    library.add_pack(pack)
    rng = np.random.default_rng(4)
    boards = [library.deal("tiny", rng).board for _ in range(600)]
    shares = {board: times / 600 for board, times in Counter(map(flop_class, boards)).items()}
    assert shares == pytest.approx(dict(library.flops("tiny")), abs=0.06)  # three standard errors
    assert len(set(boards)) == 24 + 4 + 12  # the suit twins of a rainbow, a monotone and a two-tone flop


def test_a_flop_is_asked_no_more_often_for_being_one_of_few(library):
    library.add(TINY, map(tiny_flop, range(3)))
    library.add(other := replace(TINY, id="other", pot=30), [tiny_flop(0)])
    weights = {seating.scenario: seating.weight for seating in seatings(Filters(), library, None)}
    assert weights[TINY] == pytest.approx(3 * weights[other])


def test_the_more_accurate_copy_of_a_flop_is_kept(library):
    rough, fine = tiny_flop(2), tiny_flop(2, 0.002)
    assert [library.add(TINY, [one]) for one in (rough, fine, rough)] == [1, 1, 0]
    assert Library(shipped=None).solved(TINY) == {fine.flop.board: fine.flop.exploitability}


def test_a_pack_from_other_charts_does_not_take_a_shipped_scenarios_place(library, tmp_path):
    ours = library.scenarios[0]
    theirs, _ = library.add_pack(tiny_pack(tmp_path / "other.bcpack", 1, replace(TINY, id=ours.id)))
    assert theirs.id != ours.id and library.scenario(ours.id) == ours
    assert [entry.scenario for entry in library.entries()] == [theirs.id]


def test_removing_takes_only_what_was_added(tmp_path, pack):
    library = Library(shipped=tiny_pack(tmp_path / "shipped" / "tiny.bcpack", 1).parent)
    assert library.add_pack(pack)[1] == 2
    library.remove(TINY)
    assert len(library.entries()) == 1 and not list(library.folder.iterdir())


def test_an_export_is_the_pack_that_came_in(library, pack, tmp_path):
    library.add_pack(pack)
    assert library.export(TINY, tmp_path / "out").path.read_bytes() == pack.read_bytes()
    assert is_pack(tmp_path / "out") and not is_pack(tmp_path)


def test_a_damaged_file_in_the_folder_is_named_and_passed_over(library):
    tiny_pack(library.folder / "good.bcpack", 1)
    (library.folder / "bad.bcpack").write_bytes(b"PK\x03\x04")
    assert len(library.entries()) == 1
    assert library.problems == ("bad.bcpack is cut short: copy or download it again",)


def test_an_entry_that_has_gone_bad_is_left_to_the_solver(library):
    HEADS_UP_PACKS.write(library.folder / "bad.bcpack", TINY, [replace(tiny_flop(0), data=tiny_flop(1).data)])
    assert library.find(TINY.spot(tiny_flop(0).flop.board)) is None


def test_cancelling_adds_nothing(library, pack):
    watch = Watch()
    watch.cancel()
    with pytest.raises(Cancelled):
        library.add_pack(pack, watch)
    assert not library.entries()


FAULTS = {
    "version 2, from a newer": lambda manifest, _: manifest.update(version=2, surprise=1),
    "does not state its version": lambda manifest, _: manifest.pop("version"),
    "not a Bluffcatcher pack": lambda manifest, _: manifest.update(format="other"),
    "more than 5 MB": lambda _, members: members.update(padding=bytes(5_000_001)),
    "no item named '6s5s4h": lambda _, members: members.pop("6s5s4h.solution"),
    "refused at 6s 5s 4h": lambda _, members: members.update({"6s5s4h.solution": tiny_flop(0).data}),
    "refused at As Qh 3d": lambda manifest, _: manifest["scenario"].update(pot=22),
    "not the one that is listed": lambda manifest, _: manifest["flops"][2].update(exploitability=1e-4),
    "a flop twice": lambda manifest, _: manifest["flops"].append(manifest["flops"][0]),
    "three cards": lambda manifest, _: manifest["flops"][0].update(board="As Qh 3d 2c"),
    "1 to 1,755 flops": lambda manifest, _: manifest.update(flops={}),
    "not a scenario's id": lambda manifest, _: manifest["scenario"].update(id="../elsewhere"),
    "favour a suit": lambda manifest, _: manifest["scenario"].update(oop="AhKh"),
}


def check_refused(library, pack, cause):
    library.add(TINY, [tiny_flop(3)])
    before = library.entries(), library.scenarios, list(library.folder.iterdir())
    with pytest.raises(InputError, match=f"^{pack.name}.*{cause}") as refusal:
        library.add_pack(pack)
    assert str(refusal.value).count(pack.name) == 1
    assert (library.entries(), library.scenarios, list(library.folder.iterdir())) == before


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_pack_is_refused_by_name_and_changes_nothing(library, pack, cause):
    rewrite(pack, FAULTS[cause])
    check_refused(library, pack, cause)


@pytest.mark.parametrize("kept", [0, 0.001, 0.5, 0.999])
def test_a_pack_that_is_cut_short_is_refused(library, pack, kept):
    pack.write_bytes(pack.read_bytes()[: int(kept * pack.stat().st_size)])
    check_refused(library, pack, "is cut short")


def test_a_pack_that_unpacks_to_more_than_the_limit_is_refused(library, pack, monkeypatch):
    monkeypatch.setattr(packs, "MOST_BYTES", 3_000_000)
    rewrite(pack, lambda _, members: members.update(one=bytes(2_000_000), two=bytes(2_000_000)))
    check_refused(library, pack, "unpacks to more than 3 MB")


def test_a_changed_byte_is_refused_or_does_no_harm(pack, tmp_path):
    whole, rng, refused = pack.read_bytes(), np.random.default_rng(9), 0
    for trial, at in enumerate([*rng.integers(len(whole), size=30), *range(len(whole) - 90, len(whole), 2)]):
        pack.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        library = Library(tmp_path / str(trial), shipped=None)
        try:
            library.add_pack(pack)
        except InputError as error:
            refused += pack.name in str(error) and not library.entries()
        else:
            assert library.export(TINY, tmp_path / "out").path.read_bytes() == whole
    assert refused >= 30


def test_a_pack_that_was_unzipped_and_zipped_again_reads_the_same(library, pack):
    rewrite(pack, lambda _, members: members.update({".DS_Store": b"x"}))
    assert library.add_pack(pack) == (TINY, 3)
