"""Times the Today and Progress pages on a small profile and on one of 250,000 attempts.

python -m tests.benchmarks.progress_page
"""

import os
import tempfile
import time

from tests.study.progress.learner import fill
from trainer.store.db.rows import COLUMNS
from trainer.store.profiles import Profiles
from trainer.study.attempt import local_now
from trainer.ui.app.launch import make_application


def repeat_earlier(profile, days):
    """Copies a profile's one day of answers to the days before it, which is quicker than recording them."""
    shifted = {"id": "id || ?1", "at": "at - 86400 * ?1", "day": "date(day, -?1 || ' days')"}
    values, last = ", ".join(shifted.get(name, name) for name in COLUMNS), profile.count()
    sql = f"INSERT INTO attempts ({', '.join(COLUMNS)}) SELECT {values} FROM attempts WHERE rowid <= ?2"
    with profile.database.transaction() as connection:
        connection.execute("PRAGMA cache_size = -200000")
        connection.executemany(sql, ((back, last) for back in range(days, 0, -1)))


def time_page(application, window, name):
    """From the click until the figures are drawn, the page's imports included the first time."""
    wall, cpu = time.perf_counter(), time.process_time()
    window.show_page(name)
    while window.context.tasks.busy:
        application.processEvents()
        time.sleep(0.002)
    window.grab()
    return f"{name} {time.perf_counter() - wall:.2f} s ({time.process_time() - cpu:.2f} s of CPU)"


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = make_application()
    from trainer.ui.app.window import MainWindow
    from trainer.ui.context import Context

    for days, each_day in ((1000, 250), (10, 250)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["BLUFFCATCHER_HOME"] = home
            with Profiles().open() as profile:
                fill(profile, local_now(), 1, each_day)
                repeat_earlier(profile, days - 1)
                count = profile.count()
            window = MainWindow(Context())
            window.show()
            times = [time_page(application, window, name) for name in ("today", "progress") * 2]
            print(f"{count:,} attempts, {profile.path.stat().st_size >> 20} MB:", *times, sep="\n  ")
            window.close()


if __name__ == "__main__":
    main()
