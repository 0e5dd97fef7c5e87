import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QPushButton

from tests.store.tiny_library import TINY, tiny_pack
from tests.ui.conftest import PATIENCE_MS
from trainer.formats.range_text import parse_range
from trainer.poker.cards import parse_cards, parse_combo
from trainer.poker.errors import InputError
from trainer.poker.ranges import CELL_NAMES
from trainer.poker.seats import Seat
from trainer.store.packs import HEADS_UP_PACKS
from trainer.strategies.preflop.charts import Facing, Style
from trainer.strategies.preflop.scenarios import PotType
from trainer.ui.pages.build.library_dialog import LibraryDialog, add_pack
from trainer.ui.pages.build.saved_spots import SavedSpotsBar
from trainer.ui.pages.build.scenario_picker import ScenarioPicker

SPOT = TINY.spot(parse_cards("Kd 8s 4h"))


@pytest.fixture
def picker(qtbot, context):
    widget = ScenarioPicker(context)
    qtbot.addWidget(widget)
    widget.filled = []
    widget.chosen.connect(widget.filled.append)
    widget.show()
    return widget


def press(parent, text):
    boxes = [box for box in parent.findChildren(QMessageBox) if box.isVisible()]
    (found,) = [each for each in (boxes or [parent])[0].findChildren(QPushButton) if each.text() == text]
    assert found.isVisible()
    found.click()


def click_cell(qtbot, grid, name):
    qtbot.mouseClick(
        grid, Qt.MouseButton.LeftButton, pos=grid.tile_box(CELL_NAMES.index(name)).center().toPoint()
    )


def type_in(qtbot, box, text):
    box.selectAll()
    qtbot.keyClicks(box, text)
    qtbot.keyClick(box, Qt.Key.Key_Return)


def test_each_choice_fills_in_a_scenario(picker):
    picker.opponent.choose(Seat.UTG)
    picker.pot.choose(PotType.THREE_BET)
    assert (picker.filled[-1].pot, picker.filled[-1].stack) == (63, 170)
    assert "You three-bet to $30" in picker.message.text() and "approximate" in picker.message.text()
    picker.game.choose("online")  # which has no such seat
    picker.user.choose(Seat.BB)  # where the opponent sat
    assert picker.filled[-1].label == "Online 100 bb · BB vs BTN · Three-bet pot"


def test_the_choices_are_remembered(qtbot, picker, context):
    picker.game.choose("online")
    picker.opponent.choose(Seat.SB)
    picker.pot.choose(PotType.THREE_BET)
    again = ScenarioPicker(context)
    qtbot.addWidget(again)
    assert again.scenario() == picker.filled[-1]


def test_the_library_tells_an_edited_scenario_from_the_shipped_one(qtbot, picker):
    type_in(qtbot, picker.edit_game().fields.controls["open_size"], "15")
    rows = picker.show_library().list
    assert rows.currentItem().text(0) == rows.topLevelItem(0).text(0) + " (other charts or stakes)"


def test_an_edited_game_is_used_and_a_bad_one_stays_as_typed(qtbot, picker, context):
    dialog = picker.edit_game()
    type_in(qtbot, dialog.fields.controls["straddle"], "6")
    assert "at least $12" in dialog.fields.message.text() and dialog.fields.texts()["straddle"] == "6"
    type_in(qtbot, dialog.fields.controls["open_size"], "$100")
    assert picker.filled[-1].pot == ScenarioPicker(context).scenario().pot == 100 + 100 + 1 + 6
    picker.pot.choose(PotType.THREE_BET)
    assert "all-in before the flop" in picker.message.text()
    press(picker.edit_game(), "Reset")
    assert picker.filled[-1].pot == 40 + 40 + 1


def test_a_game_of_ones_own_is_added_and_deleted(picker):
    dialog = picker.edit_game()
    dialog.fields.controls["name"].setText("Home game")
    press(dialog, "Save as new")
    assert (picker.game.count(), picker.game.currentText()) == (4, "Home game")
    dialog = picker.edit_game()
    press(dialog, "Delete")
    press(dialog, "Delete")
    assert picker.game.count() == 3


def test_a_painted_chart_reaches_the_scenario_and_can_be_reset(qtbot, picker):
    dialog, hand = picker.show_charts(), parse_combo("7s2h")
    click_cell(qtbot, dialog.grid, "72o")
    assert picker.scenario().ip.weights[hand] == 0  # looking changes nothing
    dialog.editing.click()
    dialog.chance.setValue(50)
    click_cell(qtbot, dialog.grid, "72o")
    assert picker.scenario().ip.weights[hand] == 0.5 and "your copy" in dialog.title.text()
    press(dialog, "Reset")
    press(dialog, "Reset")
    assert picker.scenario().ip.weights[hand] == 0 and "your copy" not in dialog.title.text()


