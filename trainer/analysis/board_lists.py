"""Which boards a report runs over, and what each one weighs."""

import re

from trainer.analysis.flop_sets import chosen_flops, weighted
from trainer.formats.text import plain, quoted
from trainer.poker.actions import Street
from trainer.poker.cards import Board, cards_text, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.flops import FLOP_COUNT, Flop, all_flops

ALL, MOST_BOARDS = "all", 22_100
NEXT_CARDS = {"turns": Street.TURN, "rivers": Street.RIVER}
_FORMS = f"a list such as Kd8s4h,6c5c4d, a number of flops up to {FLOP_COUNT:,}, all, turns or rivers"


def varied_street(text: str) -> Street | None:
    """The street whose card the text asks to vary, if it names no boards of its own."""
    return NEXT_CARDS.get(text.strip().lower())


def stands_for_all(text: str) -> bool:
    """Whether each flop stands for others too, its twins in other suits among them."""
    return bool(re.fullmatch(rf"{ALL}|[0-9]{{1,9}}|1,[0-9]{{3}}", text.strip().lower()))


def parse_boards(text: str) -> tuple[Flop, ...]:
    """Listed boards weigh the same, unless a weight follows a colon. The weights sum to 1."""
    if stands_for_all(text):
        word = text.strip().lower().replace(",", "")
        return all_flops() if word in (ALL, str(FLOP_COUNT)) else weighted(chosen_flops(int(word)))
    entries = _entries(text)
    if not 1 <= len(entries) <= MOST_BOARDS:
        raise InputError(f"the boards must be {_FORMS}; a list holds at most {MOST_BOARDS:,}", "boards")
    listed, seen = [_entry(entry) for entry in entries], set()
    for board, _ in listed:
        if len(board) != len(listed[0].board):
            raise InputError(f"{cards_text(board)} is not as long as the first board of the list", "boards")
        if frozenset(board) in seen:
            raise InputError(f"the board {cards_text(board)} is listed twice", "boards")
        seen.add(frozenset(board))
    total = sum(weight for _, weight in listed)
    return tuple(Flop(board, weight / total) for board, weight in listed)


def _entries(text: str) -> list[str]:
    """Spaces part the boards too, where each is written without any."""
    text = re.sub(r" ?: ?", ":", re.sub(r"[ \t]+", " ", plain(text)))
    parts = [part.split() for part in re.split(r"[,;\r\n]", text)]
    return [
        entry
        for words in parts
        for entry in (words if all(len(word) >= 6 for word in words) else [" ".join(words)])
    ]


def _entry(entry: str) -> Flop:
    cards, colon, weight = entry.partition(":")
    try:
        board: Board = parse_cards(cards)
    except InputError as error:
        raise InputError(f"in the board {quoted(entry)}: {error}. Boards are {_FORMS}", "boards") from None
    if not 3 <= len(board) <= 5:
        raise InputError(f"a board needs 3 to 5 cards, got {quoted(entry)}: commas part the boards", "boards")
    if colon and not (re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,20})?|\.[0-9]{1,20}", weight) and float(weight)):
        raise InputError(f"the weight in {quoted(entry)} must be a number above zero", "boards")
    return Flop(board, float(weight) if colon else 1.0)
