"""What a site wrote down of one hand, which becomes a played hand if it replays to the site's own sums."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from trainer.formats.histories.found import CUT_OFF, check_ending, site_quirks
from trainer.formats.text import quoted
from trainer.poker.actions import Move
from trainer.poker.cards import Board, Card, cards_text
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Act, Forced, PlayedHand, Post, Round, Seated
from trainer.poker.played.table import TableState, opening_table
from trainer.poker.sizes import PLACES, amount_text
from trainer.poker.spot import Rake

MOST_RAKE = 0.25  # of the pot. Where a site gives only the winnings, a larger gap is a misread


class Said(NamedTuple):
    """An action as written: with the chips that it adds, the player's total for the round, or neither."""

    round: Round
    seat: int
    move: Move | None  # None for an all-in that may be a call, a bet or a raise
    added: float | None = None
    total: float | None = None
    all_in: bool = False


@dataclass(slots=True)
class Transcript:
    """A player is known by the number of their seat."""

    title: str
    currency: str = ""
    played: datetime | None = None
    big_blind: float | None = None  # as stated. The one that is posted counts
    cap: float | None = None
    button: int | None = None
    hero: int | None = None
    players: dict[int, Seated] = field(default_factory=dict)
    away: set[int] = field(default_factory=set)  # not dealt in
    gone: set[int] = field(default_factory=set)  # left in the hand, perhaps with no line for their fold
    posts: list[Post] = field(default_factory=list)
    said: list[Said] = field(default_factory=list)
    board: Board = ()
    unmarked: bool = False  # only the summary gives the board, so no action is known to be of a street
    split: Round | None = None  # the first street that was dealt twice
    dead_money: float = 0.0
    total: float | None = None  # the pot, with or without the rake and an uncalled bet
    won: float | None = None  # by everyone together
    won_uncalled: bool = False  # the winnings include an uncalled bet
    missed_is_live: bool = False  # a missed small blind counts towards a call
    rake: float | None = None
    fees: float = 0.0  # jackpots and the like

    def sit(self, seat: int, name: str, stack: float) -> None:
        if seat in self.players or any(name.casefold() == p.name.casefold() for p in self.players.values()):
            raise InputError(f"seat {seat}, or its player {quoted(name)}, is listed twice")
        self.players[seat] = Seated(name, stack)

    def show(self, seat: int, cards: tuple[Card, ...]) -> None:
        if len(cards) > 1 and seat in self.players:  # a player may show just one card
            self.players[seat] = self.players[seat]._replace(cards=cards)

    def post(self, seat: int, kind: Forced, amount: float) -> None:
        """A small blind after the usual ones was missed, and is dead."""
        if (
            kind is Forced.SMALL_BLIND
            and not self.missed_is_live
            and any(
                post.kind is Forced.SMALL_BLIND or (post.kind is Forced.BIG_BLIND and len(self.players) > 2)
                for post in self.posts
            )
        ):
            kind = Forced.ANTE
        if amount:
            self.posts.append(Post(seat, kind, amount))

    def act(
        self, seat: int, move: Move | None, added: float | None, total: float | None, all_in: bool = False
    ) -> None:
        self.said.append(Said(Round(len(self.board)), seat, move, added, total, all_in))

    def deal(self, street: Round, cards: tuple[Card, ...], *, again: bool = False) -> None:
        """`cards` are the new ones, perhaps after the old ones in any order. The first board is kept."""
        if again or (self.split and street <= len(self.board)):
            self.split = min(street, self.split or street)
            return
        old = len(self.board) if len(cards) == street else 0
        board = (*self.board, *cards[old:])
        if len(board) != street or len(self.board) == street or not set(cards[:old]) <= set(self.board):
            text = quoted(cards_text(cards))
            raise InputError(f"the {street!s} {text} does not follow from the board before it")
        self.board = board

    def complete(self, board: Board) -> None:
        """Takes from the summary the cards that no line dealt."""
        if len(board) in (3, 4, 5) and set(self.board) < set(board):
            self.unmarked = not self.board
            self.board = (*self.board, *(card for card in board if card not in self.board))

    def win(self, amount: float) -> None:
        self.won = round((self.won or 0.0) + amount, PLACES)

    def hand(self, whole: bool = True, *, summed: bool = True) -> PlayedHand:
        """Unless `whole` it may stop anywhere. If `summed`, a whole hand must give its pot or winnings."""
        if whole and summed and self.total is None and self.won is None:
            raise InputError(CUT_OFF)
        errors = []
        for order in self._orders():
            try:
                return self._replayed(self._dealt(order), order, whole)
            except InputError as error:
                errors.append(error)
        raise errors[0] if errors else InputError("no line says which seat is the button")

    def _orders(self) -> Iterator[list[int]]:
        """The seats that took part, button last: by the blinds, and by what is said of the button."""
        seats = {post.player for post in self.posts} | {said.seat for said in self.said}
        if self.total is None and self.won is None and not self.board:  # some have yet to act
            seats |= self.players.keys() - self.away
        kinds = (Forced.BIG_BLIND,) if len(seats) == 2 else (Forced.SMALL_BLIND, Forced.BIG_BLIND)
        blinds = [post.player for kind in kinds for post in self.posts if post.kind is kind]
        firsts = blinds[:1] + ([] if self.button is None else [self.button + 1])
        for first in firsts or [said.seat for said in self.said[:1]]:
            yield sorted(seats, key=lambda seat: (seat < first, seat))

    def _dealt(self, order: list[int]) -> PlayedHand:
        """The hand before its first action."""
        big_blind, posts = self._big_blind(), []
        for seat, kind, amount in self.posts:
            if kind is Forced.BIG_BLIND and amount > big_blind:  # with a missed small blind, which is dead
                posts.append(Post(order.index(seat), Forced.ANTE, round(amount - big_blind, PLACES)))
            if kind is Forced.BIG_BLIND and amount < big_blind and self._has_more(seat):  # a small one alone
                kind = Forced.ANTE
            live = min(amount, big_blind) if kind is Forced.BIG_BLIND else amount
            posts.append(Post(order.index(seat), kind, live))
        return PlayedHand(
            id=self.title,
            title=self.title,
            played=self.played,
            big_blind=big_blind,
            currency=self.currency,
            players=tuple(self.players[seat]._replace(stack=self._stack(seat)) for seat in order),
            posts=tuple(_big_blind_first(posts, len(order))),
            board=self.board,
            hero=order.index(self.hero) if self.hero in order else None,
            dead_money=self.dead_money,
            forgiven=site_quirks(posts),
        )

    def _posted(self, seat: int) -> float:
        return round(sum(post.amount for post in self.posts if post.player == seat), PLACES)

    def _has_more(self, seat: int) -> bool:
        return self._posted(seat) < self.players[seat].stack

    def _big_blind(self) -> float:
        """A first line can give the next level's blinds, so it counts only where nobody posts one in full."""
        posted = [post for post in self.posts if post.kind is Forced.BIG_BLIND]
        if not posted and any(post.kind is Forced.SMALL_BLIND for post in self.posts):
            raise InputError("nobody posts the big blind")
        full = [amount for seat, _, amount in posted if self._has_more(seat)]
        if self.big_blind and self.big_blind in full:
            return self.big_blind
        smalls = [2 * post.amount for post in self.posts if post.kind is Forced.SMALL_BLIND]
        guess = max([*smalls, *(post.amount for post in self.posts)], default=0.0)
        if not (blind := min(full, default=self.big_blind or guess)):
            raise InputError("nobody posts a blind")
        return blind

    def _stack(self, seat: int) -> float:
        """Sites fold an absent player whom a blind has put all-in. A crumb of a chip gives them a turn."""
        stack = min(self.players[seat].stack, self.cap or math.inf)
        folds = 0 < self._posted(seat) == stack and any(
            s.seat == seat and s.move is Move.FOLD for s in self.said
        )
        return round(stack + folds * 10.0**-PLACES, PLACES)

    def _replayed(self, hand: PlayedHand, order: list[int], whole: bool) -> PlayedHand:
        bomb = bool(self.board) and all(post.kind is Forced.ANTE for post in hand.posts)
        bomb = bomb and all(said.move is Move.CHECK for said in self.said if said.round is Round.PREFLOP)
        table = opening_table(hand if bomb else replace(hand, board=()))
        acts, uncalled = [], _uncalled(table.bets)
        waiting = self.said[::-1]
        while said := self._next(waiting, table, order):
            player = order.index(said.seat)
            idle = said.move in (Move.CHECK, Move.FOLD) and table.over  # such as a muck after the last call
            if idle or (bomb and said.round is Round.PREFLOP):
                continue
            acts.append(_act(said, player, table, hand.players[player].name))
            bets = list(table.bets)
            bets[player] += table.to_call(player) if acts[-1].move is Move.CALL else 0.0
            bets[player] = max(bets[player], acts[-1].amount)
            try:
                table, uncalled = table.play(acts[-1], hand.forgiven), _uncalled(bets)
            except InputError as error:
                raise InputError(f"{hand.players[player].name} cannot {acts[-1].move!s}: {error}") from None
        hand = replace(hand, acts=tuple(acts))
        twice = self.split is not None and any(act.round >= self.split for act in acts)
        check_ending(hand, table, 1 + twice, whole=whole)
        return replace(hand, rake=_least_rake(self._checked_rake(table, uncalled), table.pot))

    def _next(self, waiting: list[Said], table: TableState, order: list[int]) -> Said | None:
        """Takes the next action off the list, unless the turn is that of a player who has gone."""
        actor = None if table.over else order[table.actor]
        if actor is not None and actor in self.gone and all(said.seat != actor for said in waiting):
            return Said(table.round, actor, Move.FOLD)
        if waiting and self.unmarked:
            return waiting.pop()._replace(round=table.round)
        return waiting.pop() if waiting else None

    def _checked_rake(self, end: TableState, uncalled: float) -> float:
        """Holds the pot to the site's total, or else to its winnings."""
        pot, rake = end.pot, self.rake or 0.0
        if self.total is not None:
            gaps = (0.0, self.dead_money, rake, rake + self.fees)
            totals = {round(pot + extra - gap, PLACES) for gap in gaps for extra in (0.0, uncalled)}
            if self.total not in totals:
                stated = amount_text(self.total)
                raise InputError(
                    f"the actions make a pot of {amount_text(pot)}, but the summary says {stated}"
                )
        if self.won is None or (self.total is not None and self.rake is not None):
            return rake
        taken = round(pot + uncalled * (self.won_uncalled or self.won > pot) - self.won, PLACES)
        if self.total is None and not 0 <= taken <= MOST_RAKE * pot:
            raise InputError(
                f"the actions make a pot of {amount_text(pot)}, but {amount_text(self.won)} is won"
            )
        return taken if self.rake is None and taken <= MOST_RAKE * pot else rake


