"""The solved flops that are ready to study: the shipped packs, and those that the user has added."""

import threading
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Generic

import numpy as np

from trainer.analysis.flop_sets import weighted
from trainer.formats.text import quoted
from trainer.paths import RESOURCES, data_home
from trainer.poker.cards import SUIT_MAPS, Board, cards_text, inverse_map, map_card
from trainer.poker.errors import InputError
from trainer.poker.flops import Flop, flop_class
from trainer.poker.spot import Spot
from trainer.solver.solution import Solution
from trainer.solver.watch import Progress, Watch
from trainer.store.packs import HEADS_UP_PACKS, SUFFIX, Pack, PackedFlop, PackKind, S, SolvedFlop
from trainer.store.spot_key import canonical, spot_key
from trainer.strategies.preflop.scenarios import Scenario, shipped_scenarios

SHIPPED = RESOURCES / "library"
LIBRARY_ACCURACY = 0.25


@dataclass(frozen=True, slots=True)
class LibraryEntry:
    scenario: str
    board: Board
    exploitability: float


@dataclass(slots=True)
class _Row(Generic[S]):
    """One scenario, and the most accurate copy of each of its flops."""

    scenario: S
    places: dict[Board, tuple[Pack[S], PackedFlop]] = field(default_factory=dict)
    packs: list[Pack[S]] = field(default_factory=list)

    def improved_by(self, flop: PackedFlop) -> bool:
        return (
            flop.board not in self.places or flop.exploitability < self.places[flop.board][1].exploitability
        )


class Shelves(ABC, Generic[S]):
    """Thread-safe. Nothing is read until it is asked for, and a damaged pack is passed over."""

    def __init__(self, packs: PackKind[S], folder: Path, shipped: Path | None) -> None:
        self.packs: PackKind[S] = packs
        self.folder, self._shipped = folder, shipped
        self._lock = threading.RLock()
        self._rows: dict[str, _Row[S]] = {}  # by the scenario's fingerprint
        self._problems: list[str] = []

    @property
    def scenarios(self) -> tuple[S, ...]:
        with self._lock:
            return tuple(row.scenario for row in self._index().values())

    @property
    def problems(self) -> tuple[str, ...]:
        """Why any pack in the folders could not be used."""
        with self._lock:
            self._index()
            return tuple(self._problems)

    def holds(self, name: str) -> bool:
        return any(scenario.id == name.strip().lower() for scenario in self.scenarios)

    def scenario(self, name: str) -> S:
        for scenario in self.scenarios:
            if scenario.id == name.strip().lower():
                return scenario
        known = ", ".join(scenario.id for scenario in self.scenarios)
        raise InputError(f"there is no scenario {quoted(name)}: choose one of {known}", "scenario")

    def listed(self, scenario: S) -> S:
        """The same scenario under the id that it has here, if it is here."""
        with self._lock:
            return self._index().get(scenario.fingerprint, _Row(scenario)).scenario

    def solved(self, scenario: S) -> dict[Board, float]:
        """The exploitability of each solved flop, from the highest cards down."""
        return {board: flop.exploitability for board, (_, flop) in self._places(scenario).items()}

    def entries(self, name: str | None = None) -> tuple[LibraryEntry, ...]:
        scenarios = self.scenarios if name is None else [self.scenario(name)]
        return tuple(LibraryEntry(one.id, *flop) for one in scenarios for flop in self.solved(one).items())

    def flops(self, name: str) -> tuple[Flop, ...]:
        """The solved ones, weighted to stand for all 1,755."""
        return weighted(self._places(self.scenario(name)))

    def read(self, scenario: S, boards: Iterable[Board]) -> Iterator[SolvedFlop]:
        """Pack by pack, so that each file is opened once."""
        places = sorted(map(self._places(scenario).__getitem__, boards), key=lambda place: place[0].path)
        for _, group in groupby(places, lambda place: place[0].path):
            packs, flops = zip(*group, strict=True)
            yield from packs[0].read(flops)

    def add(self, scenario: S, solved: Iterable[SolvedFlop]) -> int:
        """Keeps the flops that are new or more accurate, all or none, and says how many they were."""
        with self._lock:
            row = self._index().get(scenario.fingerprint, _Row(scenario))
            new = [one for one in solved if row.improved_by(one.flop)]
        if new:
            pack = self.packs.write(
                self.folder / f"{scenario.id}-{uuid.uuid4().hex[:12]}{SUFFIX}", scenario, new
            )
            with self._lock:
                self._shelve(pack)
        return len(new)

    def add_pack(self, path: Path, watch: Watch | None = None) -> tuple[S, int]:
        """Checks every flop before any is kept, so a refused pack changes nothing."""
        pack, solved = self.packs.open(path), []
        for done, one in enumerate(pack.read(pack.flops)):
            (watch or Watch()).report(Progress(text=f"Checking {path.name}", fraction=done / len(pack.flops)))
            try:
                self.packs.solution_of(one, pack.scenario)
            except InputError as error:
                raise InputError(f"{path.name} is refused at {cards_text(one.flop.board)}: {error}") from None
            solved.append(one)
        added = self.add(pack.scenario, solved)
        return self.listed(pack.scenario), added

    def export(self, scenario: S, path: Path, boards: Iterable[Board] | None = None) -> Pack[S]:
        """Writes these solved flops, or all of them, as one pack."""
        boards = list(self._places(scenario) if boards is None else boards)
        if not boards:
            raise InputError(f"the scenario {quoted(scenario.id)} has no solved flops yet", "scenario")
        return self.packs.write(path, scenario, self.read(scenario, boards))

    def own_packs(self, scenario: S) -> list[Pack[S]]:
        """Those that were added, and not shipped."""
        with self._lock:
            packs = self._index().get(scenario.fingerprint, _Row(scenario)).packs
            return [pack for pack in packs if pack.path.parent == self.folder]

    def remove(self, scenario: S) -> None:
        """Deletes the flops that were added to a scenario. The shipped ones stay."""
        with self._lock:
            try:
                for pack in self.own_packs(scenario):
                    pack.path.unlink(missing_ok=True)
            finally:
                self._rows, self._problems = {}, []

    @abstractmethod
    def _shipped_scenarios(self) -> tuple[S, ...]: ...

    def _places(self, scenario: S) -> dict[Board, tuple[Pack[S], PackedFlop]]:
        with self._lock:
            places = self._index().get(scenario.fingerprint, _Row(scenario)).places
            return {board: places[board] for board in sorted(places, reverse=True)}

    def _index(self) -> dict[str, _Row[S]]:
        if not self._rows:
            self._rows = {scenario.fingerprint: _Row(scenario) for scenario in self._shipped_scenarios()}
            for folder in filter(None, (self._shipped, self.folder)):
                for path in sorted(folder.glob(f"*{SUFFIX}")):
                    try:
                        self._shelve(self.packs.open(path))
                    except InputError as error:
                        self._problems.append(str(error))
        return self._rows

    def _shelve(self, pack: Pack[S]) -> None:
        """A scenario that differs from ours of the same id, as one from other charts does, gets its own."""
        scenario, fingerprint = pack.scenario, pack.scenario.fingerprint
        if fingerprint not in self._index():
            if any(row.scenario.id == scenario.id for row in self._rows.values()):
                scenario = replace(scenario, id=f"{scenario.id[:70]}-{fingerprint[:8]}")
            self._rows[fingerprint] = _Row(scenario)
        row = self._rows[fingerprint]
        row.packs.append(pack)
        row.places.update({flop.board: (pack, flop) for flop in pack.flops if row.improved_by(flop)})


