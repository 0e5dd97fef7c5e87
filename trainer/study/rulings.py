"""Chips that are pushed out in silence. The one-chip rule is rule 44 of the Poker TDA."""

from trainer.poker.actions import CALL, Action, Move


def silent_ruling(bet: int, chips: tuple[int, ...]) -> tuple[Action, str]:
    """How a dealer usually rules on them, against a street's first bet, or against none."""
    total = sum(chips)
    if not bet:
        return Action(
            Move.BET, total
        ), "With no bet to call, whatever you put out is your bet, even one large chip."
    if total < bet:
        return CALL, "That is less than the bet, so you will usually be asked to make up the call."
    if total == bet:
        return CALL, "That is exactly the bet."
    if len(chips) == 1:
        return CALL, "Against a bet, one chip is a call, however large it is. You get change."
    if total - min(chips) < bet:
        return CALL, "Without any one of these chips you could not call, so it is a call. You get change."
    if total >= 2 * bet:
        return Action(Move.RAISE, total), "That is at least twice the bet, so it is a full raise."
    if 2 * total >= 3 * bet:
        return Action(Move.RAISE, 2 * bet), "That is half a raise or more, so you must complete the raise."
    return CALL, "That is less than half a raise, so it is a call. You get the rest back."
