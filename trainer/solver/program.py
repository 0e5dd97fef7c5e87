"""Flattens one street's subtrees into the arrays that kernels walk.

Values are measured from a baseline: what I win if the opponent folds to my latest bet, or on
this street before anyone has bet. An opponent's fold is then worth nothing and is never valued,
and my fold is a multiple of the unblocked reach that the showdown of my call yields anyway.
So only the calls, and the checks that end a street, take a lane.
"""

from dataclasses import dataclass

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.betting import Betting, Phase
from trainer.poker.spot import Spot
from trainer.solver.kernels.records import Program
from trainer.solver.tree import Actions, Node, Subtree

CAUTION = {Move.CALL: 0.4, Move.BET: 0.8, Move.RAISE: 0.8}  # a pace is the pot's growth to minus this power


@dataclass(frozen=True, slots=True)
class Root:
    """One occurrence of a subtree, and where its numbering starts within the street."""

    subtree: Subtree
    line: Actions  # the earlier streets' actions
    first_choice: int
    first_deal: int
    first_slots: tuple[int, int]


def list_roots(first: Subtree) -> list[list[Root]]:
    """For each street, one root for each deal of the street before."""
    streets: list[list[Root]] = []
    starts: list[tuple[Subtree, Actions]] = [(first, ())]
    while starts:
        roots: list[Root] = []
        later: list[tuple[Subtree, Actions]] = []
        choices = oop = ip = 0
        for subtree, line in starts:
            roots.append(Root(subtree, line, choices, len(later), (oop, ip)))
            choices, oop, ip = choices + len(subtree.choices), oop + subtree.slots[0], ip + subtree.slots[1]
            later += zip(subtree.following, (line + deal.line for deal in subtree.deals), strict=True)
        streets.append(roots)
        starts = later
    return streets


def matched(at: Betting) -> float:
    """What each player has put in since the spot began, not counting a bet that is still uncalled."""
    return at.settled + min(at.bets)


def prize(spot: Spot, at: Betting) -> float:
    """The matched pot, after rake."""
    pot = spot.pot + 2 * matched(at)
    return pot - spot.rake.of(pot)


def baseline(spot: Spot, at: Betting) -> float:
    """What a player gains, from the start of the spot, by taking the matched pot."""
    return prize(spot, at) - matched(at)


def paces(spot: Spot, node: Node) -> list[float]:
    """What each action's regrets are multiplied by: the larger the pot that it builds, the less."""
    at = node.at
    levels = [action.amount if action.aggressive else max(at.bets) for action in node.actions]
    return [
        ((spot.pot + 2 * matched(at)) / (spot.pot + 2 * (at.settled + level))) ** CAUTION.get(action.move, 0)
        for action, level in zip(node.actions, levels, strict=True)
    ]


def flatten(spot: Spot, roots: list[Root], units: tuple[float, ...]) -> Program:
    """`units[me]` is what one chip counts for in my values."""
    numbers = {
        subtree: number for number, subtree in enumerate(dict.fromkeys(root.subtree for root in roots))
    }
    spans: list[tuple[int, ...]] = []
    choices: list[tuple[float, ...]] = []
    ends: list[tuple[float, ...]] = []
    all_paces: list[float] = []
    for subtree in numbers:
        for me in (0, 1):
            walk = _Walk(spot, me, units[me], subtree.root, all_paces)
            mine, past_ends = len(choices) + len(walk.theirs), len(ends) + len(walk.ends)
            spans.append((len(choices), mine, len(ends), past_ends, mine + len(walk.mine), *walk.rows))
            choices += walk.theirs + walk.mine
            ends += walk.ends
    choice_table, end_table = np.array(choices).reshape(-1, 10), np.array(ends).reshape(-1, 8)
    origins: list[tuple[int, ...]] = [
        (numbers[root.subtree], root.first_choice, root.first_deal, *root.first_slots) for root in roots
    ]
    last = roots[-1]
    origins.append((0, 0, 0, *(last.first_slots[me] + last.subtree.slots[me] for me in (0, 1))))
    return Program(
        roots=np.array(origins, np.int64),
        subtrees=np.array(spans, np.int64).reshape(len(numbers), 2, -1),
        choices=choice_table[:, :8].astype(np.int64, order="C"),
        choice_pay=choice_table[:, 8:].astype(np.float32, order="C"),
        paces=np.array(all_paces, np.float32),
        ends=end_table[:, :5].astype(np.int64, order="C"),
        end_pay=end_table[:, 5:].astype(np.float32, order="C"),
    )


class _Walk:
    """One subtree as `me` sees it: a reach row for each action of theirs, a value row for each of mine."""

    def __init__(self, spot: Spot, me: int, unit: float, root: Node, all_paces: list[float]) -> None:
        self._spot, self._me, self._unit, self._paces = spot, me, unit, all_paces
        self.theirs: list[tuple[float, ...]] = []
        self.mine: list[tuple[float, ...]] = []
        self.ends: list[tuple[float, ...]] = []
        self.rows = [0, 0]  # of reach and of value, besides the root's
        self._visit(root, 0, 0, 0, baseline(spot, root.at))
        if all(end[1] for end in self.ends):  # no end sets the root's value, so one never reached clears it
            self.ends.append((-1, 0, 0, -1, 0, 0.0, 0.0, 0.0))

    def _visit(self, node: Node, reach: int, target: int, owner: int, base: float, totals: int = -1) -> None:
        """`owner` is the reach row of the choice that `target` serves; `totals` gets the unblocked reach."""
        at, count, spot, unit = node.at, len(node.actions), self._spot, self._unit
        faced = int(at.bets[0] != at.bets[1])
        if at.phase is Phase.SHOWDOWN:
            half = unit * prize(spot, at) / 2
            self.ends.append((reach, target, 0, totals, owner, half, half, unit * (-matched(at) - base)))
        elif at.phase is Phase.DEAL:
            self.ends.append(
                (reach, target, node.number, totals, owner, 1, 0, unit * (baseline(spot, at) - base))
            )
        elif count == 1:
            self._visit(node.children[0], reach, target, owner, base)
        elif at.player != self._me:
            first = self._take(0, count - faced)
            self.theirs.append((reach, target, node.number, first, count, node.slot, faced, 0, 0.0, 0.0))
            for row, child in enumerate(node.children[faced:], first):
                self._visit(child, row, target, owner, base)
        else:
            first, raised = self._take(1, count), baseline(spot, node.children[1].at) if faced else base
            pay = unit * (-matched(at) - base) if faced else 1.0, unit * (raised - base)
            self.mine.append(
                (reach, target, node.number, first, count, node.slot, faced, len(self._paces), *pay)
            )
            self._paces += paces(spot, node)
            if faced:
                self._visit(node.children[1], reach, first + 1, reach, base, totals=first)
            for row, child in enumerate(node.children[2 * faced :], first + 2 * faced):
                self._visit(child, reach, row, reach, raised)

    def _take(self, kind: int, count: int) -> int:
        self.rows[kind] += count
        return self.rows[kind] - count + 1
