import json
import subprocess
import sys
import tomllib
import warnings

import numpy as np
import pytest
from pokerkit import HandHistory

from trainer.cli.main import run
from trainer.formats.histories.reading import read_hands
from trainer.poker.played.hand import PlayedHand


def simulate(capsys, words, *more):
    assert run(["simulate", *words.split(), *map(str, more), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_seed_repeats_whatever_the_threads(capsys):
    first, again, other = (
        simulate(capsys, f"--hands 2500 {words}")["bb_per_100"]
        for words in ("--seed 1 --threads 1", "--seed 1 --threads 2", "--seed 2")
    )
    assert first == again != other


def test_the_rate_and_its_margin_are_those_of_the_written_hands(capsys, tmp_path):
    # Source: the hero moves a seat each hand, and the margin is 1.96 standard errors.
    rate = simulate(capsys, "--hands 1200 --seed 3 --out", tmp_path / "a.phhs")
    hands = list(tomllib.loads((tmp_path / "a.phhs").read_text()).values())
    change = np.array([np.subtract(hand["finishing_stacks"], hand["starting_stacks"]) for hand in hands])
    won = change[np.arange(1200), np.arange(1200) % 9] / 2
    assert rate["hands"] == len(hands) == 1200
    assert rate["bb_per_100"] == pytest.approx(100 * won.mean())
    assert rate["margin"] == pytest.approx(196 * won.std(ddof=1) / 1200**0.5)
    assert -change.sum(axis=1).min() == pytest.approx(6)  # the rake's cap
    stacks = np.array([hand["starting_stacks"] for hand in hands])
    assert 80 <= stacks.min() < 100 and 450 < stacks.max() <= 500


@pytest.mark.parametrize("game", ["live-1-2", "online"])
def test_the_hands_replay_in_pokerkit_to_the_same_stacks_and_read_back(capsys, tmp_path, game):
    path = tmp_path / "a.phhs"
    simulate(capsys, f"--hands 100 --seed 5 --pool fitted --no-rake --game {game} --out", path)
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for history in HandHistory.load_all(file):
            *_, end = history
            assert not end.status
            assert list(map(float, end.stacks)) == pytest.approx(list(map(float, history.finishing_stacks)))
    found = [hand for hand, _ in read_hands([path], whole=False)]
    assert len(found) == 100 and all(isinstance(hand, PlayedHand) for hand in found)


def test_the_fitted_pool_has_the_habits_of_the_real_hands(capsys, tmp_path, shared):
    def habits(*files):
        return json.loads(subprocess.check_output([sys.executable, shared / "pool/habits.py", *files]))

    simulate(capsys, "--hands 8000 --seed 1 --pool fitted --out", tmp_path / "a.phhs")
    assert habits(tmp_path / "a.phhs") == pytest.approx(habits(*shared.glob("pool/*.phhs.gz")), abs=5)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--hands 0", "from 1 to"),
        ("--hands 99999999999", "from 1 to"),
        ("--hands 5 --pool reno", "no pool"),
        ("--hands 5 --game 5-10", "no game"),
        ("--hands 5 --out .", "is a folder"),
    ],
)
def test_bad_input_names_its_cause(capsys, words, cause):
    assert run(["simulate", *words.split()]) == 2
    assert cause in capsys.readouterr().err
