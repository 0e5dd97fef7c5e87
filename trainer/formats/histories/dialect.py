"""The one reader of text histories. A site is a Dialect: patterns for its lines, and what its verbs mean.

Lines that match no pattern are passed over. That is safe because the hand is then replayed under the rules,
and must give each call, each all-in and the pot that the site wrote down.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, Literal

from trainer.formats.histories import headings
from trainer.formats.histories.headings import MONEY, money
from trainer.formats.histories.transcript import Transcript
from trainer.formats.text import quoted
from trainer.poker.actions import Move
from trainer.poker.cards import Card, parse_cards
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Forced, Round
from trainer.poker.sizes import PLACES

ALL_IN: Final = "all-in"
CAPS: Final = "caps"  # all-in for the most that the table allows
Verb = Move | Forced | Literal["all-in", "caps"]
Event = str  # the end of the name of one of LineReader's `_on_` methods

MOVES: dict[str, Verb] = {f"{move!s}s": move for move in Move}

# Each <name> in a pattern stands for a group of that name.
_GROUPS = {
    "who": ".+",
    "seat": "[0-9]{1,2}",
    "cards": r"[^\[\]]*",
    "street": "flop|turn|river",
    **dict.fromkeys(("stack", "added", "total", "dead", "amount"), MONEY),
}
_CHARGE = re.compile(rf"(rake|jackpot|jp fee|bingo|fortune|tax):? ({MONEY})", re.I)
_UNSEEN = re.compile(r"(?i)xx|\?\?")


@dataclass(frozen=True)
class Dialect:
    """Patterns are matched whole, in order, in any letter case, against lines with single spaces."""

    name: str  # in a hand's title, and so in its id
    header: str  # starts a hand, and gives its <id>
    lines: Sequence[tuple[Event, str]]
    verbs: Mapping[str, Verb] = field(default_factory=dict)
    game_line: int = 0  # which line gives the game
    limit_is_said: bool = True
    won_uncalled: bool = False  # as in Transcript
    missed_is_live: bool = False
    deals_to_all: bool = False  # so an all-in before the first card is an ante or a blind

    @cached_property
    def starts(self) -> re.Pattern[str]:
        return re.compile(self.header, re.I)

    @cached_property
    def patterns(self) -> list[tuple[Event, re.Pattern[str]]]:
        groups = _GROUPS | {"verb": "|".join(map(re.escape, sorted(self.verbs, key=len, reverse=True)))}

        def spelt(pattern: str) -> str:
            return re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?P<{name[1]}>{groups[name[1]]})", pattern)

        return [(event, re.compile(spelt(pattern), re.I)) for event, pattern in self.lines]


def transcribe(dialect: Dialect, title: str, lines: Sequence[str]) -> Transcript:
    """Reads one hand from its header on."""
    heading = lines[min(dialect.game_line, len(lines) - 1)]
    no_limit = headings.check_game(heading, limit_is_said=dialect.limit_is_said)
    stakes = headings.stakes(heading)
    hand = Transcript(title, big_blind=stakes and stakes[1], cap=headings.cap(heading))
    hand.won_uncalled, hand.missed_is_live = dialect.won_uncalled, dialect.missed_is_live
    reader = LineReader(dialect, hand)
    reader.read(lines[dialect.game_line + 1 :])
    hand.played = headings.time_in(" ".join(lines[: dialect.game_line + 1]))
    hand.currency = headings.currency(
        " ".join(lines[: dialect.game_line + 1 + bool(dialect.game_line)]), reader.stacks
    )
    if reader.stranger and hand.total is None:  # the rake could hide their chips
        raise InputError(f"{quoted(reader.stranger)} plays, but the hand gives them no seat or stack")
    blinds = [post.amount for post in hand.posts if post.kind is Forced.BIG_BLIND]
    if not no_limit and stakes and blinds[:1] == [stakes[0]] != [stakes[1]] and not reader.all_in:
        raise InputError("another game than no-limit hold'em: its stakes are those of fixed limit")
    return hand


class LineReader:
    """Has a method for each Event."""

    def __init__(self, dialect: Dialect, hand: Transcript) -> None:
        self._dialect, self._hand = dialect, hand
        self._seats: dict[str, int] = {}
        self._dealt: dict[int, tuple[Card, ...]] = {}
        self._pots: set[str] = set()
        self._ended, self._last_act = False, ""
        self.stacks = ""  # as written
        self.stranger = ""  # somebody who puts chips in, and has no seat

    @property
    def all_in(self) -> bool:
        return any(said.all_in for said in self._hand.said)

    def read(self, lines: Sequence[str]) -> None:
        for line in lines:
            for event, pattern in self._dialect.patterns:
                if self._ended and event not in ("shown", "wins", "total", "pot", "paid", "rake", "board"):
                    continue
                if (match := pattern.fullmatch(line)) and self._take(event, match):
                    break
        if self._hand.hero is None:  # a converter may deal everyone's cards
            named = [seat for seat in self._dealt if self._hand.players[seat].name.lower() == "hero"]
            seats = list(self._dealt) if len(self._dealt) == 1 else named
            self._hand.hero = seats[0] if seats else None

    def _take(self, event: Event, match: re.Match[str]) -> bool:
        """A line about somebody who has no seat is not the line that it looks like."""
        parts = {name: text for name, text in match.groupdict().items() if text is not None}
        seat = int(parts.get("seat", len(self._seats)))  # with no number, the order of the list counts
        if event != "seat" and "who" in parts:
            if (found := self._seats.get(parts["who"].strip().casefold())) is None:
                if event == "act" and "added" in parts and ":" not in parts["who"]:
                    self.stranger = parts["who"]
                return False
            seat = found
        getattr(self, f"_on_{event}")(seat, parts | {"line": match[0]})
        return True

    def _on_seat(self, seat: int, parts: dict[str, str]) -> None:
        self._hand.sit(seat, parts["who"].strip(), money(parts["stack"]))
        self._seats[parts["who"].strip().casefold()] = seat
        self.stacks += parts["stack"]
        if "me" in parts:
            self._hand.hero = seat
        if re.search(r"(?i)sitting out|out of hand", parts.get("note", "")):
            self._hand.away.add(seat)

    def _on_button(self, seat: int, parts: dict[str, str]) -> None:
        self._hand.button = seat

    def _on_act(self, seat: int, parts: dict[str, str]) -> None:
        if self._last_act == (line := f"{len(self._hand.board)} {parts['line']}"):  # some sites stutter
            return
        self._last_act = line
        hand, verb = self._hand, self._dialect.verbs[parts["verb"].lower()]
        added, total, dead = (
            money(parts[key]) if key in parts else None for key in ("added", "total", "dead")
        )
        if verb == ALL_IN and not hand.said and not self._dealt and self._dialect.deals_to_all:
            verb = _forced_next(hand, seat)
        if isinstance(verb, Forced):
            if (amount := added if total is None else total) is None:
                raise InputError(f"a blind or ante of {hand.players[seat].name} lacks an amount")
            hand.post(seat, Forced.ANTE, dead or 0.0)
            hand.post(seat, verb, amount)
            return
        move = verb if isinstance(verb, Move) else None
        hand.act(seat, move, added if total is None else None, total, move is None or "all_in" in parts)
        if verb == CAPS:
            hand.cap = _put_in(hand, seat)

    def _on_street(self, seat: int, parts: dict[str, str]) -> None:
        cards = parse_cards(re.sub(r"[\[\]]", " ", parts["board"]))
        next_street = Round(min(max(len(self._hand.board) + 1, Round.FLOP), Round.RIVER))
        street = Round[parts["street"].upper()] if "street" in parts else next_street
        self._hand.deal(street, cards, again="again" in parts)

    def _on_board(self, seat: int, parts: dict[str, str]) -> None:
        with suppress(InputError):
            self._hand.complete(parse_cards(parts["cards"]))

    def _on_leaves(self, seat: int, parts: dict[str, str]) -> None:
        self._hand.gone.add(seat)

    def _on_dealt(self, seat: int, parts: dict[str, str]) -> None:
        """Some sites deal a card to a line."""
        if cards := parse_cards(_UNSEEN.sub("", parts["cards"])):
            self._dealt[seat] = (*self._dealt.get(seat, ()), *cards) if len(cards) == 1 else cards
            self._hand.show(seat, self._dealt[seat])

    def _on_shown(self, seat: int, parts: dict[str, str]) -> None:
        """A line that gives a seat's number must give its player's name too."""
        player = self._hand.players.get(seat)
        if player and parts.get("named", player.name).casefold().startswith(player.name.casefold()):
            self._hand.show(seat, parse_cards(_UNSEEN.sub("", parts.get("cards", ""))))

    def _on_wins(self, seat: int, parts: dict[str, str]) -> None:
        self._hand.win(money(parts["amount"]))

    def _on_total(self, seat: int, parts: dict[str, str]) -> None:
        if self._hand.total is None:
            self._on_pot(seat, parts)
        self._ended = True

    def _on_pot(self, seat: int, parts: dict[str, str]) -> None:
        """A part of the total. Its line may be repeated."""
        if parts["line"] not in self._pots:
            self._pots.add(parts["line"])
            for amount in (parts["amount"], *re.findall(rf"(?i): ({MONEY})", parts.get("sides", ""))):
                self._on_paid(seat, {"amount": amount})
            self._on_rake(seat, parts)

    def _on_paid(self, seat: int, parts: dict[str, str]) -> None:
        self._hand.total = round((self._hand.total or 0.0) + money(parts["amount"]), PLACES)
        if "cards" in parts:
            self._on_shown(seat, parts)

    def _on_rake(self, seat: int, parts: dict[str, str]) -> None:
        hand = self._hand
        with suppress(InputError):  # the hand is still worth having
            charges = [(name.lower(), money(amount)) for name, amount in _CHARGE.findall(parts["line"])]
            hand.rake = next((amount for name, amount in charges if name == "rake"), None)
            hand.fees = sum(amount for name, amount in charges if name != "rake")

    def _on_drop(self, seat: int, parts: dict[str, str]) -> None:
        self._hand.dead_money += money(parts["amount"])

    def _on_summary(self, seat: int, parts: dict[str, str]) -> None:
        self._ended = True


def _forced_next(hand: Transcript, seat: int) -> Forced:
    kinds = {post.kind for post in hand.posts}
    if kinds == {Forced.ANTE} and all(post.player != seat for post in hand.posts):
        return Forced.ANTE
    return Forced.BIG_BLIND if Forced.SMALL_BLIND in kinds else Forced.SMALL_BLIND


def _put_in(hand: Transcript, seat: int) -> float:
    """All that the player has put in so far."""
    antes = sum(post.amount for post in hand.posts if post.player == seat and post.kind is Forced.ANTE)
    blinds = sum(post.amount for post in hand.posts if post.player == seat) - antes
    rounds = {Round.PREFLOP: blinds}
    for said in hand.said:
        if said.seat == seat:
            rounds[said.round] = said.total or rounds.get(said.round, 0.0) + (said.added or 0.0)
    return round(antes + sum(rounds.values()), PLACES)
