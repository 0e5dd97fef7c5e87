"""What every page is handed. A page hands its parts only what they use."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Signal

from trainer.paths import data_home
from trainer.store.settings import Settings
from trainer.ui.compiling import POOL, THREE_WAY, Compiler
from trainer.ui.display import Display
from trainer.ui.navigation import Navigator
from trainer.ui.notices import Notices
from trainer.ui.tasks import Tasks

if TYPE_CHECKING:
    from trainer.engine.engine import Engine
    from trainer.engine.exploits import Exploits
    from trainer.engine.flop_queue import FlopQueue
    from trainer.engine.multiway.engine import MultiwayEngine
    from trainer.engine.report_queue import ReportQueue
    from trainer.store.library import Library
    from trainer.store.multiway.library import ThreeWayLibrary
    from trainer.ui.profile_session import ProfileSession

T = TypeVar("T")


class Context(QObject):
    library_changed = Signal()  # flops have been added or removed

    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings(data_home() / "settings.json")
        self.display, self.navigator, self.notices = Display(self.settings), Navigator(), Notices()
        self.compiler, self.tasks = Compiler(), Tasks()
        self.tasks.failed.connect(self.notices.show_error)
        self._services: dict[Callable[[], Any], Any] = {}
        self._opening = threading.RLock()
        self._closers = ExitStack()

    @property
    def engine(self) -> "Engine":
        return self.service(self._open_engine)

    @property
    def exploits(self) -> "Exploits":
        from trainer.engine.exploits import Exploits

        wait = partial(self.compiler.wait, warm_up=POOL)
        return Exploits(self.engine, self.profiles.player_types, self.library.scenario_of, wait)

    @property
    def library(self) -> "Library":
        from trainer.store.library import Library

        return self.service(Library)

    @property
    def three_way(self) -> "MultiwayEngine":
        return self.service(self._open_three_way)

    @property
    def three_way_library(self) -> "ThreeWayLibrary":
        from trainer.store.multiway.library import ThreeWayLibrary

        return self.service(ThreeWayLibrary)

    @property
    def flop_queue(self) -> "FlopQueue":
        return self.service(self._open_flop_queue)

    @property
    def report_queue(self) -> "ReportQueue":
        return self.service(self._open_report_queue)

    @property
    def profiles(self) -> "ProfileSession":
        from trainer.ui.profile_session import ProfileSession

        return self.service(ProfileSession)

    def service(self, opener: Callable[[], T]) -> T:
        """What `opener` returns, opened on first use, shared by all pages, and closed at exit."""
        if opener not in self._services:
            with self._opening:
                if opener not in self._services:
                    self._services[opener] = service = opener()
                    if close := getattr(service, "close", None):
                        self._closers.callback(close)
        return self._services[opener]

    def close(self) -> None:
        self.tasks.close()
        self.compiler.close()
        self._closers.close()

    def _open_engine(self) -> "Engine":
        from trainer.engine.engine import Engine
        from trainer.store.cache import SolutionCache

        engine = Engine(cache=SolutionCache(), library=self.library, wait=self.compiler.wait)
        self._closers.callback(engine.release)
        return engine

    def _open_three_way(self) -> "MultiwayEngine":
        from trainer.engine.multiway.engine import MultiwayEngine
        from trainer.store.cache import SolutionCache

        wait = partial(self.compiler.wait, warm_up=THREE_WAY)
        engine = MultiwayEngine(
            cache=SolutionCache(), packs=self.three_way_library, heads_up=self.engine, wait=wait
        )
        self._closers.callback(engine.release)
        return engine

    def _open_report_queue(self) -> "ReportQueue":
        from trainer.engine.report_queue import ReportQueue
        from trainer.engine.reports import Reporter
        from trainer.solver.sizing import default_threads

        threads = max(1, default_threads() - 1)  # one is left for the window
        own = Reporter.for_many_boards(self.library, threads, self.compiler.wait)
        self._closers.callback(own.release)
        return ReportQueue(own, Reporter(self.engine), self.tasks.worker)

    def _open_flop_queue(self) -> "FlopQueue":
        from trainer.engine.flop_queue import FlopQueue

        return FlopQueue(self.library, self.tasks.worker)
