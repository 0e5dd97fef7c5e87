"""Answers any line of a spot with named players: from the packs, else the cache, else a solve."""

import math
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

import numpy as np

from trainer.engine.engine import Engine
from trainer.engine.multiway.two_left import from_two, line_of_two, spot_of_two
from trainer.engine.next_street import with_floor
from trainer.poker.actions import Action, Line, line_text, map_line
from trainer.poker.betting import Phase
from trainer.poker.cards import Floats, blocked_by, inverse_map, map_combos
from trainer.poker.errors import InputError, NotSolved
from trainer.poker.multiway.dealing import joint_weight
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.solution import MultiwayDecision, MultiwaySolution
from trainer.solver.watch import DEFAULT_ACCURACY, Watch
from trainer.store.cache import SolutionCache
from trainer.store.multiway.cache import cache_street, cached_street
from trainer.store.multiway.street_file import StreetAsked, standard_suits

if TYPE_CHECKING:
    from trainer.solver.multiway.solve import SolvedThree

RECENT_STREETS = 6  # kept in memory; each takes up to 20 MB


class ThreeWayShelf(Protocol):
    def find(self, asked: StreetAsked) -> MultiwaySolution | None:
        """The first street of a spot in its standard suits, if it is there."""


class MultiwayEngine:
    """Any thread may call it. All but `ready` may take long, so a window calls them in a job."""

    def __init__(
        self,
        *,
        cache: SolutionCache | None = None,
        packs: ThreeWayShelf | None = None,
        threads: int | None = None,
        heads_up: Engine | None = None,
        wait: Callable[[Watch], None] = lambda _: None,
    ) -> None:
        """`heads_up` takes over once a player has folded. `wait` is called before the solver is loaded."""
        self._cache, self._packs, self._threads = cache, packs, threads
        self._heads_up, self.wait = heads_up or Engine(cache=cache, threads=threads), wait
        self._recent: OrderedDict[tuple[MultiwaySituation, float], MultiwaySolution] = OrderedDict()
        self._alive: dict[tuple[str, float], SolvedThree] = {}  # the last full solve, for its later streets
        self._lock = threading.Lock()

    def solution(
        self, at: MultiwaySituation, *, accuracy: float = DEFAULT_ACCURACY, watch: Watch | None = None
    ) -> MultiwaySolution:
        """The last street of the line on which anyone acts."""
        return self._streets(at, accuracy, watch or Watch())[-1]

    def decision(
        self, at: MultiwaySituation, *, accuracy: float = DEFAULT_ACCURACY, watch: Watch | None = None
    ) -> MultiwayDecision:
        """Its chance is counted from the root of the spot."""
        streets = self._streets(at.acting(), accuracy, watch or Watch())
        return replace(streets[-1].at(at.line), chance=_chance(streets, at.line))

    def chance(
        self, at: MultiwaySituation, *, accuracy: float = DEFAULT_ACCURACY, watch: Watch | None = None
    ) -> float:
        """How often the players take a line, given its cards. It need not end in a decision."""
        return _chance(self._streets(at, accuracy, watch or Watch()), at.line)

    def ready(self, at: MultiwaySituation, *, accuracy: float = DEFAULT_ACCURACY) -> bool:
        """Whether the line's streets can be had with no solving and no compiling."""
        try:
            return bool(self._streets(at, accuracy, None))
        except NotSolved:
            return False

    def release(self) -> None:
        """Frees the tables of the last full solve."""
        with self._lock:
            games, self._alive = self._alive, {}
        for game in games.values():
            game.close()

    def _streets(self, at: MultiwaySituation, accuracy: float, watch: Watch | None) -> list[MultiwaySolution]:
        cards = [index + 1 for index, step in enumerate(at.line) if not isinstance(step, Action)]
        starts = [MultiwaySituation.after(at.spot, at.line[:length]) for length in (0, *cards)]
        starts = [start for start in starts if start.phase is Phase.ACT]
        if not joint_weight(list(np.sign(at.spot.weights(starts[-1].board)))):
            raise InputError(
                f"the cards of '{line_text(at.line)}' leave the ranges no hands that can meet", "line"
            )
        streets: list[MultiwaySolution] = []
        for start in starts if at.spot.lookahead == "lean" else starts[-1:]:
            if (solution := self._recent.get((start, accuracy))) is None:
                reach = arriving_reach(streets[-1], start) if streets else None
                solution = self._street(StreetAsked(start, reach), accuracy, watch)
            if solution.report.exploitability <= accuracy or not (watch and watch.stopped):
                self._remember((start, accuracy), solution)
            streets.append(solution)
        return streets

    def _remember(self, asked: tuple[MultiwaySituation, float], solution: MultiwaySolution) -> None:
        with self._lock:
            self._recent[asked] = solution
            self._recent.move_to_end(asked)
            if len(self._recent) > RECENT_STREETS:
                self._recent.popitem(last=False)

    def _street(self, asked: StreetAsked, accuracy: float, watch: Watch | None) -> MultiwaySolution:
        """Three players are solved and stored in the spot's standard suits."""
        start, reach = asked
        base = MultiwaySituation.after(start.spot) if reach is None else start
        if len(base.betting.left) == 2:
            spot = spot_of_two(base, start.spot.weights() if reach is None else reach)
            line = line_of_two(base, start.line)
            if watch is None and self._heads_up.ready(spot, line, accuracy=accuracy) is None:
                raise NotSolved
            return from_two(base, start, self._heads_up.solution(spot, line, accuracy=accuracy, watch=watch))
        standard, suits = standard_suits(start.spot)
        asked = StreetAsked(
            MultiwaySituation.after(standard, map_line(start.line, suits)),
            None if reach is None else map_combos(reach, suits),
        )
        if (solution := self._stored(asked, accuracy)) is None:
            if watch is None:
                raise NotSolved
            solution = self._solve(asked, accuracy, watch)
        return replace(solution.with_suits(inverse_map(suits)), start=start)

    def _stored(self, asked: StreetAsked, accuracy: float) -> MultiwaySolution | None:
        solution = self._packs.find(asked) if self._packs is not None and not asked.start.line else None
        if solution is not None and solution.report.exploitability <= accuracy:
            return solution
        return cached_street(self._cache, asked, accuracy) if self._cache is not None else None

    def _solve(self, asked: StreetAsked, accuracy: float, watch: Watch) -> MultiwaySolution:
        self.wait(watch)
        from trainer.solver.multiway.solve import (
            SolvedThree,
        )  # loads numba, which stored solutions do without

        start, reach = asked
        base = MultiwaySituation.after(start.spot) if reach is None else start
        name = StreetAsked(base, reach).key, accuracy
        with self._lock:
            game = self._alive.pop(name, None)
        self.release()
        game = game or SolvedThree(base, reach, accuracy, threads=self._threads, watch=watch)
        try:
            solution = game.read(start.line)
        except BaseException:
            game.close()
            raise
        if watch.stopped:
            accuracy = max(accuracy, solution.report.exploitability)
        if start.spot.lookahead == "full" and len(base.board) < 5:
            with self._lock:
                self._alive[name[0], accuracy] = game
        else:
            game.close()
        if self._cache is not None:
            cache_street(self._cache, asked, accuracy, solution)
        return solution


def arriving_reach(before: MultiwaySolution, start: MultiwaySituation) -> Floats:
    """The ranges with which a street is solved afresh: those that arrive, each hand with a small floor."""
    line, left = start.line, ~blocked_by(start.board)
    lengths = reversed(range(len(before.start.line), len(line)))
    starting = start.spot.weights(start.board)
    reaches = [*(before.reach_after(line[:length]) * left for length in lengths), starting]
    return np.array(
        [
            with_floor(next(reach[player] for reach in reaches if reach[player].any()), own).weights
            for player, own in enumerate(starting)
        ]
    )


def _chance(streets: list[MultiwaySolution], line: Line) -> float:
    ends = [*(later.start.line[:-1] for later in streets[1:]), line]
    return math.prod(street.chance_of(end) for street, end in zip(streets, ends, strict=True))
