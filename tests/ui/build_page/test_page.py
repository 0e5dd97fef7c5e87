from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from tests.ui.conftest import PATIENCE_MS
from trainer.formats.range_text import parse_range
from trainer.formats.spot_file import parse_spot, read_spot
from trainer.poker.actions import Player
from trainer.poker.cards import parse_cards
from trainer.poker.ranges import CELL_NAMES
from trainer.study.drill.steps import Ask
from trainer.ui.widgets.range_painter import RangePainter

LEFT = Qt.MouseButton.LeftButton
LOCKED = """
board = "Kd 8s 4h 2c 2d"
pot = 20
stack = 20
oop = "AA,65s"
ip = "QQ"
[river]
oop = ["allin"]
ip = []
[[lock]]
line = "bet 20"
strategy = { call = "QQ" }
"""


@pytest.fixture
def page(window):
    return window.show_page("build")


def retype(qtbot, box, text):
    box.selectAll()
    qtbot.keyClick(box, Qt.Key.Key_Delete)
    qtbot.keyClicks(box, text)


def start_an_endless_solve(page, qtbot):
    retype(qtbot, page.solver.controls["accuracy"], "0.000001")
    page.solver.solve_button.click()
    qtbot.waitUntil(lambda: bool(page.solver.curve.points), timeout=PATIENCE_MS)
    assert page.solver.task_bar.isVisible()
    assert page.solver.curve.plot.isVisible()


def test_build_solve_answer_restart(open_window, qtbot, settle):
    window = open_window()
    qtbot.mouseClick(window.side_bar.entries["build"], LEFT)
    build = window.current
    board, (oop, ip) = build.editor.board, build.editor.ranges.values()
    retype(qtbot, board.box, "")
    for card in parse_cards("Kd 8s 4h 2c 2d"):
        qtbot.mouseClick(board.picker, LEFT, pos=board.picker.card_box(card).center().toPoint())
    retype(qtbot, oop.box, "AA, 65s")
    qtbot.mouseClick(ip.painter.clear_button, LEFT)
    grid = ip.painter.grid
    qtbot.mouseClick(grid, LEFT, pos=grid.tile_box(CELL_NAMES.index("QQ")).center().toPoint())
    for name, text in {"pot": "20", "stack": "20", "rake.rate": ""}.items():
        retype(qtbot, build.editor.money.controls[name], text)
    for name, text in {"river.oop": "allin", "river.ip": "none"}.items():
        retype(qtbot, build.editor.sizes.controls[name], text)
    qtbot.mouseClick(build.solver.solve_button, LEFT)
    settle(window.context)
    assert build.solver.status.text().startswith("Solved to")

    # Source: derived by hand. A pot-sized bluff breaks even when it is called half the time. Calling
    # 0.05 off gives away more than the 0.3% of the pot that the solve allows.
    spot = build.spot()
    bet = window.context.engine.ready(spot).actions[1]
    assert window.context.engine.ready(spot, (bet,)).frequency == pytest.approx([0.5, 0.5], abs=0.05)

    qtbot.mouseClick(build.solver.drill_button, LEFT)
    play = window.pages["drill"].play
    qtbot.waitUntil(lambda: isinstance(play.step, Ask), timeout=PATIENCE_MS)
    question = play.step.question
    qtbot.keyClick(play, Qt.Key.Key_1)
    qtbot.waitUntil(play.feedback.isVisible, timeout=PATIENCE_MS)
    window.close()

    again = open_window()
    (attempt,) = again.context.profiles.profile.attempts()
    assert (attempt.spot, attempt.hand, attempt.chosen) == (spot, question.hand, str(question.actions[0]))
    assert again.show_page("build").spot() == spot
    assert again.context.engine.ready(spot) is not None


def test_the_example_solves_and_opens_in_explore(window, page, settle):
    assert not page.solver.explore_button.isEnabled()
    page.solver.solve_button.click()
    settle(window.context)
    assert page.solver.status.text().startswith("Solved to")
    page.solver.explore_button.click()
    assert window.context.navigator.page == "explore"


