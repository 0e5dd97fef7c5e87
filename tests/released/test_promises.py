"""What later releases keep working. `home-1` is a data folder from the first release: never remake it.

Expected values are what was put in: three answers at NOON, and one of each thing that a user can make.
"""

import re
import shutil
from pathlib import Path

import pytest

from tests.play.live import RIVER_BET, live_hand
from tests.study.drill.sitting import NOON, POLAR, RIVER
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Move, Street
from trainer.poker.cards import parse_combo
from trainer.store.drill_journal import DrillJournal
from trainer.store.flop_orders import read_orders
from trainer.store.hands import Hands
from trainer.store.library import Library
from trainer.store.preflop import UserCharts, UserGames
from trainer.store.profiles import Profiles
from trainer.store.rule_tables import RuleTables
from trainer.store.saved_spots import SavedSpots
from trainer.store.settings import Settings
from trainer.strategies.rule_tables.documents import TableKind
from trainer.study.progress.activity import Activity

HERE = Path(__file__).parent


@pytest.fixture
def profile(home):
    shutil.copytree(HERE / "home-1", home)
    with Profiles().open() as opened:
        yield opened


def test_answers_reviews_and_time_open_whole(profile):
    assert [(each.kind, each.grade, each.chosen) for each in profile.attempts()] == [
        ("preflop", "correct", "Raise to $12"),
        ("arithmetic", "correct", "30%"),
        ("equilibrium", "blunder", "bet 90"),
    ]
    (card,) = DrillJournal(lambda: profile).due_cards(NOON.replace(hour=13), 9)
    assert card.spot == profile.attempts()[-1].spot == parse_spot(RIVER)
    assert card.hand == parse_combo("9s9d")
    assert profile.active_time() == {NOON.date(): {Activity.DRILLS: 90}}
    assert profile.completed_lessons() == {"pot-odds"}


def test_what_the_user_made_opens_whole(profile):
    assert DrillJournal(lambda: profile).saved_drill("Rivers").filters.streets == (Street.RIVER,)
    assert SavedSpots(profile).load("Zoë's spot") == parse_spot(POLAR)
    (chart,) = UserCharts(profile).book().edited.values()
    assert chart.of(Move.RAISE).weights[parse_combo("2c2d")] == 0.35
    game = UserGames(profile).games()[-1]
    assert (game.name, game.stack) == ("Home game", 500)
    assert Hands(profile).get("live").hand.acts == live_hand(RIVER_BET).acts
    player_type = RuleTables(profile, TableKind.TYPES).all()[-1]
    assert (player_type.name, len(player_type.rules)) == ("My regular", 7)


def test_settings_a_pack_and_the_queue_open_whole(profile, home):
    assert Settings(home / "settings.json").get("theme", "") == "light"
    library = Library(shipped=None)
    (entry,) = library.entries("tiny")
    assert library.solution("tiny", entry.board).report.exploitability <= 0.25
    queue = read_orders(home / "flop-queue.json")
    assert (queue.paused, [(order.scenario.id, order.count) for order in queue.waiting]) == (
        True,
        [("tiny", 3)],
    )


def test_the_manual_s_python_example_runs(tmp_path):
    manual = (HERE.parents[1] / "docs/architecture.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    path = tmp_path / "spot.toml"
    path.write_text('board = "Kd 8s 4h 2c 9d"\npot = 21\nstack = 90\nchip = 1\noop = "AKs"\nip = "88,76s"\n')
    exec(example, names := {"path": path})
    assert [str(action) for action in names["decision"].actions[:2]] == ["fold", "call"]
    assert names["decision"].strategy[:, names["hand"]].sum() == pytest.approx(1)
