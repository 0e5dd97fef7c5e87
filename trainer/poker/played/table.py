"""The rules of no-limit betting at a full table: whose turn it is, what they may do, and the pot."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from trainer.poker.actions import Action, Move
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Act, Breach, Forced, PlayedHand, Round
from trainer.poker.sizes import PLACES, amount_text

Amounts = tuple[float, ...]


class TableState(NamedTuple):
    """The table between two actions. Once a round closes it is in the next, whose cards are then due."""

    round: Round
    behind: Amounts
    bets: Amounts  # in this round
    gathered: Amounts  # from earlier rounds, without antes
    dead: float  # antes, and money from no player
    left: tuple[int, ...]  # the players who have not folded
    waiting: tuple[int, ...]  # those still to act in this round, in order; empty once the betting is over
    level: float  # the bet to match
    step: float  # the least that a raise must add
    big_blind: float
    acted: frozenset[int] = frozenset()  # who has acted in this round
    antes: Amounts = ()  # each player's part of `dead`

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def actor(self) -> int:
        return self.waiting[0]

    @property
    def pot(self) -> float:
        """All the chips in the middle, this round's bets included."""
        return round(self.dead + sum(self.gathered) + sum(self.bets), PLACES)

    @property
    def least_raise(self) -> float:
        """The actor's smallest legal bet or raise, as a total for the round."""
        return self._least(self.actor)

    @property
    def raise_range(self) -> tuple[float, float] | None:
        """The least and the most that the actor may bet or raise to; None if they may not."""
        if self.over or self.moves[-1] < Move.BET:
            return None
        return self.least_raise, self.all_in(self.actor)

    @property
    def moves(self) -> tuple[Move, ...]:
        """What the actor may do."""
        if self.over:
            return ()
        player = self.actor
        passive = (Move.FOLD, Move.CALL) if self.to_call(player) else (Move.CHECK,)
        if self.all_in(player) > self.level and self._answerable(player) and self._open_to(player):
            return (*passive, Move.RAISE if self.level else Move.BET)
        return passive

    def all_in(self, player: int) -> float:
        """The most that the player can bet in this round."""
        return round(self.behind[player] + self.bets[player], PLACES)

    def to_call(self, player: int) -> float:
        return min(round(self.level - self.bets[player], PLACES), self.behind[player])

    def pot_for(self, player: int) -> float:
        """The part of the pot that the player can win by calling."""
        most = self.gathered[player] + self.bets[player] + self.to_call(player)
        put_in = (earlier + bet for earlier, bet in zip(self.gathered, self.bets, strict=True))
        return round(self.dead + sum(min(amount, most) for amount in put_in), PLACES)

    def act(self, action: Action) -> Act:
        """The action as the actor's, to be played and kept in the hand's record."""
        if self.over:
            raise InputError(f"the {self.round!s} betting is over")
        return Act(self.round, self.actor, action.move, action.amount)

    def play(self, act: Act, forgiven: Collection[Breach] = ()) -> "TableState":
        """Refuses what a dealer would, except for the breaches that are forgiven."""
        self._check_possible(act)
        for breach, reason in self._breaches(act):
            if breach not in forgiven:
                raise InputError(reason)
        player = act.player
        waiting = tuple(other for other in self.waiting if other != player)
        table = self._replace(waiting=waiting, acted=self.acted | {player})
        if act.move is Move.FOLD:
            table = table._replace(left=tuple(other for other in self.left if other != player))
        elif act.move is Move.CALL:
            table = table._bet(player, self.level)
        elif act.move is not Move.CHECK:
            table = table._raise(player, act.amount)
        return table._settled()

    def _check_possible(self, act: Act) -> None:
        player = act.player
        if self.over or act.round is not self.round:
            raise InputError(
                f"the {act.round!s} betting is {'not due' if self.round < act.round else 'over'}"
            )
        if player not in self.waiting or (self.round is not Round.PREFLOP and player != self.actor):
            raise InputError("it is not their turn")
        if act.move is Move.CHECK and self.to_call(player):
            raise InputError(f"there is {amount_text(self.to_call(player))} to call")
        if act.move is Move.CALL and not self.to_call(player):
            raise InputError("there is nothing to call")
        if act.move >= Move.BET and act.amount > self.all_in(player):
            raise InputError(f"they have only {amount_text(self.all_in(player))}")
        if act.move >= Move.BET and not act.amount > self.level:
            raise InputError(f"that is no more than the bet of {amount_text(self.level)}")

    def _breaches(self, act: Act) -> Iterator[tuple[Breach, str]]:
        player = act.player
        if player != self.actor:
            yield Breach.OUT_OF_TURN, "it is not their turn"
        if act.move is Move.FOLD and not self.to_call(player):
            yield Breach.FREE_FOLD, "there is no bet to fold to"
        if act.move < Move.BET:
            return
        if (act.move is Move.RAISE) != bool(self.level):
            yield Breach.MISNAMED, "there is a bet already" if self.level else "there is no bet to raise"
        if not self._answerable(player):
            yield Breach.UNANSWERABLE, "nobody has the chips to call more"
        if not self._open_to(player):
            yield Breach.NOT_REOPENED, "an all-in for less than a full raise does not reopen the betting"
        if act.amount < (least := self._least(player)):
            name = "raise is to" if self.level else "bet is"
            yield Breach.UNDER_RAISE, f"the least {name} {amount_text(least)}"

    def _least(self, player: int) -> float:
        return min(round(self.level + self.step, PLACES), self.all_in(player))

    def _answerable(self, player: int) -> bool:
        return any(self.all_in(other) > self.level for other in self.left if other != player)

    def _open_to(self, player: int) -> bool:
        """Short all-ins let a player who has acted raise again only once they add up to a full raise."""
        return player not in self.acted or round(self.level - self.bets[player], PLACES) >= self.step

    def _bet(self, player: int, total: float) -> "TableState":
        total, bets, behind = min(total, self.all_in(player)), list(self.bets), list(self.behind)
        bets[player], behind[player] = total, round(self.all_in(player) - total, PLACES)
        return self._replace(bets=tuple(bets), behind=tuple(behind))

    def _raise(self, player: int, total: float) -> "TableState":
        others = tuple(other for other in self._from(player + 1) if other != player)
        step = max(self.step, round(total - self.level, PLACES))
        return self._bet(player, total)._replace(level=total, step=step, waiting=others)

    def _from(self, first: int) -> tuple[int, ...]:
        """The players who can still bet, round the table from `first`."""
        able = [player for player in self.left if self.behind[player]]
        return tuple(sorted(able, key=lambda player: (player - first) % len(self.behind)))

    def _settled(self) -> "TableState":
        """Closes the round if nobody has more to say, and hands back what nobody called."""
        able = self._from(0)
        alone = len(able) == 1 and self.bets[able[0]] == max(self.bets[player] for player in self.left)
        if self.waiting and len(self.left) > 1 and not alone:
            return self
        called = sorted(self.bets)[-2]
        table = self._bet(self.bets.index(max(self.bets)), called)
        table = table._replace(
            gathered=tuple(round(a + b, PLACES) for a, b in zip(table.gathered, table.bets, strict=True)),
            bets=(0.0,) * len(self.bets),
            waiting=(),
            level=0.0,
            step=self.big_blind,
            acted=frozenset(),
        )
        if len(able) < 2 or self.round is Round.RIVER:
            return table
        return table._replace(round=Round(max(self.round + 1, Round.FLOP)), waiting=able)


