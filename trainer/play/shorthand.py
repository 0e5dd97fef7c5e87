"""The shorthand in which a live hand is typed: `btn 200 AKs, hj 10, me c, ., K84 two, x, half, c`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from trainer.formats.amounts import parse_amount
from trainer.formats.text import plain, quoted
from trainer.play.hand_entry import USUAL_STACK, EntryStage, HandEntry
from trainer.play.remembered_cards import take_cards
from trainer.poker.actions import Move
from trainer.poker.errors import InputError
from trainer.poker.money import money_text
from trainer.poker.played.hand import Act
from trainer.poker.seats import Seat
from trainer.poker.sizes import PLACES, round_to_chip

LONGEST_ANSWER = 1000  # characters
THE_REST = "."
UNKNOWN = "?"  # stands for a blank answer, in a line of many

_Words = list[str]
_SEATS = {seat.name.lower(): seat for seat in Seat} | {"utg+1": Seat.UTG1, "bu": Seat.BTN, "button": Seat.BTN}
_SEATS |= {"cutoff": Seat.CO, "hijack": Seat.HJ, "lojack": Seat.LJ}
_SELF = ("me", "i", "you", "hero")
_PASSIVE = {"f": Move.FOLD, "x": Move.CHECK, "k": Move.CHECK, "c": Move.CALL, "limp": Move.CALL}
_PASSIVE |= {str(move): move for move in (Move.FOLD, Move.CHECK, Move.CALL)}
_AGGRESSIVE = ("b", "r", "bet", "raise", "open", "3bet", "4bet")
_ALL_IN = ("a", "allin", "all-in", "shove", "jam")
_SHARES = {"third": 1 / 3, "half": 1 / 2, "pot": 1.0}
_AMOUNT = re.compile(r"~?[$€£]?[0-9.][0-9.,]*(bb)?(ish|\?)?")
_SHARE = re.compile(r"~?(?:([1-9])/([1-9])|([0-9]{1,4})%|([0-9]{1,2}(?:\.[0-9]{1,2})?)x)")


def answer(entry: HandEntry, text: str) -> HandEntry:
    """The entry after one line of typing, which may answer several questions. Blank takes the default."""
    if len(text) > LONGEST_ANSWER:
        raise InputError(f"that is longer than {LONGEST_ANSWER:,} characters")
    text = re.sub(r"\b(about|around) +|~ +", "~", plain(text).lower()).replace("all in", "allin")
    parts = [part.split() for part in re.split(r"(?<![0-9]),|,(?![0-9])|;", text)]
    for words in [part for part in parts if part] or [[]]:
        words = [word for word in words if word != "to" and words != [UNKNOWN]]
        while True:
            entry = _STEPS[entry.stage](entry, words)
            _ = entry.table  # replays the hand, which refuses cards and stacks that do not fit
            if not words:
                break
    return entry


def one_line(answers: Iterable[str]) -> str:
    """
    >>> one_line(["btn", "", "AKs, me 10"])
    'btn, ?, AKs, me 10'
    """
    return ", ".join(text.strip(" ,;") or UNKNOWN for text in answers)


def _player(entry: HandEntry, word: str) -> int | None:
    if word in _SELF:
        return entry.hero
    seats, seat = entry.seats, _SEATS.get(word)
    if seat is Seat.UTG and len(seats) > 3:
        return 2  # whatever a shorter table calls its first seat
    if seat is not None and seat not in seats:
        raise InputError(f"a table of {len(seats)} has no seat {seat!s}")
    return None if seat is None else seats.index(seat)


def _seat(entry: HandEntry, words: _Words) -> HandEntry:
    hero = _player(entry, words.pop(0)) if words else None
    if hero is None:
        raise InputError(f"name your seat: {', '.join(map(str, sorted(entry.seats)))}")
    return replace(entry, hero=hero)


def _stacks(entry: HandEntry, words: _Words) -> HandEntry:
    """Everyone's stack, then any seats that differ: `200 co 85`."""
    usual = (USUAL_STACK * entry.stakes.big_blind, True)
    if words and _player(entry, words[0]) is None:
        usual = _chips(entry, words.pop(0))
    entry = replace(entry, stacks=(usual,) * entry.stakes.players)
    while words and (player := _player(entry, words[0])) is not None:
        if len(words) < 2:
            raise InputError(f"give the stack after the seat, as in '{words[0]} 85'")
        entry = entry.with_stack(player, *_chips(entry, words[1]))
        del words[:2]
    return entry


def _cards(entry: HandEntry, words: _Words) -> HandEntry:
    return replace(entry, cards=take_cards(words, 2))


def _board(entry: HandEntry, words: _Words) -> HandEntry:
    if not words and entry.table.over:
        return replace(entry, ended=True)
    return replace(entry, board=(*entry.board, take_cards(words, 1 if entry.board else 3)))


def _showdown(entry: HandEntry, words: _Words) -> HandEntry:
    player = entry.next_to_show
    assert player is not None
    return replace(entry, shown=(*entry.shown, (player, take_cards(words, 2) if words else None)))


def _done(entry: HandEntry, words: _Words) -> HandEntry:
    if words:
        raise InputError(f"the hand is over, so {quoted(' '.join(words))} has no place")
    return entry


