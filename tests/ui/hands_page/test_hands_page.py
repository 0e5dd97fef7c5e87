from dataclasses import replace
from datetime import datetime
from unittest.mock import patch

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QPlainTextEdit, QPushButton

from tests.formats.histories.examples import GG, PHH, STARS
from tests.formats.settings.test_settings import PIO, TEXAS
from tests.play.live import RIVER_BET, RIVER_RANGES, live_hand
from trainer.formats.histories.reading import parse_hands
from trainer.formats.range_text import parse_range
from trainer.formats.recognise import parse_settings
from trainer.formats.spot_file import format_spot, parse_spot
from trainer.poker.actions import Move, line_text
from trainer.poker.cards import parse_cards
from trainer.study.grading import Verdict
from trainer.study.hands.findings import Finding, KeptHand, ReviewedOption
from trainer.ui.app import file_opening
from trainer.ui.pages.hands.ranges_panel import RangeDialog

pytestmark = pytest.mark.usefixtures("few_deals")


@pytest.fixture
def page(window, settle):
    shown = window.show_page("hands")
    settle(window.context)
    return shown


@pytest.fixture
def say(page, qtbot):
    def say(*lines):
        for line in lines:
            qtbot.keyClicks(page.entry.box, line)
            qtbot.keyClick(page.entry.box, Qt.Key.Key_Return)

    page.enter_button.click()
    return say


def words(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def press(widget, text):
    QApplication.processEvents()
    next(
        each for each in widget.findChildren(QPushButton) if each.isVisible() and each.text() == text
    ).click()


def show(page, settle, kept):
    page.store.save(kept)
    page.reload()
    settle(page.context)


def drop(window, *paths):
    given = QMimeData()
    given.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = Qt.DropAction.CopyAction, given, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(300, 300), *how))


def test_a_typed_multiway_hand_is_saved_checked_and_there_after_a_restart(
    page, say, settle, window, open_window
):
    say("btn", "", "72o", "hj 10", "me c", "bb c", "K84", "20 c f", "")
    settle(page.context)
    assert "Off the chart" in words(page.view)
    assert "Your equity against both players" in page.view.shown.findings[-1].reasons[-1]
    assert page.view.holdings.steps.rows[-1].entries[0].text == "Flop: bets $20"
    assert "Guessed: the suits" in page.view.status.text()
    window.close()
    again = open_window().show_page("hands")
    settle(again.context)
    assert [row.about[:3] for row in again.list.rows] == ["BTN"]


def test_a_wrong_answer_stays_in_the_box_and_backspace_undoes(page, say, qtbot):
    say("utg 200 AA", "3")
    assert (page.entry.box.text(), page.entry.message.text()) == ("3", "The least raise here is to $4")
    qtbot.keyClick(page.entry.box, Qt.Key.Key_Backspace)
    press(page.entry, "Call $2  (c)")
    assert len(page.entry.entry.acts) == 1
    qtbot.keyClick(page.entry.box, Qt.Key.Key_Backspace)
    assert (page.entry.entry.acts, page.entry.question.text()) == ((), "What did you do?")


def test_changing_the_stakes_replays_the_hand_and_loses_nothing(page, say):
    say("mp 200 AA, me 10")
    page.entry.stakes.players.setValue(6)
    assert page.entry.message.text() == "A table of 6 has no seat MP"
    page.entry.stakes.players.setValue(8)
    assert (page.entry.message.text(), len(page.entry.entry.acts)) == ("", 2)


def test_solving_grades_the_hand_and_an_edited_range_solves_it_again(page, settle):
    show(page, settle, KeptHand(replace(live_hand(RIVER_BET + ", f"), live=False), RIVER_RANGES))
    page.view.solve_button.click()
    settle(page.context)
    assert page.list.rows[0].verdict == "blunder"
    assert "Blunder: lost $1" in words(page.view)
    assert "first grade" not in words(page.view)
    sent = []
    with patch.object(page.context.navigator, "go", lambda *to: sent.append(to)):
        press(page.view, "Explore")
    assert [(name, line_text(place.line)) for name, place in sent] == [("explore", "bet 40")]
    page.view.sides.buttons[1].click()
    [each for each in page.view.ranges.findChildren(QPushButton) if each.isVisible()][1].click()
    dialog = page.findChild(RangeDialog)
    dialog.editor.set_text("KdKh")
    dialog.save_button.click()
    assert "does not block" in dialog.message.text()
    dialog.editor.set_text("KK")  # a set, against which folding aces is right
    dialog.save_button.click()
    settle(page.context)
    assert page.view.shown.kept.solved[-1].loss == 0
    assert "keep this decision’s first grade: blunder, $1" in words(page.view)


