"""Makes the manual's screenshots by using the real window, on a new and empty profile.

Run it on a desktop, or as `xvfb-run -a python packaging/screenshots.py`.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from trainer.play.night.guests import open_night
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools
from trainer.strategies.preflop.games import shipped_games
from trainer.study.attempt import local_now
from trainer.study.drill.spec import DrillSpec
from trainer.study.drill.steps import Ask
from trainer.ui.app.launch import make_application
from trainer.ui.app.window import FIRST_SIZE, MainWindow
from trainer.ui.context import Context

ROOT = Path(__file__).resolve().parents[1]
ANSWERS, PATIENCE_SECONDS = 40, 600
TABLE_SEED = 4


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the window did not get there")
        QApplication.processEvents()
        time.sleep(0.01)  # unlike QTest.qWait, this lets the workers have the GIL


class Camera:
    def __init__(self, window: MainWindow, folder: Path) -> None:
        self.window, self._folder = window, folder

    def page(self, name: str, payload: object = None) -> Any:
        return self.window.show_page(name, payload)

    def shoot(self, name: str) -> None:
        settled = time.monotonic() + 0.5
        wait_for(lambda: time.monotonic() > settled and not self.window.context.tasks.busy)
        self.window.notice.hide()
        QApplication.processEvents()
        self.window.grab().save(str(self._folder / f"{name}.png"), quality=0)


def drill(camera: Camera) -> None:
    """Answers one question in four with the first action, and the rest as the solver would."""
    play = camera.page("drill", DrillSpec(length=ANSWERS)).play
    for number in range(ANSWERS):
        wait_for(lambda: isinstance(play.step, Ask))
        question = play.step.question
        choice = 0 if number % 4 == 3 else question.actions.index(question.best)
        QTest.keyClicks(play, str(choice + 1))
        if number == 8:
            camera.shoot("drill")
        QTest.keyClick(play, Qt.Key.Key_Space)


def table(camera: Camera) -> None:
    """Checks or calls for a dozen hands, and stops at a bet after the flop."""
    camera.window.context.settings.set("table.pace", "Instant")
    page = camera.page("table")
    page.open(open_night(shipped_games()[0], shipped_pools()[DEFAULT_POOL], local_now(), seed=TABLE_SEED))
    while True:
        wait_for(lambda: page.runner and (page.play.bar.asking or page.runner.settlement))
        now = page.runner.hand.playing.table
        if page.play.bar.asking and page.night.hands >= 12 and now.round and now.level and len(now.left) > 2:
            return camera.shoot("table")
        QTest.keyClicks(page.play, "c" if page.play.bar.asking else " ")
        QApplication.processEvents()


def tour(camera: Camera) -> None:
    camera.page("today")
    camera.shoot("today")
    drill(camera)
    table(camera)
    camera.page("build").solve()
    camera.shoot("build")
    for name in ("explore", "learn", "progress"):
        camera.page(name)
        camera.shoot(name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "docs" / "images")
    parser.add_argument("--theme", choices=("dark", "light"), default="dark")
    arguments = parser.parse_args()
    arguments.into.mkdir(parents=True, exist_ok=True)
    make_application()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLUFFCATCHER_HOME"] = home
        window = MainWindow(Context())
        window.context.display.set_theme(arguments.theme)
        window.resize(*FIRST_SIZE)
        window.show()
        try:
            tour(Camera(window, arguments.into))
        finally:
            window.close()


if __name__ == "__main__":
    main()