def test_solve_with_no_board_says_that_it_is_missing(page):
    page.editor.board.box.clear()
    page.solver.solve_button.click()
    assert not page.solver.solving
    assert "board is missing" in page.solver.message.text()
    assert page.focusWidget() is page.editor.board.box


def test_a_fault_is_shown_as_it_is_typed_and_goes_when_mended(page, qtbot):
    money = page.editor.money
    places = [each.geometry() for each in [*page.findChildren(QLineEdit), *page.findChildren(RangePainter)]]
    retype(qtbot, money.controls["pot"], "<b>lots")
    retype(qtbot, page.editor.ranges[Player.IP].box, "ZZ")
    qtbot.waitUntil(lambda: "ZZ" in page.solver.message.text())
    qtbot.wait(20)
    assert "<b>lots" in page.solver.message.text()
    assert [
        each.geometry() for each in [*page.findChildren(QLineEdit), *page.findChildren(RangePainter)]
    ] == places
    retype(qtbot, page.editor.ranges[Player.IP].box, "AA")
    assert money.controls["pot"].text() == "<b>lots"
    assert [name for name, box in money.controls.items() if box.property("invalid")] == ["pot"]
    retype(qtbot, money.controls["pot"], "30")
    qtbot.waitUntil(page.solver.message.isHidden)


def test_a_fault_on_a_hidden_tab_is_brought_to_the_front(page):
    page.editor.rules.controls["force_allin"].setText("soon")
    page.solver.solve_button.click()
    assert page.editor.rules.isVisible() and "soon" in page.solver.message.text()


def test_the_estimate_follows_the_form(window, page, qtbot, settle):
    settle(window.context)
    for_the_turn = page.solver.estimate.text()
    assert " MB of memory" in for_the_turn
    retype(qtbot, page.editor.board.box, "Kd 8s 4h")
    retype(qtbot, page.editor.rules.controls["force_allin"], "0")
    page.editor.rules.controls["lookahead"].setCurrentText("Full tree")
    qtbot.waitUntil(lambda: " GB of memory" in page.solver.estimate.text(), timeout=PATIENCE_MS)


def test_cancel_leaves_no_result_and_solve_works_again(window, page, qtbot, settle):
    start_an_endless_solve(page, qtbot)
    page.solver.task_bar.cancel_button.click()
    settle(window.context)
    assert page.solver.status.text() == "Cancelled."
    assert page.solver.solve_button.isEnabled()
    assert not page.solver.drill_button.isEnabled()


def test_stop_early_keeps_the_solution_with_its_true_accuracy(window, page, qtbot, settle):
    start_an_endless_solve(page, qtbot)
    page.solver.task_bar.stop_button.click()
    settle(window.context)
    solved = page.solver.solved
    assert page.solver.status.text().startswith("Stopped early")
    kept = window.context.engine.ready(solved.spot, accuracy=solved.accuracy)
    assert kept.exploitability == pytest.approx(solved.accuracy)
    assert solved.accuracy > 0.000001


def test_a_lock_survives_editing_and_export(window, page, qtbot, tmp_path):
    window.context.navigator.build(parse_spot(LOCKED))
    retype(qtbot, page.editor.money.controls["pot"], "25")
    page.save_button.click()
    dialog = page.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "é.toml"))
    dialog.reject()
    assert read_spot(tmp_path / "é.toml") == replace(parse_spot(LOCKED), pot=25)


def test_an_export_that_fails_says_why(window, page, tmp_path):
    page.save(tmp_path)
    assert "was not saved" in window.notice.text


def test_undo_brings_back_what_a_scenario_replaced(page, qtbot):
    retype(qtbot, page.editor.ranges[Player.IP].box, "AA, half typed")
    before = page.editor.form
    page.scenarios.fill_button.click()
    assert page.spot() == page.scenarios.scenario().spot(before.board)
    assert page.title.text() == page.scenarios.scenario().label
    page.undo_button.click()
    assert page.editor.form == before


def test_a_lone_range_goes_to_the_player_whom_the_user_names(window, page):
    window.context.navigator.go("build", parse_range("QQ+,AKs:0.5"))
    next(each for each in page.findChild(QMessageBox).buttons() if each.text() == "In position").click()
    assert page.spot().ip == parse_range("QQ+,AKs:0.5")
