"""Players, actions, and lines of play."""

import re
from dataclasses import dataclass
from enum import IntEnum

from trainer.poker.cards import Card, SuitMap, card_text, map_card, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.sizes import PLACES, amount_text


class Player(IntEnum):
    OOP = 0
    IP = 1

    @property
    def other(self) -> "Player":
        return Player(1 - self)

    def __str__(self) -> str:
        return self.name.lower()


class Street(IntEnum):
    """Its value is the number of board cards."""

    FLOP = 3
    TURN = 4
    RIVER = 5

    def __str__(self) -> str:
        return self.name.lower()


class Move(IntEnum):
    """In the order in which actions are listed."""

    CHECK = 0
    FOLD = 1
    CALL = 2
    BET = 3
    RAISE = 4

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True, slots=True, order=True)
class Action:
    """`amount` is the player's total for the street after a bet or raise, and 0 otherwise."""

    move: Move
    amount: float = 0.0

    @property
    def aggressive(self) -> bool:
        return self.move >= Move.BET

    def __str__(self) -> str:
        return f"{self.move!s} {amount_text(self.amount)}" if self.aggressive else str(self.move)


CHECK, FOLD, CALL = Action(Move.CHECK), Action(Move.FOLD), Action(Move.CALL)

Step = Action | Card
Line = tuple[Step, ...]
Actions = tuple[Action, ...]  # a line with its cards left out

_UNSIZED = {"check": CHECK, "x": CHECK, "fold": FOLD, "f": FOLD, "call": CALL, "c": CALL}


def parse_action(text: str) -> Action:
    """
    >>> str(parse_action(" Raise to $21.50"))
    'raise 21.5'
    """
    word = text.strip().lower()
    if word in _UNSIZED:
        return _UNSIZED[word]
    match = re.fullmatch(r"(bet|raise)\s*(?:to\s*)?\$?([0-9]{1,15}\.?[0-9]*|\.[0-9]+)", word)
    if not match:
        raise InputError(
            f"'{text.strip()}' is not an action: write check, fold, call, bet N or raise N", "action"
        )
    return Action(Move[match[1].upper()], round(float(match[2]), PLACES))


def parse_step(word: str) -> Step:
    is_card = len(word) == 2 or (len(word) == 3 and word.startswith("10"))
    return parse_cards(word)[0] if is_card else parse_action(word)


def parse_line(text: str) -> Line:
    """
    >>> line_text(parse_line("Check,bet 7.0, c, 2C"))
    'check, bet 7, call, 2c'
    """
    steps: list[Step] = []
    for word in filter(None, map(str.strip, text.split(","))):
        try:
            steps.append(parse_step(word))
        except InputError as error:
            raise InputError(f"in the line '{text}': {error}", "line") from None
    return tuple(steps)


def step_text(step: Step) -> str:
    return str(step) if isinstance(step, Action) else card_text(step)


def line_text(line: Line) -> str:
    return ", ".join(map(step_text, line))


def where_text(line: Line) -> str:
    return f"after '{line_text(line)}'" if line else "at the start"


def not_in_tree(step: Step, line: Line, instead: str) -> InputError:
    return InputError(f"'{step_text(step)}' is not in the tree {where_text(line)}: {instead}", "line")


def map_line(line: Line, suit_map: SuitMap) -> Line:
    return tuple(step if isinstance(step, Action) else map_card(step, suit_map) for step in line)


def without_cards(line: Line) -> Actions:
    return tuple(step for step in line if isinstance(step, Action))


def street_start(line: Line) -> Line:
    """The line up to and including its last dealt card."""
    cards = [at for at, step in enumerate(line) if not isinstance(step, Action)]
    return line[: cards[-1] + 1] if cards else ()
