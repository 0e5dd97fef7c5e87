"""The short form of tests/benchmarks/long_drill.py, which also measures memory and stalls."""

import gc

from tests.benchmarks.long_drill import LongDrill
from trainer.study.drill.steps import Answered


def answers_alive():
    gc.collect()
    return sum(type(each) is Answered for each in gc.get_objects())


def test_drill_after_drill_leaves_no_widgets_threads_or_answers_behind(window, settle):
    before = answers_alive()
    run = LongDrill(window, questions=30, sitting=10, solve_every=5).run()
    settle(window.context)
    assert (run.answered, run.solves) == (30, 6)
    _, first, _, last = run.samples
    assert last.threads == first.threads
    # Questions differ by a few buttons. One object left behind by each answer would add 20.
    assert last.qt_objects < first.qt_objects + 20
    assert answers_alive() - before <= 10  # those of the last summary