def _big_blind_first(posts: list[Post], players: int) -> list[Post]:
    """A newcomer's blind may be listed before the real one, which is the first after the button."""
    places = [at for at, post in enumerate(posts) if post.kind is Forced.BIG_BLIND]
    if len(places) > 1 and players > 2:
        small = {post.player for post in posts if post.kind is Forced.SMALL_BLIND}
        real = min(places, key=lambda at: (posts[at].player in small, posts[at].player))
        posts[places[0]], posts[real] = posts[real], posts[places[0]]
    return posts


def _uncalled(bets: tuple[float, ...] | list[float]) -> float:
    second, first = sorted(bets)[-2:]
    return round(first - second, PLACES)


def _act(said: Said, player: int, table: TableState, name: str) -> Act:
    if said.move in (Move.FOLD, Move.CHECK):
        return Act(said.round, player, said.move)
    mine, most = table.bets[player], table.all_in(player)
    total = said.total if said.added is None else round(mine + said.added, PLACES)
    if total is None and not said.all_in:
        raise InputError(f"an action of {name} lacks an amount")
    total = most if total is None else total
    covers = max(table.all_in(other) for other in table.left if other != player or len(table.left) == 1)
    if said.all_in and total < min(most, covers):  # sites say so of a bet that puts all the others all-in too
        raise InputError(f"{name} is said to be all-in, but has chips left")
    if said.move is Move.CALL or (total <= table.level and (said.move is None or total == most)):
        # A big blind that is all-in for less may be called for just that.
        if total not in (min(table.level, most), min(max(table.bets), most)):
            called, owed = amount_text(round(total - mine, PLACES)), amount_text(table.to_call(player))
            raise InputError(f"{name} calls {called}, but owes {owed}")
        return Act(said.round, player, Move.CALL)
    return Act(said.round, player, Move.RAISE if table.level else Move.BET, total)


def _least_rake(paid: float, pot: float) -> Rake:
    """The least rake that takes what this pot paid: a history gives neither the site's rate nor its cap."""
    if not 0 < paid < pot:
        return Rake()
    return Rake(rate=math.ceil(round(10_000 * paid / pot, PLACES)) / 10_000, cap=paid)
