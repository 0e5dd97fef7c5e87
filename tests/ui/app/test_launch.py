"""Starting and ending the real program, in processes of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from trainer.ui.app.system_packages import advice

ROOT = Path(__file__).resolve().parents[3]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux")

# Runs the real launch, and `act(window)` once the first page is up.
_DRIVER = """
import logging, os, sys
from PySide6.QtCore import QTimer
from trainer.ui.app.launch import launch, make_application
{script}
# An unexpected error would wait in its box for ever.
logging.getLogger("trainer").addFilter(lambda record: print(record.getMessage(), flush=True) or os._exit(9))
application = make_application()
def look():
    windows = [each for each in application.topLevelWidgets() if getattr(each, "current", None)]
    act(windows[0]) if windows else QTimer.singleShot(10, look)
QTimer.singleShot(0, look)
sys.exit(launch())
"""


def python(*words, **environment):
    variables = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=variables, capture_output=True, text=True, timeout=600
    )


def drive(script):
    return python("-c", _DRIVER.format(script=script))


@on_linux
def test_missing_libraries_are_named_as_packages():
    said = advice("", loads=lambda name: name not in ("libxcb-cursor.so.0", "libEGL.so.1"))
    assert "sudo apt install libegl1 libxcb-cursor0\n" in said


@on_linux
def test_no_display_gives_advice_and_no_abort():
    ended = python("-m", "trainer", QT_QPA_PLATFORM="xcb", DISPLAY=None, WAYLAND_DISPLAY=None)
    assert ended.returncode == 1
    assert "DISPLAY is not set" in ended.stderr


def test_qt_that_cannot_be_imported_gives_advice_and_no_traceback():
    blocked = "import sys; sys.modules['PySide6.QtWidgets'] = None"
    ended = python("-c", f"{blocked}; from trainer.__main__ import main; sys.exit(main())")
    assert ended.returncode == 1
    assert "the window cannot open" in ended.stderr
    assert "Traceback" not in ended.stderr


def test_the_window_opens_on_today_without_the_solver_or_plots():
    ended = drive("""
def act(window):
    print(window.context.navigator.page, sorted({"numba", "pyqtgraph"} & set(sys.modules)))
    window.close()
""")
    assert (ended.returncode, ended.stdout) == (0, "today []\n"), ended.stderr


def test_closing_in_mid_solve_exits_cleanly():
    ended = drive("""
def act(window):
    page = window.show_page("build")
    page.solver.controls["accuracy"].setText("0.000001")
    page.solve()
    def close():
        if page.solver.curve.points or not page.solver.solving:
            print("solving" if page.solver.solving else page.solver.status.text())
            window.close()
        else:
            QTimer.singleShot(10, close)
    close()
""")
    assert (ended.returncode, ended.stdout) == (0, "solving\n"), ended.stderr
    assert "Traceback" not in ended.stderr


def test_closing_does_not_wait_for_the_equity_pictures_compile():
    ended = drive("""
def act(window):
    import trainer.ui.pages.build.live_advantage as live
    live.EQUITY = endless = type(live.EQUITY)("sys:stdin.read", lambda: False)
    window.show_page("build")
    def close():
        window.close() if endless in window.context.compiler._ended else QTimer.singleShot(10, close)
    close()
""")
    assert (ended.returncode, ended.stdout) == (0, ""), ended.stderr


def test_the_pages_are_imported_ahead_with_no_solver_and_no_qt_object_on_another_thread():
    ended = drive("""
import gc
from PySide6.QtCore import QObject
from shiboken6 import isValid
from trainer.ui.app.preloading import MODULES, Warmer
from trainer.ui.app.window import MainWindow
MainWindow.start_background_work = lambda _: None
def act(window):
    if not window.findChild(Warmer).done:
        return QTimer.singleShot(50, lambda: act(window))
    gc.unfreeze()
    made = [each for each in gc.get_objects() if issubclass(type(each), QObject) and isValid(each)]
    strays = [each for each in made if each.thread() is not window.thread()]
    print(set(MODULES) <= set(sys.modules), "numba" in sys.modules, strays)
    window.close()
""")
    assert (ended.returncode, ended.stdout) == (0, "True False []\n"), ended.stderr


@pytest.mark.parametrize("words", [[], ["range", "AA"]], ids=["the window", "a command"])
def test_an_interrupt_while_starting_leaves_no_traceback(words):
    ended = python(
        "-c",
        f"""
import signal, sys
from trainer.__main__ import main
class Interrupter:
    def find_spec(self, name, *_):
        if name == "numpy":
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter())
sys.argv[1:] = {words}
sys.exit(main())
""",
    )
    assert (ended.returncode, ended.stderr) == (130, "bluffcatcher: interrupted\n")
