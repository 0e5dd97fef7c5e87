"""How long the Drill page takes to show feedback, and the next library question, in the real window.

    python -m tests.benchmarks.drill_latency

"At once" answers and presses Next with no pause, so it includes finding the question. Otherwise there is a
pause before the answer, as when a person thinks, and Next is still pressed at once.
"""

import os
import statistics
import tempfile
import time

from trainer.poker.actions import Street
from trainer.study.drill.spec import DrillSpec, Filters
from trainer.ui.app.launch import make_application
from trainer.ui.app.window import MainWindow
from trainer.ui.context import Context

ROUNDS, THINKING_SECONDS = 12, 0.5


def timed(application, act, done):
    """Wall and CPU milliseconds until it is drawn."""
    start = time.perf_counter(), time.process_time()
    act()
    while not done():
        time.sleep(0.001)
        application.processEvents()
    application.processEvents()
    return 1000 * (time.perf_counter() - start[0]), 1000 * (time.process_time() - start[1])


def main():
    application = make_application()
    window = MainWindow(Context())
    window.show()
    play = window.show_page("drill").play
    spec = DrillSpec(filters=Filters(streets=(Street.FLOP,)), length=0)
    times = {
        "First question": [timed(application, lambda: window.show_page("drill", spec), lambda: play.step)]
    }
    for name, pause in (("Next, at once", 0), ("Next, after thinking", THINKING_SECONDS)):
        for _ in range(ROUNDS):
            until = time.perf_counter() + pause
            timed(application, lambda: None, lambda until=until: time.perf_counter() >= until)
            if pause:
                timed(application, lambda: None, lambda: not window.context.tasks.busy)
            shown = timed(application, lambda: play.stage.answers.press("1"), play.feedback.isVisible)
            times.setdefault("Feedback", []).append(shown)
            times.setdefault(name, []).append(timed(application, play.go_on, lambda: play.step))
    window.close()
    for name, pairs in times.items():
        wall, cpu = (
            f"median {statistics.median(ms):.0f} ms, worst {max(ms):.0f} ms"
            for ms in zip(*pairs, strict=True)
        )
        print(f"{name:<20} {wall}; CPU {cpu}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLUFFCATCHER_HOME"] = home
        main()
