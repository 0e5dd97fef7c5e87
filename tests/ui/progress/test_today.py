from datetime import timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QTableView

from tests.study.progress.attempts import attempt
from trainer.store.overview import load_goal
from trainer.store.profiles import Profiles
from trainer.study.attempt import AttemptKind, local_now
from trainer.study.progress.activity import Activity
from trainer.ui.profile_session import ProfileSession


@pytest.fixture
def session(context):
    return context.service(ProfileSession)


@pytest.fixture
def visits(window):
    """Where the page sends the user, with the window staying put."""
    window.context.navigator.navigated.disconnect(window.show_page)
    seen = []
    window.context.navigator.navigated.connect(lambda page, payload: seen.append((page, payload)))
    return seen


def choose(page, text):
    page.profile_button.fill()
    next(each for each in page.profile_button.choices.actions() if each.text().startswith(text)).trigger()


def test_a_new_user_is_one_key_from_the_placement_drill(window, visits):
    page = window.show_page("today")
    assert page.next_up.start.text() == "Deal my first hand"
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    page.steps.buttons[1].click()
    (drill, spec), (learn, lesson) = visits
    assert (drill, spec.tag, learn, lesson.id) == ("drill", "placement", "learn", "reading-hands")


def test_the_first_launch_asks_which_game_and_when_once(window, visits, session):
    page = window.show_page("today")
    assert page.welcome.isVisible() and any(each.live for each in page.plan.budget.lessons)
    page.welcome.game.buttons["online"].click()
    page.welcome.when.buttons[14].click()
    assert "in 14 days" in page.trip.outlook.text() and not any(
        each.live for each in page.plan.budget.lessons
    )
    page.next_up.start.click()
    goal = load_goal(session.profile)
    assert (goal.game, goal.trip) == ("online", local_now().date() + timedelta(14))
    assert not window.show_page("today").welcome.isVisible()


def test_the_trip_is_set_and_remembered(window, open_window):
    page = window.show_page("today")
    page.trip.edit.click()
    dialog = QApplication.activeModalWidget()
    dialog.trip.setDate(local_now().date() + timedelta(days=10))
    dialog.hours.setValue(5)
    assert "about 30 min a day" in dialog.outlook.text()
    dialog.save.click()
    assert page.plan.minutes == pytest.approx(30)
    window.close()
    assert "Your trip is in 10 days" in open_window().show_page("today").trip.outlook.text()


def test_only_active_time_on_a_study_page_counts(window, session, visits):
    page, now = window.show_page("today"), [0.0]
    page.timekeeper.now = lambda: now[0]

    def move_after(*pauses):
        for seconds in pauses:
            now[0] += seconds
            QTest.mouseMove(window.windowHandle(), QPoint(300 + int(now[0]) % 97, 20))

    move_after(0, 10)  # on Today, which is not study
    window.context.navigator.go("learn")
    move_after(20, 3600, 5)  # an hour away
    window.context.navigator.go("drill")
    move_after(7)
    session.record(attempt(kind=AttemptKind.PREFLOP))
    move_after(2)
    window.close()
    with Profiles().open() as profile:
        assert list(profile.active_time().values()) == [{Activity.LESSONS: 25, Activity.CHARTS: 9}]


def test_friends_get_a_profile_each(window, session):
    session.record(attempt())
    page = window.show_page("today")
    choose(page, "New profile")
    dialog = QApplication.activeModalWidget()
    dialog.box.setText("me")
    dialog.save_button.click()
    assert dialog.isVisible() and "already a profile" in dialog.message.text()
    dialog.box.setText("Sam")
    dialog.save_button.click()
    assert (page.recent.decisions.text(), Profiles().current) == ("0", "Sam")
    choose(page, "Remove")
    next(each for each in QApplication.activeModalWidget().buttons() if each.text() == "Remove").click()
    assert (page.recent.decisions.text(), Profiles().names()) == ("1", ["Me"])


def test_backing_up_exporting_and_restoring_from_the_menu(window, session, settle, monkeypatch, tmp_path):
    session.record(attempt())
    page = window.show_page("today")
    for entry, name in (("Export", "a.csv"), ("Back up", "a.bcbackup")):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, name=name: (str(tmp_path / name), ""))
        choose(page, entry)
        settle(window.context)
    assert "JsTs" in (tmp_path / "a.csv").read_text("utf-8")
    session.switch(session.profiles.create("Sam"))
    session.profiles.remove("Me")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "a.bcbackup"), ""))
    choose(page, "Restore")
    settle(window.context)
    assert page.recent.decisions.text() == "1"


def test_a_damaged_profile_is_repaired_from_the_backup_made_at_exit(open_window, settle):
    first = open_window()
    first.show_page("today")
    first.context.service(ProfileSession).record(attempt())
    first.close()
    Profiles().path().write_bytes(b"garbage" * 1000)
    window = open_window()
    page = window.show_page("today")
    assert page.trouble.isVisible() and "damaged" in page.trouble.title.text()
    page.trouble.repair.click()
    settle(window.context)
    assert not page.trouble.isVisible()
    assert page.recent.decisions.text() == "1"


def test_a_newer_profile_is_explained_and_not_offered_a_repair(window):
    with Profiles().open() as profile:
        profile.database.query("PRAGMA user_version = 99")
    trouble = window.show_page("today").trouble
    assert "newer Bluffcatcher" in trouble.text.text() and not trouble.repair.isVisible()


def test_the_calendar_shows_its_last_week_and_no_red_weekends(window):
    window.show_page("today").trip.edit.click()
    dialog = QApplication.activeModalWidget()
    QTest.mouseClick(dialog.trip, Qt.MouseButton.LeftButton, pos=QPoint(dialog.trip.width() - 10, 15))
    calendar = dialog.trip.calendarWidget()
    days = calendar.findChild(QTableView)
    assert calendar.isVisible()
    assert days.viewport().rect().contains(days.visualRect(days.model().index(6, 6)))
    assert calendar.weekdayTextFormat(Qt.DayOfWeek.Sunday).foreground().color() != Qt.GlobalColor.red
    calendar.window().close()
    dialog.reject()


def test_one_decision_is_counted_in_the_singular(window, session):
    session.profile.record(attempt())
    window.show_page("learn")
    texts = [each.text() for each in window.show_page("today").findChildren(QLabel)]
    assert "decision" in texts
    assert "reviews due" in texts
