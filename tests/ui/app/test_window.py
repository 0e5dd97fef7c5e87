import sys

import psutil
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from tests.ui.app.manners import faults, scrolls
from tests.ui.conftest import PATIENCE_MS
from trainer.ui import compiling, theme
from trainer.ui.app.side_bar import PAGES
from trainer.ui.app.unexpected_errors import ErrorReporter, log_path
from trainer.ui.widgets.basics import Panel, column, label

SPOT = 'board = "Ah 7d 2c 2s 9h"\npot = 44\nstack = 90\noop = "AK"\nip = "QQ"\n'


def test_pages_are_built_when_first_shown_and_only_once(window):
    assert window.pages == {}
    window.side_bar.entries["learn"].click()
    first = window.current
    window.context.navigator.go("today")
    window.side_bar.entries["learn"].click()
    assert list(window.pages) == ["learn", "today"]
    assert window.current is first


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_1280_by_720_and_names_its_controls(window, name, settle):
    window.show_page(name)
    window.context.notices.notify("A notice takes some of the height")
    settle(window.context)
    QApplication.processEvents()
    assert not scrolls(window)
    assert faults(window) == []


def test_the_check_of_manners_finds_each_kind_of_fault(window):
    box, words = QLineEdit(window.side_bar, focusPolicy=Qt.FocusPolicy.NoFocus), label("Too long by far")
    words.setParent(window.side_bar)
    words.setFixedWidth(20)
    box.show()
    words.show()
    found = {fault.partition(":")[0] for fault in faults(window)}
    assert found == {"no name", "no way in by keyboard", "no tooltip", "cut off"}


def test_a_page_scrolls_on_a_screen_that_is_too_small(window, qtbot):
    page = window.show_page("build")
    window.resize(800, 520)
    qtbot.waitUntil(window.area.horizontalScrollBar().isVisible)
    assert window.size().toTuple() == (800, 520)
    assert scrolls(window)
    assert page.size() == page.minimumSizeHint()
    window.resize(1280, 720)
    qtbot.waitUntil(lambda: not window.area.horizontalScrollBar().isVisible())
    assert not scrolls(window)


def test_size_theme_and_unit_are_remembered(open_window):
    first = open_window()
    first.resize(700, 560)
    first.side_bar.look.buttons["light"].click()
    first.side_bar.unit.buttons[True].click()
    assert first.grab().toImage().pixelColor(690, 300).name() == theme.LIGHT.window
    first.close()
    theme.apply("dark")
    second = open_window(size=None)
    assert second.size().toTuple() == (700, 560)
    assert (second.side_bar.look.value, theme.colors().name) == ("light", "light")
    assert second.context.display.unit.at(2).text(7) == "3.5 bb"


def test_a_hidden_page_and_a_dialog_follow_a_switch_of_theme(window):
    def panel_color(holder):
        panel = next(each for each in holder.findChildren(Panel) if each.isVisible())
        return panel.grab().toImage().pixelColor(panel.width() // 2, 4).name()

    today, dialog = window.show_page("today"), QDialog(window)
    dialog.setLayout(column(Panel("A dialog")))
    dialog.show()
    assert panel_color(today) == panel_color(dialog) == theme.DARK.surface
    window.show_page("hands")
    window.context.display.set_theme("light")
    assert panel_color(window.show_page("today")) == panel_color(dialog) == theme.LIGHT.surface


def test_money_follows_the_unit(context):
    assert [
        context.display.unit.at(blind).text(*given)
        for blind, *given in ((2, 7), (2, 7, True), (2, 0.001, True), (None, -7))
    ] == [*("$7", "+$7", "$0", "−7")]


def test_a_service_is_opened_once_and_closed_at_the_end(context):
    class Service:
        closed = 0

        def close(self):
            self.closed += 1

    service = context.service(Service)
    assert context.service(Service) is service
    context.close()
    context.close()
    assert service.closed == 1


def test_a_dropped_spot_file_opens_in_build(window, tmp_path, settle):
    (tmp_path / "my spot é.toml").write_text(SPOT)
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "my spot é.toml")])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    settle(window.context)
    assert window.pages["build"].spot().pot == 44


