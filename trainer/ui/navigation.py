"""The way from one page to another, and what can be handed over."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trainer.poker.actions import Line
from trainer.poker.cards import Combo
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.spot import Spot
from trainer.solver.watch import DEFAULT_ACCURACY
from trainer.study.drill.spec import DrillSpec, Mode


@dataclass(frozen=True, slots=True)
class SpotLine:
    """A place in a spot, as one page hands it to another."""

    spot: Spot
    line: Line = ()
    title: str = ""
    accuracy: float = DEFAULT_ACCURACY
    hand: Combo | None = None


@dataclass(frozen=True, slots=True)
class ThreeWayLine:
    """The same, in a spot with named players."""

    at: MultiwaySituation
    title: str = ""
    accuracy: float = DEFAULT_ACCURACY
    hand: Combo | None = None

    @property
    def spot(self) -> MultiwaySpot:
        return self.at.spot

    def drill(self, line: Line | None) -> DrillSpec:
        """Of one decision, or with no line of the whole first street."""
        return DrillSpec(
            name=self.title, mode=Mode.THREE_WAY, multiway=self.spot, line=line, accuracy=self.accuracy
        )


@dataclass(frozen=True, slots=True)
class TermLink:
    """An entry of the glossary."""

    name: str


@dataclass(frozen=True, slots=True)
class HandLink:
    """A hand on the Hands page."""

    id: str


@dataclass(frozen=True, slots=True)
class Histories:
    """Hand histories for the Hands page to import: files and folders, or pasted text."""

    paths: tuple[Path, ...] = ()
    text: str = ""


class Navigator(QObject):
    navigated = Signal(str, object)  # a page's name, and what it is to receive
    files_asked = Signal(bool)  # whether for a folder

    page = ""  # the name of the page in front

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

    def ask_for_files(self, folder: bool = False) -> None:
        """Whatever the user then opens goes to the page that reads it."""
        self.files_asked.emit(folder)
