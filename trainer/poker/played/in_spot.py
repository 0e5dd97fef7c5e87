"""Between a table and a spot's tree, in which chips beyond the shorter stack are not in play."""

from dataclasses import replace

from trainer.poker.actions import CALL, Action, Move
from trainer.poker.errors import InputError
from trainer.poker.played.hand import Act, Breach, PlayedHand
from trainer.poker.played.moment import Moment, moments
from trainer.poker.played.table import TableState
from trainer.poker.situation import Situation, situation_at
from trainer.poker.sizes import PLACES
from trainer.poker.spot import Spot


def tree_action(act: Act, situation: Situation) -> Action:
    most = round(situation.spot.stack - situation.betting.settled, PLACES)
    if act.move is Move.RAISE and max(situation.betting.bets) >= most:
        return CALL
    return Action(act.move, min(act.amount, most))


def table_action(action: Action, table: TableState) -> Action:
    """To put a shorter stack all-in, the longer one must still make a full raise."""
    return Action(action.move, max(action.amount, table.least_raise)) if action.aggressive else action


def moment_of(at: Situation, before: PlayedHand) -> Moment:
    """The situation at a table. `before` is a hand that has come to the spot, whatever its board."""
    now = moments(replace(before, board=at.spot.board, forgiven=frozenset(Breach)))[-1]
    for step in at.line:
        now = now.play(table_action(step, now.table)) if isinstance(step, Action) else now.deal((step,))
    return now


def situation_of(spot: Spot, moment: Moment) -> Situation:
    """Raises InputError if the hand has not come to the spot, or has left its tree."""
    hand, table = moment
    acts = [act for act in hand.acts if act.round >= spot.street]
    heads_up = len({*table.left, *(act.player for act in acts)}) == 2
    if not heads_up or set(hand.board[: spot.street]) != set(spot.board):
        raise InputError("the spot is for two players on another board")
    situation = situation_at(spot)
    for street in range(spot.street, table.round + 1):
        for card in hand.board[len(situation.board) : street]:
            situation = situation.play(card)
        for act in (act for act in acts if act.round == street):
            situation = situation.play(tree_action(act, situation))
    return situation
