from math import comb

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt

from tests.study.explore.spots import tiny_scenario
from trainer.analysis.advantage.patterns import Advantage
from trainer.engine.packing import FlopTask, solve_flop
from trainer.poker.actions import CHECK, Player
from trainer.poker.cards import parse_cards
from trainer.poker.flops import FLOP_COUNT, flop_class
from trainer.poker.texture import HighCard
from trainer.store.flop_maps import FlopMaps

SOLVED = parse_cards("As Qh 3d")


@pytest.fixture(scope="module")
def solved():
    return solve_flop(FlopTask(tiny_scenario(), SOLVED, 0.3), threads=1)


@pytest.fixture
def page(window, context, solved, settle):
    """On a scenario with one solved flop."""
    context.library.add(tiny_scenario(), [solved])
    context.settings.set("explore.scenario", "tiny")
    return window.show_page("explore")


def test_the_page_opens_on_a_solved_flop_with_no_solve(page, context):
    assert not context.tasks.busy
    assert flop_class(page.explorer.node.situation.board) == SOLVED and page.explorer.place.line == (CHECK,)
    assert page.tree.range.players.buttons[Player.IP].text() == "BTN"


def test_every_flop_is_a_point_and_a_click_opens_one(page, context, settle, qtbot, export):
    dice = np.random.default_rng(1)
    FlopMaps().save(
        tiny_scenario(), [Advantage(Player.OOP, *row) for row in dice.random((FLOP_COUNT, 3)) / 5]
    )
    page.views.buttons["map"].click()
    settle(context)
    plot, points = page.map.plot, page.map.points
    assert len({point.board for point in points}) == FLOP_COUNT and len(plot.solved.points()) == 1
    assert sum(point.weight for point in points) == pytest.approx(1)
    assert all(point.advantage.equity >= 0.8 for point in points if not point.solved)  # seen by the raiser
    assert len(export(page, "Save each flop").read_text().splitlines()) == 1 + FLOP_COUNT

    page.map.table.horizontalHeader().setSortIndicator(2, Qt.SortOrder.DescendingOrder)
    equities = [row.entries[2].rank for row in page.map.table.rows]
    assert equities == sorted(equities, reverse=True) and len(equities) == 6

    page.map.table.chosen.emit(HighCard.LOW)
    assert sum(row.entries[1].rank for row in page.map.flops.rows) == pytest.approx(comb(24, 3) / comb(52, 3))

    page.grab()
    place = plot.mapFromScene(plot.getPlotItem().vb.mapViewToScene(QPointF(plot.solved.points()[0].pos())))
    qtbot.mouseClick(plot.viewport(), Qt.MouseButton.RightButton, pos=place)
    assert page.views.value == "compare" and page.compare.panels[1].board == SOLVED
    page.show_view("map")
    qtbot.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert page.views.value == "spot" and page.explorer.node.situation.board == SOLVED


def test_two_flops_are_compared_and_one_is_solved_on_request(page, context, settle):
    page.views.buttons["compare"].click()
    settle(context)
    left, right = page.compare.panels
    assert left.decision and left.solve_button.isHidden()  # the solved flop, in other suits
    assert right.matchup and "Solve the flop" in right.words.text()
    right.solve_button.click()
    settle(context)
    assert right.decision.situation.board == right.board and "The solver" in right.words.text()
