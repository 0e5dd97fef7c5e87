import pytest

from tests.study.drill.sitting import RIVER, TURN
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Player, Street, parse_line
from trainer.poker.situation import situation_at
from trainer.wording.actions import action_label, percent, story


def labels(spot, line=""):
    situation = situation_at(parse_spot(spot), parse_line(line))
    return [action_label(situation, action) for action in situation.actions]


def test_buttons_name_the_size_and_the_amount():
    assert labels(RIVER) == ["Check", "Bet small $7", "Bet large $14", "All-in $90"]
    assert labels(RIVER, "bet 7") == ["Fold", "Call $7", "Raise to $21"]
    assert labels(RIVER, "bet 7, raise 21")[1] == "Call $14"


def test_other_menus_get_other_words():
    assert labels(RIVER + '[river]\noop = ["75%"]') == ["Check", "Bet large $16"]
    assert labels(RIVER + '[river]\noop = ["5c", "9c", "20c"]')[2] == "Bet medium $9"
    assert labels(RIVER + '[river]\noop = ["5c", "9c", "20c", "30c"]')[1:3] == ["Bet $5", "Bet $9"]


def test_the_story_is_told_to_the_viewer_street_by_street():
    situation = situation_at(parse_spot(TURN), parse_line("check, bet 7, call, 9h, bet 83"))
    assert story(situation, Player.IP) == {
        Street.TURN: "They check, you bet $7, they call.",
        Street.RIVER: "They go all-in for $83.",
    }


@pytest.mark.parametrize(
    ("share", "text"), [(0, "0%"), (0.003, "under 1%"), (0.997, "over 99%"), (1, "100%")]
)
def test_almost_is_not_rounded_to_always(share, text):
    assert percent(share) == text
