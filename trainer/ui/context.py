"""What every page is handed: the engine, the workers, the settings, and the way to other pages."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from PySide6.QtCore import QObject, Signal

from trainer.paths import data_home
from trainer.poker.actions import Line
from trainer.poker.cards import Combo
from trainer.poker.spot import Spot
from trainer.solver.watch import DEFAULT_ACCURACY
from trainer.store.settings import Settings
from trainer.study.drill.spec import DrillSpec
from trainer.ui import theme
from trainer.ui.compiling import Compiler
from trainer.ui.tasks import Tasks
from trainer.wording.units import Unit

if TYPE_CHECKING:
    from trainer.engine.engine import Engine
    from trainer.engine.flop_queue import FlopQueue
    from trainer.store.library import Library
    from trainer.ui.profile_session import ProfileSession

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SpotLine:
    """A place in a spot, as one page hands it to another."""

    spot: Spot
    line: Line = ()
    title: str = ""
    accuracy: float = DEFAULT_ACCURACY
    hand: Combo | None = None


@dataclass(frozen=True, slots=True)
class TermLink:
    """An entry of the glossary."""

    name: str


class Context(QObject):
    navigated = Signal(str, object)  # a page's name, and what it is to receive
    page_changed = Signal(str)  # after `page` has changed
    notified = Signal(str, str)  # the text, and its kind
    announced = Signal(str)  # what a write has changed, such as "attempts"
    display_changed = Signal()  # the theme or the unit

    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings(data_home() / "settings.json")
        self.page = ""  # the name of the page in front
        self.compiler, self.tasks = Compiler(), Tasks()
        self.tasks.failed.connect(self.show_error)
        self.worker, self.light_worker, self.run = self.tasks.worker, self.tasks.light_worker, self.tasks.run
        self._services: dict[Callable[[], Any], Any] = {}
        self._opening = threading.RLock()
        self._closers = ExitStack()
        theme.apply(self.settings.get("theme", "dark"))

    @property
    def engine(self) -> "Engine":
        return self.service(self._open_engine)

    @property
    def library(self) -> "Library":
        from trainer.store.library import Library

        return self.service(Library)

    @property
    def flop_queue(self) -> "FlopQueue":
        return self.service(self._open_flop_queue)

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

    def go(self, page: str, payload: object = None) -> None:
        self.navigated.emit(page, payload)

    def drill(self, spot: Spot, line: Line = (), title: str = "", accuracy: float = DEFAULT_ACCURACY) -> None:
        """Drills the one decision that the line leads to, even the first."""
        self.go("drill", DrillSpec(name=title, spot=spot, line=line, accuracy=accuracy))

    def explore(
        self,
        spot: Spot,
        line: Line = (),
        title: str = "",
        accuracy: float = DEFAULT_ACCURACY,
        hand: Combo | None = None,
    ) -> None:
        self.go("explore", SpotLine(spot, line, title, accuracy, hand))

    def build(self, spot: Spot, title: str = "") -> None:
        self.go("build", SpotLine(spot, title=title))

    def show_term(self, name: str) -> None:
        self.go("learn", TermLink(name))

    def notify(self, text: str, kind: Literal["info", "good", "bad"] = "info") -> None:
        self.notified.emit(text, kind)

    def show_error(self, error: Exception) -> None:
        self.notify(error_text(error), "bad")

    def announce(self, topic: str) -> None:
        self.announced.emit(topic)

    def set_theme(self, name: str) -> None:
        self.settings.set("theme", name)
        theme.apply(name)
        self.display_changed.emit()

    @property
    def unit(self) -> Unit:
        return Unit(in_blinds=self.settings.get("unit", "") == "bb")

    def set_unit(self, unit: str) -> None:
        """Either "dollars" or "bb"."""
        self.settings.set("unit", unit)
        self.display_changed.emit()

    def _open_engine(self) -> "Engine":
        from trainer.ui.patient_engine import PatientEngine

        return PatientEngine(self.compiler, self.library)

    def _open_flop_queue(self) -> "FlopQueue":
        from trainer.engine.flop_queue import FlopQueue

        return FlopQueue(self.library, self.worker)


def error_text(error: Exception) -> str:
    """The message as a sentence starts, without an OSError's number."""
    text = str(error)
    if isinstance(error, OSError) and error.strerror:
        text = f"{error.strerror}: {error.filename}" if error.filename else error.strerror
    first = text.partition(" ")[0]
    return text[:1].upper() + text[1:] if first.isalpha() else text