Table = TableState  # its name in the first release


def opening_table(hand: PlayedHand) -> TableState:
    """The table once the antes and blinds are in."""
    behind, dead = [player.stack for player in hand.players], hand.dead_money
    nothing, antes = (0.0,) * len(behind), [0.0] * len(behind)
    for player, kind, amount in hand.posts:
        if kind is Forced.ANTE:
            dead += min(amount, behind[player])
            antes[player] += min(amount, behind[player])
            behind[player] = round(max(0.0, behind[player] - amount), PLACES)
    blinds = [post for post in hand.posts if post.kind is not Forced.ANTE]
    level = max([hand.big_blind, *(post.amount for post in blinds)]) if blinds else 0.0
    # Rooms differ on the least raise over a straddle, so the lesser rule holds: one big blind more.
    step, everyone = hand.big_blind, tuple(range(len(behind)))
    table = TableState(
        Round.PREFLOP, tuple(behind), nothing, nothing, dead, everyone, (), level, step, hand.big_blind
    )
    for post in blinds:
        table = table._bet(post.player, max(post.amount, table.bets[post.player]))
    straddles = [post.player for post in blinds if post.kind is Forced.STRADDLE]
    big_blinds = [post.player for post in blinds if post.kind is Forced.BIG_BLIND]
    last = (straddles[-1:] or big_blinds or [-1])[0]
    waiting = () if hand.bomb_pot else table._from(last + 1)
    return table._replace(waiting=waiting, antes=tuple(antes))._settled()


def replay(hand: PlayedHand) -> list[TableState]:
    """The table before each action, and after the last."""
    tables = [opening_table(hand)]
    for act in hand.acts:
        try:
            tables.append(tables[-1].play(act, hand.forgiven))
        except InputError as error:
            raise InputError(f"{hand.players[act.player].name} cannot {act.move!s}: {error}") from None
    return tables
