"""Compiles kernels in the background when they are first needed, and says so.

A child process does it: on a thread, the compiler would hold the GIL against the window, and could not be
stopped when the window closes.
"""

import logging
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

import trainer
from trainer.solver.multiway.compiling import MULTIWAY_KERNELS
from trainer.solver.watch import Progress, Watch

WARM_UP_FLAG = "--warm-up"  # of the frozen app, which has no Python to hand a script to
COMPILING = "Preparing the {} for this computer, once. Flop drills and lessons work meanwhile."
READY = "The {} is ready."
FAILED = "The {} could not be prepared in the background, so the first solve will take longer."

_log = logging.getLogger(__name__)


class WarmUp(NamedTuple):
    """How to have some kernels compiled."""

    function: str  # "module:name". It runs each of them once
    is_done: Callable[[], bool]  # without loading numba
    name: str = ""  # in notices. One that takes only seconds needs none


def _solver_is_compiled() -> bool:
    from trainer.solver.compiling import is_compiled

    return is_compiled()


SOLVER = WarmUp("trainer.solver.solve:warm_up", _solver_is_compiled, "solver")
THREE_WAY = WarmUp(
    "trainer.solver.multiway.solve:warm_up_three", MULTIWAY_KERNELS.is_compiled, "three-player solver"
)
EQUITY = WarmUp("trainer.analysis.advantage.matchup:compile_equity", _solver_is_compiled)


def _pool_is_compiled() -> bool:
    from trainer.pool.layout import KERNELS

    return KERNELS.is_compiled()


POOL = WarmUp("trainer.pool.warm_up:warm_up_pool", _pool_is_compiled, "model of real players")


def warm_up_command(function: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, WARM_UP_FLAG, function]
    return [sys.executable, "-P", "-c", f"import pkgutil; pkgutil.resolve_name({function!r})()"]


class Compiler(QObject):
    """Tries each warm-up at most once. After a failure, the kernels are compiled where they are called."""

    told = Signal(str, str, bool)  # a notice's text, its kind, and whether it lasts
    _wanted = Signal(object, object)  # carries a request from a worker to the window's thread

    def __init__(self) -> None:
        super().__init__()
        self._ended: dict[WarmUp, threading.Event] = {}
        self._wanted.connect(self._launch)

    @property
    def running(self) -> bool:
        return not all(ended.is_set() for ended in list(self._ended.values()))

    def start(self, warm_up: WarmUp = SOLVER) -> threading.Event:
        """From any thread. The event is set once there is nothing to wait for."""
        ended = self._ended.setdefault(warm_up, first := threading.Event())
        if ended is first and warm_up.is_done():
            ended.set()
        elif ended is first:
            self._wanted.emit(warm_up, ended)
        return ended

    def wait(self, watch: Watch, warm_up: WarmUp = SOLVER) -> None:
        """For a worker that is about to call the kernels. Unlike compiling, waiting can be cancelled."""
        if threading.current_thread() is threading.main_thread():  # which would have to start the child
            return
        ended = self.start(warm_up)
        waiting = Progress(text=f"Preparing the {warm_up.name}; this takes under a minute, once")
        while not ended.wait(0.05):
            watch.report(waiting if warm_up.name else watch.progress)

    def close(self) -> None:
        """What is compiled by now is kept, and the next launch goes on from there."""
        for ended in self._ended.values():
            ended.set()
        for process in self.findChildren(QProcess):
            process.kill()
            process.waitForFinished()

    def _launch(self, warm_up: WarmUp, ended: threading.Event) -> None:
        if ended.is_set():  # the window has closed meanwhile
            return
        process, environment = QProcess(self), QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONPATH", _search_path(environment.value("PYTHONPATH")))
        process.setProcessEnvironment(environment)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        process.finished.connect(lambda status, _: self._end(warm_up, process, failed=bool(status)))
        process.errorOccurred.connect(lambda _: self._end(warm_up, process, failed=True))
        self._tell(warm_up, COMPILING, "info")
        program, *arguments = warm_up_command(warm_up.function)
        process.start(program, arguments)

    def _end(self, warm_up: WarmUp, process: QProcess, failed: bool) -> None:
        if self._ended[warm_up].is_set():
            return
        self._ended[warm_up].set()
        if failed:
            output = process.readAll().data() if process.isOpen() else b""
            _log.error("Compiling failed: %s\n%s", process.errorString(), str(output, errors="replace"))
            self._tell(warm_up, FAILED, "bad")
        elif waiting := [
            each for each, ended in list(self._ended.items()) if each.name and not ended.is_set()
        ]:
            self._tell(waiting[0], COMPILING, "info")
        else:
            self._tell(warm_up, READY, "good")

    def _tell(self, warm_up: WarmUp, text: str, kind: str) -> None:
        if warm_up.name:
            self.told.emit(text.format(warm_up.name), kind, text == COMPILING)


def _search_path(given: str) -> str:
    """Makes sure that the child compiles this very copy of the package."""
    return os.pathsep.join(filter(None, (str(Path(trainer.__file__).parents[1]), given)))
