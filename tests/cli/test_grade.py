import json

import pytest

from tests.study.drill.sitting import POLAR
from trainer.cli.main import run
from trainer.store.profiles import Profiles


@pytest.fixture
def grade(tmp_path, capsys):
    path = tmp_path / "spot.toml"
    path.write_text("big_blind = 2\n" + POLAR)

    def call(line, hand, action, *more):
        status = run(["grade", str(path), "--line", line, "--hand", hand, "--action", action, *more])
        return status, capsys.readouterr()

    return call


def attempts():
    with Profiles().open() as profile:
        return profile.attempts()


def test_checking_back_the_nuts_is_a_blunder(grade):
    # Source: derived. KK calls a pot-sized shove half the time, so AA gives up half of 100 chips.
    status, printed = grade("check", "AsAh", "check", "--json", "--accuracy", "0.05")
    data = json.loads(printed.out)
    assert (status, data["grade"]) == (0, "blunder")
    assert (data["ev_loss"], data["ev_loss_pct"], data["ev_loss_bb"]) == pytest.approx((50, 50, 25), abs=1)
    assert not attempts()


def test_the_text_gives_the_grade_each_action_and_the_reasons(grade):
    _, printed = grade("Check, Bet 100", "kh ks", "Call")
    assert printed.out.startswith("KsKh on 2c 2d 2h 3c 3d, call: correct")
    assert "> call" in printed.out
    assert "needs to win 33%" in " ".join(printed.out.split())


def test_record_stores_one_attempt(grade):
    grade("check", "QsQh", "bet 100", "--record")
    assert [(each.chosen, each.grade, each.source) for each in attempts()] == [
        ("bet 100", "correct", "command")
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("check", "KsKh", "check"), "not in the range of ip"),
        (("check", "As2c", "check"), "2c is on the board"),
        (("check", "AsAs", "check"), "As is repeated"),
        (("check", "AK", "check"), "not a card"),
        (("check", "AsAh", "bet 60"), "ip can check or bet 100"),
        (("check", "AsAh", "shove"), "not an action"),
        (("bet 5", "AsAh", "call"), "not in the tree"),
        (("check, check", "AsAh", "check"), "the hand is over"),
    ],
)
def test_bad_input_is_named_and_nothing_is_stored(grade, words, cause):
    status, printed = grade(*words, "--record")
    assert (status, printed.out, attempts()) == (2, "", [])
    assert cause in printed.err
