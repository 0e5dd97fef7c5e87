"""Two trees on one spot: what each player gains from the second."""

from dataclasses import dataclass, replace

from trainer.engine.engine import Engine
from trainer.poker.actions import Player, Street
from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.poker.tree_place import TreePlace
from trainer.solver.solution import Solution
from trainer.solver.watch import PartWatch, Progress, Watch
from trainer.wording.units import Unit

COMPARING_ACCURACY = 0.1  # percent of the pot: a size is seldom worth more than a few times this


@dataclass(frozen=True, slots=True)
class TreeComparison:
    first: Solution
    second: Solution

    def gain(self, player: Player) -> float:
        return self.second.report.ev[player] - self.first.report.ev[player]

    def bounds(self, player: Player) -> tuple[float, float]:
        """Where the gain of exact solves lies. With rake the game is not zero-sum, and they are a guide."""
        (low, high), (new_low, new_high) = (
            _value_bounds(self.first, player),
            _value_bounds(self.second, player),
        )
        return new_low - high, new_high - low

    def sentence(self, player: Player, name: str, unit: Unit) -> str:
        gain, (low, high), pot = self.gain(player), self.bounds(player), self.first.spot.pot
        exact = f"Exact solves would give from {low / pot:+z.2%} to {high / pot:+z.2%}."
        if low <= 0 <= high:
            return f"{name}'s EV moves by {gain / pot:+z.2%} of the pot, which is too close to call. {exact}"
        verb = "loses" if gain < 0 else "gains"
        return f"{name} {verb} {unit.text(abs(gain))} a hand, {abs(gain) / pot:.2%} of the pot. {exact}"


def compare_trees(engine: Engine, first: Spot, second: Spot, accuracy: float, watch: Watch) -> TreeComparison:
    """A lean solve thins out the later streets, so trees that differ there are both solved in full."""
    for name in ("board", "pot", "stack", "oop", "ip", "rake"):
        ours, theirs = getattr(first, name), getattr(second, name)
        if set(ours) != set(theirs) if name == "board" else ours != theirs:
            raise InputError(f"the two spots differ in '{name}': only their trees and locks may", name)
    if _later_streets(first) != _later_streets(second):
        first, second = replace(first, lookahead="full"), replace(second, lookahead="full")
    solutions: list[Solution] = []

    def report() -> None:
        done = (len(solutions) + (part.progress.fraction or 0.0)) / 2
        watch.report(Progress(text=f"Tree {len(solutions) + 1} of 2: {part.progress.text}", fraction=done))

    part = PartWatch(report)
    for spot in (first, second):
        solutions.append(engine.solution(spot, accuracy=accuracy, watch=part))
    return TreeComparison(*solutions)


def _later_streets(spot: Spot) -> object:
    edits = [edit for edit in spot.edits if TreePlace.after(spot, edit.line).betting.street > spot.street]
    return spot.lookahead, edits, [spot.rules(street) for street in Street if street > spot.street]


def _value_bounds(solution: Solution, player: Player) -> tuple[float, float]:
    """The game's value is at least what the strategy guarantees, and at most what a best response wins."""
    root, ev = solution.at(), solution.report.ev
    own, others = (max(root.range_ev(each) - ev[each], 0.0) for each in (player, player.other))
    return ev[player] - others, ev[player] + own
