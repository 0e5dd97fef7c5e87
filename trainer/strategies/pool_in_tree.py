"""One of the pool's styles, laid over a player in the solver's heads-up tree. Importing it loads numba."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Action, Line, Move, Player, Street
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.mix import Mix
from trainer.poker.played.hand import Act, Breach, Forced, PlayedHand, Post, Round, Seated
from trainer.poker.played.in_spot import moment_of
from trainer.poker.played.table import replay
from trainer.poker.situation import decision_at
from trainer.poker.sizes import PLACES
from trainer.poker.spot import Spot
from trainer.pool.layout import HAND, TEXTURE
from trainer.pool.model import Pool, certain
from trainer.pool.network import Singles
from trainer.pool.policy import action_of, choice_chances
from trainer.pool.ranges import PoolStrategy
from trainer.pool.tracing import hands_on, trace_hand
from trainer.solver.choices import Choice
from trainer.strategies.preflop.scenarios import Scenario
from trainer.strategies.spot_strategy import SpotStrategy


class PoolInTree:
    """A solver `Policy` for one player of one game. Each of the pool's sizes goes to the nearest in the tree.

    `before` is the hand up to the spot's root, with two players left. Without it, a plain one is assumed.
    """

    def __init__(self, pool: Pool, style: int, spot: Spot, before: PlayedHand | None = None) -> None:
        self._pool, self._style, self._chip = pool, style, spot.chip
        self._before = before or plain_hand_to(spot)
        self._table = replay(self._before)[-1]
        self._seen: dict[Street, tuple[Singles, NDArray[np.bool_], Singles]] = {}

    def __call__(self, choice: Choice) -> Floats:
        if choice.at.street not in self._seen:
            self._seen[choice.at.street] = _described(choice)
        features, nuts, textures = self._seen[choice.at.street]
        table, acts = self._table, list(self._before.acts)
        for action in choice.line:
            acts.append(table.act(action))
            table = table.play(acts[-1], tuple(Breach))
        hand = replace(self._before, acts=tuple(acts), board=tuple(choice.boards[0].tolist()))
        due = trace_hand(hand, self._pool.open_scale, due=True, chip=self._chip)
        situations = due.steps["situation"][-1:].repeat(len(textures), axis=0)
        situations[:, -TEXTURE:] = textures
        hidden = self._pool.network.hidden(1, situations, self._style)
        sized = any(action.aggressive for action in choice.actions)
        step = due.steps[-1].copy()
        step["lowest"] = step["lowest"] if sized else -1
        laid = np.zeros(choice.strategy.shape)
        for made, chances in choice_chances(self._pool.network, step, hidden, features, nuts).items():
            laid[:, _nearest(choice.actions, action_of(made, due), table.level)] += chances
        return laid


@dataclass(frozen=True)
class StyleStrategy(SpotStrategy):
    """The same style, one decision at a time. `before` is the hand up to the spot's root."""

    pool: Pool
    style: int
    before: PlayedHand

    def mix_after(self, line: Line) -> Mix:
        at = decision_at(self.spot, line)
        moment, laid = moment_of(at, self.before), np.zeros((len(at.actions), COMBO_COUNT))
        actions, chances = PoolStrategy(self.pool, certain(self.style), self.spot.chip).mix(moment)
        for action, row in zip(actions, chances, strict=True):
            laid[_nearest(at.actions, action, moment.table.level)] += row
        return Mix(at.actions, laid)


def _described(choice: Choice) -> tuple[Singles, NDArray[np.bool_], Singles]:
    features = np.empty((*choice.combos.shape, HAND), np.float32)
    nuts, textures = (
        np.empty(choice.combos.shape, np.bool_),
        np.empty((len(choice.boards), TEXTURE), np.float32),
    )
    for at, (board, combos) in enumerate(zip(choice.boards.tolist(), choice.combos, strict=True)):
        seen = hands_on(tuple(board))
        features[at], nuts[at], textures[at] = seen.features[combos], seen.nuts[combos], seen.texture
    return features, nuts, textures


def _nearest(actions: tuple[Action, ...], wanted: Action, level: float) -> int:
    if not wanted.aggressive:
        return actions.index(wanted)
    if not actions[-1].aggressive:
        return len(actions) - 1
    ratios = [
        (action.amount - level) / (wanted.amount - level) if action.aggressive else np.inf
        for action in actions
    ]
    return int(np.abs(np.log(ratios)).argmin())


def hand_to(spot: Spot, scenario: Scenario | None) -> PlayedHand:
    """The scenario's play before the flop, if that is what leads to the spot; or else a plain hand."""
    if scenario and (spot.street, spot.pot, spot.stack) == (Street.FLOP, scenario.pot, scenario.stack):
        return replace(scenario.hand, board=spot.board)
    return plain_hand_to(spot)


def plain_hand_to(spot: Spot) -> PlayedHand:
    """A way to the spot's pot: one raise before the flop, then the aggressor's bets of two thirds of it.

    The players are the big blind and the button of six. With no aggressor, the button raised and all checked.
    """
    seats, leader = {Player.OOP: 1, Player.IP: 5}, Player.IP if spot.aggressor is None else spot.aggressor
    bets = (spot.street - Street.FLOP) * (spot.aggressor is not None)
    raised = round(spot.pot / 2 / (7 / 3) ** bets, PLACES)
    blind = min(
        spot.big_blind or raised / 4, round(raised / 4 if leader is Player.OOP else raised / 2, PLACES)
    )
    acts = [Act(Round.PREFLOP, seat, Move.FOLD) for seat in (2, 3, 4)]
    if leader is Player.OOP:
        acts += [Act(Round.PREFLOP, 5, Move.RAISE, 2 * blind), Act(Round.PREFLOP, 0, Move.FOLD)]
        acts += [Act(Round.PREFLOP, 1, Move.RAISE, raised), Act(Round.PREFLOP, 5, Move.CALL)]
    else:
        acts += [Act(Round.PREFLOP, 5, Move.RAISE, raised), Act(Round.PREFLOP, 0, Move.FOLD)]
        acts += [Act(Round.PREFLOP, 1, Move.CALL)]
    put = raised
    for street in map(Round, range(Street.FLOP, spot.street)):
        bet = round(4 * put / 3, PLACES) if bets else 0.0
        acts += [Act(street, 1, Move.CHECK)] * (not bets or leader is Player.IP)
        if bets:
            acts += [Act(street, seats[leader], Move.BET, bet), Act(street, seats[leader.other], Move.CALL)]
        else:
            acts += [Act(street, 5, Move.CHECK)]
        put += bet
    return PlayedHand(
        id="",
        title="",
        big_blind=blind,
        players=(Seated("", round(put + spot.stack, PLACES)),) * 6,
        posts=(Post(1, Forced.BIG_BLIND, blind),),
        acts=tuple(acts),
        board=spot.board,
        forgiven=frozenset(Breach),
    )
