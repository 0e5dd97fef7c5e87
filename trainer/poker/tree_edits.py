"""Changing the sizes at one decision of a spot, and what else has to go when a branch does."""

from dataclasses import replace
from typing import NamedTuple

from trainer.poker import betting
from trainer.poker.actions import Action, Actions, Line, line_text, without_cards
from trainer.poker.errors import InputError
from trainer.poker.situation import check_lock
from trainer.poker.sizes import Size
from trainer.poker.spot import Edit, Lock, Sizes, Spot
from trainer.poker.tree_place import TreePlace, check_sizes


class Edited(NamedTuple):
    spot: Spot
    broken: tuple[Lock, ...]  # the locks that named an action which has gone, and so were dropped

    @property
    def note(self) -> str:
        lines = [f"'{line_text(lock.line)}'" if lock.line else "the first decision" for lock in self.broken]
        return f"This change of the tree breaks the lock at {' and at '.join(lines)}." if lines else ""


def with_sizes(spot: Spot, line: Actions, sizes: Sizes | None) -> Edited:
    """None gives the decision its street's sizes again. The edits of a branch go with it."""
    place = TreePlace.after(spot, line)
    check_sizes(place, sizes or ())
    menu, depth = betting.actions(spot, place.betting, sizes), len(line)
    edits = [
        edit
        for edit in spot.edits
        if edit.line[:depth] != line or (len(edit.line) > depth and edit.line[depth] in menu)
    ]
    if sizes is not None and set(sizes) != set(betting.sizes_at(spot, place.betting)):
        edits.append(Edit(line, tuple(dict.fromkeys(sizes))))
    return without_broken_locks(replace(spot, edits=tuple(edits)))


def with_size(place: TreePlace, size: Size) -> Edited:
    return with_sizes(place.spot, place.line, (*place.sizes, size))


def without_action(place: TreePlace, action: Action) -> Edited:
    if not action.aggressive:
        raise InputError(f"only a bet or a raise can be removed, not a {action}", "edit")
    left = tuple(size for size in place.sizes if place.amount_of(size) != action.amount)
    return with_sizes(place.spot, place.line, left)


def edits_after(spot: Spot, line: Line) -> tuple[Edit, ...]:
    """Those of the branch that the line leads to, for a spot that starts there."""
    before = without_cards(line)
    kept = (edit for edit in spot.edits if edit.line[: len(before)] == before)
    return tuple(Edit(edit.line[len(before) :], edit.sizes) for edit in kept)


def without_broken_locks(spot: Spot) -> Edited:
    broken = tuple(lock for lock in spot.locks if not _fits(spot, lock))
    return Edited(replace(spot, locks=tuple(lock for lock in spot.locks if lock not in broken)), broken)


def _fits(spot: Spot, lock: Lock) -> bool:
    try:
        check_lock(spot, lock)
    except InputError:
        return False
    return True
