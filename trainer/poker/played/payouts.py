"""Who wins what: side pots, ties, odd chips and the rake."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import Amounts, TableState
from trainer.poker.sizes import PLACES
from trainer.poker.spot import SMALLEST_AMOUNT, Rake
from trainer.poker.strength import card_bits, strength

NO_RAKE = Rake()


class Pot(NamedTuple):
    amount: float
    players: tuple[int, ...]  # those who can win it


class Payout(NamedTuple):
    won: Amounts  # what each player takes from the pots; an uncalled bet went back before
    rake: float
    stacks: Amounts  # what each player has afterwards


def pots(table: TableState) -> tuple[Pot, ...]:
    """The main pot, then the side pots. This round's bets are still in front of the players."""
    claims = {player: _claim(table, player) for player in table.left}
    levels = sorted(set(claims.values()))
    tops = [*levels[:-1], table.dead + sum(table.gathered)]  # a folded blind may be above every claim
    layers = (
        Pot(round(top - below, PLACES), tuple(player for player in claims if claims[player] >= level))
        for level, top, below in zip(levels, tops, (0.0, *tops), strict=False)
    )
    return tuple(pot for pot in layers if pot.amount)


def showdown(hand: PlayedHand) -> dict[int, int]:
    """The strength of each hand whose cards are known, once the board is complete."""
    if len(hand.board) < Round.RIVER:
        return {}
    known = {player: seated.cards for player, seated in enumerate(hand.players) if seated.cards}
    return {player: strength(card_bits((*cards, *hand.board))) for player, cards in known.items()}


def payout(
    table: TableState,
    shown: Mapping[int, int],
    *,
    chip: float = SMALLEST_AMOUNT,
    rake: Rake = NO_RAKE,
    no_flop_no_drop: bool = True,
) -> Payout:
    """Pays a table whose betting is over. `shown` has strengths by player; whoever is not in it mucks.

    The rake is rounded down to a chip, and comes from each pot in proportion. Odd chips go one each to the
    winners nearest the button's left.
    """
    if not table.over:
        raise InputError("the betting is not over")
    no_flop = table.round is Round.PREFLOP and len(table.left) == 1
    drop = 0.0 if no_flop and no_flop_no_drop else _whole_chips(rake.of(table.pot), chip)
    won, drop_left, pot_left = [0.0] * len(table.behind), drop, table.pot
    for pot in reversed(pots(table)):  # so the main pot bears what the rounding leaves
        last = pot.amount >= pot_left
        taken = drop_left if last else _whole_chips(drop_left * pot.amount / pot_left, chip)
        drop_left, pot_left = drop_left - taken, round(pot_left - pot.amount, PLACES)
        winners = _winners(pot, shown)
        for player, share in zip(winners, _split(pot.amount - taken, len(winners), chip), strict=True):
            won[player] = round(won[player] + share, PLACES)
    stacks = tuple(round(behind + share, PLACES) for behind, share in zip(table.behind, won, strict=True))
    return Payout(tuple(won), drop, stacks)


def _claim(table: TableState, player: int) -> float:
    """The most that the player can win. Antes are in the main pot, unless one took a player's last chip."""
    claim = table.dead + sum(min(amount, table.gathered[player]) for amount in table.gathered)
    if not table.gathered[player] and not table.all_in(player):
        claim -= sum(max(0.0, ante - table.antes[player]) for ante in table.antes)
    return round(claim, PLACES)


def _winners(pot: Pot, shown: Mapping[int, int]) -> Sequence[int]:
    if len(pot.players) == 1:
        return pot.players
    best = max((shown[player] for player in pot.players if player in shown), default=None)
    if best is None:
        raise InputError("a showdown needs the whole board, and the cards of a player in each pot")
    return [player for player in pot.players if shown.get(player) == best]


def _split(amount: float, ways: int, chip: float) -> list[float]:
    share = _whole_chips(amount / ways, chip)
    odd = amount - share * ways
    return [share + min(chip, max(0.0, odd - place * chip)) for place in range(ways)]


def _whole_chips(amount: float, chip: float) -> float:
    return round(math.floor(round(amount / chip, PLACES)) * chip, PLACES)
