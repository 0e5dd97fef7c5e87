"""The lines that a PioSOLVER user added or removed by hand, as edits of our tree."""

import re
from dataclasses import replace

from trainer.formats.text import quoted
from trainer.poker.actions import Action, Move
from trainer.poker.errors import InputError
from trainer.poker.ranges import EVERY_HAND
from trainer.poker.sizes import ALL_IN, PLACES, Size, parse_size
from trainer.poker.spot import MOST_EDITS, Lock, Spot
from trainer.poker.tree_edits import with_size, without_action
from trainer.poker.tree_place import TreePlace

_BETWEEN_LINES = re.compile(r"\\+[0n]|[\0;|]")
_IN_CHIPS = re.compile(r"[0-9]{1,12}( +[0-9]{1,12})*")
_WORD = re.compile(r"(?:(?:bet|raise|donk)\s*)?(.+)")


def pio_size(word: str) -> Size:
    if word in ("a", "ai"):
        return ALL_IN
    if capped := re.fullmatch(r"([0-9]*e)([0-9.]+)%?", word):
        return parse_size(f"{capped[1]}<={capped[2]}%")
    size = parse_size(word + "%" if word[-1].isdigit() else word)
    # Pio multiplies what it costs to call, not the bet faced. The two differ from the second raise on.
    return Size("r", size.value) if size.unit == "x" else size


def with_lines(spot: Spot, key: str, text: str, *, adding: bool) -> tuple[Spot, list[str]]:
    """`text` holds lines such as `Check, Bet 50, Raise 3x`. Each that cannot be honoured gets a sentence."""
    lines, notes = list(filter(None, map(str.strip, _BETWEEN_LINES.split(text)))), []
    if len(lines) > MOST_EDITS:
        raise InputError(f"{key} has over {MOST_EDITS:,} lines")
    if not adding:  # the longest first, since a line may lie in a branch that another removes
        lines.sort(key=lambda line: -len(_words(line)))
    for line in lines:
        try:
            spot = _added(spot, line) if adding else _removed(spot, line)
        except InputError as error:
            notes.append(f"{key} has {quoted(line)}, which is left out: {error}.")
    return spot, notes


def size_to(place: TreePlace, total: float) -> Size | None:
    """The size that brings the player's chips, over all streets, to `total`. None for a check or call."""
    more = round(total - place.betting.settled - max(place.betting.bets), PLACES)
    return None if more <= 0 else ALL_IN if total >= place.spot.stack else Size("c", more)


def _added(spot: Spot, line: str) -> Spot:
    place = TreePlace.after(spot)
    for word in _words(line):
        action, size = _read(place, word, line)
        if size and action not in place.actions:
            place = TreePlace(with_size(place, size).spot, place.line, place.betting)
        place = place.play(action)
    return place.spot


def _removed(spot: Spot, line: str) -> Spot:
    place, (*path, last) = TreePlace.after(spot), _words(line)
    for word in path:
        place = place.play(_read(place, word, line)[0])
    action = _read(place, last, line)[0]
    place.play(action)
    return without_action(place, action).spot if action.aggressive else _barred(place, action)


def _barred(place: TreePlace, action: Action) -> Spot:
    """A check, call or fold stays on the menu, and a lock keeps every hand from taking it."""
    spot = place.spot
    never = [pair for lock in spot.locks if lock.line == place.line for pair in lock.never]
    if place.betting.street > spot.street:
        raise InputError(f"a {action} can be barred only on the first street")
    if {action, *dict(never)} == set(place.actions):
        raise InputError("no action would be left")
    lock = Lock(line=place.line, strategy=(), never=(*never, (action, EVERY_HAND)))
    return replace(spot, locks=(*(each for each in spot.locks if each.line != place.line), lock))


def _words(line: str) -> list[str]:
    return line.split() if _IN_CHIPS.fullmatch(line) else [word.strip() for word in line.lower().split(",")]


def _read(place: TreePlace, word: str, line: str) -> tuple[Action, Size | None]:
    if word in ("check", "call", "fold"):
        return Action(Move[word.upper()]), None
    if not (named := _WORD.fullmatch(word)):
        raise InputError("one of its actions is missing")
    size = size_to(place, float(word)) if _IN_CHIPS.fullmatch(line) else pio_size(named[1])
    if size is None:
        return Action(Move.CALL if place.to_call else Move.CHECK), None
    return Action(Move.RAISE if place.to_call else Move.BET, place.amount_of(size)), size
