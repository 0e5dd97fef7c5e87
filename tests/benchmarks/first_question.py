"""From launch to the first question, on a fresh install: python -m tests.benchmarks.first_question

A new process, with no data and no compiled kernels, opens the window and presses Today's large button.
"""

import os
import subprocess
import sys
import tempfile
import time


def first_question(launched):
    from trainer.ui.app.launch import make_application
    from trainer.ui.app.window import MainWindow
    from trainer.ui.context import Context

    application = make_application()
    window = MainWindow(Context())
    window.show()
    today = window.show_page("today")
    application.processEvents()
    today.next_up.start.click()
    while not window.current.play.step and time.time() < launched + 60:
        time.sleep(0.002)
        application.processEvents()
    window.repaint()
    outcome = "a question" if window.current.play.step else "NO question"
    print(
        f"One click, and {outcome} after {time.time() - launched:.2f} s ({time.process_time():.2f} s of CPU)"
    )
    print(f"numba loaded: {'numba' in sys.modules}", flush=True)
    os._exit(0)  # closing would wait for any compile that has begun in the background


if __name__ == "__main__":
    if sys.argv[1:]:
        first_question(float(sys.argv[1]))
    with tempfile.TemporaryDirectory() as home:
        fresh = os.environ | {"BLUFFCATCHER_HOME": home, "NUMBA_CACHE_DIR": f"{home}/kernels"}
        subprocess.run([sys.executable, "-m", __spec__.name, str(time.time())], env=fresh, check=True)
