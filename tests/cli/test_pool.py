"""`fit`, `holdings` and `advise`."""

import gzip
import json

import pytest

from trainer.cli.main import run

HAND = """variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [200, 200, 200]
actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 KsQd", "p3 cbr 10", "p1 f", "p2 cc", "d db Kd8s4h",
  "p2 cc", "p3 cc", "d db 2c", "p2 cc", "p3 cc", "d db Jc", "p2 cbr 15"]
"""
OMAHA = HAND.replace('"NT"', '"PO"')


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(command, text, *words):
        path = tmp_path / "hands.phhs.gz"
        path.write_bytes(gzip.compress(text.encode()))
        code = run([command, str(path), *words])
        out, err = capsys.readouterr()
        return (json.loads(out) if "--json" in words else out) if code == 0 else (code, out, err)

    return ask


def test_holdings_lists_every_hand_in_order_with_the_unknown_players_left(ask):
    text = f"[1]\n{HAND}\n[2]\n{OMAHA}\n[3]\n{HAND.replace('KsQd', '????')}"
    first, second, third = (found := ask("holdings", text, "--json"))["hands"]
    assert (list(first["players"]), second["players"], list(third["players"])) == (["p2"], {}, ["p2", "p3"])
    assert second["skipped"] == found["skipped"][0]["reason"]
    chances = first["players"]["p2"]
    assert len(chances) == 45 * 44 // 2 and sum(chances.values()) == pytest.approx(1) and "AsAh" in chances
    assert "p2: " in ask("holdings", text, "--reads")


def test_advise_prices_each_action_in_every_pool(ask):
    found = ask("advise", HAND, "--json", "--seed", "1", "--action", "raise 47")
    assert found["actions"][:2] == ["fold", "call"] and "raise 47" in found["actions"]
    assert found["ev"] == found["pools"]["vegas"] and set(found["pools"]) == {
        "vegas",
        "fitted",
        "sticky",
        "tough",
    }
    assert found["ev"][0] == 0 and found["ev"][1] == pytest.approx(51 * found["equity"] - 15, abs=0.01)
    assert (
        found["grade"][0] == "blunder" and found["grade"][found["actions"].index(found["best"])] == "correct"
    )
    assert len(found["margin"]) == len(found["actions"])
    raked = ask("advise", HAND, "--json", "--seed", "1", "--game", "live-1-2")
    assert raked["ev"][1] == pytest.approx(45.9 * found["equity"] - 15, abs=0.01)


def test_a_fitted_pool_is_stored_and_can_be_named(ask, tmp_path, capsys):
    assert run(["simulate", "--hands", "40", "--seed", "1", "--out", str(tmp_path / "a.phhs")]) == 0
    capsys.readouterr()
    found = ask("fit", (tmp_path / "a.phhs").read_text() + f"\n[99]\n{OMAHA}", "--name", "Home", "--json")
    assert found["hands"] == 40 and found["decisions"] > 320 and 0.5 < found["bits_per_action"] < 3
    assert len(found["skipped"]) == 1
    assert ask("advise", HAND, "--pool", "home").startswith("Best against 'Home'")


@pytest.mark.parametrize(
    ("command", "text", "words", "cause"),
    [
        ("fit", HAND, "--name mine", "too few hands"),
        ("fit", HAND, "--name vegas", "shipped pool"),
        ("holdings", HAND, "--pool reno", "no pool"),
        ("holdings", OMAHA, "", "another game"),
        ("holdings", "Dear diary", "", "not a hand history"),
        ("advise", HAND.replace("KsQd", "????"), "", "p3 is to act, but their cards are not given"),
        ("advise", HAND.replace('15"]', '15", "p3 f"]'), "", "nobody is to act"),
        ("advise", f"[1]\n{HAND}\n[2]\n{HAND}", "", "one hand"),
        ("advise", HAND, "--game 5-10", "no game"),
        ("advise", HAND, "--action check", "15 to call"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_input_names_its_cause(ask, command, text, words, cause):
    code, out, err = ask(command, text, *words.split())
    assert (code, out) == (2, "") and cause in err
