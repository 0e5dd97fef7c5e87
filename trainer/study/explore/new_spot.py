"""A spot of its own from a decision inside another, to be solved with other sizes, locks or ranges."""

from dataclasses import replace

from trainer.analysis.walk import Waypoint
from trainer.poker.actions import Player, street_start, without_cards
from trainer.poker.errors import InputError
from trainer.poker.ranges import EVERY_HAND
from trainer.poker.situation import situation_at
from trainer.poker.spot import Edit, Lock, Spot
from trainer.poker.tree_edits import edits_after
from trainer.poker.tree_place import TreePlace


def spot_from(node: Waypoint) -> Spot:
    """A spot starts with a street, so the steps of this one that lead to the decision are forced."""
    at, old = node.situation, node.situation.spot
    if node.decision is None:
        raise InputError("a new spot starts at a decision: deal the next card, or go back a step")
    if not node.matchup.met:
        raise InputError("the solution never gets here, so there are no ranges to start a spot with")
    start = situation_at(old, street_start(at.line))
    steps, dealt = without_cards(at.line[len(start.line) :]), len(start.line)
    edits = [edit for edit in edits_after(old, start.line) if edit.line[: len(steps)] == steps]
    locks = [
        replace(lock, line=lock.line[dealt:]) for lock in old.locks if lock.line[: len(at.line)] == at.line
    ]
    place = TreePlace.after(old, start.line)
    for depth, action in enumerate(steps):
        sizes = [size for size in place.sizes if action.aggressive and place.amount_of(size) == action.amount]
        edits.append(Edit(steps[:depth], tuple(sizes[:1])))
        if action.aggressive:
            locks.append(Lock(line=steps[:depth], strategy=((action, EVERY_HAND),)))
        place = place.play(action)
    return replace(
        old,
        board=at.board,
        pot=start.pot,
        stack=start.behind(Player.OOP),
        oop=node.range_of(Player.OOP),
        ip=node.range_of(Player.IP),
        aggressor=start.betting.aggressor,
        edits=tuple(edits),
        locks=tuple(locks),
    )
