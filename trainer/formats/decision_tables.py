"""The tables of a spot file that name one decision each: `[[edit]]` and `[[lock]]`.

Their lines may be short, so each is read against the tree that the edits before it have made.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from trainer.formats.range_text import parse_weights
from trainer.formats.range_writing import format_weights
from trainer.formats.text import plain, quoted
from trainer.formats.toml_table import Table
from trainer.poker.actions import line_text
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.ranges import Range
from trainer.poker.short_lines import read_action, read_line, read_place, words_of
from trainer.poker.situation import decision_at
from trainer.poker.spot import MOST_EDITS, Edit, Lock, Sizes, Spot
from trainer.poker.tree_place import check_sizes


def with_edits(spot: Spot, entries: object, read_sizes: Callable[[Table, str], Sizes]) -> Spot:
    """The file's order does not matter: the shortest lines are read first."""
    by_length: dict[int, list[tuple[str, Table]]] = {}
    for line, table in _tables(entries, "edit", "sizes"):
        length = sum(not _is_card(word) for word in words_of(line))
        by_length.setdefault(length, []).append((line, table))
    for length in sorted(by_length):
        edits = []
        for line, table in by_length[length]:
            try:
                place, sizes = read_place(spot, line), read_sizes(table, "sizes")
                check_sizes(place, sizes)
            except InputError as error:
                raise InputError(f"the edit at '{line[:500]}': {error}", "edit") from None
            edits.append(Edit(place.line, sizes))
        spot = replace(spot, edits=(*spot.edits, *edits))
    return spot


def edit_notes(values: Mapping[str, object]) -> list[str]:
    """For a spot file that has been read: whoever writes a card into an edit may mean that card alone."""
    given = [entries for key, entries in values.items() if key.strip().lower() == "edit"]
    lines = [line for entries in given for line, _ in _tables(entries, "edit", "sizes")]
    dealt = [line for line in lines if any(map(_is_card, words_of(line)))]
    more = f", and {len(dealt) - 1:,} more," * (len(dealt) > 1)
    return [f"The edit at {quoted(line)}{more} will hold whatever cards are dealt." for line in dealt[:1]]


def with_locks(spot: Spot, entries: object) -> Spot:
    locks = []
    for line, table in _tables(entries, "lock", "strategy"):
        try:
            locks.append(_lock(spot, line, table["strategy"]))
        except InputError as error:
            named = "" if str(error).startswith("the lock at") else f"the lock at '{line[:500]}': "
            raise InputError(f"{named}{error}", "lock") from None
    return replace(spot, locks=tuple(locks))


def decision_lines(spot: Spot) -> list[str]:
    """The spot's edits and locks, as lines of its file."""
    lines = []
    for edit in spot.edits:
        sizes = json.dumps(list(map(str, edit.sizes)))
        lines += ["", "[[edit]]", f'line = "{line_text(edit.line)}"', f"sizes = {sizes}"]
    for lock in spot.locks:
        lines += ["", "[[lock]]", f'line = "{line_text(lock.line)}"', "[lock.strategy]"]
        for action, hands in lock.strategy:
            weights = np.where(lock.names(action), hands.weights, np.nan)
            lines.append(f'"{action}" = {json.dumps(format_weights(weights))}')
    return lines


def _tables(entries: object, name: str, key: str) -> list[tuple[str, Table]]:
    listed = entries if isinstance(entries, list) else [entries]
    if name == "edit" and len(listed) > MOST_EDITS:
        raise InputError(f"a spot can have at most {MOST_EDITS:,} edits", name)
    try:
        tables = [Table(entry, ("line", key), name) for entry in listed]
        return [(plain(table.text("line")), table) for table in tables]
    except InputError as error:
        raise InputError(str(error), name) from None


def _is_card(word: str) -> bool:
    try:
        return len(parse_cards(word)) == 1
    except InputError:
        return False


def _lock(spot: Spot, line: str, given: object) -> Lock:
    if not isinstance(given, dict):
        raise InputError('lock.strategy must be a table such as { call = "KQo", fold = "99:0.45" }')
    at, strategy, never = decision_at(spot, read_line(spot, line)), [], []
    for word, text in given.items():
        if not isinstance(text, str):
            raise InputError(f"its hands for {quoted(word)} must be range text in quotes")
        action, weights = read_action(at, word), parse_weights(text, f"the lock's '{word}'")
        strategy.append((action, Range(np.nan_to_num(weights))))
        never.append((action, Range(np.where(weights == 0, 1.0, 0.0))))
    return Lock(line=at.line, strategy=tuple(strategy), never=tuple(never))
