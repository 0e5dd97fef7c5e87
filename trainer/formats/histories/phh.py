"""The Poker Hand History format (PHH): one hand as TOML, or many under headers such as [1]."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time
from typing import Any

from trainer.formats.amounts import parse_amount
from trainer.formats.histories.found import (
    TWO_BOARDS,
    Found,
    Skipped,
    check_ending,
    currency_sign,
    site_quirks,
)
from trainer.formats.text import quoted
from trainer.formats.toml_table import load_toml
from trainer.poker.actions import Move
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Act, Breach, Forced, PlayedHand, Post, Round, Seated
from trainer.poker.played.table import TableState, opening_table
from trainer.poker.sizes import PLACES

HEADER = re.compile(r"""\[ ?([\w.-]+|"[^"]*"|'[^']*') ?\] ?(#.*)?$""")
UNKNOWN_STACKS = "the stacks are not known"

_ACTION = re.compile(r"(?:d dh p([0-9]{1,2})|p([0-9]{1,2}) (f|cc|cbr|sm)|d db)(?: (.*))?")


def parse_phh(lines: Sequence[str], source: str, *, whole: bool = True) -> Found:
    """Reads one hand, with or without its header. `source` names it, if the hand does not."""
    if header := HEADER.match(lines[0]):
        source, lines = f"{source} [{header[1]}]", lines[1:]
    try:
        fields = {key.lower(): value for key, value in load_toml("\n".join(lines)).items()}
        hand = _played(_dealt(fields, source), _list(fields, "actions"), whole)
    except InputError as error:
        return Skipped(source, str(error))
    facts = repr((hand.players, hand.posts, hand.acts, hand.board, hand.played, fields.get("hand")))
    return replace(hand, id="PHH " + hashlib.sha256(facts.lower().encode()).hexdigest()[:16])


def _list(fields: dict[str, Any], key: str, length: int | None = None) -> list[Any]:
    if not isinstance(value := fields.get(key), list):
        raise InputError(f"the list '{key}' is missing")
    if length not in (None, len(value)):
        raise InputError(f"'{key}' has {len(value)} entries for {length} players")
    return value


def _amount(value: object, key: str) -> float:
    return round(parse_amount(_written(value), key), PLACES)


def _written(value: object) -> str:
    """Python writes the stakes of a game for bitcoin with an exponent."""
    return f"{value:.{PLACES}f}" if isinstance(value, float) and 0 < abs(value) < 1 else str(value)


def _dealt(fields: dict[str, Any], source: str) -> PlayedHand:
    """The hand before any card is dealt."""
    if (variant := str(fields.get("variant", "none")).strip().upper()) != "NT":
        raise InputError(f"another game than no-limit hold'em: variant {quoted(variant)}")
    stacks = _stacks(_list(fields, "starting_stacks"), _list(fields, "actions"))
    count = len(stacks)
    given = _list(fields, "players", count) if "players" in fields else [""] * count
    names = [str(name)[:100] if str(name).strip() else f"p{at + 1}" for at, name in enumerate(given)]
    least = _amount(fields.get("min_bet", 0), "min_bet")
    posts = _posts(_list(fields, "antes", count), _list(fields, "blinds_or_straddles", count), least)
    blind = next((post.amount for post in posts if post.kind is Forced.BIG_BLIND), None)
    # Between two players with equal blinds, PokerKit lets the other one start.
    level = count == 2 and len({post.amount for post in posts if post.kind is not Forced.ANTE}) == 1
    return PlayedHand(
        id="",
        title=str(fields.get("event") or source)[:100],
        played=_time(fields),
        big_blind=blind or least,
        currency=currency_sign(fields.get("currency")) or str(fields.get("currency_symbol", ""))[:3].strip(),
        players=tuple(seated._replace(name=name) for name, seated in zip(names, stacks, strict=True)),
        posts=posts,
        forgiven=site_quirks(posts) | ({Breach.OUT_OF_TURN} if level else set()),
    )


