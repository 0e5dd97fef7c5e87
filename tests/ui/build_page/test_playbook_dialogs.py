"""The playbook's page, and the worths on the charts."""

from PySide6.QtWidgets import QApplication, QLabel

from trainer.poker.ranges import CELL_NAMES
from trainer.store.playbooks import UserPlaybook
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.playbook.rules import Play
from trainer.strategies.preflop.cases import Setting
from trainer.strategies.preflop.chart_keys import Style
from trainer.ui.pages.build.charts_dialog import ChartsDialog
from trainer.ui.widgets.playbook import dialog as playbook_dialog


def test_a_live_chart_shows_each_hands_worth_and_an_online_one_says_it_is_approximate(context, qtbot):
    dialog = ChartsDialog(context.profiles)
    qtbot.addWidget(dialog)

    def worth(name):
        return float(dialog.grid.cells[CELL_NAMES.index(name)].note.replace("−", "-"))

    assert worth("AA") > worth("JJ") > 0 > worth("72o")
    usual = worth("AA")
    dialog.worths.setting.choose(Setting.STRADDLE)
    assert worth("AA") > usual and "±" in dialog.grid.cells[0].tip
    dialog.chooser.whose.buttons[Style.ONLINE].click()
    assert not any(cell.note for cell in dialog.grid.cells)
    assert any("approximations" in each.text() for each in dialog.findChildren(QLabel))


def test_a_copy_is_edited_kept_priced_and_reset(context, qtbot, settle, monkeypatch):
    monkeypatch.setattr(playbook_dialog, "USUAL_HANDS", 900)
    dialog = playbook_dialog.PlaybookDialog(context.profiles, context.tasks, context.compiler)
    dialog.open()
    own, number = UserPlaybook(context.profiles.profile), len(shipped_playbook().exceptions) + 1
    assert dialog.price.hands > 200_000
    dialog.editing.click()
    editor = dialog.edit(number)
    editor.play.choose(Play.CHECK)
    for box in editor.ticks["streets"]:
        box.setChecked(False)
    editor.save_button.click()
    assert "fits nothing" in editor.message.text() and own.playbook() == shipped_playbook()
    editor.ticks["streets"][0].setChecked(True)
    editor.save_button.click()
    assert own.playbook().numbered[number].play is Play.CHECK and dialog.price is None
    dialog.price_button.click()
    settle(context)
    assert dialog.price.usual.over_shipped and len(dialog.price.usual.rules) == len(own.playbook().numbered)
    dialog.reset_button.click()
    next(each for each in QApplication.activeModalWidget().buttons() if each.text() == "Reset").click()
    assert own.playbook() == shipped_playbook() and dialog.price.hands > 200_000
    dialog.reject()
