import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from trainer.poker.seats import Seat
from trainer.study import counting
from trainer.study.course.lessons import lessons
from trainer.study.course.steps import steps_of
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.pages.learn.labs.registry import LABS
from trainer.ui.widgets.basics import Segmented

LAB_STEPS = [
    (each.id, at, step) for each in lessons() for at, step in enumerate(steps_of(each.id)) if step.labs
]


def test_the_lessons_use_exactly_the_labs_that_exist():
    assert {name for *_, step in LAB_STEPS for name in step.labs} == set(LABS)


@pytest.mark.parametrize(("lesson_id", "number"), [place[:2] for place in LAB_STEPS])
def test_every_lab_fits_and_answers_its_controls(lesson_id, number, read_step, settle):
    step = read_step(lesson_id, number)
    lab = step.findChild(Lab)
    for choices in lab.findChildren(Segmented):
        list(choices.buttons.values())[1].click()
    for slider in lab.findChildren(QSlider):
        assert slider.accessibleName()
        assert slider.toolTip()
        slider.setValue(0 if slider.value() else slider.maximum())
    settle(lab.context)
    assert lab.waiting.isHidden(), lab.waiting.message.text()
    lab.grab()
    assert step.area.widget().minimumSizeHint().width() <= step.area.viewport().width()


def test_the_nuts_is_recognised(open_lab, qtbot):
    lab = open_lab("reading-hands")
    for card in counting.ladder(lab.board.cards)[0].best:
        qtbot.mouseClick(
            lab.picker, Qt.MouseButton.LeftButton, pos=lab.picker.card_box(card).center().toPoint()
        )
    assert "That is the nuts" in lab.verdict.plain


def test_outs_are_marked_against_the_true_ones(open_lab):
    lab = open_lab("outs")
    blank = next(card for card in lab.dealt.unseen if card not in lab.dealt.outs)
    lab.picker.set_cards([*lab.dealt.outs[:3], blank])
    lab.check.click()
    assert "found 3. The card in red" in lab.verdict.plain


def test_implied_odds_turn_a_fold_into_a_call(open_lab):
    lab = open_lab("pot-odds")
    assert lab.verdict.plain.startswith("Fold, unless the river will pay $53")  # 480 / 9, by hand
    lab.later.set_value(55)
    assert lab.verdict.plain.startswith("Call: your implied odds")


@pytest.mark.parametrize("typed", ["", "0", "-5", "lots", "<b>1", "1e999", "nan"])
def test_the_calculator_refuses_a_bad_pot_and_recovers(open_lab, typed):
    lab = open_lab("formulas")
    lab.pot.setText(typed)
    assert lab.pot.property("invalid")
    assert lab.calling.texts == ["–", "–"]
    lab.pot.setText(" $1,200 ")
    lab.bet.setText("900")
    assert not lab.pot.property("invalid")
    assert lab.calling.texts + lab.betting.texts == ["30.0%", "57.1%", "30.0%", "0.43"]


def test_the_chart_moves_to_a_seat_that_can_face_a_raise(open_lab):
    lab = open_lab("preflop")
    lab.facing.buttons["raise"].click()
    assert (lab.seat.value, lab.raiser.value) == (Seat.UTG1, Seat.UTG)


def test_the_toy_game_follows_its_dials(open_lab, settle):
    lab = open_lab("deep-stacks")
    assert lab.figures.texts == [
        "83.3%",
        "167%",
    ]  # a bet of two pots wins 5/6 of the pot, on an equity of a half
    lab.spr.set_value(1)
    settle(lab.context)
    assert (lab.bet.value, lab.figures.texts) == (1, ["75.0%", "150%"])


def test_the_best_response_flips_at_the_balanced_frequency(open_lab):
    lab = open_lab("exploiter")
    seen = []
    for frequency in (0.45, 0.5, 0.55):
        lab.often.set_value(frequency)
        seen.append((lab.figures.texts[1], lab.verdict.plain.split()[-1]))
    assert seen == [("2.5%", "fold."), ("0.0%", "same."), ("2.5%", "call.")]  # 50 x the lean, by hand


def test_dragging_the_thresholds_to_the_ninths_removes_the_exploitability(open_lab, qtbot):
    lab = open_lab("zero-one")
    assert lab.line.marks.exploitability > 5
    for handle, number in (("value", 2 / 9), ("call", 4 / 9), ("bluff", 8 / 9)):
        qtbot.mousePress(lab.line, Qt.MouseButton.LeftButton, pos=lab.line.point(handle).toPoint())
        qtbot.mouseMove(lab.line, lab.line.point(handle, number).toPoint())
        qtbot.mouseRelease(lab.line, Qt.MouseButton.LeftButton)
    assert lab.line.marks.exploitability < 0.05
    before = lab.line.marks.bluff
    qtbot.keyClick(lab.line, Qt.Key.Key_Right)
    assert lab.line.marks.bluff > before
