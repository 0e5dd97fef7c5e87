"""One decision of a tree over many boards: which solves that takes, and the rows and means that result."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from trainer.analysis.advantage.breakdown import LEAST_EQUITY
from trainer.analysis.board_lists import parse_boards, varied_street
from trainer.poker.actions import Action, Line, Player, Street, line_text, street_start
from trainer.poker.cards import RANKS, SUIT_WORDS, Board, cards_text, unblocked
from trainer.poker.errors import InputError
from trainer.poker.situation import check_locks, decision_at, first_choice, situation_at
from trainer.poker.spot import Spot
from trainer.poker.texture import FACETS, texture
from trainer.poker.tree_place import TreePlace
from trainer.solver.solution import RARE_LINE, Decision
from trainer.solver.watch import DEFAULT_ACCURACY
from trainer.study.explore.tables import Column, NumberTable, Value, shares

Pair = tuple[float, float]
CARD_FACETS = ("Rank", "Suit")  # of the card that is varied
FAVOURS_A_SUIT = "the ranges favour a suit, so a flop does not quite stand for its twins in other suits"
_SUIT_NAMES = [f"{suit.capitalize()}s" for suit in SUIT_WORDS]


class Stop(NamedTuple):
    """The decision on one of a report's boards."""

    spot: Spot
    line: Line
    board: Board  # up to the card that is varied
    weight: float


def is_past_the_start(spot: Spot, line: Line) -> bool:
    """A solve measures the EVs of its strategies at the start only. Later ones are of the best play."""
    return len(line) > len(first_choice(situation_at(spot)).line)


class LeftOut(NamedTuple):
    board: Board
    reason: str


@dataclass(frozen=True)
class ReportOrder:
    """`boards` is as the user typed it. The line's cards stay as they are, but for one that is varied."""

    spot: Spot
    boards: str
    line: Line
    accuracy: float = DEFAULT_ACCURACY

    @property
    def varied(self) -> Street | None:
        return varied_street(self.boards)

    @property
    def place(self) -> TreePlace:
        return TreePlace.after(self.spot, self.line)

    @property
    def ev_name(self) -> str:
        return "Best EV" if is_past_the_start(self.spot, self.line) else "EV"

    def shares_solves(self, other: "ReportOrder") -> bool:
        """Whether the two differ only in a board that neither reads, and in the steps of one street."""
        names = [field.name for field in fields(Spot) if field.name != "board" or self.varied]
        same = all(getattr(self.spot, name) == getattr(other.spot, name) for name in names)
        return same and (self.boards, self.accuracy, street_start(self.line)) == (
            other.boards,
            other.accuracy,
            street_start(other.line),
        )

    @cached_property
    def plan(self) -> tuple[tuple[Stop, ...], tuple[LeftOut, ...]]:
        """Boards on which the decision cannot arise are skipped, and the weights of the rest sum to 1."""
        stops, skipped = [], []
        for board, line, weight in self._next_cards(self.varied) if self.varied else self._other_boards():
            try:
                spot = self.spot if self.varied else replace(self.spot, board=board)
                check_locks(spot)
                replace(spot, board=decision_at(spot, line).board)  # checks that the ranges can meet there
            except InputError as error:
                skipped.append(LeftOut(board, str(error)))
            else:
                stops.append(Stop(spot, line, board, weight))
        if not stops:
            raise InputError(f"no board is left to report on: {skipped[0].reason}", "boards")
        total = sum(stop.weight for stop in stops)
        return tuple(stop._replace(weight=stop.weight / total) for stop in stops), tuple(skipped)

    def _other_boards(self) -> list[tuple[Board, Line, float]]:
        boards = parse_boards(self.boards)
        if len(boards[0].board) != len(self.spot.board):
            raise InputError(
                f"the spot starts on the {self.spot.street!s}, so its boards have {self.spot.street:d} cards",
                "boards",
            )
        return [(board, self.line, weight) for board, weight in boards]

    def _next_cards(self, street: Street) -> list[tuple[Board, Line, float]]:
        """A card weighs as much as the pairs of starting hands that it leaves."""
        deals = [at for at, step in enumerate(self.line) if not isinstance(step, Action)]
        if not 0 < street - self.spot.street <= len(deals):
            raise InputError(
                f"a report over {street!s}s needs a line that deals one, such as 'check, check, 2c',"
                f" but got '{line_text(self.line)}' from the {self.spot.street!s}",
                "line",
            )
        at = deals[street - self.spot.street - 1]
        before, found = situation_at(self.spot, self.line[:at]).board, []
        for card in reversed(range(52)):
            if card not in before and card not in self.line[at + 1 :]:
                oop, ip = (self.spot.range_of(player).without((*before, card)).weights for player in Player)
                line = (*self.line[:at], card, *self.line[at + 1 :])
                found.append(((*before, card), line, float(oop @ unblocked(ip))))
        return found


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardFigures:
    """Of one board, or the mean of several."""

    weight: float
    reach: float  # how often the players take the line
    equity: Pair
    ev: Pair
    frequency: tuple[float, ...]
    pot: float

    @property
    def reliable(self) -> bool:
        return self.reach >= RARE_LINE

    def realisation(self, player: Player) -> float | None:
        equity = self.equity[player]
        return self.ev[player] / self.pot / equity if equity >= LEAST_EQUITY else None


