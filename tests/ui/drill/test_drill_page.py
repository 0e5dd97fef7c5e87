import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tests.study.drill.sitting import POLAR, RIVER, TURN
from tests.ui.app.manners import scrolls
from tests.ui.conftest import PATIENCE_MS, drawing
from trainer.formats.spot_file import parse_spot
from trainer.poker.actions import CHECK, Street, parse_line
from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.poker.ranges import CELL_OF_COMBO
from trainer.solver.watch import Progress
from trainer.store.preflop import UserGames
from trainer.store.profile import Profile
from trainer.strategies.preflop.games import shipped_games
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.drill.steps import Ask, Ending
from trainer.ui.navigation import SpotLine
from trainer.ui.widgets.basics import ElidedLabel

Key = Qt.Key


class User:
    """Works the page from the keyboard."""

    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.page = window.show_page("drill")
        self.play = self.page.play

    def start(self, payload):
        self.window.show_page("drill", payload)
        return self.wait()

    def wait(self):
        """Until there is something to answer, or the drill is over."""
        self.qtbot.waitUntil(
            lambda: bool(self.play.step) or self.page.view is not self.play, timeout=PATIENCE_MS
        )
        self.let_draw()
        return self.play.step

    def press(self, *keys):
        for key in keys:
            self.qtbot.keyClick(self.window.focusWidget(), key)
        self.let_draw()

    def let_draw(self):
        self.qtbot.waitUntil(lambda: not drawing(), timeout=PATIENCE_MS)

    @property
    def attempts(self):
        return self.window.context.profiles.profile.attempts()


@pytest.fixture
def user(qtbot, window):
    return User(qtbot, window)


@pytest.fixture
def busy_solver(context):
    """Keeps the solving thread occupied, as a first compile does, until the event is set."""
    done = threading.Event()

    def work(watch):
        while not done.wait(0.01):
            watch.report(Progress(text="Compiling"))

    context.tasks.worker.submit(work)
    return done


def test_an_answer_shows_its_cost_the_bars_the_reasons_and_the_hand_in_the_grid(user):
    ask = user.start(SpotLine(parse_spot(RIVER), parse_line("check")))
    assert [each.text() for each in user.play.stage.answers.buttons] == [
        "Check",
        "Bet small $7",
        "Bet large $14",
        "All-in $90",
    ]
    worst = int(ask.question.loss_pct.argmax())
    user.press(str(worst + 1))
    view, grade = user.play.feedback.view, ask.question.grade(ask.question.actions[worst])
    assert view.isVisible() and not view.numbers.isVisible()
    assert view.badge.text.lower() == grade.verdict
    assert f"Costs {money_text(grade.loss)}" in view.cost.text()
    assert sum(bar.share for bar in view.feedback.ranges[0].bars) == pytest.approx(1, abs=0.01)
    user.press("n")
    assert [bar.frequency for bar in view.numbers.bars.rows] == pytest.approx(ask.question.strategy)
    assert [bar.second for bar in view.numbers.bars.rows] == pytest.approx(ask.question.evs)
    assert view.numbers.grid.selected == CELL_OF_COMBO[ask.question.hand]
    user.press("1", "2")  # a question is answered once
    assert [attempt.chosen for attempt in user.attempts] == [str(grade.action)]


def test_a_whole_drill_from_the_keyboard_ends_in_a_summary_and_survives_a_restart(user, open_window):
    user.start(DrillSpec(spot=parse_spot(RIVER), length=4))
    for _ in range(4):
        user.press(Key.Key_Space)  # Space never answers
        user.press("c", Key.Key_Return)
        user.wait()
    summary = user.page.summary.summary
    assert (user.page.view, summary.asked) == (user.page.summary, 4)
    next(each for each in user.page.summary.findChildren(QPushButton) if each.text() == "Why?").click()
    assert user.play.feedback.view.badge.text.lower() == summary.worst[0].grade.verdict
    user.press(Key.Key_Space)
    assert user.page.view is user.page.summary
    user.window.close()
    kept = open_window().context.profiles.profile.attempts()
    assert [each.chosen in ("check", "call") for each in kept] == [True] * 4


def test_one_key_opens_the_node_in_explore(user):
    ask = user.start(SpotLine(parse_spot(RIVER), parse_line("check, bet 7")))
    sent = []
    user.window.context.navigator.navigated.disconnect()
    user.window.context.navigator.navigated.connect(lambda *arguments: sent.append(arguments))
    user.press("e", "f", "e")  # not before the answer
    assert sent == [
        ("explore", SpotLine(parse_spot(RIVER), parse_line("check, bet 7"), hand=ask.question.hand))
    ]