def test_a_fold_that_the_first_release_excused_reads_as_it_did(page, settle):
    options = (
        ReviewedOption("Fold", Move.FOLD, 0.0, 0.0, True),
        ReviewedOption("Call $40", Move.CALL, 1.0, 23.5),
    )
    hand = live_hand(RIVER_BET + ", f")
    fold = Finding(at=len(hand.acts) - 1, verdict=Verdict.CORRECT, loss=0.0, options=options)
    show(page, settle, KeptHand(hand, RIVER_RANGES, (fold,)))
    assert page.list.rows[0].status == "Fine live"
    assert "Fine live: in theory it loses $23.50" in words(page.view)
    close = replace(fold, options=(options[0], options[1]._replace(ev=0.6)))  # under 0.5% of 131
    show(page, settle, KeptHand(hand, RIVER_RANGES, (close,)))
    assert page.list.rows[0].status == "No EV lost"


def test_a_history_is_solved_with_its_rake_and_says_so(page, settle):
    (hand,) = parse_hands(GG)
    show(page, settle, KeptHand(hand, {2: parse_range("77"), 3: parse_range("AA")}))
    press(page.view, "Grade")
    settle(page.context)
    assert parse_spot(page.view.shown.kept.solved[0].spot).rake == hand.rake
    assert "what this pot paid: 2.1%, up to $0.20" in words(page.view)


def test_another_pool_asks_for_another_grade(page, settle):
    show(page, settle, KeptHand(live_hand("sb 200 AA, btn 10, me f", players=3)))
    press(page.view, "Grade")
    settle(page.context)
    assert not page.view.solve_button.isVisible()
    page.context.profiles.choose_pool("tough")
    settle(page.context)
    press(page.view, "Grade again")
    settle(page.context)
    assert [each.pool for each in page.store.get("live").graded] == ["tough"]


def test_an_all_in_before_the_flop_is_imported_and_graded_and_a_cut_off_hand_is_not(page, settle):
    hand = (
        'variant = "NT"\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n'
        'starting_stacks = [200, 200, 200]\nactions = ["d dh p1 ????", "d dh p2 7s2h", "d dh p3 ????", '
        '"p3 cbr 200", "p1 f"{}]\n'
    )
    file_opening.open_text(page.context, "[1]\n" + hand.format(', "p2 cc"') + "[2]\n" + hand.format(""))
    settle(page.context)
    assert "1 hand added, 1 skipped" in page.imports.text.text() and "cut off" in page.imports.text.text()
    press(page.view, "Grade")
    settle(page.context)
    assert page.list.rows[0].verdict == "blunder"


def test_grade_all_can_be_cancelled_while_it_looks_and_otherwise_grades_every_hand(page, settle):
    page.store.add(live_hand("btn 200 72o, me f", id=id, players=3) for id in "ab")
    page.reload()
    settle(page.context)
    for cancelled, status in ((True, "Not graded"), (False, "No EV lost")):
        page.all_button.click()
        if cancelled:
            page.scanning.cancel_button.click()
        settle(page.context)
        assert [row.status for row in page.list.rows] == [status] * 2


def test_cancelling_leaves_the_hand_unsolved(page, settle):
    page.store.save(KeptHand(live_hand("btn 200 AA, me 10, bb c, K72, x, x")))
    page.queue.add(["live"])
    page.solving.cancel_button.click()
    settle(page.context)
    assert (page.queue.current, page.store.get("live").solved) == ("", None)


