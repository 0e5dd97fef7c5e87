"""Lines as people type them, such as `x, bet 75%, allin, c`. Only the tree can say what those mean."""

import re
from typing import Protocol, Self

from trainer.poker.actions import Action, Actions, Line, Move, Step, parse_step
from trainer.poker.errors import InputError
from trainer.poker.situation import situation_at
from trainer.poker.sizes import ALL_IN, Size, parse_size
from trainer.poker.spot import Spot
from trainer.poker.tree_place import TreePlace

_ALL_IN = re.compile(r"(?:(?:bet|raise|b|r)\s*)?(?:a|ai|all[-_ ]?in)")
_SIZED = re.compile(r"(bet|raise|b|r)\s*(?:to\s*)?(\$?[0-9.].*|e(?:\s*<.*)?)")


class Menu(Protocol):
    """A decision, of two players or of three."""

    @property
    def actions(self) -> Actions: ...
    @property
    def to_call(self) -> float: ...
    def amount_of(self, size: Size) -> float: ...
    def what_comes_next(self) -> str: ...


class Playable(Menu, Protocol):
    @property
    def line(self) -> Line: ...
    def play(self, step: Step) -> Self: ...


def read_line(spot: Spot, text: str) -> Line:
    """The line in full, which must be in the spot's tree."""
    return read_from(situation_at(spot), text)


def read_from(at: Playable, text: str) -> Line:
    for word in words_of(text):
        try:
            step = read_step(at, word)
        except InputError as error:
            raise InputError(f"in the line '{text}': {error}", "line") from None
        at = at.play(step)
    return at.line


def read_place(spot: Spot, text: str) -> TreePlace:
    """Dealt cards may be written or left out."""
    place, card_due = TreePlace.after(spot), False
    for word in words_of(text):
        if isinstance(step := read_step(place, word), Action):
            street, place = place.betting.street, place.play(step)
            card_due = place.betting.street > street
        elif card_due:
            card_due = False
        else:
            raise InputError(f"no card is dealt where '{word}' stands: {place.what_comes_next()}", "line")
    return place


def words_of(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.split(","))))


def read_step(at: Menu, text: str) -> Step:
    """What is written in chips, or is no bet, is not looked up in the menu."""
    word = text.strip().lower()
    if _ALL_IN.fullmatch(word):
        return _on_menu(at, word, Move.RAISE if at.to_call else Move.BET, ALL_IN)
    if not (sized := _SIZED.fullmatch(word)):
        return parse_step(text.strip())
    move = Move.BET if sized[1][0] == "b" else Move.RAISE
    if re.fullmatch(r"\$?[0-9.]+", sized[2]):
        return parse_step(f"{move!s} {sized[2]}")
    return _on_menu(at, word, move, parse_size(sized[2], "action"))


def read_action(at: Menu, text: str) -> Action:
    if not isinstance(step := read_step(at, text), Action):
        raise InputError(f"'{text.strip()}' is a card, not an action: {at.what_comes_next()}", "action")
    return step


def short_text(spot: Spot, line: Line) -> str:
    """With sizes in place of amounts, so that it names the same decision when the pot changes."""
    place, words = TreePlace.after(spot), []
    for step in line:
        if isinstance(step, Action):
            words.append(short_word(place, step))
            place = place.play(step)
    return ", ".join(words)


def short_word(place: TreePlace, action: Action) -> str:
    sizes = [size for size in place.sizes if action.aggressive and place.amount_of(size) == action.amount]
    if any(size.unit == "allin" for size in sizes):
        return "allin"
    return f"{action.move!s} {sizes[0]}" if sizes else str(action)


def _on_menu(at: Menu, word: str, move: Move, size: Size) -> Action:
    """A percentage also names the one action that is shown as that share of the pot, rounded."""
    offered = [action for action in at.actions if action.move is move]
    if offered and (size.unit not in ("x", "r") or at.to_call):
        if (exact := Action(move, at.amount_of(size))) in offered:
            return exact
        if size.unit == "%":
            low, high = (at.amount_of(Size("%", size.value + side)) for side in (-0.5, 0.5))
            if len(near := [action for action in offered if low <= action.amount <= high]) == 1:
                return near[0]
    raise InputError(f"'{word}' is not in the tree there: {at.what_comes_next()}", "line")