def test_library_flops_keep_coming_while_the_solver_is_busy(user, busy_solver):
    user.page.setup.start_button.click()
    for _ in range(8):
        assert user.wait().question.situation.street is Street.FLOP
        user.press("1", Key.Key_Space)
    assert len(user.attempts) == 8


def test_the_first_question_after_an_install_imports_no_numba(home, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(home / "kernels"))
    script = """
import sys
from trainer.ui.app.launch import make_application
from trainer.strategies.preflop.games import shipped_games
from trainer.ui.context import Context
from trainer.ui.app.window import MainWindow
application = make_application()
window = MainWindow(Context())
page = window.show_page("drill")
page.setup.start_button.click()
while not page.play.step and page.view is page.play:
    application.processEvents()
page.play.runner.close()  # or the next turn would be solved ahead
page.play.stage.answers.press("1")
print(len(page.play.session.outcomes), "numba" in sys.modules)
window.close()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["1", "False"], done.stderr


def test_a_street_that_is_not_ready_is_announced_and_can_be_cancelled(user, busy_solver, qtbot):
    user.window.show_page("drill", DrillSpec(filters=Filters(streets=(Street.RIVER,))))
    qtbot.waitUntil(user.play.waiting.isVisible)
    assert user.play.waiting.title.text() == "Solving the river…"
    user.play.waiting.task_bar.cancel_button.click()
    assert user.page.view is user.page.setup


def test_the_shot_clock_checks_for_the_user_and_waits_while_the_page_is_hidden(user, qtbot):
    user.start(DrillSpec(spot=parse_spot(POLAR), line=parse_line("check"), clock=5))
    clock = user.play.stage.clock
    user.page.hide()
    stopped_at = clock.seconds
    qtbot.wait(20)
    assert clock.seconds == stopped_at
    user.page.show()
    clock._before = 5  # as if five seconds had passed
    qtbot.waitUntil(user.play.feedback.isVisible)
    assert user.play.session.outcomes[0].grade.action == CHECK
    assert "Time ran out" in user.play.feedback.view.sentences[0]


def test_a_full_hand_ends_with_its_review(user):
    user.start(DrillSpec(mode=Mode.HAND, spot=parse_spot(TURN), length=1))
    while isinstance(user.play.step, Ask):
        user.press("c", Key.Key_Space)
        user.wait()
    assert isinstance(user.play.step, Ending)
    assert len(user.play.stage.table.table.board) == 5
    whys = [each for each in user.play.ending.findChildren(QPushButton) if each.text() == "Why?"]
    assert len(whys) == len(user.play.session.outcomes) >= 2
    whys[0].click()
    assert len(user.play.stage.table.table.board) == 4
    user.press(Key.Key_Space)
    assert user.play.ending.isVisible()
    user.press(Key.Key_Space)
    assert user.page.view is user.page.summary


def test_a_range_is_scored_once_every_row_is_painted(user):
    rows = user.start(
        DrillSpec(mode=Mode.PAINT, spot=parse_spot(RIVER), line=parse_line("check"))
    ).canvas.rows
    user.press("3", Key.Key_Space)
    assert not user.attempts
    user.press(*"1" * (len(rows) - 1), Key.Key_Up, "2", Key.Key_Space)
    assert user.play.session.outcomes[0].score.choices == (2, *[0] * (len(rows) - 3), 1, 0)
    assert len(user.attempts) == 1


@pytest.mark.parametrize("mode", [Mode.PREFLOP, Mode.ARITHMETIC, Mode.ROUTINE])
def test_a_quiz_is_marked_right_or_wrong(user, mode):
    quiz = user.start(DrillSpec(mode=mode, game="online", spot=parse_spot(RIVER)))  # live preflop has EVs
    user.press(str(min(quiz.right) + 1))
    assert " ".join(user.play.feedback.view.sentences) == quiz.explanation
    assert not user.window.grab().isNull()
    user.press(Key.Key_Space)
    quiz = user.wait()
    user.press("1", Key.Key_Escape)
    assert user.page.summary.summary.right == 1 + (0 in quiz.right)


def test_a_live_preflop_answer_is_stored_with_its_loss(user):
    choice = user.start(DrillSpec(mode=Mode.PREFLOP, game="live-1-2"))
    user.press("1")
    (attempt,) = user.attempts
    assert attempt.loss == choice.judge(0)[0].loss
    assert user.play.feedback.isVisible()


def test_a_filter_that_matches_nothing_offers_to_drop_the_condition(user):
    user.start(DrillSpec(spot=parse_spot(POLAR), filters=Filters(hand_classes=("STRAIGHT",))))
    assert "relax “hand class”" in user.page.problem.text.text()
    user.page.relax_button.click()
    assert isinstance(user.wait(), Ask)


def test_with_no_review_due_the_page_says_so(user):
    user.start(DrillSpec(reviews_only=True))
    assert user.page.problem.title.text() == "No reviews are due"


def test_an_answer_that_cannot_be_stored_stays_open(user, monkeypatch, qtbot):
    def full_disk(*_):
        raise InputError("the disk is full")

    ask = user.start(SpotLine(parse_spot(POLAR)))
    with monkeypatch.context() as patch, qtbot.waitSignal(user.window.context.notices.notified) as told:
        patch.setattr(Profile, "record", full_disk)
        user.press("1")
    assert (told.args[0], user.play.step) == ("The disk is full", ask)
    user.press("1")
    assert len(user.attempts) == 1


def test_a_drill_is_named_saved_and_found_after_a_restart(user, open_window, qtbot):
    setup = user.page.setup
    setup.modes[Mode.STREET].click()
    setup.filters.streets[Street.FLOP].click()
    setup.filters.hands.ticks["STRONG_DRAW"].trigger()
    setup.filters.facing.buttons[True].click()
    setup.saved.name.setText(" <i>Draws</i> & more ")
    setup.saved.save_button.click()
    user.window.close()
    again = User(qtbot, open_window())
    again.page.setup.saved.names.setCurrentRow(0)
    wanted = Filters(streets=(Street.FLOP,), facing=True, hand_classes=("STRONG_DRAW",))
    assert (again.page.setup.mode, again.page.setup.filters.filters) == (Mode.STREET, wanted)
    again.page.setup.saved.start_button.click()
    assert (again.play.session.spec.name, again.play.session.spec.filters) == ("<i>Draws</i> & more", wanted)


def test_changing_the_unit_rewrites_the_buttons_and_the_reasons(user):
    user.start(SpotLine(parse_spot(RIVER), parse_line("check, bet 7")))
    user.press("c")
    user.window.context.display.set_unit(in_blinds=True)
    assert user.play.stage.answers.buttons[1].text() == "Call 3.5 bb"
    assert "$" not in " ".join([*user.play.feedback.view.sentences, user.play.feedback.view.cost.text()])


def test_the_page_fits_a_small_screen(user):
    user.start(SpotLine(parse_spot(RIVER)))
    user.press("1")
    QApplication.processEvents()
    assert not scrolls(user.window)
    assert user.page.minimumSizeHint().height() <= 640


def test_explore_drills_the_first_decision_alone(user, settle):
    explore = user.window.show_page("explore", SpotLine(parse_spot(RIVER)))
    settle(explore.context)
    explore.drill_button.click()
    assert user.play.session.spec.line == ()
    for _ in range(5):
        assert user.wait().question.situation.line == ()
        user.press("1", Key.Key_Space)


@pytest.mark.parametrize(("times", "whole"), [(1, True), (9, False)])
def test_a_long_title_is_shown_whole_or_ends_in_dots(user, times, whole):
    name = "You check the flop too often with a pair" * times
    user.start(DrillSpec(name=name, spot=parse_spot(RIVER)))
    QApplication.processEvents()
    shown = user.play.findChild(ElidedLabel).shown
    assert (shown == name, shown.endswith("…")) == (whole, not whole)
    assert not scrolls(user.window)


def test_the_placement_drill_leads_back_to_the_plan(user):
    user.start(DrillSpec(spot=parse_spot(RIVER), length=1, tag="placement"))
    user.press("1", Key.Key_Space)
    user.wait()
    assert not user.page.summary.again_button.isVisible()
    user.page.summary.plan_button.click()
    assert user.window.context.navigator.page == "today"


def test_the_preflop_drill_offers_the_user_s_own_game(user):
    own = replace(shipped_games()[0], id="own-1", name="Home game", stack=777)
    UserGames(user.window.context.profiles.profile).save(own)
    setup = user.window.show_page("drill").setup
    setup.modes[Mode.PREFLOP].click()
    setup.options.game.setCurrentText("Home game")
    setup.start_button.click()
    assert "$777" in [place.stack for place in user.wait().table.places]
