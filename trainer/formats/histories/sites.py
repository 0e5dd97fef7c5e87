"""PokerStars and GGPoker hand histories, which share one layout.

Lines that we do not know are passed over. That is safe because the hand is then replayed under the
rules, and must give each call, each all-in and the total pot that the site wrote down.
"""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from trainer.formats.amounts import parse_amount
from trainer.formats.histories.found import CUT_OFF, Found, Skipped, check_ending, site_quirks
from trainer.formats.recognise import SITE_HEADER
from trainer.formats.text import quoted
from trainer.poker.actions import Move
from trainer.poker.cards import Board, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Act, Forced, PlayedHand, Post, Round, Seated
from trainer.poker.played.table import Table, opening_table, replay
from trainer.poker.sizes import PLACES, amount_text
from trainer.poker.spot import Rake

HEADER = SITE_HEADER

_MONEY = r"([^\w\s()/]? ?[0-9](?:[0-9.,']| [0-9])*(?: ?[$€£])?)"
_GAME = re.compile(r"hold ?'?em no[ -]limit|no[ -]limit hold ?'?em", re.I)
_OTHER_GAME = re.compile(
    r"omaha|\bplo|6\+|short ?deck|stud|razz|draw|badugi|fusion|swap|split|showtime", re.I
)
_STAKES = re.compile(rf"\( ?{_MONEY} ?/ ?{_MONEY}")
_CAP = re.compile(rf"- {_MONEY} cap", re.I)
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?) (\d\d?):(\d\d):(\d\d)")
_BUTTON = re.compile(r"table .*seat # ?([0-9]{1,2}) is the button.*", re.I)
_SEAT = re.compile(rf"seat ([0-9]{{1,2}}) ?: (.+) \( ?{_MONEY} in chips[^()]*\).*", re.I)
_AWAY = re.compile(r"sitting out|out of hand", re.I)
_DEALT = re.compile(r"dealt to (.+) \[([^\[\]]+)\]", re.I)
_SHOWN = re.compile(r"(.+): shows \[([^\[\]]+)\].*", re.I)
_MUCKED = re.compile(r"seat ([0-9]{1,2}) ?: .* (?:mucked|showed) \[([^\[\]]+)\].*", re.I)
_STREET = re.compile(r"\*+ ?(first |second |third )?(flop|turn|river) ?\*+(.*)", re.I)
_DROP = re.compile(rf"cash drop to pot ?: ?(?:total )?{_MONEY}", re.I)
_TOTAL = re.compile(rf"total pot {_MONEY}.*", re.I)
_RAKE = re.compile(rf"\| ?rake {_MONEY}", re.I)
_POSTS = {
    "posts the ante": Forced.ANTE,
    "posts ante": Forced.ANTE,
    "posts missed blind": Forced.ANTE,
    "posts small blind": Forced.SMALL_BLIND,
    "posts big blind": Forced.BIG_BLIND,
    "posts small & big blinds": Forced.BIG_BLIND,
    "posts straddle": Forced.STRADDLE,
    "straddle": Forced.STRADDLE,
}
_MOVES = {f"{move!s}s": move for move in Move}
_ACTION = re.compile(
    rf"(.+): ({'|'.join([*_MOVES, *_POSTS])})(?: {_MONEY})?(?: to {_MONEY})?"
    r"( and is all[- ]in)?(?: and has reached .* cap)?(?: \[[^\[\]]*\])?",
    re.I,
)


def parse_site_hand(lines: Sequence[str], *, whole: bool = True) -> Found:
    """Reads one hand from its header on. The lines have single spaces, and none at their ends."""
    header = HEADER.match(lines[0])
    assert header is not None
    site = "GGPoker" if header[1].lower() == "poker" else "PokerStars"
    title = f"{site} #{header[2].upper()}"
    try:
        reader = _Reader(lines[0])
        for line in lines[1:]:
            reader.read(line)
        return reader.hand(title, whole)
    except InputError as error:
        return Skipped(title, str(error))


