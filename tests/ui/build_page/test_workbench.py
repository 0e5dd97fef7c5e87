from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox

from tests.study.explore.spots import POLAR, POLAR_TEXT, TURN
from trainer.formats.range_text import parse_range
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import Player, line_text, parse_line
from trainer.ui.pages.build.form import BLANK
from trainer.ui.widgets.dialogs import NameDialog
from trainer.ui.widgets.tree.dialog import TreeDialog

LOCKED = parse_spot(POLAR_TEXT + '[[lock]]\nline = "check, bet 100"\nstrategy = { call = "KK" }')


@pytest.fixture
def build(window):
    def build(spot):
        window.context.navigator.build(spot)
        return window.current

    return build


def take(menu, text):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(text)).trigger()


def tree_at_the_bet(page):
    page.tree_button.click()
    dialog = page.findChild(TreeDialog)
    dialog.outline.setCurrentItem(dialog.outline.topLevelItem(0).child(0))
    return dialog


def test_a_size_is_added_priced_and_kept(build, context, settle):
    page = build(POLAR)
    dialog = tree_at_the_bet(page)
    settle(context)
    assert dialog.size_text.text().startswith("2 decisions") and not dialog.take_button.isEnabled()
    for typed, message in (("lots", "not a size"), ("100", "offered already"), ("50", "")):
        dialog.box.setText(typed)
        dialog.add_button.click()
        assert message in dialog.message.text()
    dialog.remove_buttons[1].click()
    assert dialog.outline.currentItem().text(3) == "IP bets 50 (edited)"
    dialog.compare_button.click()
    settle(context)
    # Source: by hand. Betting s pots with nuts or air is worth 50 (1 + s / (1 + s)): 75 falls to 66.67.
    assert dialog.gain.text().startswith("IP loses $8.3")
    dialog.take_button.click()
    assert page.solved_sizes.text() == "OOP checks; IP bets 50."
    page.editor.money.controls["pot"].setText("60")
    assert page.check().spot and page.solved_sizes.text() == "OOP checks; IP bets 30."


def test_a_lock_that_a_change_of_tree_breaks_is_named(build):
    page = build(LOCKED)
    dialog = tree_at_the_bet(page)
    dialog.remove_buttons[0].click()
    assert "the lock at 'check, bet 100'" in dialog.broken.text()
    dialog.reset_button.click()
    assert dialog.spot == LOCKED and not dialog.broken.text()
    dialog.reject()
    page.editor.sizes.controls["river.ip"].setText("50")
    page.check()
    assert "lock at 'check, bet 100'" in page.solver.message.text() and page.solver.message.isVisible()


def test_a_lock_that_is_scaled_up_is_warned_of(build):
    page = build(
        parse_spot(POLAR_TEXT + '[[lock]]\nline = "x, a"\nstrategy = { c = "KK:0.2", f = "KK:0.2" }')
    )
    assert "sum to 0.4" in page.solver.notes.text()


def test_explore_it_never_opens_the_spot_as_it_was_before_an_edit(build, context, settle):
    page = build(POLAR)
    page.solve()
    settle(context)
    page.editor.money.controls["pot"].setText("50")
    page.solver.explore_button.click()  # before the pause in typing has run out
    assert context.navigator.page == "build" and not page.solver.explore_button.isEnabled()
    page.editor.money.controls["pot"].setText("100")
    assert page.check() and page.solver.solved.spot == POLAR


def test_a_finer_accuracy_goes_on_from_the_last_solve(build, context, settle):
    page = build(TURN)
    page.solver.controls["accuracy"].setText("2")
    page.solve()
    settle(context)
    stopped = page.solver.curve.points[-1][0]
    page.solver.controls["accuracy"].setText("0.2")
    assert page.check() and page.solver.solve_button.text() == "Go on"
    page.solver.solve_button.click()
    settle(context)
    assert page.solver.curve.points[0][0] > stopped
    assert context.engine.ready(TURN, accuracy=page.solver.solved.accuracy).exploitability <= 0.2


def test_named_ranges_and_trees_come_back_in_a_new_spot(build):
    page = build(replace(POLAR, force_allin=0.2))
    for menu, name in ((page.named_ranges[Player.IP], "Nuts & air"), (page.presets, "Shove")):
        take(menu, "Name this")
        dialog = page.findChildren(NameDialog)[-1]
        dialog.box.setText(name)
        dialog.save_button.click()
    page.new_button.click()
    assert page.editor.form.texts == BLANK
    take(page.named_ranges[Player.OOP], "Nuts && air")
    take(page.presets, "Shove")
    texts = page.editor.form.texts
    assert (parse_range(texts["oop"]), texts["river.ip"], texts["force_allin"]) == (POLAR.ip, "allin", "20%")
    assert page.editor.tabs.tabText(2) == "Options (2)"
    page.presets.deleting.actions()[0].trigger()
    next(each for each in page.findChild(QMessageBox).buttons() if each.text() == "Delete").click()
    page.presets.aboutToShow.emit()
    assert "Shove" not in [action.text() for action in page.presets.actions()]


def test_sizes_are_changed_from_explore_and_a_spot_starts_there(window, context, settle):
    context.navigator.explore(TURN, parse_line("check, bet 7"))
    settle(context)
    page = window.current
    take(page.changes, "Change the sizes")
    dialog = page.findChild(TreeDialog)
    dialog.box.setText("a")
    dialog.add_button.click()
    dialog.take_button.click()
    settle(context)
    assert line_text(page.explorer.node.decision.actions) == "fold, call, raise 21, raise 60"
    ranges = page.explorer.node.range_of(Player.IP)
    take(page.changes, "Start a new spot")
    assert (window.current.spot().ip, len(window.current.spot().locks)) == (ranges, 1)
