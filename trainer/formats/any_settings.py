"""A heads-up spot from our own file or another solver's, perhaps on another board."""

from dataclasses import replace

from trainer.formats.decision_tables import edit_notes
from trainer.formats.recognise import Kind, recognise
from trainer.formats.settings.imported import Imported
from trainer.formats.settings.pio import parse_pio
from trainer.formats.settings.texas import parse_texas
from trainer.formats.spot_file import spot_from_table, spot_values
from trainer.formats.text import plain
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.situation import review_locks


def other_solvers_settings(text: str, board: str | None = None) -> Imported | None:
    """None for what should be read as a spot file."""
    kind = recognise(text)
    if kind.holds_hands:
        raise InputError(f"this is {kind.value}, not a spot: `bluffcatcher import` makes spots of its hands")
    if kind is Kind.PIO:
        return parse_pio(text, board)
    if kind is not Kind.TEXAS:
        return None
    read = parse_texas(text)
    return (
        read
        if board is None
        else replace(read, spot=replace(read.spot, board=parse_cards(plain(board), "board")))
    )


def parse_any_settings(text: str, board: str | None = None) -> Imported:
    if imported := other_solvers_settings(text, board):
        return imported
    spot = spot_from_table(values := spot_values(text, board))
    return Imported(spot, (*edit_notes(values), *review_locks(spot)))