def test_a_typed_chart_is_kept_and_a_bad_one_named(qtbot, picker):
    dialog = picker.show_charts()
    dialog.editing.click()
    raises, calls = dialog.boxes.values()
    type_in(qtbot, raises, "TT+, AK")
    type_in(qtbot, calls, "TT")
    assert "TT raises and calls 200%" in dialog.message.text() and calls.text() == "TT"
    assert picker.scenario().ip == parse_range("TT+,AK")
    press(dialog, "Close")
    assert dialog.isVisible() and calls.text() == "TT"
    type_in(qtbot, calls, "99")
    press(dialog, "Close")
    assert not dialog.isVisible()


def test_the_librarys_rows_have_the_same_height_from_the_start(window, settle):
    dialog = LibraryDialog(window.context, parent=window)
    dialog.open()
    settle(window.context)
    first = dialog.list.visualItemRect(dialog.list.topLevelItem(0)).height()
    dialog.queue.advanced.emit()
    assert first == dialog.list.visualItemRect(dialog.list.topLevelItem(0)).height()


def test_the_chooser_keeps_to_charts_that_exist(picker):
    chooser = picker.show_charts().chooser
    chooser.seat.choose(Seat.UTG)
    chooser.facing.choose(Facing.RAISE)
    assert (chooser.key.seat, chooser.key.against) == (Seat.UTG1, Seat.UTG)
    chooser.table.choose(6)
    press(chooser, Style.POOL.label)
    assert (chooser.key.style, chooser.key.seat, chooser.key.against) == (Style.POOL, Seat.HJ, Seat.LJ)


def test_spots_are_saved_copied_renamed_opened_and_deleted(qtbot, context):
    bar = SavedSpotsBar(context.display, context.notices, context.profiles, lambda: SPOT)
    qtbot.addWidget(bar)
    type_in(qtbot, bar.ask_name().box, "Friday")
    again = bar.ask_name()
    press(again, "Save")
    assert "already a spot named" in again.message.text()
    press(again, "Replace")
    spots = bar.show_list()
    press(spots, "Copy")
    type_in(qtbot, spots.ask_name().box, "Saturday")
    spots.list.setCurrentRow(0)
    press(spots, "Delete")
    press(spots, "Delete")
    assert spots.list.count() == 1
    with qtbot.waitSignal(bar.opened) as opened:
        press(spots, "Open")
    assert opened.args == [SPOT, "Saturday"]


def test_a_faulty_form_is_not_saved(qtbot, context):
    def faulty():
        raise InputError("the board is missing")

    with qtbot.waitSignal(context.notices.notified) as told:
        assert SavedSpotsBar(context.display, context.notices, context.profiles, faulty).ask_name() is None
    assert told.args == ["The board is missing", "bad"]


def test_more_flops_are_queued_paused_resumed_and_exported(qtbot, context, settle, tmp_path):
    dialog, gate = LibraryDialog(context, TINY), threading.Event()
    dialog.show()
    context.tasks.worker.submit(lambda _: gate.wait(60))
    dialog.count.setValue(2)
    press(dialog, "Solve")
    press(dialog, "Pause")
    gate.set()
    assert dialog.queue.rows["tiny"].text.text() == "0 of 2 · paused"
    press(dialog, "Resume")
    qtbot.waitUntil(lambda: not dialog.queue.rows, timeout=PATIENCE_MS)
    assert dialog.list.currentItem().text(2) == "2"
    dialog.export(tmp_path / "mine.bcpack")
    settle(context)
    assert len(HEADS_UP_PACKS.open(tmp_path / "mine.bcpack").flops) == 2
    press(dialog, "Remove added flops")
    press(dialog, "Delete")
    assert dialog.list.currentItem().text(2) == "0"
    dialog.close()


def test_a_pack_is_added_or_refused_by_name(context, settle, tmp_path):
    pack = tiny_pack(tmp_path / "gift.bcpack")
    dialog = add_pack(context, pack)
    settle(context)
    assert (dialog.message.text(), dialog.scenario) == ("Added 3 flops.", TINY)
    pack.write_bytes(pack.read_bytes()[:-30])
    dialog.add_pack(pack)
    settle(context)
    assert dialog.message.text().startswith("gift.bcpack is cut short")
    dialog.close()
