from dataclasses import fields, replace

import pytest

from trainer.formats.spot_file import parse_spot
from trainer.poker import betting
from trainer.poker.actions import Player
from trainer.poker.sizes import parse_size
from trainer.poker.spot import Edit, Rake, Spot, StreetRules
from trainer.store.cache import entry_name
from trainer.store.spot_key import canonical, spot_key

PLAIN = 'board = "Kd 8s 4h"\npot = 21\nstack = 190\noop = "99-22,KQo:0.5"\nip = "22+,A2s+"\n'
SPOT = parse_spot(PLAIN)
LOCKED = parse_spot(
    PLAIN + 'chip = 1\n[[lock]]\nline = "check, bet 7"\n'
    'strategy = { call = "KQo,99:0.55", fold = "99:0.45,88:0" }\n'
    '[[lock]]\nline = "check, check, 2c"\nstrategy = { "bet 7" = "KQo" }\n'
)
SIZES = tuple(map(parse_size, ("50%", "2e<=75%", "allin", "20c")))
RULES = {
    **dict.fromkeys(("oop", "ip", "raises", "donk", "oop_raises", "ip_raises"), SIZES),
    **{"max_raises": 3, "oop_max_raises": 1, "ip_max_raises": 0, "ip_3bet": False},
}
SETTINGS = {
    "board": (*SPOT.board[:2], 0),
    "pot": 22,
    "stack": 191,
    "oop": SPOT.ip,
    "ip": SPOT.oop,
    "chip": 1,
    "halves": "even",
    "big_blind": 2,
    "rake": Rake(rate=0.1, cap=6),
    "force_allin": 0.2,
    "allin_behind": 5,
    "donk": False,
    "lookahead": "full",
    "flop": StreetRules(**RULES),
    "turn": StreetRules(),
    "river": StreetRules(oop=()),
    "locks": LOCKED.locks,
    "aggressor": Player.OOP,
}
RELEASED_SETTINGS = replace(SPOT, **SETTINGS)
SETTINGS["edits"] = (Edit((), SIZES),)


def test_the_first_release_s_keys_stand():
    # Source: printed by the first release. Never change these: users' libraries are filed under them.
    assert spot_key(SPOT) == "b439bde88bc2ed8f1aaff428033f1b5c"
    assert spot_key(LOCKED) == "787fd9bf1a16f3c172428aad3d55c6c6"
    assert spot_key(RELEASED_SETTINGS) == "a6f0b8e4dfa18d2bab5346afc07c477d"
    assert spot_key(canonical(SPOT)[0]) == "0efbe111290fec2eb727d0873dae0c51"


@pytest.mark.parametrize("name", [field.name for field in fields(Spot) if field.name != "raiser"])
def test_every_setting_of_a_spot_marks_its_key(name):
    assert spot_key(replace(SPOT, **{name: SETTINGS[name]})) != spot_key(SPOT)


@pytest.mark.parametrize("name", [field.name for field in fields(StreetRules)])
def test_every_setting_of_a_street_marks_the_key(name):
    assert spot_key(replace(SPOT, turn=replace(SPOT.turn, **{name: RULES[name]}))) != spot_key(SPOT)


def test_labels_and_the_order_of_the_board_leave_no_mark():
    assert spot_key(replace(SPOT, raiser=Player.IP, board=SPOT.board[::-1], pot=21.0)) == spot_key(SPOT)


@pytest.mark.parametrize(
    ("name", "value"),
    [("STUDY_BETS", SIZES), ("STUDY_RAISES", SIZES), ("STUDY_ALL_IN_SPR", 3), ("LEAN_BET", 0.5)],
)
def test_a_changed_default_menu_serves_no_stale_solve(name, value, monkeypatch):
    before = entry_name(SPOT, (), 0.3)
    monkeypatch.setattr(betting, name, value)
    assert entry_name(SPOT, (), 0.3) != before
