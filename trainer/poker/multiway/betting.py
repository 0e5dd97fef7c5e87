"""The betting of players with stacks of their own, with no cards, and the pots that it leaves."""

from typing import NamedTuple

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move, Street
from trainer.poker.betting import STUDY_ALL_IN_SPR, STUDY_BETS, STUDY_RAISES, Phase, wanted_amount
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.sizes import ALL_IN, PLACES, Size, round_to_chip
from trainer.poker.spot import Sizes

Players = tuple[int, ...]


class SidePot(NamedTuple):
    """The main pot is the first."""

    chips: float
    players: Players  # who can win it


class MultiwayBetting(NamedTuple):
    """A point in one street's betting. It keeps no history, so lines that end alike are equal."""

    street: Street
    left: Players  # who has not folded
    pots: tuple[SidePot, ...]  # of the earlier streets
    stacks: tuple[float, ...]  # at the start of this street
    bets: tuple[float, ...]
    waiting: Players  # who is still to act, in turn
    acted: Players
    step: float  # the least that a raise adds
    raises: int
    aggressor: int | None  # whom nobody may bet into; once a bet is made, who made it

    @property
    def phase(self) -> Phase:
        if len(self.left) == 1:
            return Phase.FOLDED
        if self.waiting:
            return Phase.ACT
        return Phase.SHOWDOWN if self.street is Street.RIVER else Phase.DEAL

    @property
    def player(self) -> int:
        return self.waiting[0]

    @property
    def pot(self) -> float:
        """All the chips in the middle, this street's bets included."""
        return round(sum(pot.chips for pot in self.pots) + sum(self.bets), PLACES)

    @property
    def to_call(self) -> float:
        return round(min(max(self.bets), self.stacks[self.player]) - self.bets[self.player], PLACES)

    @property
    def effective(self) -> float:
        """The most that the player to act can have matched on this street."""
        others = max(self.stacks[other] for other in self.left if other != self.player)
        return min(self.stacks[self.player], others)

    def matched(self) -> tuple[float, ...]:
        """The bets, once an uncalled part has gone back."""
        most = sorted(self.bets)[-2]
        return tuple(min(bet, most) for bet in self.bets)

    def settled_pots(self) -> tuple[SidePot, ...]:
        """The pots once this street's bets are gathered, before rake."""
        paid, floor = self.matched(), 0.0
        layers = [(pot.chips, tuple(p for p in pot.players if p in self.left)) for pot in self.pots]
        for level in sorted({paid[player] for player in self.left} - {0.0}):
            chips = sum(min(own, level) - min(own, floor) for own in paid)
            layers.append((chips, tuple(player for player in self.left if paid[player] >= level)))
            floor = level
        pots: dict[Players, float] = {}
        for chips, players in layers:
            pots[players] = round(pots.get(players, 0.0) + chips, PLACES)
        return tuple(SidePot(chips, players) for players, chips in pots.items())


def first_round(spot: MultiwaySpot) -> MultiwayBetting:
    everyone = tuple(range(len(spot.players)))
    stacks = tuple(round(player.stack, PLACES) for player in spot.players)
    return _open(spot, spot.street, everyone, (SidePot(spot.pot, everyone),), stacks, spot.aggressor)


def next_round(spot: MultiwaySpot, at: MultiwayBetting) -> MultiwayBetting:
    paid = at.matched()
    stacks = tuple(round(stack - own, PLACES) for stack, own in zip(at.stacks, paid, strict=True))
    aggressor = at.aggressor if any(paid) else None
    return _open(spot, Street(at.street + 1), at.left, at.settled_pots(), stacks, aggressor)


