"""Times the longest stall after each page is opened, once and again, and after a change of theme."""

import os
import tempfile
from functools import partial

from tests.benchmarks.beats import Beats
from trainer.ui.app.launch import make_application
from trainer.ui.app.preloading import Warmer
from trainer.ui.app.session import tune
from trainer.ui.app.side_bar import PAGES
from trainer.ui.app.window import MainWindow
from trainer.ui.context import Context

QUIET_BEATS = 60


class Tour(Beats):
    def __init__(self, window):
        super().__init__()
        self._context, self._warmer = window.context, Warmer(window.context, window)
        self._quiet = 0
        self._steps = [
            ("loading in the background", self._warmer.start),
            *((f"{name}, first", partial(window.show_page, name)) for name in list(PAGES)[1:]),
            *((f"{name}, again", partial(window.show_page, name)) for name in PAGES),
            *(
                (f"{name} theme", partial(window.context.display.set_theme, name))
                for name in ("light", "dark")
            ),
        ]

    def act(self):
        busy = self._context.tasks.busy or not self._warmer.done
        self._quiet = 0 if busy else self._quiet + 1
        if self.doing and self._quiet < QUIET_BEATS:
            return self.doing
        if not self._steps:
            self.stop()
            return ""
        (name, step), self._quiet = self._steps.pop(0), 0
        step()
        return name


def main():
    application = make_application()
    window = MainWindow(Context())
    window.show()
    window.show_page("today")
    application.processEvents()
    tune(window.context)
    Tour(window).run().print_stalls()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLUFFCATCHER_HOME"] = home
        main()
