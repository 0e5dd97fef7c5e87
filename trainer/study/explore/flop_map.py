"""A scenario's flops as points, the report that groups them, and how well the rule of thumb fits."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from trainer.analysis.advantage.matchup import matchup_of
from trainer.analysis.advantage.patterns import Advantage, BettingSummary, RuleCheck, advantage, verdict
from trainer.poker.actions import CHECK, Line, Player
from trainer.poker.cards import Board, cards_text
from trainer.poker.texture import FACETS, Tag, texture
from trainer.solver.solution import Solution
from trainer.study.explore.tables import Column, NumberTable, Value, shares

EACH_FLOP = "Each flop"


@dataclass(frozen=True, slots=True)
class MappedFlop:
    """`start` is with the ranges as dealt; `verdict` is at the bettor's first decision."""

    board: Board
    weight: float  # among the solved flops, which stand for all
    start: Advantage
    verdict: RuleCheck


@dataclass(frozen=True, slots=True)
class FlopPoint:
    board: Board
    weight: float  # its share of the 22,100 flops
    advantage: Advantage
    solved: MappedFlop | None = None

    @property
    def betting(self) -> BettingSummary | None:
        return self.solved.verdict.betting if self.solved else None


@dataclass(frozen=True, slots=True)
class Agreement:
    """The weighted share of flops where the rule of thumb matches the solver."""

    flops: int
    pattern: float
    frequency: float  # on often or seldom alone
    size: float  # on large or small alone


def bettor_of(raiser: Player | None) -> Player:
    """Whose betting a map shows: the raiser's, or in a limped pot that of the player in position."""
    return Player.IP if raiser is None else raiser


def opening_line(player: Player) -> Line:
    """The line to the player's first chance to bet."""
    return (CHECK,) if player is Player.IP else ()


def solved_flop(solution: Solution, weight: float, player: Player) -> MappedFlop:
    start = advantage(matchup_of(solution.at()), player)
    return MappedFlop(solution.spot.board, weight, start, verdict(solution.at(opening_line(player))))


def agreement(flops: Iterable[MappedFlop]) -> Agreement | None:
    rows = []
    for flop in flops:
        if flop.verdict.betting:
            rule, solver = flop.verdict.advantage.pattern, flop.verdict.betting.pattern
            rows.append(
                (flop.weight, flop.verdict.agrees, rule.often == solver.often, rule.large == solver.large)
            )
    if not rows:
        return None
    table = np.array(rows)
    return Agreement(len(rows), *np.average(table[:, 1:], axis=0, weights=table[:, 0]).tolist())


def agreement_text(points: Iterable[FlopPoint]) -> str:
    found = agreement(point.solved for point in points if point.solved)
    if found is None:
        return "No flop of this scenario is solved yet, so the rule of thumb cannot be checked."
    return (
        f"On the solved flops ({found.flops:,}, weighted), the rule of thumb names the solver's pattern "
        f"{found.pattern:.0%} of the time. It is right about how often to bet on {found.frequency:.0%}, "
        f"and about how large on {found.size:.0%}."
    )


def point_text(point: FlopPoint) -> str:
    edge, betting = point.advantage, point.betting
    play = f"Bets {betting.frequency:.0%}, for {betting.size:.0%} of the pot" if betting else "Not solved yet"
    nuts = f"Top tenth {edge.nut_share:.0%}, top 2% {edge.top_share:.0%}"
    return f"{cards_text(point.board)}: {edge.equity:.1%} equity\n{nuts}\n{play}"


def in_map_order(points: Iterable[FlopPoint]) -> list[FlopPoint]:
    """The solved flops first, and from the highest cards down."""
    return sorted(
        points, key=lambda p: (bool(p.solved), [card >> 2 for card in p.board], p.board), reverse=True
    )


def groups(points: Sequence[FlopPoint], facet: str) -> dict[Tag | None, Sequence[FlopPoint]]:
    """The flops with each of the facet's tags; and, under None, all of them."""
    found = [(tag, [p for p in points if tag in texture(p.board).tags]) for tag in FACETS[facet]]
    return {tag: group for tag, group in (*found, (None, points)) if group}


def report(points: Sequence[FlopPoint], grouping: str) -> NumberTable:
    """Advantages are means over all the group's flops, and betting over its solved ones."""
    columns = (
        Column("Flop" if grouping == EACH_FLOP else grouping, "text"),
        *shares("Weight", "Equity", "Top tenth", "Top 2%"),
        Column("Solved", "count"),
        *shares("Bets", "Size"),
    )
    if grouping == EACH_FLOP:
        return NumberTable(columns, tuple((cards_text(p.board), *_summary([p])) for p in points))
    rows = groups(points, grouping).items()
    return NumberTable(columns, tuple((tag.label if tag else "All flops", *_summary(of)) for tag, of in rows))


def _summary(points: Sequence[FlopPoint]) -> tuple[Value, ...]:
    weight = sum(point.weight for point in points)

    def mean(value: Callable[[Advantage], float]) -> float:
        return sum(point.weight * value(point.advantage) for point in points) / weight

    edges = (
        mean(lambda edge: edge.equity),
        mean(lambda edge: edge.nut_share),
        mean(lambda edge: edge.top_share),
    )
    solved = [point.solved for point in points if point.solved]
    return weight, *edges, len(solved), *_betting(solved)


def _betting(flops: Sequence[MappedFlop]) -> tuple[float | None, float | None]:
    plays = [(flop.weight, flop.verdict.betting) for flop in flops if flop.verdict.betting]
    weight, bets = sum(weight for weight, _ in plays), sum(weight * play.frequency for weight, play in plays)
    chips = sum(weight * play.frequency * play.size for weight, play in plays)
    return bets / weight if weight else None, chips / bets if bets else None
