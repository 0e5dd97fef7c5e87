"""The whole remake, on very few hands."""

import json

import numpy as np
import pytest

from tests.study.drill.sitting import shared_engine
from trainer.engine.playbook import remaking
from trainer.engine.playbook.against_advice import advice_gain
from trainer.engine.playbook.against_equilibrium import street_losses
from trainer.engine.playbook.trials import CardRoom, plausible_pools
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Move, Player
from trainer.poker.watch import Watch
from trainer.pool.hero_plan import HeroRule
from trainer.strategies.playbook.documents import read_playbook, shipped_playbook
from trainer.strategies.playbook.plan import plan_of
from trainer.strategies.playbook.rules import Playbook
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.cases import Setting
from trainer.strategies.preflop.charts import shipped_charts
from trainer.strategies.preflop.worth import read_worths

ROOM = CardRoom(pools=plausible_pools()[:1], threads=1)


class Interrupting(Watch):
    def __init__(self, at=None):
        super().__init__()
        self.at, self.texts = at, []

    def report(self, progress):
        self.texts.append(progress.text)
        if self.at and progress.text.startswith(self.at):
            raise KeyboardInterrupt


def test_an_interrupted_remake_writes_nothing_and_goes_on_from_where_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(remaking, "ROUNDS", ())
    monkeypatch.setattr(remaking, "LAST_RULES", (1,))
    monkeypatch.setattr(remaking, "WORTH_HANDS", {Setting.USUAL: 1})
    monkeypatch.setattr(remaking, "street_losses", lambda *_: np.ones(3))  # it is tested below

    def remake(watch):
        room = CardRoom(pools=ROOM.pools, threads=1, watch=watch)
        remaking.Remake(room, tmp_path / "work", effort=1e-4).write(tmp_path / "out")

    with pytest.raises(KeyboardInterrupt):
        remake(Interrupting("Pricing"))
    assert not (tmp_path / "out").exists()
    remake(again := Interrupting())
    assert not [text for text in again.texts if text.startswith(("Rules", "Worths"))]
    playbook = read_playbook(tmp_path / "out/playbooks/playbook.toml")
    price = json.loads((tmp_path / "out/playbooks/price.json").read_text())
    assert len(price["pools"]["vegas"]["rules"]) == len(playbook.numbered)
    assert read_worths(tmp_path / "out/charts/worths.npz").pools == ("vegas",)


def test_a_playbook_that_never_bets_loses_what_the_polar_game_says():
    # Source: derived by hand. Aces that check win the pot of 100; betting it, they are called half the time,
    # for
    # 150. Queens win nothing either way. So half of the hands lose 50.
    spot = parse_spot(
        'board = "2c 2d 2h 3c 3d"\npot = 100\nstack = 100\noop = "KK"\nip = "AA,QQ"\n'
        '[river]\noop = []\nip = ["allin"]'
    )
    losses = street_losses(
        shared_engine(), spot, Player.IP, PlaybookStrategy(Playbook()), np.random.default_rng(1), Watch()
    )
    assert losses == pytest.approx([0, 0, 25], abs=1.5)


def test_advice_adds_more_to_a_plan_that_calls_everything_than_to_the_playbook():
    own = advice_gain(ROOM, ROOM.pools[0], plan_of(shipped_playbook(), shipped_charts()), 6)
    assert advice_gain(ROOM, ROOM.pools[0], [HeroRule(Move.CALL)], 6).value > own.value + own.margin
