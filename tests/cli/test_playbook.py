"""The `playbook` command, and `simulate --hero playbook`."""

import json

import pytest

from trainer.cli.main import run
from trainer.formats.range_text import parse_range
from trainer.store.preflop import UserCharts
from trainer.store.profiles import Profiles
from trainer.strategies.playbook.documents import parse_playbook, shipped_playbook
from trainer.strategies.playbook.price import HANDS_AN_HOUR, shipped_price
from trainer.strategies.preflop.chart_keys import Facing, Style, chart_keys
from trainer.strategies.preflop.charts import Chart


@pytest.fixture
def command(capsys, tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)

    def run_words(text):
        status = run(text.split())
        out, error = capsys.readouterr()
        return error if status else json.loads(out) if "--json" in text else out

    return run_words


def test_it_shows_every_rule_with_its_worth_and_writes_a_copy(command, tmp_path):
    page = command("playbook --out mine.toml")
    assert (
        page.count("[+$") + page.count("[−$") == len(shipped_playbook().numbered)
        and "against this model" in page
    )
    assert parse_playbook((tmp_path / "mine.toml").read_text()) == shipped_playbook()
    assert "is there already" in command("playbook --out mine.toml")
    assert command("playbook --game live-1-3 --json")["price"] is None


@pytest.mark.parametrize("pool", ["vegas", "fitted"])
def test_the_playbook_beats_the_rake_by_what_its_stored_price_says(command, pool):
    # It also fails once the pools or the charts have changed enough to need `playbook --remake`.
    played = command(f"simulate --hands 200000 --hero playbook --pool {pool} --seed 18 --threads 1 --json")
    hourly, margin = (played[key] * 2 * HANDS_AN_HOUR / 100 for key in ("bb_per_100", "margin"))
    stored = shipped_price().pools[pool].playbook
    assert hourly > margin and hourly == pytest.approx(stored.value, abs=margin + stored.margin)


def test_a_copy_is_priced_against_the_shipped_one(command, tmp_path):
    (tmp_path / "mute.toml").write_text('version = 1\n[[rule]]\nplay = "call"\nhands = "monster"')
    price = command("playbook mute.toml --price --hands 18000 --pool vegas --seed 1 --json")["price"]
    (lead, margin), ((worth, error),) = (price["pools"]["vegas"][key] for key in ("over_shipped", "rules"))
    assert lead < -margin and worth > error
    played = command("simulate --hands 3000 --hero playbook --playbook mute.toml --seed 1 --json")
    assert (
        played["bb_per_100"] != command("simulate --hands 3000 --hero playbook --seed 1 --json")["bb_per_100"]
    )


def test_edited_charts_are_priced(command):
    with Profiles().open() as profile:
        for key in (each for each in chart_keys(Style.LIVE) if each.facing is Facing.RAISE):
            UserCharts(profile).save(
                Chart(key, parse_range(""), parse_range("72o+,82o+,92o+,T2o+,J2o+,Q2o+"))
            )
    assert "no price yet" in command("playbook")
    lead, margin = command("playbook --price --hands 18000 --pool vegas --seed 1 --json")["price"]["pools"][
        "vegas"
    ]["over_shipped"]
    assert lead < -margin


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("playbook none.toml", "none.toml"),
        ("playbook --price --hands 5", "from 100 to"),
        ("playbook --price --pool reno", "reno"),
        ("playbook --remake --effort 0", "above 0"),
        ("simulate --hands 5 --playbook x.toml", "needs --hero playbook"),
    ],
)
def test_bad_input_is_refused(command, words, cause):
    assert cause in command(words)
