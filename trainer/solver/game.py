"""A game in progress: the solver's one mutable object. Step it, measure it, read a street from it."""

import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Line, Player, line_text, map_line
from trainer.poker.betting import Phase, opening
from trainer.poker.cards import Floats, blocked_by, inverse_map, map_combos, unblocked
from trainer.poker.errors import InputError
from trainer.poker.situation import decision_at
from trainer.poker.spot import Spot
from trainer.solver.choices import Address, Choices, Policy, lock_table
from trainer.solver.compiling import has_half_floats
from trainer.solver.head_start import share_rivers
from trainer.solver.kernels.records import ADOPT, AVERAGE, BEST, TRAIN, Step
from trainer.solver.memory import bytes_text, check_memory
from trainer.solver.passes import Passes
from trainer.solver.program import baseline
from trainer.solver.reading import Played, on_grid, read_street, walk
from trainer.solver.schedule import Schedule
from trainer.solver.sizing import DEEP, HALF_ENTRIES, default_threads, plan_of
from trainer.solver.solution import Report, Solution
from trainer.solver.tree import WHAT_TO_CUT, Node
from trainer.solver.watch import DEFAULT_ACCURACY, Watch

LARGEST_VALUE = 512  # of the largest pot against a whole range: half precision holds 128 times that


@dataclass(frozen=True, slots=True)
class Measure:
    exploitability: float  # the mean gain of the two best responses, in percent of the pot
    best: tuple[float, float]  # each player's EV with a best response


