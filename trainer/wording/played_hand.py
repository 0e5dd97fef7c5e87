"""A played hand in words."""

from typing import NamedTuple

from trainer.poker.actions import Action, Move
from trainer.poker.cards import Board, cards_text
from trainer.poker.played.hand import Act, Forced, PlayedHand, Round
from trainer.poker.played.table import TableState, replay
from trainer.wording.actions import capitalised
from trainer.wording.units import Unit


class Told(NamedTuple):
    """One round of betting."""

    round: Round
    cards: Board  # those that it deals
    pot: float  # as it starts
    text: str


def tell(hand: PlayedHand, unit: Unit, *, every_fold: bool = False, named: bool = False) -> list[Told]:
    """Unless asked for, the folds of others who never put in a chip by choice are left out.

    Players go by their seats, or if `named`, by their names.
    """
    tables, told = replay(hand), []
    entered = {hand.hero, *(act.player for act in hand.acts if act.move is not Move.FOLD)}
    for street in (each for each in Round if each <= len(hand.board)):
        acts = [(act, table) for act, table in zip(hand.acts, tables, strict=False) if act.round is street]
        parts = [] if street else _straddles(hand, unit, named)
        kept = (each for each in acts if every_fold or each[0].player in entered)
        parts += [act_words(hand, *each, unit, named) for each in kept]
        cards = hand.board[0 if street is Round.FLOP else street - 1 : street] if street else ()
        pot = (acts[0][1] if acts else tables[-1]).pot
        told.append(Told(street, cards, pot, capitalised(", ".join(parts))))
    return told


def act_words(hand: PlayedHand, act: Act, table: TableState, unit: Unit, named: bool = False) -> str:
    """Such as "you call $8" or "CO raises to about $30"."""
    verb = str(act.move) + ("" if act.player == hand.hero else "s")
    if act.move is Move.CALL:
        verb += f" {unit.text(table.to_call(act.player))}"
    elif act.move >= Move.BET:
        verb += f"{' to' * (act.move is Move.RAISE)}{' about' * act.rough} {unit.text(act.amount)}"
    all_in = act.move >= Move.CALL and max(act.amount, table.level) >= table.all_in(act.player)
    return f"{name_of(hand, act.player, named)} {verb}{' all-in' * all_in}"


def choice_label(action: Action, table: TableState, unit: Unit) -> str:
    """What its button would say: "Fold", "Call $8", "Raise to $30", "All-in $190"."""
    if action.move is Move.CALL:
        return f"Call {unit.text(table.to_call(table.actor))}"
    if not action.aggressive:
        return str(action).capitalize()
    name = "Raise to" if action.move is Move.RAISE else "Bet"
    return f"{'All-in' if action.amount >= table.all_in(table.actor) else name} {unit.text(action.amount)}"


def name_of(hand: PlayedHand, player: int, named: bool = False) -> str:
    return "you" if player == hand.hero else hand.players[player].name if named else str(hand.seats[player])


def played_at(hand: PlayedHand) -> str:
    return f"{hand.played.day} {hand.played:%b %Y, %H:%M}" if hand.played else ""


def guesses(hand: PlayedHand) -> str:
    """A sentence on what was not remembered, or nothing."""
    parts = [f"the suits of {cards_text(hand.guessed)}"] if hand.guessed else []
    parts += ["the amounts marked 'about'"] if any(act.rough for act in hand.acts) else []
    parts += ["stack sizes"] if hand.rough_stacks else []
    return f"Guessed: {'; '.join(parts)}." if parts else ""


def _straddles(hand: PlayedHand, unit: Unit, named: bool) -> list[str]:
    return [
        f"{name_of(hand, player, named)} straddle{'s' * (player != hand.hero)} {unit.text(amount)}"
        for player, kind, amount in hand.posts
        if kind is Forced.STRADDLE
    ]