class Library(Shelves[Scenario]):
    """The flops for two players."""

    def __init__(self, folder: Path | None = None, shipped: Path | None = SHIPPED) -> None:
        super().__init__(HEADS_UP_PACKS, folder or data_home() / "library", shipped)

    def scenario_of(self, spot: Spot) -> Scenario | None:
        """The scenario with this spot's ranges, pot and stack, whatever its board and sizes."""
        return next(self._alike(spot), None)

    def deal(self, name: str, rng: np.random.Generator) -> Spot:
        """A solved flop, drawn by weight, under a random change of suits."""
        flops = self.flops(name)
        if not flops:
            raise InputError(f"the scenario {quoted(name)} has no solved flops yet", "scenario")
        board = flops[rng.choice(len(flops), p=[flop.weight for flop in flops])].board
        suits = SUIT_MAPS[rng.integers(len(SUIT_MAPS))]
        return self.scenario(name).spot(tuple(map_card(card, suits) for card in board))

    def solution(self, name: str, board: Board) -> Solution:
        """In the suits and the order of `board`."""
        return self._solution(self.scenario(name), board)

    def find(self, spot: Spot) -> Solution | None:
        """None also for a damaged entry, so that it is solved again."""
        for scenario in self._alike(spot):
            if spot_key(spot) == spot_key(scenario.spot(spot.board)):
                with suppress(InputError):
                    return replace(self._solution(scenario, spot.board), spot=spot)
        return None

    def _solution(self, scenario: Scenario, board: Board) -> Solution:
        if flop_class(board) not in self._places(scenario):
            raise InputError(
                f"{cards_text(board)} is not solved in the scenario {quoted(scenario.id)}", "board"
            )
        (stored,) = self.read(scenario, [flop_class(board)])
        spot = scenario.spot(board)
        return replace(stored.solution(scenario).with_suits(inverse_map(canonical(spot)[1])), spot=spot)

    def _alike(self, spot: Spot) -> Iterator[Scenario]:
        wanted = (spot.pot, spot.stack, spot.oop, spot.ip)
        return (one for one in self.scenarios if (one.pot, one.stack, one.oop, one.ip) == wanted)

    def _shipped_scenarios(self) -> tuple[Scenario, ...]:
        return shipped_scenarios()
