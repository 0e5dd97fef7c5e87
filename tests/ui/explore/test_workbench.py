import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from tests.cli.test_report import TREE
from tests.study.explore.spots import POLAR, TURN
from tests.ui.build_page.test_workbench import take
from tests.ui.conftest import PATIENCE_MS
from tests.ui.explore.test_tree import shown, texts
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import parse_line
from trainer.poker.cards import cards_text, parse_combo
from trainer.study.drill.spec_text import dump_spec, load_spec
from trainer.study.drill.steps import Ask
from trainer.study.explore.board_report import ReportOrder
from trainer.ui.app.file_opening import open_paths

FLOP = parse_spot('board = "Kd 8s 4h"' + TREE)
BOARDS = "Kd8s4h, 6c5c4d, AhQh2h"


def test_filters_combine_and_count_combos(explore):
    # Source: by hand. On Kd 8d 4h 2c OOP has 3 sets, 6 pairs of sevens, 3 each of KQs, K9s and A8s, and 4
    # each of 76s and QJs. Those with two diamonds are 7d6d and QdJd.
    page = explore(TURN)
    grid = page.tree.range
    assert grid.caption.text().startswith("26 combos")
    grid.filters.aboutToShow.emit()
    take(grid.filters.kinds["Suit"], "Two diamonds")
    assert grid.caption.text().startswith("2 combos") and set(shown(page)) == {
        "76s",
        "QJs",
    }
    take(grid.filters.kinds["Draw"], "Flush + straight")
    assert grid.caption.text().startswith("1 combo,")


def test_an_action_filter_and_the_buttons_count_a_mixed_hand_in_part(explore):
    # Source: the polar game's closed form. All 6 aces and half of the 6 queens bet the pot.
    page = explore(POLAR, accuracy=0.02)
    assert page.tree.line_bar.choices[1].text() == "All-in $100 (100% pot)\n75.0% · 9 combos"
    page.tree.range.filters.aboutToShow.emit()
    take(page.tree.range.filters.kinds["Action"], "Check")
    assert page.tree.range.caption.text().startswith("3 combos, 25% of the range")
    assert set(shown(page)) == {"QQ"} and shown(page)["QQ"].parts[0][1] == 1


def test_a_hand_from_the_drill_comes_with_its_reason(explore):
    reason = explore(TURN, hand=parse_combo("8s8h")).tree.panel.reason
    assert reason.isVisible() and reason.thought.text().startswith("8s8h: ")


def solved_report(page, qtbot, count):
    qtbot.waitUntil(
        lambda: f"{count} of {count} boards are solved" in page.report.status.text(), timeout=PATIENCE_MS
    )
    return page.report.results


def test_a_report_is_solved_sorted_grouped_saved_and_drilled(explore, export, window, qtbot):
    page = explore(FLOP)
    page.views.buttons["report"].click()
    page.report.boards.setCurrentText(BOARDS)
    page.report.run_button.click()
    report = solved_report(page, qtbot, 3)
    report.table.horizontalHeader().setSortIndicator(4, Qt.SortOrder.AscendingOrder)
    bets = [row.figures.frequency[1] for row in report.listed]
    assert bets == sorted(bets) and report.chart.heights[0] == pytest.approx([100 * each for each in bets])
    assert len(export(page, "Save each board").read_text("utf-8-sig").splitlines()) == 4

    page.explorer.play(parse_line("bet 5")[0])
    qtbot.waitUntil(lambda: report.table.model().headings[3].name == "Fold", timeout=PATIENCE_MS)
    solved_report(page, qtbot, 3).groups.chosen.emit("Ace-high")
    assert [row[0] for row in texts(report.table)] == ["Ah Qh 2h"]
    page.explorer.step(-1)
    qtbot.waitUntil(lambda: len(report.listed) == 3, timeout=PATIENCE_MS)

    report.groups.chosen.emit("Ace-high")
    page.report.drill_button.click()
    play = window.pages["drill"].play
    assert load_spec(dump_spec(play.session.spec)).boards == play.session.spec.boards
    qtbot.waitUntil(lambda: isinstance(play.step, Ask), timeout=PATIENCE_MS)
    asked = play.step.question.situation
    assert (cards_text(asked.board), asked.line) == ("Ah Qh 2h", parse_line("check"))


def test_a_list_that_cannot_be_read_is_named(explore, qtbot):
    page = explore(FLOP)
    page.show_view("report")
    page.report.boards.setCurrentText("Kd8s4z")
    page.report.run_button.click()
    qtbot.waitUntil(lambda: "'4z' is not a card" in page.report.status.text(), timeout=PATIENCE_MS)
    page.report.run_button.click()
    qtbot.waitUntil(lambda: "'4z' is not a card" in page.report.status.text(), timeout=PATIENCE_MS)
    assert page.report.run_button.text() == "Solve"


def test_a_report_goes_on_after_a_restart(open_window, qtbot, home):
    window, gate = open_window(), threading.Event()
    window.context.tasks.worker.submit(lambda watch: gate.wait(0.3))
    window.context.report_queue.open(ReportOrder(FLOP, BOARDS, parse_line("check")), solving=True)
    window.close()
    queue = open_window().context.report_queue
    queue.start()
    qtbot.waitUntil(lambda: len(queue.status.rows) == 3 and not queue.status.solving, timeout=PATIENCE_MS)
    assert not (home / "report.json").exists()


def test_the_window_reopens_where_it_was_left(explore, window, open_window):
    place = explore(TURN, "check, bet 7", panel="Bets", title="Mine").explorer.place
    window.close()
    page = open_window().show_last_page()
    assert (page.explorer.place, page.tree.panel.title) == (place, "Bets")


def test_a_whole_solve_is_refined_saved_and_opened(explore, context, settle, open_window, tmp_path):
    page = explore(replace(TURN, lookahead="full"), "check", accuracy=1)
    take(page.changes, "Go on solving to 0.1%")
    settle(context)
    before = page.explorer.node.decision
    take(page.exports, "Save the whole solve")
    page.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "mine.bcsolve"))
    page.findChild(QFileDialog).reject()
    settle(context)
    other = open_window()
    open_paths(other.context, [tmp_path / "mine.bcsolve"])
    settle(other.context)
    opened = other.current.explorer
    assert (opened.title, opened.place.spot) == ("mine", before.situation.spot)
    assert opened.node.decision.exploitability == before.exploitability <= 0.1
