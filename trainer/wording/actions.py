"""Actions and lines of play as a player would say them."""

from typing import Protocol

from trainer.poker.actions import Action, Move, Player, Street
from trainer.poker.situation import Situation
from trainer.wording.units import DOLLARS, Unit

LARGE_BET = 0.5  # in pots: where a menu has one size, this says which word it gets
_SIZE_WORDS = {2: ("small", "large"), 3: ("small", "medium", "large")}


class Choosing(Protocol):
    """A player about to act, heads-up or with more players."""

    @property
    def actions(self) -> tuple[Action, ...]: ...
    @property
    def pot(self) -> float: ...
    @property
    def to_call(self) -> float: ...
    def is_all_in(self, action: Action) -> bool: ...


def size_word(situation: Choosing, action: Action) -> str:
    """Small, medium or large; empty for an all-in, a raise, or a menu too long for three words."""
    bets = [bet for bet in situation.actions if bet.move is Move.BET and not situation.is_all_in(bet)]
    if action not in bets or len(bets) > max(_SIZE_WORDS):
        return ""
    if len(bets) == 1:
        return "large" if action.amount >= LARGE_BET * situation.pot else "small"
    return _SIZE_WORDS[len(bets)][bets.index(action)]


def action_name(situation: Choosing, action: Action) -> str:
    """Without its amount: "Check", "Bet small", "Call", "Raise", "All-in"."""
    if action.aggressive and situation.is_all_in(action):
        return "All-in"
    return f"{action.move!s} {size_word(situation, action)}".strip().capitalize()


def action_label(situation: Choosing, action: Action, unit: Unit = DOLLARS, *, sized: bool = True) -> str:
    """What its button says: "Check", "Bet small $7", "Call $7", "Raise to $21", "All-in $190"."""
    name = action_name(situation, action)
    if not action.aggressive:
        return f"{name} {unit.text(situation.to_call)}" if action.move is Move.CALL else name
    if not situation.is_all_in(action):
        name = "Raise to" if action.move is Move.RAISE else name if sized else "Bet"
    return f"{name} {unit.text(action.amount)}"


def action_noun(situation: Choosing, action: Action, unit: Unit = DOLLARS) -> str:
    """The action as the subject of a sentence: "checking", "the small bet", "going all-in"."""
    if not action.aggressive:
        return f"{action!s}ing"
    if situation.is_all_in(action):
        return "going all-in"
    if size := size_word(situation, action):
        return f"the {size} bet"
    return f"{'raising to' if action.move is Move.RAISE else 'betting'} {unit.text(action.amount)}"


def action_told(situation: Choosing, action: Action, unit: Unit = DOLLARS) -> str:
    """Words that follow "you" or "they": "check", "bet $7", "go all-in for $190"."""
    if not action.aggressive:
        return str(action)
    if situation.is_all_in(action):
        return f"go all-in for {unit.text(action.amount)}"
    return f"{'raise to' if action.move is Move.RAISE else 'bet'} {unit.text(action.amount)}"


def story(situation: Situation, viewer: Player, unit: Unit = DOLLARS) -> dict[Street, str]:
    """The action so far on each street that has had any: "They check, you bet $7, they call."."""
    told: dict[Street, list[str]] = {}
    for at, step in situation.steps():
        if isinstance(step, Action):
            who = "you" if at.player is viewer else "they"
            told.setdefault(at.street, []).append(f"{who} {action_told(at, step, unit)}")
    return {street: sentence(", ".join(parts)) for street, parts in told.items()}


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone: "BTN", "AsKs"."""
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capitalised(words)}."


def percent(share: float) -> str:
    """A share that is neither none nor all is never rounded to look so."""
    if 0.0005 <= share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 0.9995 else f"{max(share, 0.0):.0%}"
