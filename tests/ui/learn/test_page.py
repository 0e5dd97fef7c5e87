import threading

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QApplication

from trainer.study.course.lessons import lesson, lessons
from trainer.study.course.steps import steps_of
from trainer.study.drill.spec import Mode
from trainer.ui.pages.learn.block_views import PredictionView
from trainer.ui.widgets.glossary import TermLabel, TermPopup


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)


def test_a_step_hides_what_follows_a_prediction_until_it_is_answered(page, settle, qtbot):
    page.contents.go_on.click()
    settle(page.context)
    step = page.reader.step
    prediction = step.views[-1]
    assert isinstance(prediction, PredictionView)
    assert prediction.why.isHidden()
    press(qtbot, Qt.Key.Key_Return)
    press(qtbot, Qt.Key.Key_9)
    assert (page.reader.number, prediction.choice) == (0, None)
    press(qtbot, Qt.Key.Key_1)
    assert prediction.verdict.text() == "Not quite"
    assert not prediction.why.isHidden()
    assert "belongs to everyone" in step.views[-1].text()
    prediction.buttons[1].click()
    assert prediction.choice == 0


def test_a_whole_lesson_by_keyboard_ends_in_its_drill_and_is_not_done_yet(page, settle, qtbot):
    page.open_lesson("pot-odds")
    sent = []
    page.context.navigator.navigated.disconnect()
    page.context.navigator.navigated.connect(lambda *message: sent.append(message))
    for _ in page.reader.chips:
        settle(page.context)
        assert page.context.profiles.profile.completed_lessons() == set()
        press(qtbot, Qt.Key.Key_1)
        press(qtbot, Qt.Key.Key_Return)
    [(name, drill)] = sent
    assert (name, drill.mode, drill.tag) == ("drill", Mode.ARITHMETIC, "lesson:pot-odds")
    assert page.context.profiles.profile.completed_lessons() == set()
    assert page.contents.tiles["pot-odds"].note.text() == "Drill to pass"
    assert not page.reading


def test_the_banner_offers_the_next_lesson_of_the_profile_in_use(page):
    session = page.context.profiles
    session.profile.complete_lesson(lessons()[0].id)
    page.entered()
    assert (page.contents.title.text(), page.contents.go_on.text()) == (lessons()[1].title, "Continue")
    session.profiles.create("Friend")
    session.switch("Friend")
    assert (page.contents.title.text(), page.contents.go_on.text()) == (lessons()[0].title, "Start")


@pytest.mark.parametrize(("wrong", "done"), [(3, True), (4, False)])
def test_a_lesson_is_done_when_its_drill_is_passed(window, page, read_step, settle, wrong, done):
    read_step("pot-odds", 3)
    page.reader.onward.click()
    drill = window.current
    for number in range(10):
        settle(page.context)
        right = min(drill.play.step.right)
        drill.play.stage.answers.buttons[(right + (number < wrong)) % 4].click()
        drill.play.go_on()
    settle(page.context)
    assert drill.summary.outcome.text().startswith("Passed") == done
    assert (window.show_page("learn").contents.tiles["pot-odds"].note.text() == "Done") == done


def test_the_place_in_a_lesson_survives_another_lesson_and_a_restart(page, read_step, window, open_window):
    read_step("outs", 2)
    read_step("ranges", 1)
    window.close()
    assert open_window().show_page("learn", "outs").reader.number == 2


def test_a_lesson_that_was_left_goes_on_where_it_was(page, read_step, qtbot):
    step = read_step("outs", 1)
    press(qtbot, Qt.Key.Key_Escape)
    assert not page.reading
    page.context.navigator.go("learn", lesson("outs"))
    assert page.reading
    assert page.reader.step is step


def test_a_waiting_step_can_be_cancelled_and_tried_again(page, settle, qtbot):
    gate = threading.Event()
    page.context.tasks.light_worker.submit(lambda _: gate.wait(60))
    page.open_lesson("outs")
    waiting = page.reader.step.waiting
    qtbot.waitUntil(waiting.bar.isVisible)
    waiting.cancel_button.click()
    gate.set()
    settle(page.context)
    assert waiting.retry.isVisible()
    assert not page.reader.step.loaded
    waiting.retry.click()
    settle(page.context)
    assert page.reader.step.open_prediction
    assert waiting.isHidden()


def test_the_glossary_is_searched_and_leads_to_lessons(page):
    page.context.navigator.show_term("Blocker")
    assert page.glossary.entries.toPlainText().strip().startswith("Blocker")
    page.glossary.search.setText("<b>zzz")
    assert page.glossary.nothing.isVisible()
    page.glossary.entries.anchorClicked.emit(QUrl("outs"))
    assert page.reader.lesson.id == "outs"


def test_a_term_pops_up_from_the_keyboard_and_opens_its_lesson(page, qtbot):
    text = TermLabel("Count your <i>outs</i>.")
    text.setParent(page)
    text.show()
    assert "&lt;i&gt;" in text.text()
    text.setFocus(Qt.FocusReason.TabFocusReason)
    qtbot.keyClick(text, Qt.Key.Key_Tab)
    qtbot.keyClick(text, Qt.Key.Key_Return)
    popup = text.findChild(TermPopup)
    assert popup.term.key == "outs"
    popup.lesson_button.click()
    assert page.reader.lesson.id == "outs"


@pytest.mark.parametrize("lesson_id", ["reading-hands", "preflop", "blockers", "sizing"])
def test_the_closing_drill_opens_on_a_question(lesson_id, window, page, read_step, settle):
    read_step(lesson_id, len(steps_of(lesson_id)) - 1)
    page.reader.onward.click()
    drill = window.current
    settle(page.context)
    assert drill.view is drill.play
    assert drill.play.session.step is not None
    assert drill.play.session.spec.name == lesson(lesson_id).title
