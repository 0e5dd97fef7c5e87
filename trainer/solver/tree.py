"""The betting tree, with no cards. Streets that start alike share one subtree."""

from collections import defaultdict
from dataclasses import dataclass, field

from trainer.poker import betting
from trainer.poker.actions import Action, Move, Player, Street, without_cards
from trainer.poker.betting import Betting, Phase
from trainer.poker.errors import InputError
from trainer.poker.situation import check_locks, review_locks
from trainer.poker.spot import Spot
from trainer.poker.tree_place import check_edits

Actions = tuple[Action, ...]
MOST_NODES = 200_000  # in all the different subtrees together
MOST_RAISES = 100
WHAT_TO_CUT = "use fewer bet sizes, set max_raises, or narrow the ranges"


@dataclass(slots=True, eq=False)
class Node:
    """A choice has a `number` and its first `slot` (one for each action), both counted within its subtree.

    An end that leads to a deal has a `number` among the subtree's deals.
    """

    at: Betting
    line: Actions  # from the start of the street
    actions: Actions = ()
    children: tuple["Node", ...] = ()
    number: int = -1
    slot: int = -1


@dataclass(slots=True, eq=False)
class Subtree:
    """One street's betting from one start."""

    may_raise: bool  # a lean look-ahead has one raise in all, so none on a river after a raised turn
    root: Node = field(init=False)
    choices: list[Node] = field(default_factory=list)
    deals: list[Node] = field(default_factory=list)
    following: list["Subtree"] = field(default_factory=list)  # one for each deal
    slots: list[int] = field(default_factory=lambda: [0, 0])
    closings: int = 0  # the ends that are not folds
    largest_bet: float = 0.0

    def node_at(self, line: Actions) -> Node:
        node = self.root
        for action in line:
            node = node.children[node.actions.index(action)]
        return node


def build_tree(spot: Spot) -> Subtree:
    """The first street's subtree, from which the later ones follow."""
    check_edits(spot)
    check_locks(spot)
    review_locks(spot)
    return _Builder(spot).subtree(betting.opening(spot), (), may_raise=True)


def count_subtrees(first: Subtree) -> list[dict[Subtree, int]]:
    """For each street, how many times each subtree occurs."""
    streets = [{first: 1}]
    while True:
        later: dict[Subtree, int] = defaultdict(int)
        for subtree, count in streets[-1].items():
            for following in subtree.following:
                later[following] += count
        if not later:
            return streets
        streets.append(later)


class _Builder:
    def __init__(self, spot: Spot) -> None:
        self._spot, self._nodes = spot, 0
        self._built: dict[tuple[Betting, bool, Actions | None], Subtree] = {}
        self._kept: dict[Actions, set[Action]] = defaultdict(set)  # what a lean tree keeps for the locks
        for lock in spot.locks:
            line = without_cards(lock.line)
            for depth, action in enumerate(line):
                self._kept[line[:depth]].add(action)
            self._kept[line].update(action for action, _ in lock.strategy)
        self._edited = {edit.line[:depth] for edit in spot.edits for depth in range(len(edit.line) + 1)}

    def subtree(self, at: Betting, before: Actions, *, may_raise: bool) -> Subtree:
        key = (at, may_raise, before if before in self._kept or before in self._edited else None)
        if key not in self._built:
            self._built[key] = subtree = Subtree(may_raise)
            subtree.root = self._node(subtree, at, before, ())
        return self._built[key]

    def _node(self, subtree: Subtree, at: Betting, before: Actions, line: Actions) -> Node:
        self._nodes += 1
        if self._nodes > MOST_NODES or at.raises > MOST_RAISES:
            limit = f"{MOST_RAISES} raises in a row" if at.raises > MOST_RAISES else f"{MOST_NODES:,} nodes"
            raise InputError(f"the betting tree is too large, with over {limit}: {WHAT_TO_CUT}")
        node = Node(at, line)
        if at.phase is Phase.ACT:
            node.actions = self._menu(at, before + line, may_raise=subtree.may_raise)
            if len(node.actions) > 1:
                node.number, node.slot = len(subtree.choices), subtree.slots[at.player]
                subtree.choices.append(node)
                subtree.slots[at.player] += len(node.actions)
            node.children = tuple(
                self._node(subtree, betting.after_action(at, action), before, (*line, action))
                for action in node.actions
            )
        elif at.phase is not Phase.FOLDED:
            subtree.closings += 1
            subtree.largest_bet = max(subtree.largest_bet, at.settled + at.bets[Player.OOP])
            if at.phase is Phase.DEAL:
                node.number = len(subtree.deals)
                subtree.deals.append(node)
                later, spent = betting.after_deal(self._spot, at), at.raises and self._is_lean(at)
                subtree.following.append(self.subtree(later, before + line, may_raise=not spent))
        return node

    def _is_lean(self, at: Betting) -> bool:
        return self._spot.lookahead != "full" and at.street > self._spot.street

    def _menu(self, at: Betting, line: Actions, *, may_raise: bool) -> Actions:
        edited = self._spot.edited_sizes(line) if line in self._edited else None
        if not self._is_lean(at):
            return betting.actions(self._spot, at, edited)
        if self._spot.street is Street.TURN and not at.to_call:
            # A turn's grades depend on the river's sizes, the all-in above all, and a turn is cheap.
            return betting.actions(self._spot, at, edited)
        kept = self._kept.get(line, set())
        if self._spot.lookahead == "rich":  # deep down, a flop's grades depend on how stacks can go in
            may_raise = True
            if at.street is Street.RIVER and not at.to_call:
                kept = {*kept, betting.actions(self._spot, at, edited)[-1]}
        menu = betting.lean_actions(self._spot, at, kept, edited)
        return tuple(
            action for action in menu if may_raise or action.move is not Move.RAISE or action in kept
        )
