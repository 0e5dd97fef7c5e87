import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QMenu

from tests.study.explore.spots import POLAR, POLAR_TEXT, TURN
from trainer.formats.range_text import parse_range
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Player, line_text, parse_line
from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.ranges import CELL_NAMES
from trainer.ui.navigation import SpotLine
from trainer.ui.pages.explore.card_menu import CardMenu

LEFT = Qt.MouseButton.LeftButton


def shown(page):
    return {CELL_NAMES[at]: cell for at, cell in enumerate(page.tree.range.grid.cells) if not cell.dim}


def texts(table):
    return [[entry.text for entry in row.entries] for row in table.rows]


def click_row(qtbot, table, text):
    at = [row[0] for row in texts(table)].index(text)
    qtbot.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(at, 0)).center())


def click_card(qtbot, picker, text):
    qtbot.mouseClick(picker, LEFT, pos=picker.card_box(parse_cards(text)[0]).center().toPoint())


def test_the_grid_shows_the_strategy_and_what_is_left_of_each_hand(explore):
    # Source: by hand. AA always bets and QQ half the time.
    page = explore(POLAR, accuracy=0.02)
    bets = {name: cell.parts[1][1] for name, cell in shown(page).items()}
    assert bets == pytest.approx({"AA": 1, "QQ": 0.5}, abs=0.02)
    assert "mbb" in page.tree.line_bar.accuracy.text() and page.tree.line_bar.rare.isHidden()
    page.tree.line_bar.choices[1].click()
    assert set(shown(page)) == {"KK"}
    page.tree.range.players.buttons[Player.IP].click()
    assert shown(page)["QQ"].height == pytest.approx(0.5, abs=0.02)
    page.tree.range.fill.click()
    assert shown(page)["QQ"].height == 1


def test_the_grid_switches_measure_and_unit(explore, context):
    page = explore(POLAR, accuracy=0.02)
    for measure, aces in {"Equity": 100, "Realisation": 150, "EV gap": 50, "Best EV": 150}.items():
        page.tree.range.measures.buttons[measure].click()
        assert float(shown(page)["AA"].note) == pytest.approx(aces, abs=1)
    context.display.set_unit(in_blinds=True)
    assert float(shown(page)["AA"].note) == pytest.approx(75, abs=1)


def test_a_class_filters_the_grid_and_pointing_lists_the_combos(explore, qtbot):
    page = explore(TURN)
    hands = page.tree.panels["Hands"]
    click_row(qtbot, hands.classes, "Set")
    assert set(shown(page)) == {"88"}
    click_row(qtbot, hands.classes, "Set")
    click_row(qtbot, hands.draws, "Flush + straight draw")
    assert set(shown(page)) == {"76s"} and shown(page)["76s"].height == 0.25
    page.tree.range.clear.click()
    assert len(shown(page)) == 7
    page.tree.range.grid.hovered.emit(CELL_NAMES.index("KQs"))
    assert [row[0] for row in texts(hands.combos)] == ["KsQs", "KhQh", "KcQc"]


def test_walking_to_the_river_and_changing_it(explore, context, settle, qtbot):
    page = explore(TURN, "check")
    qtbot.keyClick(page, Qt.Key.Key_1)
    settle(context)
    assert page.tree.panel.title == "Next card" and len(page.tree.panel.map.notes) == 48
    click_card(qtbot, page.tree.panel.map, "9s")
    settle(context)
    assert line_text(page.explorer.node.decision.situation.line) == "check, check, 9s"
    assert page.tree.panel.title == "Hands"
    page.tree.line_bar.chips[3].click()
    click_card(qtbot, page.window().findChild(CardMenu).picker, "Ad")
    settle(context)
    assert (
        page.tree.line_bar.board.cards == page.explorer.node.situation.board == parse_cards("Kd 8d 4h 2c Ad")
    )
    page.tree.line_bar.chips[0].click()
    assert page.explorer.node.situation.line == () and len(page.tree.line_bar.chips) == 4


def test_a_cancelled_solve_says_so_and_can_be_started_again(window, context, settle):
    gate = threading.Event()
    context.tasks.worker.submit(lambda _: gate.wait(60))
    page = window.show_page("explore", SpotLine(POLAR))
    page.tree.task_bar.cancel_button.click()
    gate.set()
    assert "cancelled" in page.tree.waiting.text.text() and page.explorer.node is None
    page.tree.retry.click()
    settle(context)
    assert set(shown(page)) == {"AA", "QQ"}