class _Reader:
    """Gathers one hand. Until the end, a player is known by the number of their seat."""

    def __init__(self, header: str) -> None:
        if _OTHER_GAME.search(header) or not _GAME.search(header):
            game = re.split(r" ?\(", header.partition(":")[2].strip())[0]
            raise InputError(f"another game than no-limit hold'em: {quoted(game)}")
        if not (stakes := _STAKES.search(header)):
            raise InputError("the first line does not give the blinds")
        cap = _CAP.search(header)
        self.big_blind, self.cap = parse_amount(stakes[2]), parse_amount(cap[1]) if cap else None
        self.played = _time(header)
        self.currency = next((sign for sign in "$€£¥₹" if sign in stakes[0]), "")
        self.players: dict[int, Seated] = {}
        self.seat_of: dict[str, int] = {}
        self.away: set[int] = set()
        self.posts: list[Post] = []
        self.acts: list[Act] = []
        self.stated: list[tuple[float | None, bool]] = []  # for each act: the chips called, and if all-in
        self.board: Board = ()
        self.button: int | None = None
        self.hero: int | None = None
        self.total: float | None = None
        self.dead_money, self.boards, self.rake = 0.0, 1, Rake()

    def read(self, line: str) -> None:
        if self.total is not None:
            if match := _MUCKED.fullmatch(line):
                self._show(int(match[1]), match[2])
        elif (match := _ACTION.fullmatch(line)) and (seat := self._seat(match[1])) is not None:
            self._action(seat, match)
        elif match := _SEAT.fullmatch(line):
            self._sit(int(match[1]), match[2], parse_amount(match[3]))
            if _AWAY.search(line, match.end(3)):
                self.away.add(int(match[1]))
        elif match := _STREET.fullmatch(line):
            self._deal((match[1] or "first ").lower(), Round[match[2].upper()], match[3])
        elif (match := _DEALT.fullmatch(line)) and (seat := self._seat(match[1])) is not None:
            self.hero = seat if self.hero is None else self.hero
            self._show(seat, match[2])
        elif (match := _SHOWN.fullmatch(line)) and (seat := self._seat(match[1])) is not None:
            self._show(seat, match[2])
        elif match := _BUTTON.fullmatch(line):
            self.button = int(match[1])
        elif match := _DROP.fullmatch(line):
            self.dead_money += parse_amount(match[1])
        elif match := _TOTAL.fullmatch(line):
            self.total = parse_amount(match[1])
            self.rake = _rake(line, self.total)

    def hand(self, title: str, whole: bool) -> PlayedHand:
        if whole and self.total is None:
            raise InputError(CUT_OFF)
        order = self._order()
        number = {seat: at for at, seat in enumerate(order)}
        hand = PlayedHand(
            id=title,
            title=title,
            played=self.played,
            big_blind=self.big_blind,
            currency=self.currency,
            players=tuple(self.players[seat] for seat in order),
            posts=tuple(Post(number[seat], kind, amount) for seat, kind, amount in self.posts),
            acts=tuple(Act(act.round, number[act.player], act.move, act.amount) for act in self.acts),
            board=self.board,
            hero=None if self.hero is None else number.get(self.hero),
            dead_money=self.dead_money,
            rake=self.rake,
            forgiven=site_quirks(self.posts),
        )
        _check_big_blind(hand)
        tables = replay(hand)
        check_ending(hand, tables[-1], self.boards, whole=whole)
        self._check_amounts(hand, tables)
        return hand

    def _seat(self, name: str) -> int | None:
        return self.seat_of.get(name.strip().casefold())

    def _sit(self, seat: int, name: str, stack: float) -> None:
        if seat in self.players or self._seat(name) is not None:
            raise InputError(f"seat {seat}, or its player {quoted(name)}, is listed twice")
        self.seat_of[name.casefold()] = seat
        self.players[seat] = Seated(name, min(stack, self.cap or stack))

    def _show(self, seat: int, text: str) -> None:
        cards = parse_cards(text)
        if len(cards) > 1 and seat in self.players:  # a player may show just one card
            self.players[seat] = self.players[seat]._replace(cards=cards)

    def _deal(self, board: str, street: Round, text: str) -> None:
        if board != "first ":
            self.boards = 2
            return
        cards = parse_cards(re.sub(r"[\[\]]", " ", text))
        if len(cards) != street or cards[: len(self.board)] != self.board:
            raise InputError(f"the {street!s} {quoted(text)} does not follow from the board before it")
        self.board = cards

    def _action(self, seat: int, match: re.Match[str]) -> None:
        verb = match[2].lower()
        written = match[4] if verb == "raises" else match[3]
        if written is None and verb not in ("folds", "checks"):
            raise InputError(f"the line {quoted(match[0])} lacks an amount")
        amount = round(parse_amount(written), PLACES) if written else 0.0
        if verb in _POSTS:
            self._post(seat, _POSTS[verb], amount)
            return
        move = _MOVES[verb]
        self.acts.append(Act(Round(len(self.board)), seat, move, amount if move >= Move.BET else 0.0))
        self.stated.append((amount if move is Move.CALL else None, bool(match[5])))

    def _post(self, seat: int, kind: Forced, amount: float) -> None:
        """A player who comes back after missing the blinds posts them, and the small one is dead."""
        if kind is Forced.SMALL_BLIND and any(post.kind is not Forced.ANTE for post in self.posts):
            kind = Forced.ANTE
        if kind is Forced.BIG_BLIND and amount > self.big_blind:
            self.posts.append(Post(seat, Forced.ANTE, round(amount - self.big_blind, PLACES)))
            amount = self.big_blind
        self.posts.append(Post(seat, kind, amount))

    def _order(self) -> list[int]:
        """The seats that took part, from the one after the button."""
        if (button := self.button) is None:
            raise InputError("no line says which seat is the button")
        seats = {post.player for post in self.posts} | {act.player for act in self.acts}
        if self.total is None and not self.board:  # some have yet to act
            seats |= self.players.keys() - self.away
        return sorted(seats, key=lambda seat: (seat <= button, seat))

    def _check_amounts(self, hand: PlayedHand, tables: list[Table]) -> None:
        for act, table, (called, all_in) in zip(hand.acts, tables, self.stated, strict=False):
            name, owed = hand.players[act.player].name, table.to_call(act.player)
            if called is not None and called != owed:
                raise InputError(f"{name} calls {amount_text(called)}, but owes {amount_text(owed)}")
            if all_in and max(act.amount, table.level) < table.all_in(act.player):
                raise InputError(f"{name} is said to be all-in, but has chips left")
        pot = tables[-1].pot
        if self.total not in (None, pot, round(pot - self.dead_money, PLACES)):
            stated = amount_text(self.total or 0)
            raise InputError(f"the actions make a pot of {amount_text(pot)}, but the summary says {stated}")


def _check_big_blind(hand: PlayedHand) -> None:
    for player, kind, amount in hand.posts:
        if kind is Forced.BIG_BLIND and amount < hand.big_blind and opening_table(hand).behind[player]:
            posted, stated = amount_text(amount), amount_text(hand.big_blind)
            raise InputError(f"a big blind of {posted} is posted, but the first line says {stated}")


def _rake(summary: str, pot: float) -> Rake:
    """The least rake that takes what this pot paid: a history gives neither the site's rate nor its cap.

    >>> _rake("Total pot $24.68 | Rake $1.11", 24.68)
    Rake(rate=0.045, cap=1.11)
    """
    with suppress(InputError):  # the hand is still worth having
        if (match := _RAKE.search(summary)) and 0 < (paid := parse_amount(match[1])) < pot:
            return Rake(rate=math.ceil(round(10_000 * paid / pot, PLACES)) / 10_000, cap=paid)
    return Rake()


def _time(header: str) -> datetime | None:
    match = _TIME.search(header)
    try:
        return datetime.strptime(" ".join(match.groups()), "%Y %m %d %H %M %S") if match else None
    except ValueError:
        return None
