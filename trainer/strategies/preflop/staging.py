"""Plays a hand up to a decision before the flop, to order."""

from collections.abc import Mapping, Sequence

from trainer.poker.actions import CALL, CHECK, FOLD, Action, Move
from trainer.poker.played.hand import Round, Seated
from trainer.poker.played.moment import Moment, moments
from trainer.poker.seats import Seat
from trainer.strategies.preflop.games import CashGame
from trainer.strategies.preflop.pots import usual_raise

USUAL = Action(Move.RAISE)  # a raise of the usual size


def staged(game: CashGame, hero: Seat, parts: Mapping[Seat, Sequence[Action]]) -> Moment | None:
    """Each seat makes its actions in turn, and then folds. It stops at the hero's first turn after theirs.

    None if that turn never comes, or comes before everyone has played their part.
    """
    (now,) = moments(game.new_hand([Seated("", game.stack)] * game.players))
    left = {seat: list(actions) for seat, actions in parts.items()}
    while (table := now.table).round is Round.PREFLOP and not table.over:
        seat = now.hand.seats[table.actor]
        if seat is hero and not left.get(seat):
            return None if any(left.values()) else now
        action = left[seat].pop(0) if left.get(seat) else FOLD
        if action.aggressive and table.raise_range:
            least, most = table.raise_range
            total = action.amount or usual_raise(now, game.open_size, game.chip)
            now = now.play(Action(Move.RAISE, min(max(total, least), most)))
        else:
            now = now.play(CHECK if Move.CHECK in table.moves else FOLD if action == FOLD else CALL)
    return None