def _stacks(values: list[Any], actions: list[Any]) -> list[Seated]:
    """A stack that is not known is written inf. It is taken to cover every other, and every bet."""
    stacks = [None if str(v).lower() == "inf" else _amount(v, "starting_stacks") for v in values]
    if None not in stacks:
        return [Seated("", stack or 0.0) for stack in stacks]
    if not any(stacks):
        raise InputError(UNKNOWN_STACKS)
    bets = re.findall(r"(?i)cbr +([0-9]+)", " ".join(map(str, actions)))
    deep = max(filter(None, stacks)) + sum(float(bet) + 1 for bet in bets)
    return [Seated("", deep, rough=True) if stack is None else Seated("", stack) for stack in stacks]


def _posts(antes: list[Any], blinds: list[Any], least_bet: float) -> tuple[Post, ...]:
    """Heads-up, the lists run small blind, big blind, though the big blind is the first player.

    With no small blind they start at the big one, which is then the least bet.
    """
    amounts = [_amount(_written(blind).removeprefix("-"), "blinds_or_straddles") for blind in blinds]
    big = 0 if len(blinds) > 2 and 0 < least_bet == amounts[0] != amounts[1] else 1
    players = [1, 0] if len(antes) == 2 else range(len(antes))
    posts = [
        Post(player, Forced.ANTE, _amount(ante, "antes")) for player, ante in zip(players, antes, strict=True)
    ]
    for at, (player, blind) in enumerate(zip(players, blinds, strict=True)):
        newcomer = str(blind).startswith("-")  # posts a blind out of turn
        kind = Forced.BIG_BLIND if at == big or newcomer else Forced.STRADDLE
        posts.append(Post(player, Forced.SMALL_BLIND if at < big else kind, amounts[at]))
    return tuple(post for post in posts if post.amount)


def _time(fields: dict[str, Any]) -> datetime | None:
    try:
        day = datetime(fields["year"], fields["month"], fields["day"])
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    return datetime.combine(day, fields["time"]) if isinstance(fields.get("time"), time) else day


def _played(hand: PlayedHand, actions: list[Any], whole: bool) -> PlayedHand:
    table, players = opening_table(hand), list(hand.players)
    acts: list[Act] = []
    board, seen = "", []
    for text in filter(None, (" ".join(str(each).partition("#")[0].lower().split()) for each in actions)):
        match = _ACTION.fullmatch(text)
        if not match or not 0 <= (player := int(match[1] or match[2] or 1) - 1) < len(players):
            raise InputError(f"{quoted(text)} is not an action of this hand")
        verb, rest = match[3], match[4] or ""
        if text.startswith("d db"):
            board += rest
            if not acts:  # a bomb pot may leave out the checks before the flop
                table = opening_table(replace(hand, board=parse_cards(board)[:5]))
        elif verb in (None, "sm"):
            if rest.strip("-") and "?" not in rest:
                players[player] = players[player]._replace(cards=parse_cards(rest))
                seen += [] if verb else [player]
        elif not (table.over and verb == "cc"):  # some writers have the last player with chips check
            acts.append(_act(table, player, verb, rest, len(parse_cards(board))))
            try:
                table = table.play(acts[-1], hand.forgiven)
            except InputError as error:
                raise InputError(f"{quoted(text)} cannot be played: {error}") from None
    cards, hero = parse_cards(board), seen[0] if len(seen) == 1 else None
    hand = replace(hand, players=tuple(players), acts=tuple(acts), board=cards[:5], hero=hero)
    check_ending(hand, table, whole=whole)  # any cards past the fifth were run out after the last action
    if len({act.player for act in acts if act.round and players[act.player].rough}) > 1:
        raise InputError(UNKNOWN_STACKS)
    return hand


def _act(table: TableState, player: int, verb: str, amount: str, board_cards: int) -> Act:
    if board_cards not in tuple(Round):
        raise InputError(TWO_BOARDS if board_cards > 5 else f"the board has {board_cards} cards")
    if verb == "cbr":
        return Act(
            Round(board_cards), player, Move.RAISE if table.level else Move.BET, _amount(amount, "a bet")
        )
    move = Move.FOLD if verb == "f" else Move.CALL if table.to_call(player) else Move.CHECK
    return Act(Round(board_cards), player, move)
