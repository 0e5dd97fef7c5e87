import time

import pytest

from trainer.formats.range_text import parse_range
from trainer.poker.actions import Player
from trainer.poker.cards import parse_cards
from trainer.ui.pages.build.live_advantage import LiveAdvantage

BOARD, KINGS = parse_cards("2s 2h 2d 3s 3h"), parse_range("KK")


@pytest.fixture
def live(context, qtbot):
    qtbot.addWidget(widget := LiveAdvantage(context.compiler, context.tasks))
    return widget


def test_a_burst_of_edits_ends_on_the_last_one(live, context, settle):
    for text in ("AA", "AA,QQ", "AA,QQ,JJ", "AA,QQ,JJ,TT"):
        live.show_ranges(BOARD, KINGS, parse_range(text))
    settle(context)
    assert live.matchup.range_equity(Player.OOP) == pytest.approx(0.75)  # KK beats three pairs in four
    assert live.bars.texts[0] == ["75.0%", "25.0%"]
    assert live.headline.text() == "OOP has the range advantage, IP has the nut advantage"


def test_it_does_not_wait_for_the_solver(live, context, qtbot):
    def endless(watch):
        while True:
            watch.report(watch.progress)
            time.sleep(0.01)

    solve = context.tasks.run(endless, print, owner=live)
    live.show_ranges(BOARD, KINGS, parse_range("AA"))
    qtbot.waitUntil(lambda: live.matchup is not None, timeout=120_000)
    assert solve.active


def test_a_late_result_does_not_replace_the_hint(live, context, settle):
    live.show_ranges(BOARD, KINGS, parse_range("AA"))
    live.show_ranges(BOARD[:2], KINGS, parse_range("AA"))
    settle(context)
    assert live.matchup is None and "Choose a flop" in live.hint.text.text()


def test_ranges_that_the_board_blocks_are_explained(live, context, settle):
    live.show_ranges(BOARD, KINGS, parse_range("22"))
    settle(context)
    assert "never meet" in live.hint.title.text()
