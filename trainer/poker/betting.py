"""The betting rules, with no cards: which actions a spot offers, and where each one leads."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move, Player, Street
from trainer.poker.sizes import ALL_IN, PLACES, Size, round_to_chip
from trainer.poker.spot import Sizes, Spot, StreetRules

STUDY_BETS = (Size("%", 33), Size("%", 67))
STUDY_RAISES = (Size("x", 3),)
STUDY_ALL_IN_SPR = 2  # under this many pots behind, the study sizes include all-in
LEAN_BET = 0.67


class Phase(Enum):
    ACT = auto()
    DEAL = auto()
    FOLDED = auto()
    SHOWDOWN = auto()


class Betting(NamedTuple):
    """A point in the betting. Once a player has folded, `player` is the one who did."""

    street: Street
    phase: Phase
    player: Player
    settled: float  # what each player has put in on the spot's earlier streets
    bets: tuple[float, float]  # this street's totals
    raises: int
    aggressor: Player | None  # who bet last on the street before; once a street ends, on that street

    @property
    def to_call(self) -> float:
        return round(max(self.bets) - self.bets[self.player], PLACES)


def opening(spot: Spot) -> Betting:
    return Betting(spot.street, Phase.ACT, Player.OOP, 0.0, (0.0, 0.0), 0, spot.aggressor)


def after_deal(spot: Spot, at: Betting) -> Betting:
    """The start of the next street. Players who are all-in have no more to say."""
    street, settled = Street(at.street + 1), round(at.settled + at.bets[0], PLACES)
    phase = Phase.ACT if settled < round(spot.stack, PLACES) else _closing(street)
    return Betting(street, phase, Player.OOP, settled, (0.0, 0.0), 0, at.aggressor)


def after_action(at: Betting, action: Action) -> Betting:
    if action.move is Move.FOLD:
        return at._replace(phase=Phase.FOLDED)
    if action.move is Move.CALL:
        level = max(at.bets)
        return at._replace(phase=_closing(at.street), bets=(level, level), aggressor=at.player.other)
    if action.move is Move.CHECK:
        if at.player is Player.OOP:
            return at._replace(player=Player.IP)
        return at._replace(phase=_closing(at.street), aggressor=None)
    bets = (at.bets[0], action.amount) if at.player else (action.amount, at.bets[1])
    return at._replace(player=at.player.other, bets=bets, raises=at.raises + (action.move is Move.RAISE))


def actions(spot: Spot, at: Betting, edited: Sizes | None = None) -> tuple[Action, ...]:
    """The full menu, in the listed order. It is empty unless a player is to act.

    `edited` takes the place of the street's sizes: it is `spot.edited_sizes` of the line that leads here.
    """
    if at.phase is not Phase.ACT:
        return ()
    amounts = sorted({amount_of(spot, at, size) for size in sizes_at(spot, at, edited)})
    if at.to_call:
        return (FOLD, CALL, *(Action(Move.RAISE, amount) for amount in amounts))
    return (CHECK, *(Action(Move.BET, amount) for amount in amounts))


def sizes_at(spot: Spot, at: Betting, edited: Sizes | None = None) -> Sizes:
    """The sizes that the menu's bets or raises come from."""
    if not may_add_chips(spot, at):
        return ()
    return tuple(
        size for size in (_sizes(spot, at) if edited is None else edited) if _offered(spot, at, size)
    )


def may_add_chips(spot: Spot, at: Betting) -> bool:
    return at.phase is Phase.ACT and max(at.bets) < _all_in(spot, at)


def lean_actions(
    spot: Spot, at: Betting, keep: Collection[Action] = (), edited: Sizes | None = None
) -> tuple[Action, ...]:
    """The menu of a street that is only looked ahead to: one bet and one raise, and those in `keep`."""
    menu = actions(spot, at, edited)
    sized = [action for action in menu if action.aggressive and at.raises == 0]
    aim = max(at.bets) + LEAN_BET * _called_pot(spot, at, max(at.bets))
    nearest = min(sized, key=lambda action: abs(action.amount - aim), default=None)
    return tuple(action for action in menu if not action.aggressive or action == nearest or action in keep)


