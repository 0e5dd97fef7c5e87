import pytest

from tests.play.live import ALL_INS, RIVER_BET, live_hand
from trainer.formats.range_text import parse_range
from trainer.play.three_way_spot import three_way_line, three_way_start
from trainer.poker.actions import line_text
from trainer.poker.played.table import replay

THREE_TO_THE_RIVER = (
    "co, 200 btn 90, AQo, f f f f me 10, c f c, Q96 two, x 13 31 c c, 8, x x x, 2, x 20 a f c"
)


def line_of(text):
    hand = live_hand(text)
    start = three_way_start(hand)
    return hand, three_way_line(hand, start, dict.fromkeys(start.table.left, parse_range("22+,KQs")))


def test_the_tree_holds_what_was_played_with_the_tables_own_chips():
    hand, line = line_of(THREE_TO_THE_RIVER)
    tables = replay(hand)
    for index, (at, action) in line.items():
        table = tables[index]
        assert (at.name, at.pot, at.to_call) == (
            str(hand.seats[table.actor]),
            table.pot,
            table.to_call(table.actor),
        )
        assert action in at.actions
    last = line[len(hand.acts) - 1][0]
    assert [each.stack for each in last.spot.players] == [190, 190, 80]
    assert line_text(last.line).startswith("check, bet 13, raise 31, call, call, 8")
    assert last.spot.players[1].hands.weights[hand.combo(hand.hero)] > 0


@pytest.mark.parametrize("text", ["btn 200 AsAh, hj 10, me c, f f, Kd7h2c, x x", ALL_INS])
def test_two_players_or_more_than_three_make_no_three_way_spot(text):
    assert three_way_start(live_hand(text)) is None


def test_it_ends_with_the_last_street_that_three_start():
    hand, line = line_of(RIVER_BET)
    assert {int(hand.acts[index].round) for index in line} == {3, 4}