def round_after(at: MultiwayBetting, action: Action) -> MultiwayBetting:
    player, waiting = at.player, at.waiting[1:]
    acted = at.acted if player in at.acted else tuple(sorted((*at.acted, player)))
    if action.move is Move.CHECK:
        return at._replace(waiting=waiting, acted=acted)
    if action.move is Move.FOLD:
        left = tuple(other for other in at.left if other != player)
        return at._replace(left=left, waiting=waiting if len(left) > 1 else (), acted=acted)
    faced = max(at.bets)
    total = action.amount if action.aggressive else min(faced, at.stacks[player])
    bets = (*at.bets[:player], total, *at.bets[player + 1 :])
    if not action.aggressive:
        return at._replace(bets=bets, waiting=waiting, acted=acted)
    in_turn = sorted(at.left, key=lambda other: (other <= player, other))[:-1]
    return at._replace(
        bets=bets,
        waiting=tuple(other for other in in_turn if bets[other] < at.stacks[other]),
        acted=acted,
        step=max(at.step, round(total - faced, PLACES)),
        raises=at.raises + (action.move is Move.RAISE),
        aggressor=player,
    )


def round_actions(spot: MultiwaySpot, at: MultiwayBetting) -> tuple[Action, ...]:
    """The full menu, in the listed order. It is empty unless a player is to act."""
    if not at.waiting:
        return ()
    amounts = sorted({round_amount(spot, at, size) for size in _sizes(spot, at) if _offered(at, size)})
    if at.to_call:
        return (FOLD, CALL, *(Action(Move.RAISE, amount) for amount in amounts))
    return (CHECK, *(Action(Move.BET, amount) for amount in amounts))


def _may_raise(at: MultiwayBetting) -> bool:
    """Someone must have chips to answer with, and an all-in short of a full raise reopens nothing."""
    faced = max(at.bets)
    reopened = at.player not in at.acted or round(faced - at.bets[at.player], PLACES) >= at.step
    return reopened and at.effective > faced


def _open(
    spot: MultiwaySpot,
    street: Street,
    left: Players,
    pots: tuple[SidePot, ...],
    stacks: tuple[float, ...],
    aggressor: int | None,
) -> MultiwayBetting:
    able = tuple(player for player in left if stacks[player])
    return MultiwayBetting(
        street=street,
        left=left,
        pots=pots,
        stacks=tuple(stack * (player in left) for player, stack in enumerate(stacks)),
        bets=(0.0,) * len(stacks),
        waiting=able if len(able) > 1 else (),
        acted=(),
        step=spot.big_blind or spot.chip,
        raises=0,
        aggressor=None if spot.donk else aggressor,
    )


def _sizes(spot: MultiwaySpot, at: MultiwayBetting) -> Sizes:
    menu = spot.menu(at.street)
    if at.to_call:
        if at.raises == menu.max_raises or not _may_raise(at):
            return ()
        return STUDY_RAISES if menu.raises is None else menu.raises
    if at.aggressor in at.waiting[1:]:
        return ()
    if menu.bets is not None:
        return menu.bets
    shallow = at.effective < round(STUDY_ALL_IN_SPR * at.pot, PLACES)
    return (*STUDY_BETS, ALL_IN) if shallow or at.street is Street.RIVER else STUDY_BETS


def _offered(at: MultiwayBetting, size: Size) -> bool:
    if size.unit != "allin" or size.limit is None:
        return True
    return round(at.effective - max(at.bets) - (at.pot + at.to_call) * size.limit / 100, PLACES) <= 0


def round_amount(spot: MultiwaySpot, at: MultiwayBetting, size: Size) -> float:
    """Cut to the effective stack, every amount is the one that the heads-up rules give."""
    faced, own, effective, pot = max(at.bets), at.stacks[at.player], at.effective, at.pot + at.to_call
    if size.unit == "allin":
        return own
    wanted = wanted_amount(size, at.street, faced, at.bets[at.player], at.to_call, pot, effective)
    amount = float(max(round_to_chip(wanted, spot.chip, spot.halves), round(faced + at.step, PLACES)))
    behind = round(effective - amount, PLACES)
    if behind <= 0:
        return min(amount, own)
    forced = round(behind - spot.force_allin * (pot + 2 * (amount - faced)), PLACES) <= 0
    return own if forced or behind < spot.allin_behind else amount