class BoardRow(NamedTuple):
    stop: Stop
    figures: BoardFigures
    exploitability: float


def board_row(stop: Stop, decision: Decision, ev: Pair | None = None) -> BoardRow:
    """`ev` stands in for the decision's own, which assume each hand's best play from here on."""
    figures = BoardFigures(
        weight=stop.weight,
        reach=_reach(decision),
        equity=(decision.range_equity(Player.OOP), decision.range_equity(Player.IP)),
        ev=ev or (decision.range_ev(Player.OOP), decision.range_ev(Player.IP)),
        frequency=tuple(decision.frequency.tolist()),
        pot=decision.situation.pot,
    )
    texture(stop.board)  # it is cached, and 1,755 of them at once would stall the window
    return BoardRow(stop, figures, decision.exploitability)


def _reach(decision: Decision) -> float:
    """Given every card of the board. A lean solve's `chance` leaves out what a dealt card blocks."""
    at = decision.situation
    oop, ip = (at.spot.range_of(player).without(at.board).weights for player in Player)
    return min(float(decision.reach[0] @ unblocked(decision.reach[1]) / (oop @ unblocked(ip))), 1.0)


def mean_of(rows: Sequence[BoardRow], *, by_reach: bool = False) -> BoardFigures:
    """`by_reach` also weighs each board by how often its line is played, as the decision comes up in play.

    Where it is never played, a range is empty and its figures are 0, so that board does not count.
    """
    figures = [row.figures for row in rows]
    weights, reach = np.array([(each.weight, each.reach) for each in figures]).T
    used = weights * (reach if by_reach else reach > 0) if reach.any() else weights
    numbers = np.array([(*each.equity, *each.ev, *each.frequency) for each in figures])
    mean = (used @ numbers / used.sum()).tolist()
    return BoardFigures(
        weight=float(weights.sum()),
        reach=float(weights @ reach / weights.sum()),
        equity=(mean[0], mean[1]),
        ev=(mean[2], mean[3]),
        frequency=tuple(mean[4:]),
        pot=figures[0].pot,
    )


def grouped(rows: Sequence[BoardRow], facet: str) -> dict[str, list[BoardRow]]:
    """By a facet of the texture, or of the last card. Empty groups are left out."""
    names = [tag.label for tag in FACETS[facet]] if facet in FACETS else [*RANKS, *_SUIT_NAMES][::-1]
    groups: dict[str, list[BoardRow]] = {name: [] for name in names}
    for row in rows:
        board = row.stop.board
        tags = *(tag.label for tag in texture(board).tags), RANKS[board[-1] >> 2], _SUIT_NAMES[board[-1] & 3]
        groups[tags[[*FACETS, *CARD_FACETS].index(facet)]].append(row)
    return {name: members for name, members in groups.items() if members}


def figures_table(order: ReportOrder, first: str, named: Sequence[tuple[str, BoardFigures]]) -> NumberTable:
    def row(name: str, each: BoardFigures) -> tuple[Value, ...]:
        own = [value for p in Player for value in (each.equity[p], each.ev[p], each.realisation(p))]
        return name, each.weight, each.reach, *each.frequency, *own

    columns = [Column(first, "text"), *shares("Weight", "Reach", *map(str, order.place.actions))]
    for name in (player.name for player in Player):
        columns += [
            *shares(f"{name} equity"),
            Column(f"{name} {order.ev_name}"),
            *shares(f"{name} realisation"),
        ]
    return NumberTable(tuple(columns), tuple(row(*pair) for pair in named))


def boards_table(order: ReportOrder, rows: Sequence[BoardRow]) -> NumberTable:
    """A row for each board and none else, with its texture, so that a spreadsheet can sort and group it."""
    named = [(cards_text(row.stop.board), row.figures) for row in rows]
    table = figures_table(order, "Board", named)
    return NumberTable(
        (*table.columns, Column("Exploitability (% of the pot)"), *(Column(name, "text") for name in FACETS)),
        tuple(
            (*values, row.exploitability, *(tag.label for tag in texture(row.stop.board).tags))
            for values, row in zip(table.rows, rows, strict=True)
        ),
    )


def favours_a_suit(spot: Spot) -> bool:
    swaps = (1, 0, 2, 3), (1, 2, 3, 0)  # between them, they make every change of suits
    fixed = [spot.oop, spot.ip, *(hands for lock in spot.locks for _, hands in lock.strategy)]
    return any(hands.with_suits(swap) != hands for hands in fixed for swap in swaps)
