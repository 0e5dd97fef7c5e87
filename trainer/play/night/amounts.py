"""The amounts that the user may bet: presets, and what they type."""

from typing import NamedTuple

from trainer.formats.amounts import parse_amount
from trainer.formats.text import quoted
from trainer.poker.actions import Action, Move
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import TableState
from trainer.poker.sizes import PLACES, round_to_chip
from trainer.wording.units import Unit

_SHARES = {"⅓ pot": 1 / 3, "½ pot": 0.5, "¾ pot": 0.75}


class Preset(NamedTuple):
    name: str
    amount: float  # the total for the round


def presets(hand: PlayedHand, table: TableState, chip: float) -> tuple[Preset, ...]:
    """Small, medium, large, the pot and all-in, each of them legal; none if the actor may not raise."""
    if table.raise_range is None:
        return ()
    least, most = table.raise_range
    if table.level:
        this_round = [act.move for act in hand.acts if act.round is table.round]
        opening = table.round is Round.PREFLOP and Move.RAISE not in this_round
        since = max((at for at, move in enumerate(this_round) if move >= Move.BET), default=0)
        callers = this_round[since:].count(Move.CALL)
        times = zip(("Small", "Medium", "Large"), (3, 4, 5) if opening else (2.5, 3, 4), strict=True)
        sizes = {name: (each + callers) * table.level for name, each in times}
    else:
        sizes = {name: share * table.pot for name, share in _SHARES.items()}
    sizes |= {"Pot": _share_of_pot(table, 1.0), "All-in": most}
    return tuple(
        Preset(name, min(max(round_to_chip(size, chip), least), most)) for name, size in sizes.items()
    )


def typed_action(text: str, table: TableState, chip: float, unit: Unit) -> Action:
    """An amount in the user's unit, a percentage of the pot, or a multiple of the bet, such as 3x.

    Whatever is refused is refused with the legal range.
    """
    if table.raise_range is None:
        raise InputError("you cannot raise here: call or fold")
    (least, most), word = table.raise_range, text.strip().lower()
    verb = "raise to" if table.level else "bet"
    span = f"between {unit.text(least)} and {unit.text(most)}" if least < most else f"{unit.text(most)} only"
    legal = f"{verb} {span}"
    try:
        number = parse_amount(word.rstrip("%x×"))
    except InputError:
        raise InputError(f"{quoted(text)} is not an amount: you can {legal}", "amount") from None
    if word.endswith("%"):
        amount = round_to_chip(_share_of_pot(table, number / 100), chip)
    elif word.endswith(("x", "×")):
        amount = round_to_chip(number * (table.level or table.pot), chip)
    elif unit.in_blinds and "$" not in word:
        amount = round_to_chip(number * table.big_blind, chip)
    else:
        amount = round(number, PLACES)
    amount = most if unit.text(amount) == unit.text(most) else amount
    if not least <= amount <= most:
        problem = "too little" if amount < least else "more than you have"
        raise InputError(f"{unit.text(amount)} is {problem}: you can {legal}", "amount")
    if amount not in (most, round_to_chip(amount, chip)):
        raise InputError(f"the smallest chip is {unit.text(chip)}: you can {legal}", "amount")
    return Action(table.moves[-1], amount)


def _share_of_pot(table: TableState, share: float) -> float:
    return table.level + share * (table.pot + table.to_call(table.actor))