def test_a_card_that_leaves_a_range_no_hands_is_explained(explore):
    page = explore(replace(TURN, ip=parse_range("AsAh")), "check, check")
    page.explorer.play(parse_cards("As")[0])
    assert page.explorer.node is None and "no hands" in page.explorer.problem
    page.tree.line_bar.chips[0].click()
    assert page.explorer.node.decision


def test_a_line_that_is_never_played_is_marked_and_every_panel_copes(explore):
    spot = parse_spot(POLAR_TEXT + '[[lock]]\nline = "check"\nstrategy = { check = "AA,QQ" }')
    page = explore(spot, "check, bet 100", hand=parse_combo("KsKh"))
    assert page.tree.line_bar.rare.isVisible()
    for title in ("Bets", "Blockers", "Next card", "Advantage"):
        page.tree.tabs.setCurrentWidget(page.tree.panels[title])
        page.grab()
    assert "never gets here" in page.tree.panel.empty.title.text()


def test_the_equity_plot_and_the_grid_point_at_each_other(explore):
    page = explore(POLAR, panel="Advantage", accuracy=0.02)
    panel, grid = page.tree.panel, page.tree.range.grid
    assert panel.verdict.heading.text() == "IP has the nut advantage"
    assert "large but seldom" in panel.rule.plain and "bets 75%" in panel.rule.plain
    panel.plot.point_at(QPointF(0.2, 0.05))
    assert CELL_NAMES[grid.selected] == "QQ" and "a full house" in panel.plot.caption.toPlainText()
    panel.plot.point_at(None)
    grid.hovered.emit(CELL_NAMES.index("AA"))
    assert list(panel.plot.marks.getData()[1]) == pytest.approx([1] * 6)


def test_each_size_is_set_against_the_minimum_defence(explore, qtbot):
    panel = explore(TURN, panel="Bets").tree.panel
    # Source: by hand. 20 / 27 and 20 / 33.
    assert [row[:3] for row in texts(panel.sizes)] == [
        ["OOP bet small $7", "35%", "74%"],
        ["OOP bet large $13", "65%", "61%"],
    ]
    click_row(qtbot, panel.sizes, "OOP bet large $13")
    assert "minimum defence of 61%" in panel.sentence.plain


def test_a_click_on_a_hand_shows_what_it_blocks(explore, qtbot):
    page = explore(TURN, panel="Blockers")
    panel, grid = page.tree.panel, page.tree.range.grid
    assert panel.empty.isVisible()
    qtbot.mouseClick(grid, LEFT, pos=grid.tile_box(CELL_NAMES.index("KQs")).center().toPoint())
    assert page.explorer.hand == parse_combo("KsQs") and page.explorer.view.player is Player.OOP
    assert set(panel.lists[0].text().split()) == {"KsKh", "KsKc", "AsKs"}
    assert panel.lists[1].text() == "AsQs"


def test_every_next_card_is_solved_in_the_background(explore, context, settle):
    spot = replace(TURN, board=parse_cards("Ks 8s 4s 2s"), stack=7)  # three suits alike leave 22 solves
    page = explore(spot, "check, check")
    panel = page.tree.panel
    panel.solve_button.click()
    settle(context)
    card = parse_cards("9d")[0]
    river = context.engine.ready(spot, parse_line("check, check, 9d"))
    assert len(panel.map.notes) == 48 and panel.solve_button.isHidden()
    assert panel.map.notes[card][1] == f"{1 - river.frequency[0]:.0%}"


def test_ranges_tables_and_pictures_are_exported(explore, export, context, qtbot, tmp_path):
    page = explore(POLAR, accuracy=0.02)
    assert export(page, "Save hands as CSV").read_text("utf-8-sig").startswith("Hand,Class,Draw,Weight")
    assert QImage(str(export(page, "Save the grid")), "PNG").size() == page.tree.range.grid.size() * 2
    for menu in [action.menu() for action in page.exports.actions() if isinstance(action.menu(), QMenu)]:
        menu.actions()[-1].trigger()
        assert parse_range(QApplication.clipboard().text()).size == pytest.approx(9, abs=0.1)
    with qtbot.waitSignal(context.notices.notified) as notice:
        export(page, "Save the page", tmp_path / "saved" / "inside-a-file.png")
    assert notice.args[0].startswith("Could not save") and notice.args[1] == "bad"