def _action(entry: HandEntry, words: _Words) -> HandEntry:
    word = words.pop(0) if words else ""
    verb = word.removesuffix("s")
    if word == THE_REST:
        return _pass_until(entry, None)
    if (player := _player(entry, word)) is not None:
        return _pass_until(entry, player)
    if verb in _PASSIVE:
        free = Move.CHECK in entry.table.moves
        return _play(entry, Move.CHECK if word == "c" and free else _PASSIVE[verb])
    if verb in _ALL_IN:
        return _all_in(entry, words.pop(0) if words and _AMOUNT.fullmatch(words[0].strip(".")) else None)
    if verb in _AGGRESSIVE and not words:
        raise InputError(f"give the amount too, as in '{word} {entry.table.least_raise:g}'")
    return _raise(entry, words.pop(0) if verb in _AGGRESSIVE else re.sub(r"^[br](?=[~$0-9])", "", word))


def _pass_until(entry: HandEntry, player: int | None) -> HandEntry:
    """The players before this one fold, or check if they can. The user's own turn is never passed over."""
    street = entry.table.round
    if player is not None and player not in entry.table.waiting:
        raise InputError(f"it is not the turn of {entry.seats[player].words} again in this round")
    if entry.table.actor == entry.hero != player:
        raise InputError("it is your turn first")
    while (
        not entry.table.over and entry.table.round is street and entry.table.actor not in (player, entry.hero)
    ):
        entry = _play(entry, entry.table.moves[0])
    if player is not None and entry.table.waiting[:1] != (player,):
        raise InputError("it is your turn first" if entry.table.waiting else "the hand is over before then")
    return entry


def _all_in(entry: HandEntry, word: str | None) -> HandEntry:
    """With an amount, that is all that the player had, whatever their stack was taken to be."""
    player, rough = entry.table.actor, False
    if word is not None:
        total, rough = _chips(entry, word)
        if total <= entry.table.bets[player]:
            raise InputError(
                f"an all-in must be more than the {money_text(entry.table.bets[player])} already in"
            )
        stack = entry.stacks[player][0] + total - entry.table.all_in(player)
        entry = entry.with_stack(player, round(stack, PLACES), rough)
    table = entry.table
    if table.moves[-1] < Move.BET:
        return _play(entry, Move.CALL)
    return _play(entry, table.moves[-1], table.all_in(player), rough)


def _raise(entry: HandEntry, word: str) -> HandEntry:
    table = entry.table
    total, rough = _share(entry, word) or _chips(entry, word, action=True)
    least, most = table.least_raise, table.all_in(table.actor)
    move = Move.RAISE if table.level else Move.BET
    if rough:
        total = min(max(total, least), most)
    if move in table.moves and total < least:
        raise InputError(f"the least {move!s} here is {'to ' * bool(table.level)}{money_text(least)}")
    if move in table.moves and total > most:
        raise InputError(
            f"that is more than the stack of {money_text(most)}: for an all-in, type 'a {total:g}'"
        )
    return _play(entry, move, total, rough)


def _play(entry: HandEntry, move: Move, amount: float = 0.0, rough: bool = False) -> HandEntry:
    table = entry.table
    if move not in table.moves:
        choices = " or ".join(map(str, table.moves))
        raise InputError(f"{entry.who(table.actor)} cannot {move!s} here, only {choices}")
    return replace(entry, acts=(*entry.acts, Act(table.round, table.actor, move, amount, rough)))


def _share(entry: HandEntry, word: str) -> tuple[float, bool] | None:
    """A size given by the pot or by the bet faced, which is always a guess at the chips."""
    table, match = entry.table, _SHARE.fullmatch(word)
    pot = table.pot + table.to_call(table.actor)
    if match and match[4]:
        total = float(match[4]) * (table.level or table.pot)
    elif match:
        total = table.level + pot * (int(match[3]) / 100 if match[3] else int(match[1]) / int(match[2]))
    elif word.lstrip("~") in _SHARES:
        total = table.level + pot * _SHARES[word.lstrip("~")]
    else:
        return None
    return round_to_chip(total, min(entry.stakes.small_blind, 1.0)), True


def _chips(entry: HandEntry, word: str, action: bool = False) -> tuple[float, bool]:
    """The amount, and whether it is marked as rough."""
    if not (match := _AMOUNT.fullmatch(word)):
        wanted = "an action: type f, x, c, an amount or a" if action else "an amount, such as 200 or ~200"
        raise InputError(f"{quoted(word)} is not {wanted}" if word else f"this needs {wanted}")
    amount = parse_amount(re.sub(r"[~?a-z]", "", word)) * (entry.stakes.big_blind if match[1] else 1)
    return round(amount, 2), word.startswith("~") or bool(match[2])


_STEPS: dict[EntryStage, Callable[[HandEntry, _Words], HandEntry]] = {
    EntryStage.SEAT: _seat,
    EntryStage.STACKS: _stacks,
    EntryStage.CARDS: _cards,
    EntryStage.ACTION: _action,
    EntryStage.BOARD: _board,
    EntryStage.SHOWDOWN: _showdown,
    EntryStage.DONE: _done,
}
