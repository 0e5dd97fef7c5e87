"""What the entry of a live hand asks next, and the answers that it offers."""

from typing import NamedTuple

from trainer.play.hand_entry import USUAL_STACK, EntryStage, HandEntry
from trainer.play.shorthand import THE_REST, UNKNOWN
from trainer.poker.actions import Move
from trainer.poker.money import money_text
from trainer.poker.played.hand import Round
from trainer.wording.actions import sentence


class OfferedAnswer(NamedTuple):
    label: str
    typed: str  # what it stands for; ending in a space, it still needs an amount
    move: Move | None = None


class Prompt(NamedTuple):
    question: str
    hint: str
    choices: tuple[OfferedAnswer, ...] = ()


RETYPING = Prompt("Change the line, then press Enter.", f"Type {UNKNOWN} for an answer that you do not know.")


def prompt(entry: HandEntry) -> Prompt:
    match entry.stage:
        case EntryStage.SEAT:
            seats = tuple(OfferedAnswer(str(seat), str(seat).lower()) for seat in sorted(entry.seats))
            return Prompt("Where did you sit?", "Type the seat, such as btn for the button.", seats)
        case EntryStage.STACKS:
            usual = f"About {money_text(USUAL_STACK * entry.stakes.big_blind)} each"
            hint = "One amount for everyone, then any seats that differ: 250 co 85. A guess: ~250."
            return Prompt("How deep were the stacks?", hint, (OfferedAnswer(usual, ""),))
        case EntryStage.CARDS:
            return Prompt("What were your cards?", "AsKd, or with the suits forgotten: AKs, AKo, 99.")
        case EntryStage.ACTION:
            return _action_prompt(entry)
        case EntryStage.BOARD:
            return _board_prompt(entry)
        case EntryStage.SHOWDOWN:
            question = f"What did {entry.who(entry.next_to_show or 0)} show?"
            return Prompt(
                question,
                "Two cards, or just Enter if you did not see them.",
                (OfferedAnswer("Not seen", ""),),
            )
        case EntryStage.DONE:
            return Prompt("That is the whole hand.", "Press Enter to save and review it.")


def _board_prompt(entry: HandEntry) -> Prompt:
    street = Round(len(entry.board) + Round.FLOP)
    hint = (
        "Kd8s4h, or just K84. Add two for two of a suit, fd for two of your suit, or mono for three."
        if street is Round.FLOP
        else "2c, or just 2 if its suit did not matter."
    )
    return Prompt(
        f"What was the {street!s}?", hint, (OfferedAnswer("I don't remember", ""),) * entry.table.over
    )


def _action_prompt(entry: HandEntry) -> Prompt:
    table, player = entry.table, entry.table.actor
    to_call, most = table.to_call(player), table.all_in(player)
    choices = []
    for move in table.moves:
        if move is Move.CALL:
            choices.append(OfferedAnswer(f"Call {money_text(to_call)}", "c", move))
        elif move < Move.BET:
            choices.append(OfferedAnswer(str(move).capitalize(), "f" if move is Move.FOLD else "x", move))
        else:
            sized = OfferedAnswer("Bet…" if move is Move.BET else "Raise to…", f"{str(move)[0]} ", move)
            choices += [sized] * (table.least_raise < most) + [
                OfferedAnswer(f"All-in {money_text(most)}", "a", move)
            ]
    if player != entry.hero and len(table.waiting) > 1 and table.waiting[1] != entry.hero:
        verb = "Folded" if to_call else "Checked"
        choices.append(
            OfferedAnswer(f"{verb} {'to me' if entry.hero in table.waiting else 'round'}", THE_REST)
        )
    hint = "Name a seat to skip to it: co 12."
    if table.moves[-1] >= Move.BET:
        least = f"an amount from {money_text(table.least_raise)} is a {table.moves[-1]!s}"
        hint = f"{sentence(least)} A guess: ~20, half, 2/3. {hint}"
    return Prompt(f"What did {entry.who(player)} do?", hint, tuple(choices))
