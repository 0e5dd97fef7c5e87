import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextDocument

from trainer.formats.range_text import parse_range
from trainer.poker.cards import cards_text, combo_text, parse_cards
from trainer.poker.ranges import CELL_NAMES
from trainer.ui.widgets.basics import plain_tip
from trainer.ui.widgets.card_picker import CardPicker
from trainer.ui.widgets.hand_grid import strategy_cells
from trainer.ui.widgets.range_editor import RangeEditor

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def place(grid, name):
    return grid.tile_box(CELL_NAMES.index(name)).center().toPoint()


@pytest.fixture
def editor(qtbot):
    made = RangeEditor()
    qtbot.addWidget(made)
    made.resize(380, 460)
    made.show()
    return made


def test_a_click_paints_and_a_second_click_erases(editor, qtbot):
    grid = editor.painter.grid
    qtbot.mouseClick(grid, LEFT, pos=place(grid, "KQs"))
    assert editor.text == "KQs"
    qtbot.mouseClick(grid, LEFT, pos=place(grid, "KQs"))
    assert editor.text == ""


def test_a_quick_drag_paints_the_cells_that_it_jumps_over(editor, qtbot):
    grid = editor.painter.grid
    qtbot.mousePress(grid, LEFT, pos=place(grid, "AA"))
    qtbot.mouseMove(grid, place(grid, "99"))
    qtbot.mouseRelease(grid, LEFT)
    assert editor.range == parse_range(editor.text) == parse_range("99+")


def test_half_weight_is_four_combos_at_a_half(editor, qtbot):
    editor.painter.slider.setValue(50)
    qtbot.mouseClick(editor.painter.grid, LEFT, pos=place(editor.painter.grid, "AKs"))
    assert editor.text == "AKs:0.5"
    assert editor.range.weights[editor.range.combos].tolist() == [0.5] * 4


def test_a_single_suit_is_painted_from_those_that_the_board_leaves(editor, qtbot):
    editor.set_board(parse_cards("Ad Kd 4h 2h"))
    grid, suits = editor.painter.grid, editor.painter.suits
    qtbot.mouseClick(grid, RIGHT, pos=place(grid, "A2s"))
    assert [combo_text(combo) for combo in suits.combos] == ["As2s", "Ac2c"]
    qtbot.mouseClick(suits, LEFT, pos=suits.tile_box(1).center().toPoint())
    assert editor.text == "Ac2c"


def test_the_keyboard_paints(editor, qtbot):
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Space):
        qtbot.keyClick(editor.painter.grid, key)
    assert editor.text == "KK"


def test_an_unknown_hand_is_named_and_the_text_stays(editor, qtbot):
    qtbot.keyClicks(editor.box, "QQ+, AXs")
    assert editor.range is None
    assert editor.text == "QQ+, AXs"
    assert "AXs" in editor.message.text()
    assert editor.painter.grid.cells[CELL_NAMES.index("KK")].height == 1


def test_undo_brings_back_text_that_painting_replaced(editor):
    editor.set_text("QQ+,  AXs")
    editor.painter.clear_button.click()
    editor.box.undo()
    assert editor.text == "QQ+,  AXs"


def test_a_cell_mixes_its_actions_by_weight():
    # By hand: AsKs (weight 1) always bets and AhKh (0.5) always checks; 1.5 of the 4 combos are there.
    bets = parse_range("AsKs").weights
    cells = strategy_cells(np.array([1 - bets, bets]), parse_range("AsKs,AhKh:0.5").weights, [QColor()] * 2)
    cell = cells[CELL_NAMES.index("AKs")]
    assert [share for _, share in cell.parts] == pytest.approx([1 / 3, 2 / 3])
    assert cell.height == 1.5 / 4
    assert sum(not each.dim for each in cells) == 1


def test_the_card_picker_adds_removes_and_keeps_its_limit(qtbot):
    picker = CardPicker(limit=3)
    qtbot.addWidget(picker)
    picker.set_blocked(parse_cards("9c"))
    for name in ("Kd", "8s", "9c", "2c", "8s", "Ah", "4h"):
        qtbot.mouseClick(picker, LEFT, pos=picker.card_box(*parse_cards(name)).center().toPoint())
    assert cards_text(picker.cards) == "Kd 2c 4h"


def test_a_tooltip_shows_markup_as_text(qapp):
    document = QTextDocument()
    document.setHtml(plain_tip("<b>Bob</b> & <img src=x>"))
    assert document.toPlainText() == "<b>Bob</b> & <img src=x>"
