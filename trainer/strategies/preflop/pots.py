"""The five ways in which two players get to a flop, played out at a table."""

from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Breach, PlayedHand, Round, Seated
from trainer.poker.played.moment import Moment, moments
from trainer.poker.seats import Seat
from trainer.poker.sizes import PLACES, round_to_chip
from trainer.strategies.preflop.games import CashGame

THREE_BET_IN_POSITION, THREE_BET_OUT_OF_POSITION, FOUR_BET = 3, 4, 2.3  # times the raise faced


class PotType(StrEnum):
    LIMPED = "limped"
    OVER_LIMPER = "over-limper"
    SINGLE_RAISED = "single-raised"
    THREE_BET = "three-bet"
    FOUR_BET = "four-bet"

    @property
    def label(self) -> str:
        return "Raised over a limper" if self is PotType.OVER_LIMPER else f"{self.capitalize()} pot"


# The turns of the two players, in order, on which they raise.
_RAISES = dict(zip(PotType, ((), (1,), (0,), (0, 1), (0, 1, 2)), strict=True))


def pot_kind(pot_type: PotType, *, raised: bool, last: bool) -> str:
    """A heads-up pot, as one player sees it. To a caller, a raise over limpers is like any other."""
    pot = PotType.SINGLE_RAISED if pot_type is PotType.OVER_LIMPER and not raised else pot_type
    role = "" if pot is PotType.LIMPED else ", raiser" if raised else ", caller"
    return f"{pot}{role}, {'in' if last else 'out of'} position"


def usual_raise(moment: Moment, open_size: float, chip: float) -> float:
    """What the player to act makes it before the flop, if they have that much."""
    table, acts = moment.table, moment.hand.acts
    raisers = [act.player for act in acts if act.move >= Move.BET]
    if not raisers:
        wanted = round(open_size + table.level * sum(act.move is Move.CALL for act in acts), PLACES)
    elif len(raisers) == 1:
        times = THREE_BET_IN_POSITION if table.actor > raisers[0] else THREE_BET_OUT_OF_POSITION
        wanted = round_to_chip(times * table.level, chip)
    else:
        wanted = round_to_chip(FOUR_BET * table.level, chip) if len(raisers) == 2 else float("inf")
    return min(max(wanted, table.least_raise), table.all_in(table.actor))


@lru_cache(maxsize=256)
def preflop_hand(game: CashGame, seats: tuple[Seat, Seat], pot_type: PotType) -> PlayedHand:
    """Everyone else folds, even a blind who could check. The first of the two opens or limps."""
    if seats[0] is seats[1]:
        raise InputError("the two players need different seats", "seat")
    for seat in seats:
        if seat not in game.seats:
            raise InputError(f"a table of {game.players} has no seat {seat!s}", "seat")
    hand = game.new_hand([Seated("", game.stack)] * game.players)
    (now,) = moments(replace(hand, dead_money=game.dead_money, forgiven=frozenset({Breach.FREE_FOLD})))
    two, turn = [hand.seats.index(seat) for seat in seats], 0
    while (table := now.table).round is Round.PREFLOP and not table.over:
        if table.actor not in two:
            action = FOLD
        elif turn in _RAISES[pot_type] and table.raise_range:
            action = Action(Move.RAISE, usual_raise(now, game.open_size, game.chip))
        else:
            action = CALL if Move.CALL in table.moves else CHECK
        now, turn = now.play(action), turn + (table.actor in two)
    return now.hand
