import threading

import pytest

from tests.formats.histories.examples import GG
from trainer.store import backup
from trainer.store.db.errors import StoreError
from trainer.store.hands import Hands
from trainer.ui.navigation import Histories
from trainer.ui.pages.hands.import_bar import ImportBar
from trainer.ui.widgets.profiles.backup_bar import BackupBar


def test_a_window_keeps_to_its_profile_when_another_renames_it(context):
    session = context.profiles
    first = session.profile.path
    session.profiles.rename("Me", "Mine")
    session.profiles.create("Me")
    session.close()
    assert (session.name, session.profile.path) == ("Mine", first)


def test_the_profile_stays_closed_while_it_is_repaired(context, qtbot, monkeypatch):
    session, go, repair = context.profiles, threading.Event(), backup.repair
    assert session.profile.count() == 0
    monkeypatch.setattr(backup, "repair", lambda *given: go.wait() and repair(*given))
    qtbot.addWidget(bar := BackupBar(context.notices, session, context.tasks))
    bar.repair()
    try:
        with pytest.raises(StoreError, match="being repaired"):
            session.profile.count()
    finally:
        go.set()
    qtbot.waitUntil(lambda: not bar.active, timeout=60_000)
    assert session.profile.count() == 0


def test_a_cancelled_import_counts_the_batch_that_was_being_stored(context, qtbot, monkeypatch):
    storing, go, add = threading.Event(), threading.Event(), Hands.add
    monkeypatch.setattr(Hands, "add", lambda *given: storing.set() or (go.wait() and add(*given)))
    qtbot.addWidget(bar := ImportBar(context.profiles, context.tasks))
    bar.start(Histories(text="".join(GG.replace("RC55", f"RC{number}") for number in range(500))))
    assert storing.wait(60)
    bar.progress.cancel()
    with qtbot.waitSignal(bar.imported, timeout=60_000):
        go.set()
    assert 0 < (kept := len(Hands(context.profiles.profile))) < 500
    assert bar.text.text() == f"Cancelled: {kept} hands added."
