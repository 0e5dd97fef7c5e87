import pytest
from PySide6.QtWidgets import QMessageBox, QPlainTextEdit

from tests.formats.histories.examples import STARS
from tests.play.live import RIVER_BET, live_hand
from trainer.store.hands import Hands
from trainer.store.pools import UserPools
from trainer.ui.widgets.pools.button import PoolButton


@pytest.fixture
def chooser(context, qtbot):
    qtbot.addWidget(made := PoolButton(context.profiles, context.tasks, context.compiler))
    return made


@pytest.fixture
def dialog(chooser):
    return chooser.ask()


def keep_hands(context, count=30):
    Hands(context.profiles.profile).add(live_hand(RIVER_BET, id=str(number)) for number in range(count))


def agree(parent, verb):
    next(each for each in parent.findChildren(QMessageBox)[-1].buttons() if each.text() == verb).click()


def test_a_pool_says_what_is_measured_and_the_choice_is_kept(context, chooser, dialog):
    assert (chooser.text(), dialog.name) == ("Players: Las Vegas", "vegas")
    assert "Selbrede" in dialog.measured.text() and dialog.assumed.text()
    dialog.list.setCurrentRow(0)
    dialog.use_button.click()
    assert chooser.text() == "Players: Home games"
    assert UserPools(context.profiles.profile).chosen().name == "fitted"


def test_a_fit_of_the_user_s_hands_can_be_used_and_deleted(context, chooser, dialog, settle):
    keep_hands(context)
    dialog.fit.name.setText("<b>Tom & co")
    dialog.fit.fit_kept_hands()
    settle(context)
    assert "in 30 hands" in dialog.fit.job.message.text()
    dialog.use_button.click()
    assert context.profiles.pool.name == "<b>Tom & co"
    again = chooser.ask()
    again.delete_button.click()
    agree(again, "Delete")
    assert chooser.text() == "Players: Las Vegas"


def test_a_cancelled_fit_keeps_nothing(context, dialog, settle):
    keep_hands(context)
    before = UserPools(context.profiles.profile).names()
    dialog.fit.fit_kept_hands()
    dialog.fit.job.cancel_button.click()
    settle(context)
    assert UserPools(context.profiles.profile).names() == before
    assert "Cancelled" in dialog.fit.job.message.text() and dialog.fit.name.isEnabled()


def test_too_few_hands_and_a_shipped_name_are_refused(context, dialog, settle, tmp_path):
    (path := tmp_path / "one.txt").write_text(STARS, "utf-8")
    dialog.fit.fit_files([path])
    settle(context)
    assert "oo few hands" in dialog.fit.job.message.text()
    dialog.fit.name.setText("Vegas")
    dialog.fit.fit_files([path])
    assert "shipped pool" in dialog.fit.job.message.text()


def test_what_cannot_be_read_is_skipped_with_its_reason(context, dialog, settle, tmp_path):
    number = STARS.split("#")[1].split(":")[0]
    (tmp_path / "in").mkdir()
    (tmp_path / "in/hands.txt").write_text(
        "\n\n".join(STARS.replace(number, str(at)) for at in range(25)), "utf-8"
    )
    (tmp_path / "in/notes.txt").write_text("buy milk")
    dialog.fit.fit_files([tmp_path / "in"])
    settle(context)
    assert "25 hands; 1 skipped" in dialog.fit.job.message.text()
    dialog.fit.why_button.click()
    assert "notes.txt: not a hand history" in dialog.findChild(QPlainTextEdit).toPlainText()