def test_a_pasted_spot_opens_in_build(window, qtbot, settle):
    QApplication.clipboard().setText(SPOT)
    qtbot.keyClick(window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    QApplication.clipboard().clear()
    settle(window.context)
    assert window.pages["build"].spot().stack == 90


def test_an_unexpected_error_is_logged_and_shown_once_and_the_app_goes_on(window, qtbot):
    window.side_bar.unit.chosen.connect(lambda _: 1 / 0)
    with ErrorReporter() as reporter:
        reporter.window = window
        window.side_bar.unit.buttons[True].click()
        qtbot.waitUntil(lambda: reporter.box is not None)
        assert "ZeroDivisionError" in reporter.box.text()
        reporter.box.close()
        window.side_bar.unit.buttons[False].click()
        QApplication.processEvents()
        assert reporter.box.isHidden()
    assert log_path().read_text(encoding="utf-8").count("ZeroDivisionError") == 2
    assert not window.context.display.unit.in_blinds


@pytest.fixture
def first_launch(window, monkeypatch, qtbot):
    """Starts the background work with a script in the compiler's place."""

    def start(command, pool_is_compiled=True):
        monkeypatch.setattr("trainer.solver.compiling.is_compiled", lambda: False)
        monkeypatch.setattr(
            "trainer.ui.app.window.POOL", compiling.POOL._replace(is_done=lambda: pool_is_compiled)
        )
        monkeypatch.setattr(
            compiling,
            "warm_up_command",
            lambda function: (
                command if function == compiling.SOLVER.function else [sys.executable, "-c", "pass"]
            ),
        )
        window.start_background_work()
        qtbot.waitUntil(window.compile_notice.isVisible)
        return window.context.compiler

    return start


@pytest.mark.parametrize(
    ("command", "outcome"),
    [
        ([sys.executable, "-c", "import trainer"], compiling.READY),
        ([sys.executable, "-c", "raise SystemExit(3)"], compiling.FAILED),
        ([sys.executable + "-is-gone"], compiling.FAILED),
    ],
)
def test_the_first_launch_says_how_compiling_ended(window, first_launch, qtbot, command, outcome):
    compiler = first_launch(command)
    qtbot.waitUntil(lambda: not compiler.running, timeout=60_000)
    assert window.compile_notice.text == outcome.format("solver")


def test_the_notice_stays_until_the_last_kernels_are_compiled(window, first_launch, qtbot):
    with qtbot.waitSignals([window.context.compiler.told] * 3, timeout=60_000):  # two starts, and an end
        first_launch([sys.executable, "-c", "import time; time.sleep(600)"], pool_is_compiled=False)
    assert window.compile_notice.text == compiling.COMPILING.format("solver")


def test_a_solve_waits_for_the_compiler_and_can_be_cancelled(window, first_launch, qtbot, settle):
    compiler = first_launch([sys.executable, "-c", "import time; time.sleep(600)"])
    page = window.show_page("build")
    page.solve()
    qtbot.waitUntil(lambda: "Preparing the solver" in page.solver.task_bar.text.text(), timeout=PATIENCE_MS)
    page.solver.task_bar.cancel_button.click()
    settle(window.context)
    assert compiler.running
    assert page.solver.status.text() == "Cancelled."


def test_kernels_are_compiled_once_when_a_worker_first_waits_for_them(context, settle):
    asked, warm_up = [], compiling.EQUITY._replace(is_done=lambda: asked.append(1), name="dealer")
    context.compiler.told.connect(lambda text, *_: asked.append(text))
    for _ in range(2):
        context.tasks.run(lambda watch: context.compiler.wait(watch, warm_up), print, owner=context)
    settle(context)
    assert asked == [1, compiling.COMPILING.format("dealer"), "The dealer is ready."]


def test_closing_the_window_ends_the_compiler(window, first_launch):
    before = set(psutil.Process().children())
    first_launch([sys.executable, "-c", "import time; time.sleep(600)"])
    assert window.compile_notice.text == compiling.COMPILING.format("solver")
    (child,) = set(psutil.Process().children()) - before
    window.close()
    assert not child.is_running()
