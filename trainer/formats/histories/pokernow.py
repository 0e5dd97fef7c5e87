"""PokerNow's log: a CSV of events, newest first. It gives the user's cards, but not their name."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import dropwhile, islice
from typing import NamedTuple

from trainer.formats.histories import headings
from trainer.formats.histories.dialect import MOVES, Dialect, LineReader
from trainer.formats.histories.found import MOST_LINES, TOO_LONG, Found, Skipped
from trainer.formats.histories.transcript import Transcript
from trainer.formats.text import plain
from trainer.poker.cards import Card, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Forced

MOST_ROWS = 500_000  # a log is read whole, since any of its hands may tell who the user is

_START = re.compile(
    r"-- starting hand # ?([0-9]+) ?(?:\(id: ?(\w+)\))?(.*?)(?:\(dealer: \"(.*)\"\).*)?", re.I
)
_STACKS = re.compile(r"players? stacks:", re.I)
_STACK = re.compile(r'#([0-9]{1,2}) "(.+?)" \(([0-9.,]+)\)(?= \||$)')
_MINE = re.compile(r"your hand is (.*)", re.I)
_ALL_IN = r"(?P<all_in> and go all in)?"
_DIALECT = Dialect(
    "PokerNow",
    "",
    lines=(
        ("act", rf'"<who>" <verb>(?: (?:of |to |with )?<total>)?{_ALL_IN}'),
        ("seat", r"seat <seat>: <who> \(<stack>\)"),
        ("street", r"<street>(?P<again> \(second \w+\))?:(?P<board>.*)"),
        ("shown", r'"<who>" shows (?:an? )?(?P<cards>[^.]*)\.?'),
        ("wins", r'"<who>" (?:collected|wins|gained) <amount>(?: from pot.*| with .*)?'),
    ),
    verbs=MOVES
    | {
        "posts an ante": Forced.ANTE,
        "posts a missing small blind": Forced.ANTE,
        "posts a small blind": Forced.SMALL_BLIND,
        "posts a big blind": Forced.BIG_BLIND,
        "posts a missed big blind": Forced.BIG_BLIND,
        "posts a straddle": Forced.STRADDLE,
    },
)
_BOMB = re.compile(r'(".+") (?:posts a bet of|calls) ([0-9.,]+).* \(bomb pot bet\).*', re.I)


class _Row(NamedTuple):
    entry: str
    at: str


class _Logged(NamedTuple):
    id: str
    hand: Transcript
    mine: tuple[Card, ...]


def is_header(line: str) -> bool:
    return (
        len(line) < 100 and {"entry", "at"} <= set(re.split(r"[\s,;\"]+", line.lower())) and "=" not in line
    )


def parse_pokernow(lines: Iterable[str], source: str, *, whole: bool = True) -> Iterator[Found]:
    """Oldest first. The lines are as they were written, tabs and all."""
    read = [_logged(rows) for rows in _hands(_rows(lines))]
    if not read:
        yield Skipped(source, "the log holds no hands")
    logged = [each for each in read if isinstance(each, _Logged)]
    users = _users(logged)
    for each in read:
        yield _played(each, users, whole) if isinstance(each, _Logged) else each


def _rows(lines: Iterable[str]) -> list[_Row]:
    rest = dropwhile(lambda line: not is_header(line), lines)
    header = next(rest, "").strip()
    delimiter = next((mark for mark in ",;\t" if mark in header), ",")
    names = [name.strip(' "').lower() for name in header.split(delimiter)]
    rows = []
    for line in islice(
        filter(str.strip, rest), MOST_ROWS + 1
    ):  # line by line, so a lost quote spoils one row
        cells = dict(zip(names, next(csv.reader([line.strip()], delimiter=delimiter)), strict=False))
        rows.append(_Row(" ".join(plain(cells.get("entry", "")).split())[:1000], cells.get("at", "")))
    if len(rows) > MOST_ROWS:
        raise InputError(f"the log has more than {MOST_ROWS:,} rows")
    return rows


def _hands(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Cards may be shown after a hand's end, so it runs to the start of the next."""
    starts = [at for at, row in enumerate(rows) if _START.fullmatch(row.entry)]
    ends = [at for at, row in enumerate(rows) if _STACKS.match(row.entry)]
    before = sum(min(ends, key=lambda end: abs(end - at), default=0) < at for at in starts[:9])
    if 2 * before > len(starts[:9]):  # the stacks are above their hand's start: the newest row is first
        rows, starts = rows[::-1], [len(rows) - 1 - at for at in reversed(starts)]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
        yield rows[start:end]


def _logged(rows: list[_Row]) -> _Logged | Skipped:
    start = _START.fullmatch(rows[0].entry)
    assert start is not None
    hand, mine = Transcript(f"PokerNow #{start[1]}", played=headings.time_in(rows[0].at)), tuple[Card, ...]()
    try:
        if len(rows) > MOST_LINES:
            raise InputError(TOO_LONG)
        if start[3].strip(" -").lower() not in ("", "(dead button)"):  # the oldest logs name no game
            headings.check_game(start[3])
        lines = []
        for entry, _ in rows[1:]:
            if _STACKS.match(entry):
                lines += [f"seat {seat}: {who} ({stack})" for seat, who, stack in _STACK.findall(entry)]
                hand.currency = "$" if re.search(r"\.[0-9]{2}\)", entry) else ""
            elif match := _MINE.fullmatch(entry):
                mine = parse_cards(match[1])
            else:
                lines.append(_BOMB.sub(r"\1 posts an ante of \2", entry))
        LineReader(_DIALECT, hand).read(lines)
    except InputError as error:
        return Skipped(hand.title, str(error))
    hand.button = next((seat for seat, player in hand.players.items() if player.name == start[4]), None)
    return _Logged(f"PokerNow {start[2] or f'{start[1]} {hand.played}'}".lower(), hand, mine)


def _user_id(name: str) -> str:
    return name.rpartition("@")[2].strip()


def _users(logged: list[_Logged]) -> Counter[str]:
    """Who showed the user's cards; or else the only player who was dealt in whenever the user was."""
    showed: Counter[str] = Counter()
    possible: set[str] | None = None
    for _, hand, mine in logged:
        if mine:
            players = hand.players.values()
            showed.update(_user_id(player.name) for player in players if set(player.cards) == set(mine))
            seated = {_user_id(player.name) for player in players if not player.cards}
            possible = seated if possible is None else possible & seated
    return showed or Counter(possible if possible and len(possible) == 1 else ())


def _played(logged: _Logged, users: Counter[str], whole: bool) -> Found:
    id, hand, mine = logged
    seats = [seat for seat, player in hand.players.items() if users[_user_id(player.name)]]
    if mine and len(seats) == 1 and set(hand.players[seats[0]].cards) <= set(mine):
        hand.hero = seats[0]
        hand.show(seats[0], mine)
    short = {seat: player.name.rpartition(" @")[0] or player.name for seat, player in hand.players.items()}
    if len(set(short.values())) == len(short):
        hand.players = {seat: player._replace(name=short[seat]) for seat, player in hand.players.items()}
    try:
        return replace(hand.hand(whole), id=id)
    except InputError as error:
        return Skipped(hand.title, str(error))
