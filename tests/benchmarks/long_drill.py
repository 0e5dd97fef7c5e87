"""Answers many questions in the real window while solves run, and watches for growth and stalls.

    python -m tests.benchmarks.long_drill [QUESTIONS] [--sitting N]

It is the library's usual drill, so turns and rivers are solved all the while. It never stops to think.
Ctrl+C ends the run early, with the figures so far.
"""

import argparse
import os
import random
import signal
import tempfile
import threading
import time
from dataclasses import dataclass, replace

import psutil
from PySide6.QtCore import QObject

from tests.benchmarks.beats import Beats
from tests.study.drill.sitting import RIVER
from trainer.engine.worker import Priority
from trainer.formats.spot_file import parse_spot
from trainer.study.drill.spec import DrillSpec
from trainer.ui.app.launch import make_application
from trainer.ui.app.session import tune
from trainer.ui.app.window import MainWindow
from trainer.ui.context import Context

SOLVE_EVERY, SAMPLE_EVERY = 10, 100
SPOT = parse_spot(RIVER)


@dataclass(frozen=True)
class Sample:
    answered: int
    megabytes: float
    threads: int
    qt_objects: int  # but for the summary, whose size follows the mistakes


class LongDrill(Beats):
    """Drills of `sitting` questions each: of the spot, or with None, of the library."""

    def __init__(self, window, questions, sitting, spot=SPOT, solve_every=SOLVE_EVERY):
        super().__init__()
        self.window, self.page = window, window.show_page("drill")
        self.questions, self.sitting, self.spot, self.solve_every = questions, sitting, spot, solve_every
        self.answered = self.solves = self._drills = 0
        self.samples, self._dice = [], random.Random(1)

    def act(self):
        page, play = self.page, self.page.play
        assert page.view is not page.problem, page.problem.text.text()
        if page.summary.turns.active:
            return "summary"
        if page.view is not play:
            self._drills += 1
            page.start(DrillSpec(length=0, spot=self.spot))
            return "start a drill"
        if play.reading and not play.feedback.isVisible():
            return "feedback"
        if play.reading and self.answered == self._drills * self.sitting:
            play.end_button.click()
            return "summary"
        if play.reading:
            play.feedback.next_button.click()
            return "next"
        if play.step is None or self.doing != "wait":
            return "wait"
        if self.answered == len(self.samples) * min(self.sitting, SAMPLE_EVERY):
            self._sample()
            return ""
        self._answer()
        return "answer"

    def _answer(self):
        self._dice.choice(self.page.play.stage.answers.buttons).click()
        assert self.page.play.reading, self.window.notice.text
        self.answered += 1
        if self.answered % self.solve_every == 0:
            context = self.window.context
            spot = replace(SPOT, stack=SPOT.stack + self.answered)  # a new one, so that it is not cached
            context.tasks.run(
                lambda watch: context.engine.solution(spot, watch=watch),
                self._count_solve,
                owner=self.window,
                priority=Priority.BACKGROUND,
            )

    def _count_solve(self, _):
        self.solves += 1

    def _sample(self):
        megabytes = psutil.Process().memory_info().rss / 1e6
        objects = len(self.window.findChildren(QObject)) - len(self.page.summary.findChildren(QObject))
        self.samples.append(Sample(self.answered, megabytes, threading.active_count(), objects))
        if self.answered >= self.questions:
            self.stop()


def report(run):
    print(f"{run.answered} answers and {run.solves} background solves, in {time.process_time():.0f} s of CPU")
    print("Answered  Memory  Threads  Qt objects")
    for each in run.samples:
        print(f"{each.answered:>8} {each.megabytes:>4.0f} MB {each.threads:>8} {each.qt_objects:>11}")
    run.print_stalls()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=int, nargs="?", default=2000)
    parser.add_argument("--sitting", type=int, default=100, help="questions in each drill")
    arguments = parser.parse_args()
    make_application()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLUFFCATCHER_HOME"] = home
        window = MainWindow(Context())
        window.show()
        window.show_page("today")
        tune(window.context)
        try:
            drill = LongDrill(window, arguments.questions, arguments.sitting, spot=None)
            signal.signal(signal.SIGINT, drill.stop)
            report(drill.run())
        finally:
            window.close()


if __name__ == "__main__":
    main()
