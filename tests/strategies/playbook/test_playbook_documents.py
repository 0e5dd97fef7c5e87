import pytest

from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.errors import InputError
from trainer.poker.tiers import tier_of
from trainer.strategies.playbook.documents import (
    first_strategy,
    format_playbook,
    parse_playbook,
    shipped_playbook,
)
from trainer.strategies.playbook.rules import Play, Playbook, RaiseSizes, Rule
from trainer.wording.playbook import rule_text


@pytest.mark.parametrize("playbook", [shipped_playbook, first_strategy, Playbook])
def test_a_playbook_survives_being_written_down(playbook):
    assert parse_playbook(format_playbook(playbook())) == playbook()


def test_it_reads_as_people_type_it():
    text = 'Version = 1\r\n[Sizes]\r\nopen = "4"\r\n[[rule]]\r\n'
    text += 'Play = “Call”\r\nhands = "Monster,  two  pair"\r\nlast-round = "you bet"'
    rule = Rule.of(Play.CALL, {"hands": (6, 7), "last_round": (2,)})
    assert parse_playbook(text) == Playbook(sizes=RaiseSizes(open=4), rules=(rule,))
    assert rule_text(rule, 2) == "If you bet the round before, call with two pair or better."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not state its version"),
        ("version = 2\nlater = true", "newer Bluffcatcher"),
        ('version = 1\n[[rule]]\nplay = "call"\nhands = ["monstr"]', r"number 1: .*did you mean 'monster'"),
        ('version = 1\n[[rule]]\nplay = "call"\nhands = []', "fits nothing"),
        ('version = 1\n[[rule]]\nplay = "check"\nsize = "small"', "takes no 'size'"),
        ('version = 1\n[rule]\nplay = "call"', r"\[\[rule\]\]"),
        ("version = 1\n[sizes]\nopen = 1", "from 2 to 10"),
        ("version = 1\n" + '[[rule]]\nplay = "call"\n' * 41, "at most 40"),
    ],
)
def test_a_bad_playbook_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_playbook(text)


# Source: the words of the groups, in wording/playbook.py.
@pytest.mark.parametrize(
    ("board", "hands"),
    [
        (
            "Kd 8s 4h",
            "8h8d monster, Kh8h two pair, AhAd good pair, KhTh good pair, Kh9h middle pair, TsTh middle pair",
        ),
        ("Kd 8s 4h", "8h7h middle pair, 7s7h low pair, Ah4d low pair, 7s6s weak draw, AsQs nothing"),
        (
            "9h 8h 2c",
            "Ah3h strong draw, JsTs strong draw, 9d7d middle pair, Th2h strong draw, AsKs weak draw",
        ),
        ("Kh 8h 2h", "Ah3c strong draw, 4h3c weak draw, 4h3h monster"),
        ("Kd 8s 8h", "AsKs good pair, 8d2d monster, 5s5h low pair, AsQs nothing"),
        (
            "Kh 8h 4h 2h 9c",
            "Ah3c monster, Qh3c monster, 5h5c good pair, KsKc good pair, Ks8s middle pair, AsKs low pair",
        ),
        ("9c 8d 7h 6s 2c", "JsTs monster, Ts3s monster, 5s3s good pair, AsAh low pair"),
        ("Kd Ks 8h 8c 2d", "Kh3c monster, AsAh low pair, 3s3h nothing"),
        ("Kd 8d 4h 2c Js", "Ad3d nothing"),
    ],
)
def test_a_hand_is_grouped_by_its_kicker_and_the_board(board, hands):
    for hand, tier in (each.split(" ", 1) for each in hands.split(", ")):
        assert str(tier_of(parse_cards(board), parse_combo(hand))) == tier, hand
