import re
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given

from tests.formats.mangling import however_saved, manglings
from tests.formats.strategies import spots
from trainer.formats.spot_file import format_spot, parse_spot, read_spot
from trainer.poker.actions import CALL, FOLD, Player
from trainer.poker.cards import cards_text, parse_combo
from trainer.poker.errors import InputError
from trainer.poker.spot import STUDY_RULES, Rake, Spot

LEAST = 'board = "Kd 8s 4h"\npot = 21\nstack = 1900\noop = "99-22,KQo:0.5"\nip = "22+,A2s+"\n'
WHOLE = f"""# Café game, 1€/2€
{LEAST}chip = 1
big_blind = 2
rake = {{ rate = "10%", cap = 6 }}
force_allin = "20%"
allin_behind = 5
halves = "even"
donk = false
aggressor = "oop"
raiser = "ip"

[flop]
oop = []
ip = ["33%", "67%"]
raise = ["3x"]
max_raises = 2

[turn]
[river]

[[edit]]
line = "x, bet 67%"
sizes = ["50%", "allin"]

[[lock]]
line = "check, bet 7"
strategy = {{ call = "KQo,99:0.55", fold = "99:0.45,88:0" }}
"""


def test_every_key_is_read():
    spot = parse_spot(WHOLE)
    assert (cards_text(spot.board), spot.pot, spot.stack, spot.oop.size) == ("Kd 8s 4h", 21, 1900, 54)
    assert (spot.rake, spot.force_allin, spot.donk, spot.raiser) == (
        Rake(rate=0.1, cap=6),
        0.2,
        False,
        Player.IP,
    )
    assert (spot.flop.oop, list(map(str, spot.flop.ip)), spot.flop.max_raises) == ((), ["33%", "67%"], 2)
    # So that a field added to Spot cannot be forgotten by the file.
    assert [field.name for field in fields(Spot) if getattr(spot, field.name) == field.default] == []
    assert parse_spot(format_spot(spot)) == spot


def test_a_street_table_makes_the_lookahead_full_unless_it_is_given():
    assert (parse_spot(LEAST).lookahead, parse_spot(LEAST).turn) == ("lean", STUDY_RULES)
    assert parse_spot(LEAST + "[river]").lookahead == "full"
    assert parse_spot(LEAST + 'lookahead = "lean"\n[river]').lookahead == "lean"


def test_a_zero_in_a_lock_names_the_hand_and_silence_does_not():
    (lock,) = parse_spot(WHOLE).locks
    eights, sevens = parse_combo("8d8c"), parse_combo("7d7c")
    assert dict(lock.strategy)[FOLD].weights[eights] == 0
    assert [lock.names(FOLD)[eights], lock.names(CALL)[eights], lock.names(FOLD)[sevens]] == [1, 0, 0]


@given(spots)
def test_any_spot_reads_back_as_itself(spot):
    assert parse_spot(format_spot(spot)) == spot


@however_saved
def test_a_spot_reads_the_same_however_it_was_saved(save, tmp_path):
    (tmp_path / "spot.toml").write_bytes(save(WHOLE))
    assert read_spot(tmp_path / "spot.toml") == parse_spot(WHOLE)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("1900", "1,900"),
        ("1900", "$1,900.00  # deep"),
        ("1900", '"1 900 €"'),
        ("cap = 6", "cap = $6"),
        ('"20%"', "20%"),
        ('"Kd 8s 4h"', "“kd,8S,4h”"),
        ('"Kd 8s 4h"', '["Kd", "8s", "4h"]'),
        ("false", "False"),
        ("# Café", "```toml\n# Café"),
        ('["33%", "67%"]', '"33 %, 67 %"'),
    ],
)
def test_values_as_people_type_them(clean, typed):
    assert parse_spot(WHOLE.replace(clean, typed)) == parse_spot(WHOLE)


@pytest.mark.parametrize(
    ("clean", "typed", "field", "message"),
    [
        ("stack =", "stak =", "stak", "did you mean 'stack'"),
        ("raise =", "raises =", "flop.raises", "did you mean 'raise'"),
        ("cap =", "max =", "rake.max", "expected one of rate, cap"),
        ("[turn]", "[turn]\npot = 3", "turn.pot", "unknown key in turn"),
        ('board = "Kd 8s 4h"', "", "board", "the board is missing"),
        ("Kd 8s 4h", "Kd 8s Kd", "board", "Kd is repeated"),
        ("pot = 21", "pot = 0", "pot", "above zero"),
        ("pot = 21", 'pot = "lots"', "pot", "must be a number"),
        ("pot = 21", "pot = true", "pot", "must be a number"),
        ("pot = 21", "pot = nan", "pot", "must be a number"),
        ("pot = 21", "pot = lots", "pot", "not valid TOML in 'pot = lots'"),
        ("pot = 21", "pot = 21\nPot = 22", "pot", "given twice"),
        ("22+,A2s+", "22+,A1s", "ip", "'A1s' is not a hand"),
        ("22+,A2s+", "", "ip", "empty"),
        ('"10%"', "10", "rake.rate", "percentage with its sign"),
        ('"33%"', "33", "flop.ip", "'33' is not a size"),
        ('"33%"', '"33,3%"', "flop.ip", "with a point"),
        ('"33%"', '"3x"', "flop.ip", "cannot open a bet"),
        ("max_raises = 2", "max_raises = -1", "flop.max_raises", "whole number"),
        ("bet 7", "bet 8", "lock", "'bet 8' is not in the tree"),
        ("call =", "check =", "lock", "'check' is not in the tree"),
        ("99:0.45", "99:0.5", "lock", "past 1"),
        ("chip = 1", "version = 2\nnovelty = 1", "version", "newer"),
    ],
)
def test_a_fault_is_named_with_its_field(clean, typed, field, message):
    with pytest.raises(InputError, match=message) as caught:
        parse_spot(WHOLE.replace(clean, typed))
    assert caught.value.field == field


def test_mangled_files_are_read_or_refused():
    for text in [*manglings(WHOLE), "a = " + "[" * 5000, "pot = " + "9" * 5000]:
        with suppress(InputError):
            spot = parse_spot(text)
            assert parse_spot(format_spot(spot)) == spot


def test_the_manuals_example_is_a_spot():
    manual = (Path(__file__).parents[2] / "docs/spot-file.md").read_text("utf-8")
    assert parse_spot(re.search(r"```toml\n(.*?)```", manual, re.S)[1]).locks