def study_bets(spot: Spot, at: Betting) -> Sizes:
    """The sizes of a street that lists none."""
    shallow = _all_in(spot, at) < round(STUDY_ALL_IN_SPR * _called_pot(spot, at, 0), PLACES)
    return (*STUDY_BETS, ALL_IN) if shallow or at.street is Street.RIVER else STUDY_BETS


def pot_share(spot: Spot, at: Betting, amount: float) -> float:
    """The size of a bet, or of a raise to this amount, in pots: what a percentage size counts."""
    return (amount - max(at.bets)) / _called_pot(spot, at, max(at.bets))


def _closing(street: Street) -> Phase:
    return Phase.SHOWDOWN if street is Street.RIVER else Phase.DEAL


def _called_pot(spot: Spot, at: Betting, level: float) -> float:
    return spot.pot + 2 * (at.settled + level)


def _all_in(spot: Spot, at: Betting) -> float:
    return round(spot.stack - at.settled, PLACES)


def _sizes(spot: Spot, at: Betting) -> Sizes:
    rules = spot.rules(at.street)
    if at.to_call:
        return _raise_sizes(rules, at)
    if at.player is Player.OOP and at.aggressor is Player.IP:
        if not spot.donk:
            return ()
        if rules.donk is not None:
            return rules.donk
    sizes = rules.ip if at.player else rules.oop
    return study_bets(spot, at) if sizes is None else sizes


def _raise_sizes(rules: StreetRules, at: Betting) -> Sizes:
    own_limit = rules.ip_max_raises if at.player else rules.oop_max_raises
    limits = (at.raises, rules.max_raises), (at.raises // 2, own_limit)  # the players raise in turn
    if any(limit is not None and made >= limit for made, limit in limits):
        return ()
    if at.player is Player.IP and at.raises and not rules.ip_3bet:
        return ()
    own = rules.ip_raises if at.player else rules.oop_raises
    return next(sizes for sizes in (own, rules.raises, STUDY_RAISES) if sizes is not None)


def _offered(spot: Spot, at: Betting, size: Size) -> bool:
    if size.unit != "allin" or size.limit is None:
        return True
    faced = max(at.bets)
    return round(_all_in(spot, at) - faced - _called_pot(spot, at, faced) * size.limit / 100, PLACES) <= 0


def amount_of(spot: Spot, at: Betting, size: Size) -> float:
    """The player's total for the street after a bet or raise of this size."""
    faced, most = max(at.bets), _all_in(spot, at)
    if size.unit == "allin":
        return most
    wanted = wanted_amount(
        size, at.street, faced, at.bets[at.player], at.to_call, _called_pot(spot, at, faced), most
    )
    least = round(faced + (at.to_call or spot.big_blind or spot.chip), PLACES)
    amount = max(round_to_chip(wanted, spot.chip, spot.halves), least)
    left_behind = round(most - amount - spot.force_allin * _called_pot(spot, at, amount), PLACES)
    return float(amount) if left_behind > 0 and round(most - amount, PLACES) >= spot.allin_behind else most


def wanted_amount(
    size: Size, street: Street, faced: float, own: float, to_call: float, pot: float, most: float
) -> float:
    """What a size other than all-in comes to before it is rounded. `pot` is the pot after a call."""
    match size.unit:
        case "%":
            return faced + pot * size.value / 100
        case "x":
            return faced * size.value
        case "r":
            return own + to_call * size.value
        case "c":
            return faced + size.value
    bets = size.value or Street.RIVER - street + 1
    share = ((1 + 2 * (most - faced) / pot) ** (1 / bets) - 1) / 2
    return faced + pot * (share if size.limit is None else min(share, size.limit / 100))
