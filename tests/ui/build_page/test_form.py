import json
from dataclasses import replace

import pytest

from trainer.formats.spot_file import parse_spot, read_spot
from trainer.poker.actions import parse_line
from trainer.poker.situation import situation_at
from trainer.ui.pages.build.form import BLANK, dump_form, example_form, form_of, load_form
from trainer.ui.pages.build.presets import shipped_presets

UNUSUAL = """
board = "Kd 8s 4h"
pot = 16.4
stack = 190.125
oop = "99-22,AsKs:0.123456789"
ip = "22+"
halves = "even"
allin_behind = 3
aggressor = "ip"
donk = false
rake = { rate = "4.5%" }
[flop]
oop = []
ip = ["33%", "allin<=250%"]
ip_raise = ["3r"]
ip_3bet = false
[river]
donk = []
max_raises = 0
[[lock]]
line = "check, bet 5.41"
strategy = { call = "99:0.55", fold = "88:0" }
"""


def read(**texts):
    return example_form().with_texts({name.replace("__", "."): text for name, text in texts.items()}).read()


def menu(line, **texts):
    spot = read(board="Kd 8s 4h", big_blind="", chip="", **({"force_allin": ""} | texts)).spot
    return [str(action) for action in situation_at(spot, parse_line(line)).actions]


def test_an_edit_keeps_all_that_has_no_field():
    spot = parse_spot(UNUSUAL)
    form = load_form(json.loads(json.dumps(dump_form(form_of(spot)))))
    assert form.read().spot == spot
    assert form.with_texts({"stack": "150"}).read().spot == replace(spot, stack=150)


def test_reference_spots_pass_through_the_form_unchanged(shared):
    spots = [read_spot(path) for path in (shared / "reference").glob("*.toml")]
    assert spots
    assert [form_of(spot).read().spot for spot in spots] == spots


def test_a_lock_that_an_edit_strands_is_named_and_can_be_removed():
    form = form_of(parse_spot(UNUSUAL)).with_texts({"flop.ip": "50%"})
    assert "bet 5.41" in str(form.read().errors["lock"])
    assert form.without_kept("lock").read().spot.locks == ()


@pytest.mark.parametrize(
    ("texts", "name", "words"),
    [
        ({"board": ""}, "board", "board is missing"),
        ({"board": "Kd 8s Kd"}, "board", "Kd is repeated"),
        ({"board": "Kd 8s"}, "board", "3 to 5"),
        ({"oop": "AA,ZZ"}, "oop", "ZZ"),
        ({"ip": ""}, "ip", "empty"),
        ({"oop": "KdQd"}, "oop", "on this board"),
        ({"oop": "AsAh", "ip": "AsQs"}, "ip", "cannot meet"),
        ({"pot": "0"}, "pot", "above zero"),
        ({"pot": "lots"}, "pot", "lots"),
        ({"pot": "nan"}, "pot", "nan"),
        ({"stack": " "}, "stack", "missing"),
        ({"rake__rate": "100"}, "rake.rate", "under 100%"),
        ({"river__ip": "3"}, "river.ip", "needs its unit"),
        ({"turn__oop": "3x"}, "turn.oop", "raise size"),
        ({"turn__max_raises": "-1"}, "turn.max_raises", "whole number"),
        ({"accuracy": "0"}, "accuracy", "above zero"),
        ({"board": "", "oop": "2c2d"}, "board", "missing"),
    ],
)
def test_a_fault_is_named_under_its_own_field_only(texts, name, words):
    reading = read(**texts)
    assert reading.spot is None
    assert list(reading.errors) == [name]
    assert words in str(reading.errors[name])


def test_all_faults_are_found_at_once():
    assert set(read(board="", pot="x", ip="ZZ", river__raise="1x").errors) == {
        "board",
        "pot",
        "ip",
        "river.raise",
    }


def test_amounts_and_shares_are_read_as_people_type_them():
    reading = read(pot="$1,200", stack="9 000,5", rake__rate="5", accuracy="0,5")
    assert (reading.spot.pot, reading.spot.stack, reading.spot.rake.rate) == (1200, 9000.5, 0.05)
    assert reading.accuracy == 0.5


def test_typed_sizes_give_the_amounts_worked_out_by_hand():
    assert menu("bet 4, call, 2c", pot="16.4", flop__oop="4c", turn__oop="70%") == ["check", "bet 17.08"]
    assert menu("bet 3", pot="5", flop__oop="3c", flop__raise="50% 100%")[2:] == ["raise 8.5", "raise 14"]
    assert menu("", pot="60", stack="166", flop__oop="5c, 50%, 10c")[1:] == ["bet 5", "bet 10", "bet 30"]
    assert menu("", pot="1260", stack="985", flop__oop="25%", force_allin="20")[1:] == ["bet 315"]
    assert menu("", pot="100", flop__oop="25 75 a")[1:] == ["bet 25", "bet 75", "bet 190"]
    assert menu("bet 10, call, 2c", pot="20", flop__oop="50", turn__donk="25")[1:] != ["bet 10"]
    assert menu("check, bet 10, call, 2c", pot="20", flop__ip="50", turn__donk="25")[1:] == ["bet 10"]
    assert menu("bet 10", pot="20", flop__oop="50", flop__ip_raise="4x")[2:] == ["raise 40"]
    assert menu("", flop__oop="None") == ["check"]


def test_a_draft_from_before_the_form_had_donk_sizes_opens_whole():
    texts = {
        name: text for name, text in example_form().texts.items() if not name.endswith((".donk", "_raise"))
    }
    form = load_form({"texts": texts, "kept": {"river.donk": ["25%"], "turn.ip_raise": []}, "title": "Old"})
    assert (form.texts["river.donk"], form.texts["turn.ip_raise"], form.kept, form.title) == (
        "25%",
        "none",
        {},
        "Old",
    )


def test_an_edit_follows_its_decision_when_the_pot_changes():
    spot = parse_spot(UNUSUAL.partition("[[lock]]")[0] + '[[edit]]\nline = "check, bet 5.41"\nsizes = []')
    (edit,) = form_of(spot).with_texts({"pot": "100"}).read().spot.edits
    assert edit.line == parse_line("check, bet 33")


@pytest.mark.parametrize("name", shipped_presets())
def test_every_preset_fills_the_form(name):
    assert set(shipped_presets()[name]) <= set(BLANK)
    assert example_form().with_texts(shipped_presets()[name]).read().spot


@pytest.mark.parametrize("stored", [{}, {"texts": 3}, dump_form(example_form()) | {"kept": {"lock": [1]}}])
def test_a_useless_draft_gives_the_example(stored):
    assert load_form(stored) == example_form()
