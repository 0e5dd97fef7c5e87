"""What an attentive player would have noticed of an opponent."""

from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.cards import combo_of
from trainer.poker.draws import Draw, draw
from trainer.poker.hand_classes import HandClass, hand_class
from trainer.poker.played.hand import Act, PlayedHand, Round
from trainer.poker.ranges import CELL_NAMES, CELL_OF_COMBO

REMEMBERED = 2  # showdowns
_TIMES = ("", "once", "twice", "three times")
_BETS = ("", "one bet", "two bets", "three bets")


class Notes(NamedTuple):
    hands: int = 0
    played: int = 0  # put in chips by choice before the flop
    raised: int = 0
    # After the flop:
    chances: int = 0  # to be the first to bet
    bets: int = 0
    faced: int = 0  # bets and raises
    folds: int = 0
    raises: int = 0
    shown: tuple[str, ...] = ()  # the latest last


def noted(notes: Notes, seen: PlayedHand, player: int) -> Notes:
    """After one more hand, which has only the cards that were seen."""
    own = [act for act in seen.acts if act.player == player]
    early = [act.move for act in own if act.round is Round.PREFLOP]
    later = [act.move for act in own if act.round is not Round.PREFLOP]
    chances = later.count(Move.CHECK) + later.count(Move.BET)
    paid = any(act.move >= Move.CALL for act in own)  # or their cards say nothing of them
    shown = (_showed(seen, player, own),) if seen.players[player].cards and paid else ()
    return Notes(
        hands=notes.hands + 1,
        played=notes.played + any(move >= Move.CALL for move in early),
        raised=notes.raised + (Move.RAISE in early),
        chances=notes.chances + chances,
        bets=notes.bets + later.count(Move.BET),
        faced=notes.faced + len(later) - chances,
        folds=notes.folds + later.count(Move.FOLD),
        raises=notes.raises + later.count(Move.RAISE),
        shown=(*notes.shown, *shown)[-REMEMBERED:],
    )


def read_lines(notes: Notes, showdowns: int = 1) -> list[str]:
    """Their play before the flop, their play after it, and what they last showed."""
    if not notes.hands:
        return ["Just sat down."]
    early = f"Played {_some(notes.played)} of {notes.hands} hand{'s' * (notes.hands != 1)}"
    later = [f"bet {notes.bets} of {notes.chances} chances"] if notes.chances > 1 else []
    later += [f"folded to {notes.folds} of {notes.faced} bets"] if notes.faced > 1 else []
    later += [f"raised {notes.raises}"] if notes.faced > 1 and notes.raises else []
    lines = [f"{early}, raised {_some(notes.raised)}." if notes.played else f"{early}."]
    lines += [f"After the flop, {', '.join(later)}."] if later else []
    return [*lines, *notes.shown[::-1][:showdowns]]


def notes_text(notes: Notes, showdowns: int = 1) -> str:
    return " ".join(read_lines(notes, showdowns))


def _some(count: int) -> str:
    return str(count or "none")


def _showed(seen: PlayedHand, player: int, own: list[Act]) -> str:
    combo = combo_of(*seen.players[player].cards)
    cell = CELL_NAMES[CELL_OF_COMBO[combo]]
    later = [act for act in own if act.round is not Round.PREFLOP and act.move >= Move.CALL]
    if not later:
        return f"Showed {cell} after {_entry(seen, own)} before the flop."
    last, moves = later[-1], [act.move for act in later]
    made = hand_class(seen.board[: last.round], combo)  # as it was when they last put in chips
    held = "no pair" if made >= HandClass.ACE_HIGH else made.label.split(",")[0].lower()
    if made >= HandClass.UNDERPAIR and (drawing := draw(seen.board[: last.round], combo)) <= Draw.GUTSHOT:
        held = drawing.label.lower() if made >= HandClass.ACE_HIGH else f"{held} and a draw"
    if Move.RAISE in moves:
        did = f"raising the {later[moves.index(Move.RAISE)].round!s}"
    elif Move.BET in moves:
        did = f"betting {_TIMES[moves.count(Move.BET)]}"
    else:
        did = f"calling {_BETS[min(len(moves), 3)]}"
    when = "" if last.round is Round.RIVER else f" on the {last.round!s}"
    return f"Showed {cell} ({held}{when}) after {did}."


def _entry(seen: PlayedHand, own: list[Act]) -> str:
    moves = [act.move for act in own if act.round is Round.PREFLOP]
    if Move.RAISE in moves:
        return "raising"
    if any(act.round is Round.PREFLOP and act.move is Move.RAISE for act in seen.acts):
        return "calling a raise"
    return "limping"
