import gc
import threading
import time
import weakref

from PySide6.QtCore import QObject
from shiboken6 import delete

from trainer.poker.errors import InputError
from trainer.solver.watch import Progress
from trainer.ui.tasks import Latest
from trainer.ui.widgets.task_bar import TaskBar


def until_ended(watch):
    while not watch.stopped:
        watch.report(Progress(text="Working", fraction=0.5))
        time.sleep(0.002)
    return "best so far"


def fail_with(error):
    def work(_):
        raise error

    return work


def test_work_runs_off_the_gui_thread_and_its_result_arrives_on_it(context, settle):
    seen = []
    here = threading.current_thread
    context.tasks.run(lambda _: here(), lambda there: seen.extend((there, here())), owner=context)
    settle(context)
    assert [thread.name for thread in seen] == ["solver", "MainThread"]


def test_light_work_does_not_wait_for_a_solve(context, qtbot):
    seen = []
    solving = context.tasks.run(until_ended, seen.append, owner=context)
    context.tasks.run(lambda _: "equity", seen.append, owner=context, light=True)
    qtbot.waitUntil(lambda: seen == ["equity"])
    assert solving.active


def test_a_result_that_is_ready_but_not_delivered_is_dropped_by_cancel(context, settle):
    seen = []
    task = context.tasks.run(
        lambda _: "late", seen.append, owner=context, on_cancel=lambda: seen.append("cancel")
    )
    task.future.result()
    task.cancel()
    task.cancel()
    settle(context)
    assert seen == ["cancel"]


def test_nothing_is_called_once_the_owner_is_deleted_and_the_work_ends(context, settle):
    seen, owner = [], QObject()
    context.tasks.run(until_ended, seen.append, owner=owner, on_cancel=lambda: seen.append("cancel"))
    delete(owner)
    settle(context)
    assert seen == []


def test_latest_delivers_only_the_last(context, settle):
    seen, latest = [], Latest(context.tasks, context)
    for number in range(20):
        latest.run(lambda _, number=number: number, seen.append, light=True)
    settle(context)
    assert seen == [19]


def test_bad_input_becomes_a_notice(window, settle):
    window.context.tasks.run(fail_with(InputError("the <b>board</b> is missing")), print, owner=window)
    settle(window.context)
    assert window.notice.isVisible()
    assert window.notice.text == "The <b>board</b> is missing"


def test_a_bug_is_reported_and_the_caller_still_hears_of_the_end(context, settle, qtbot):
    seen = []
    with qtbot.captureExceptions() as reported:
        context.tasks.run(fail_with(KeyError("oops")), print, owner=context, on_error=seen.append)
        settle(context)
    assert [kind for kind, _, _ in reported] == [KeyError]
    assert "oops" in str(seen[0])


def test_the_task_bar_shows_progress_then_stops_or_cancels(context, settle, qtbot):
    seen, bar = [], TaskBar(stoppable=True)
    qtbot.addWidget(bar)
    for button in (bar.stop_button, bar.cancel_button):
        bar.follow(
            context.tasks.run(until_ended, seen.append, owner=bar, on_cancel=lambda: seen.append("cancel"))
        )
        qtbot.waitUntil(lambda: bar.text.text() == "Working")
        assert bar.bar.value() == bar.bar.maximum() / 2
        button.click()
        settle(context)
        assert bar.isHidden()
    assert seen == ["best so far", "cancel"]


def test_cycles_are_collected_on_the_gui_thread_only(context, qtbot):
    class Knot:
        def __init__(self):
            self.loop = self

    threads = []
    weakref.finalize(Knot(), lambda: threads.append(threading.current_thread().name))
    litter = 20 * gc.get_threshold()[0]
    context.tasks.run(lambda _: sum(1 for _ in range(litter) if Knot()), bool, owner=context).future.result()
    qtbot.waitUntil(lambda: bool(threads))
    assert threads == ["MainThread"]
