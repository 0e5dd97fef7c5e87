"""Answers any line of any spot: from the library, else the cache, else a solve."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from trainer.engine.live_games import Live, LiveGames
from trainer.engine.next_street import next_spot
from trainer.poker.actions import Action, Line, map_line, street_start
from trainer.poker.cards import inverse_map
from trainer.poker.errors import NotSolved
from trainer.poker.situation import decision_at, situation_at
from trainer.poker.spot import Spot
from trainer.solver.solution import Decision, Solution
from trainer.solver.watch import DEFAULT_ACCURACY, Watch
from trainer.store.cache import SolutionCache
from trainer.store.library import Library
from trainer.store.solve_file import SavedSolve, read_saved, write_solve
from trainer.store.spot_key import canonical

RECENT = 32  # solutions kept in memory, in the suits that they were asked for


class Shelf(Protocol):
    def find(self, spot: Spot) -> Solution | None:
        """The first street of a canonical spot, if it is there."""


class Engine:
    """Any thread may call it. `solution` and `decision` may take long, so a window calls them in a job.

    `wait` is called before the solver is loaded, so that a window can have it compiled elsewhere first.
    """

    def __init__(
        self,
        *,
        cache: SolutionCache | None = None,
        library: Shelf | None = None,
        threads: int | None = None,
        wait: Callable[[Watch], None] = lambda _: None,
        recent: int = RECENT,
    ) -> None:
        self._cache, self._library, self.wait = cache, library, wait
        self._recent: OrderedDict[tuple[Spot, Line, float], Solution] = OrderedDict()
        self._games = LiveGames(threads)
        self._lock, self._most_recent = threading.Lock(), recent

    @classmethod
    def with_saved_solutions(cls, *, threads: int | None = None) -> "Engine":
        """As the window and the commands use it: it reads the library, and reads and writes the cache."""
        return cls(cache=SolutionCache(), library=Library(), threads=threads)

    def solution(
        self, spot: Spot, line: Line = (), *, accuracy: float = DEFAULT_ACCURACY, watch: Watch | None = None
    ) -> Solution:
        """The street that the line is on. Past a card, a lean spot's has a spot of its own."""
        situation_at(spot, line)
        return self._street(spot, line, accuracy, watch or Watch())[0]

    def decision(
        self, spot: Spot, line: Line = (), *, accuracy: float = DEFAULT_ACCURACY, watch: Watch | None = None
    ) -> Decision:
        """Its situation and its chance are counted from the root of `spot`."""
        return self._decision(spot, line, accuracy, watch or Watch())

    def ready(self, spot: Spot, line: Line = (), *, accuracy: float = DEFAULT_ACCURACY) -> Decision | None:
        """The decision, if that takes no solving and no compiling."""
        try:
            return self._decision(spot, line, accuracy, None)
        except NotSolved:
            return None

    def solve_further(self, spot: Spot, *, accuracy: float, watch: Watch | None = None) -> float:
        """Solves the spot, going on from its last solve if that is in memory, and keeps the tables.

        Gives the accuracy to ask for its decisions with. After going on, that is the one which it reached.
        """
        if self.ready(spot, accuracy=accuracy):
            return accuracy
        standard, watch = canonical(spot)[0], watch or Watch()
        self.wait(watch)
        live = self._games.take_further(standard, accuracy, watch) or self._games.take(
            standard, accuracy, watch
        )
        return self._keep(spot, live, watch)

    def save_solve(
        self, spot: Spot, path: Path, *, accuracy: float = DEFAULT_ACCURACY, watch: Watch | None = None
    ) -> None:
        """Writes the tables of every street. If they have left memory, the spot is solved again first."""
        watch = watch or Watch()
        self.wait(watch)
        live = self._games.take(canonical(spot)[0], accuracy, watch)
        try:
            game, tables = live.game, live.game.tables()
            game.watch_with(watch)
            saved = SavedSolve(
                spot=spot,
                exploitability=game.measure().exploitability,
                seconds=game.seconds,
                schedule=game.schedule_state,
                kinds=tuple(table.dtype.name for table in tables),
            )
            write_solve(Path(path), saved, tables, watch)
        finally:
            self._games.put(live._replace(kept=True))

    def open_solve(self, path: Path, *, watch: Watch | None = None) -> tuple[Spot, float]:
        """Gives the spot, and the accuracy to ask for its decisions with."""
        saved, watch = read_saved(Path(path)), watch or Watch()
        self.wait(watch)
        live = self._games.open(canonical(saved.spot)[0], Path(path), saved, watch)
        return saved.spot, self._keep(saved.spot, live, watch)

    def release(self) -> None:
        """Frees the tables of the solves that are still in memory."""
        self._games.release()

    def _decision(self, spot: Spot, line: Line, accuracy: float, watch: Watch | None) -> Decision:
        situation = decision_at(spot, line)
        solution, rest, chance = self._street(spot, line, accuracy, watch)
        decision = solution.at(rest)
        return replace(decision, situation=situation, chance=chance * decision.chance)

    def _street(
        self, spot: Spot, line: Line, accuracy: float, watch: Watch | None
    ) -> tuple[Solution, Line, float]:
        """The solution that owns the line, the line from that solution's root, and the root's chance."""
        if spot.lookahead == "full":
            return self._one(spot, street_start(line), accuracy, watch), line, 1.0
        solution, chance, start = self._one(spot, (), accuracy, watch), 1.0, 0
        for index, step in enumerate(line):
            if not isinstance(step, Action):
                chance *= solution.chance_of(line[start:index])
                solution = self._one(next_spot(solution, line[start : index + 1]), (), accuracy, watch)
                start = index + 1
        return solution, line[start:], chance

    def _one(self, spot: Spot, start: Line, accuracy: float, watch: Watch | None) -> Solution:
        """Every spot is solved and stored in its canonical suits. With no watch, nothing is solved."""
        if (solution := self._recent.get((spot, start, accuracy))) is None:
            standard, suit_map = canonical(spot)
            line = map_line(start, suit_map)
            if (solution := self._stored(standard, line, accuracy)) is None:
                if watch is None:
                    raise NotSolved
                solution, accuracy = self._solve(standard, line, accuracy, watch)
            solution = replace(solution.with_suits(inverse_map(suit_map)), spot=spot)
        self._remember((spot, start, accuracy), solution)
        return solution

    def _remember(self, asked: tuple[Spot, Line, float], solution: Solution) -> None:
        with self._lock:
            self._recent[asked] = solution
            self._recent.move_to_end(asked)
            if len(self._recent) > self._most_recent:
                self._recent.popitem(last=False)

    def _stored(self, spot: Spot, start: Line, accuracy: float) -> Solution | None:
        solution = self._library.find(spot) if self._library is not None and not start else None
        if solution is not None and solution.report.exploitability <= accuracy:
            return solution
        return self._cache.get(spot, start, accuracy) if self._cache is not None else None

    def _solve(self, spot: Spot, start: Line, accuracy: float, watch: Watch) -> tuple[Solution, float]:
        """Also gives the accuracy to file it under: the one that it has, if it was stopped short."""
        decision_at(spot, start)
        self.wait(watch)
        live = self._games.take(spot, accuracy, watch)
        return self._read(live, start, watch), live.accuracy

    def _read(self, live: Live, start: Line, watch: Watch) -> Solution:
        """Files the street, and gives the game back."""
        try:
            live.game.watch_with(watch)
            solution = live.game.read(start)
        except BaseException:
            live.game.close()
            raise
        self._games.put(live)
        if self._cache is not None:
            self._cache.put(solution, live.accuracy)
        return solution

    def _keep(self, spot: Spot, live: Live, watch: Watch) -> float:
        """`spot` is in the user's suits."""
        solution = self._read(live._replace(kept=True), (), watch).with_suits(inverse_map(canonical(spot)[1]))
        self._remember((spot, (), live.accuracy), replace(solution, spot=spot))
        return live.accuracy
