"""Open Hand History: a run of JSON objects, one to a hand."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from trainer.formats.amounts import parse_amount
from trainer.formats.histories import headings
from trainer.formats.histories.found import CUT_OFF, Found, Skipped, currency_sign
from trainer.formats.histories.transcript import Transcript
from trainer.formats.text import plain, quoted
from trainer.poker.actions import Move
from trainer.poker.cards import Card, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Forced, Round
from trainer.poker.sizes import PLACES

START = re.compile(r'\{\s*"ohh"\s*:', re.I)
LONGEST_HAND = 1_000_000  # characters

_POSTS = {
    "post ante": Forced.ANTE,
    "post dead": Forced.ANTE,
    "post sb": Forced.SMALL_BLIND,
    "post bb": Forced.BIG_BLIND,
    "post extra blind": Forced.BIG_BLIND,
    "straddle": Forced.STRADDLE,
}
_MOVES = {str(move): move for move in Move}
_Totals = tuple[Move, ...]  # the moves whose amount is the round's total


def parse_ohh(texts: Iterable[str], source: str, *, whole: bool = True) -> Iterator[Found]:
    """An amount should be the chips added, but some writers give totals. What fitted last is tried first."""
    readings: list[_Totals] = [(), (Move.RAISE,), (Move.BET, Move.RAISE, Move.CALL)]
    for number, text in enumerate(_objects(texts), 1):
        title = f"{source} [{number}]"
        try:
            fields = _fields(text)
            title = f"{str(fields.get('site_name') or 'OHH')[:40]} #{str(fields['game_number'])[:40]}"
            yield _first_that_fits(fields, title, readings, whole)
        except InputError as error:
            yield Skipped(title, str(error))
        except KeyError as error:
            yield Skipped(title, f"the hand lacks {quoted(str(error.args[0]))}")
        except (TypeError, AttributeError, ValueError, OverflowError):
            yield Skipped(title, "a field is not of the kind that Open Hand History asks for")


def _objects(texts: Iterable[str]) -> Iterator[str]:
    """What follows each start, whether the objects stand in a list or one after another."""
    rest, started = "", False
    for text in texts:
        *ended, rest = START.split(rest + text)
        yield from ended[not started :]
        started = started or bool(ended)
        if len(rest) > LONGEST_HAND:
            rest = rest[:LONGEST_HAND] + rest[-100:]
    if started:
        yield rest


def _fields(text: str) -> dict[str, Any]:
    decoder = json.JSONDecoder(object_pairs_hook=lambda pairs: {key.lower(): value for key, value in pairs})
    try:
        return decoder.raw_decode(text.replace("\xa0", " ").lstrip())[0]
    except RecursionError:
        raise InputError("its brackets are nested too deeply") from None
    except ValueError as error:
        if len(text) > LONGEST_HAND:
            raise InputError(f"the hand is longer than {LONGEST_HAND:,} characters") from None
        cut = text.count("{") > text.count("}")
        raise InputError(CUT_OFF if cut else f"this is not valid JSON: {str(error)[:100]}") from None


def _first_that_fits(fields: dict[str, Any], title: str, readings: list[_Totals], whole: bool) -> Found:
    errors = []
    for totals in list(readings):
        try:
            hand = _transcript(fields, title, totals).hand(whole, summed=False)
        except InputError as error:
            errors.append(error)
        else:
            readings.sort(key=lambda other: other != totals)
            return hand
    raise errors[0]


def _transcript(fields: dict[str, Any], title: str, totals: _Totals) -> Transcript:
    limit = fields.get("bet_limit") or {}
    game = f"{fields['game_type']} {limit.get('bet_type', 'NL')}"
    if game.lower() != "holdem nl":
        raise InputError(f"another game than no-limit hold'em: {quoted(game)}")
    hand = Transcript(
        title,
        currency="" if fields.get("tournament") else currency_sign(fields.get("currency")),
        played=headings.time_in(str(fields.get("start_date_utc"))),
        big_blind=_amount(fields.get("big_blind_amount")),
        cap=_amount(limit.get("bet_cap")),
        button=None if fields.get("dealer_seat") is None else int(fields["dealer_seat"]),
    )
    seats = {str(player["id"]): int(player["seat"]) for player in fields["players"]}
    for player in fields["players"]:
        hand.sit(int(player["seat"]), str(player["name"])[:100], _amount(player["starting_stack"]))
        if player.get("is_sitting_out"):
            hand.away.add(int(player["seat"]))
    hand.hero = seats.get(str(fields.get("hero_player_id")))
    for street in fields["rounds"]:
        _deal(hand, str(street["street"]).upper(), _cards(street.get("cards")))
        for action in street.get("actions") or ():
            _take(hand, action, seats, totals)
    if pots := fields.get("pots"):
        hand.total, hand.rake, hand.fees = (
            round(sum(_amount(pot.get(key)) for pot in pots), PLACES) for key in ("amount", "rake", "jackpot")
        )
    return hand


def _deal(hand: Transcript, name: str, cards: tuple[Card, ...]) -> None:
    if name in ("FLOP", "TURN", "RIVER"):
        street = Round[name]
        two_in_one = len(cards) == (6 if street is Round.FLOP else 2)
        hand.deal(street, cards[: len(cards) // (1 + two_in_one)], again=street <= len(hand.board))
        if two_in_one:
            hand.deal(street, (), again=True)


def _take(hand: Transcript, action: dict[str, Any], seats: dict[str, int], totals: _Totals) -> None:
    verb, amount = plain(str(action["action"])).strip(" .").lower(), _amount(action.get("amount"))
    seat = seats.get(str(action.get("player_id")))
    if verb == "added to pot":
        hand.dead_money += amount
    elif seat is None:
        if verb in _POSTS or verb in _MOVES:
            raise InputError(f"{quoted(str(action.get('player_id')))} is the id of no player")
    elif verb in _POSTS:
        hand.post(seat, _POSTS[verb], amount)
    elif (move := _MOVES.get(verb)) is not None:
        hand.act(seat, move, *((None, amount) if move in totals else (amount, None)))
    elif verb in ("dealt cards", "shows cards", "mucks cards"):
        hand.show(seat, _cards(action.get("cards")))


def _amount(value: object) -> float:
    return round(
        value if type(value) is float and 0 <= value < 1e15 else parse_amount(str(value or 0)), PLACES
    )


def _cards(value: Any) -> tuple[Card, ...]:
    text = value if isinstance(value, str) else " ".join(filter(None, value or ()))
    return parse_cards(re.sub(r"(?i)xx|\?\?", "", plain(text)))