class Game:
    """Use it in a `with` block, or close it, to end its threads. One thread may use it at a time."""

    def __init__(
        self,
        spot: Spot,
        accuracy: float = DEFAULT_ACCURACY,
        *,
        threads: int | None = None,
        watch: Watch | None = None,
        half: bool | None = None,
    ) -> None:
        """The accuracy aimed at sets the tables' precision, unless `half` does. The watch cancels a pass."""
        self.spot, self._started = spot, time.perf_counter()
        plan, threads = plan_of(spot), threads or default_threads()
        self.memory_bytes = plan.memory_bytes(accuracy, threads)
        check_memory(spot, self.memory_bytes)
        weights = [spot.range_of(player).weights for player in Player]
        self._weights = np.array([own / own.max() for own in weights])
        self._mass = self._weights.sum(axis=1)
        self._units = tuple(LARGEST_VALUE / plan.largest_pot / self._mass[me.other] for me in Player)
        self._plan, self.lopsided, self._inherit = plan, plan.lopsided, False
        self._views = [plan.vantages[me].views(self._weights[me.other]) for me in Player]
        self._depth = max(plan.largest_pot / spot.pot / DEEP, 1)
        half = plan.uses_half_floats(accuracy) if half is None else half and has_half_floats()
        half = half and not plan.lopsided
        try:
            self._passes = Passes(plan, self._units, half, threads, watch or Watch())
        except MemoryError:
            needed = bytes_text(self.memory_bytes)
            raise InputError(f"this tree needs {needed} of memory, which ran out: {WHAT_TO_CUT}") from None
        self._choices = Choices(plan, self._passes)
        self._shows_rough_rivers, self._twins_differ = half and spot.lookahead == "full", False
        self._schedule, self._stepped = Schedule(accuracy, self._depth), self._started
        self._values: dict[tuple[Player, int], float] = {}  # what has been measured since the last change

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._passes.close()

    @property
    def iterations(self) -> int:
        return self._schedule.iterations

    @property
    def seconds(self) -> float:
        """From building the tree to the end of the last iteration."""
        return self._stepped - self._started

    @property
    def schedule_state(self) -> tuple[float, ...]:
        return self._schedule.state

    def tables(self) -> list[NDArray[np.floating]]:
        """Each street's regrets and average, not copied. With the schedule, they are the whole solve."""
        stored = [
            each for street in self._passes.streets for each in (street.tables.regret, street.tables.average)
        ]
        return [each.view(np.float16) if each.dtype == np.uint16 else each for each in stored]

    def take_up(
        self, schedule_state: tuple[float, ...], seconds: float, accuracy: float | None = None
    ) -> None:
        """Goes on from what the tables hold now, perhaps towards another accuracy."""
        self._values.clear()
        self._schedule = self._schedule if accuracy is None else Schedule(accuracy, self._depth)
        self._schedule.state = schedule_state
        self._stepped = time.perf_counter()
        self._started = self._stepped - seconds

    def watch_with(self, watch: Watch) -> None:
        self._passes.watch = watch

    def pace(self) -> None:
        """From here on, regrets count for less where an action is large or rare, which saves iterations.

        Not in a small game with rake: that is general-sum, and paces were seen to send one round in circles.
        """
        small = self._plan.streets[-1].entries < HALF_ENTRIES
        if self._depth > 1:
            self._schedule.paced = True
        elif not (small and self.spot.rake.of(self.spot.pot)):
            self._schedule.paced = True
            self._passes.pace()

    def step(self) -> None:
        """One iteration of Discounted CFR: a pass for each player in turn."""
        self._iterate(*self._schedule.advance())

    def head_start(self, accuracy: float) -> Generator[None]:
        """Yields after each cheap first iteration, if any suit this game. Exhaust or close it, then step."""
        river, size = self._passes.streets[-1], self._plan.streets[-1]
        suited = len(size.hands) > 1 and river.tables.half
        if suited and not (self.iterations or river.tables.choices):
            with closing(share_rivers(size.runouts, river.boards, accuracy)) as turns:
                for _ in turns:
                    step, shrink = self._schedule.advance()
                    self._iterate(step._replace(sharing=1), shrink)
                    self._inherit = True
                    yield

    def _iterate(self, step: Step, shrink: float) -> None:
        self._values.clear()
        if shrink != 1:
            self._passes.rescale_average(shrink, rivers=not step.sharing)
        self._inherit = self._inherit and not self._passes.inherit_ahead()
        for me in Player:
            step = step._replace(me=int(me), inherit=int(self._inherit))
            for view in self._views[me]:
                negligible = step.negligible * self._mass[me.other]
                self._passes.start_values(
                    step._replace(negligible=negligible, vantage=view.number), view.reach
                )
            self._inherit = False
        self._stepped, self._twins_differ = time.perf_counter(), self._shows_rough_rivers

    def value(self, player: Player) -> float:
        """The player's EV when both play the average strategy, under any locks and policies."""
        if not self.spot.rake.of(self.spot.pot) and player is Player.IP:
            return self.spot.pot - self.value(Player.OOP)
        return self._value(player, AVERAGE)

    def best_response(self, player: Player) -> float:
        """The player's EV with the best play that their own locks and policy leave open."""
        return self._value(player, BEST)

    def measure(self) -> Measure:
        best = self.best_response(Player.OOP), self.best_response(Player.IP)
        raked = self.spot.rake.of(self.spot.pot)
        shared = self.value(Player.OOP) + self.value(Player.IP) if raked else self.spot.pot
        return Measure(max(100 * (sum(best) - shared) / 2 / self.spot.pot, 0.0), best)

    def lay_policy(self, player: Player, policy: Policy | None) -> None:
        """Fixes the player's choices as the policy says, on every street and board. None frees them."""
        self._values.clear()
        self._choices.lay(player, policy, self._step(player, AVERAGE))

    @contextmanager
    def responding(self, player: Player) -> Iterator[None]:
        """Within the block, the player's strategy is the best response to the opponent's as it is now."""
        saved = [street.tables.average.copy() for street in self._passes.streets]
        try:
            self._value(player, ADOPT)
            self._values.clear()
            yield
        finally:
            for street, average in zip(self._passes.streets, saved, strict=True):
                street.tables.average[:] = average
            self._values.clear()

    def average_strategy(self, line: Line = ()) -> Floats:
        """`[action, combo]`, like the next two."""
        address, back = self._address(line)
        return map_combos(self._choices.strategy(address, self._step(Player.OOP, AVERAGE)), back)

    def current_strategy(self, line: Line = ()) -> Floats:
        address, back = self._address(line)
        return map_combos(self._choices.strategy(address, self._step(Player.OOP, TRAIN)), back)

    def regrets(self, line: Line = ()) -> Floats:
        """The discounted sums, in chips against the opponent's whole starting range, times any pace."""
        address, back = self._address(line)
        player = address.node.at.player
        if address.node.number < 0:
            return 0 * self.average_strategy(line)
        vantages = self._plan.vantages[player]
        masses = (vantages.seen @ self._weights[player.other])[vantages.numbers[address.depth][address.board]]
        regrets = self._choices.regrets(address) * masses / self._mass[player.other] ** 2
        return map_combos(regrets, back) / self._units[player]

    def read(self, start: Line = ()) -> Solution:
        """The street that `start` opens: the first, or the one after the card that it ends with."""
        address, back = self._address(start)
        dealt = map_line(start, inverse_map(back))
        board = decision_at(self.spot, dealt).board
        reach, last_reach = self._reach_at(dealt)
        step, locks = self._step(Player.OOP, AVERAGE), {lock.line: lock for lock in self.spot.locks}
        nodes = [node for node in walk(address.node) if node.at.phase is Phase.ACT]
        played = Played(
            spot=self.spot,
            board=board,
            root=address.node,
            reach=last_reach,
            strategies={
                node: on_grid(self._choices.strategy(replace(address, node=node), step)) for node in nodes
            },
            locks={
                node: lock_table(locks[dealt + node.line], node.actions)
                for node in nodes
                if dealt + node.line in locks
            },
            groups=tuple(own.groups(address.depth, address.board) for own in self._plan.vantages),
        )
        solved = read_street(played, partial(self._deal_values, address))
        report = Report(
            iterations=self.iterations,
            memory_bytes=self.memory_bytes,
            exploitability=self.measure().exploitability,
            ev=(self.value(Player.OOP), self.value(Player.IP)),
            seconds=time.perf_counter() - self._started,
        )
        by_line = {dealt + node.line: own for node, own in solved.items()}
        solution = Solution(spot=self.spot, start=dealt, start_reach=reach, nodes=by_line, report=report)
        return solution if dealt == start else replace(solution.with_suits(back), spot=self.spot)

    def _step(self, me: Player, mode: int) -> Step:
        """For whatever reads the tables."""
        if self._twins_differ:
            self._passes.match_twins()
            self._twins_differ = False
        return self._schedule.reading()._replace(me=int(me), mode=mode)

    def _value(self, me: Player, mode: int) -> float:
        if (me, mode) not in self._values:
            mine, theirs = self._weights[me], self._weights[me.other]
            met, total = unblocked(theirs), 0.0
            for view in self._views[me]:
                own = mine * (met > 0) * view.hands
                if own.any() or mode == ADOPT:
                    step = self._step(me, mode)._replace(vantage=view.number)
                    total += view.share * own @ self._passes.start_values(step, view.reach)
            above = total / self._units[me] / (mine @ met)
            self._values[me, mode] = float(above) + baseline(self.spot, opening(self.spot))
        return self._values[me, mode]

    def _address(self, line: Line) -> tuple[Address, tuple[int, ...]]:
        """Where the line lies in the tables, and the change of suits that leads back from there."""
        decision_at(self.spot, line)
        suit_map = self._choices.dealt_as(line)
        try:
            address = self._choices.find(map_line(line, suit_map))
        except ValueError:
            address = None
        if address is None:
            raise InputError(f"the line '{line_text(line)}' is not in the lean look-ahead", "line")
        return address, inverse_map(suit_map)

    def _reach_at(self, line: Line) -> tuple[Floats, Floats]:
        """Both players' reach after the line, and the last reach of each that was not empty."""
        board = decision_at(self.spot, line).board
        reach = np.array([self.spot.range_of(player).weights for player in Player]) * ~blocked_by(board)
        if not reach[0] @ unblocked(reach[1]):
            raise InputError(
                f"the cards of '{line_text(line)}' leave the ranges no hands that can meet", "line"
            )
        last = reach.copy()
        for index, step in enumerate(line):
            if isinstance(step, Action):
                before = decision_at(self.spot, line[:index])
                reach[before.player] *= on_grid(self.average_strategy(before.line))[
                    before.actions.index(step)
                ]
                if reach[before.player].any():
                    last[before.player] = reach[before.player]
        return reach.astype(np.float32).astype(np.float64) if line else reach, last  # as it is stored

    def _deal_values(self, address: Address, me: Player, reach: Mapping[Node, Floats]) -> dict[Node, Floats]:
        roots = {address.root.first_deal + node.number: own for node, own in reach.items()}
        values = self._passes.deal_values(address.depth, address.board, self._step(me, BEST), roots)
        return {node: own / self._units[me] for node, own in zip(reach, values.values(), strict=True)}