def test_a_dropped_folder_is_imported_once_with_reasons_for_what_is_skipped(window, settle, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.txt").write_text(STARS + GG.replace("Hold'em", "Omaha") + GG, "utf-16")
    for expected in ("2 hands added, 1 skipped", "0 hands added, 2 already there"):
        drop(window, tmp_path / "in")
        settle(window.context)
        assert expected in window.current.imports.text.text()
    assert len(window.current.list.rows) == 2
    dialog = window.current.imports.show_skipped()
    assert "#RC55: another game" in dialog.findChild(QPlainTextEdit).toPlainText()
    dialog.close()


def test_an_observed_hand_asks_who_the_user_was_and_can_be_deleted(page, settle):
    file_opening.open_text(page.context, PHH.replace("????", "QcQd"))
    settle(page.context)
    assert page.list.rows[0].status == "Who were you?"
    page.view.player.setCurrentIndex(1)
    page.view.player.activated.emit(1)
    settle(page.context)
    assert page.list.rows[0].status == "Not graded"
    page.view.delete_button.click()
    press(page.findChild(QMessageBox), "Delete")
    settle(page.context)
    assert page.empty.isVisible()


def test_another_profile_has_its_own_hands(page, settle):
    file_opening.open_text(page.context, GG)
    settle(page.context)
    page.context.profiles.profiles.create("Second")
    page.context.profiles.switch("Second")
    settle(page.context)
    assert page.empty.isVisible()


@pytest.mark.parametrize(
    "text", [PIO, TEXAS, format_spot(parse_settings(PIO).spot), "[50]AKs[/50]"], ids=range(4)
)
def test_settings_and_ranges_go_to_the_builder_by_their_content(text, context, settle, tmp_path):
    sent = []
    context.navigator.navigated.connect(
        lambda name, payload: sent.append((name, getattr(payload, "spot", payload)))
    )
    (tmp_path / "file.bin").write_text(text, "utf-8")
    file_opening.open_paths(context, [tmp_path / "file.bin"])
    file_opening.open_text(context, text)
    settle(context)
    assert sent == [("build", parse_range(text) if text[0] == "[" else parse_settings(text).spot)] * 2


def test_a_setting_that_is_not_honoured_is_shown_and_nonsense_is_refused(window, settle):
    file_opening.open_text(window.context, PIO + "#ICM.Enabled#True")
    settle(window.context)
    (box,) = (
        each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox) and each.isVisible()
    )
    assert "#ICM.Enabled#" in box.text()
    box.close()
    file_opening.open_text(window.context, "Dear diary")
    settle(window.context)
    assert "Cannot open the text: this is not a spot file" in window.notice.text


def test_a_saved_hand_is_corrected_in_its_place_and_a_half_typed_one_waits(page, say, settle, qtbot):
    say("utg 200 AA")
    press(page.entry, "Back")
    hand = replace(live_hand(RIVER_BET + ", f", small_blind=2, big_blind=3), played=datetime(2024, 3, 8))
    show(page, settle, KeptHand(hand, RIVER_RANGES))
    press(page.view, "Edit hand")
    page.window().activateWindow()
    qtbot.waitUntil(page.editor.box.hasFocus)
    qtbot.keyClick(page.editor.box, Qt.Key.Key_F2)
    page.editor.box.setText(page.editor.box.text().replace("9d, bb 40", "9h, bb 45"))
    press(page.editor, "Save hand")
    settle(page.context)
    (kept,) = page.store.newest(9)
    assert (kept.hand.id, kept.hand.played, kept.hand.big_blind) == (hand.id, hand.played, 3)
    assert (kept.hand.board[4], kept.hand.acts[-2].amount) == (parse_cards("9h")[0], 45)
    assert kept.ranges == RIVER_RANGES and kept.solved
    page.enter_button.click()
    assert (page.entry.question.text(), page.entry.stakes.big.text()) == ("What did you do?", "2")


def test_a_correction_can_be_given_up_and_does_not_outlive_its_profile(page, settle):
    kept = KeptHand(live_hand(RIVER_BET))
    show(page, settle, kept)
    press(page.view, "Edit hand")
    press(page.editor, "Undo")
    press(page.editor, "Cancel")
    assert (page.store.get("live"), page.view.isVisible()) == (kept, True)
    press(page.view, "Edit hand")
    page.context.profiles.profiles.create("Second")
    page.context.profiles.switch("Second")
    settle(page.context)
    assert page.empty.isVisible()
