"""One decision at a table and its grade. Does not load numba."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from trainer.poker.actions import Action
from trainer.poker.cards import Combo, SuitMap, combo_of, map_card
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import TableState, replay
from trainer.poker.verdict import Verdict, verdict_of
from trainer.pool.advice import Advice
from trainer.pool.model import Belief, Pool
from trainer.pool.shipped import DEFAULT_POOL

LEAST_POT = 40  # big blinds, that a loss is measured against: or a small pot's every slip is a blunder
LEAST_MISTAKE = 0.5  # big blinds: a smaller loss is no mistake


@dataclass(frozen=True, kw_only=True)
class TableDecision:
    """All that the user knew, and no more. Make its hand with `hand_before`."""

    hand: PlayedHand  # it stops at the hero's turn, and has only their cards
    pool: str = DEFAULT_POOL
    beliefs: Mapping[int, tuple[float, ...]] = field(default_factory=dict)  # by player: each style's chance
    reads: Mapping[int, str] = field(default_factory=dict)  # by player: what had been seen of them
    chip: float | None = None

    @cached_property
    def table(self) -> TableState:
        return replay(self.hand)[-1]

    @property
    def hero(self) -> int:
        return self.table.actor

    @property
    def combo(self) -> Combo:
        return combo_of(*self.hand.players[self.hero].cards)

    def with_suits(self, suits: SuitMap) -> "TableDecision":
        def mapped(cards: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(map_card(card, suits) for card in cards)

        players = tuple(player._replace(cards=mapped(player.cards)) for player in self.hand.players)
        hand = replace(self.hand, players=players, board=mapped(self.hand.board), guessed=())
        return replace(self, hand=hand)


def beliefs_in(stored: Mapping[int, tuple[float, ...]], pool: Pool) -> dict[int, Belief]:
    """A belief about other styles than the pool's is dropped."""
    rows = {player: np.array(row) for player, row in stored.items() if len(row) == len(pool.shares)}
    return {player: row / row.sum() for player, row in rows.items()}


def hand_before(hand: PlayedHand, at: int) -> PlayedHand:
    """The hand as the maker of `hand.acts[at]` saw it, just before."""
    act = hand.acts[at]
    players = tuple(
        seated if player == act.player else seated._replace(cards=())
        for player, seated in enumerate(hand.players)
    )
    return replace(hand, players=players, acts=hand.acts[:at], board=hand.board[: act.round], hero=act.player)


class PricedAction(NamedTuple):
    action: Action
    ev: float
    margin: float  # at 95%
    verdict: Verdict
    advisable: bool = True  # not a size beyond those of real hands


@dataclass(frozen=True, kw_only=True)
class TableQuestion:
    """A decision with the worth of each action, in the pool that grades."""

    decision: TableDecision
    options: tuple[PricedAction, ...]
    equity: float | None  # the stored table of worths has none

    @property
    def best(self) -> PricedAction:
        return max(self.options, key=lambda option: (option.advisable, option.ev))

    def loss(self, option: PricedAction) -> float:
        return max(self.best.ev - option.ev, 0.0)

    def grade(self, action: Action) -> "TableGrade":
        return TableGrade(self, next(option for option in self.options if option.action == action))


class TableGrade(NamedTuple):
    question: TableQuestion
    chosen: PricedAction

    @property
    def decision(self) -> TableDecision:
        return self.question.decision

    @property
    def verdict(self) -> Verdict:
        return self.chosen.verdict

    @property
    def loss(self) -> float:
        return self.question.loss(self.chosen)

    @property
    def charged(self) -> float:
        """The loss that counts: nothing for a correct answer."""
        return 0.0 if self.verdict is Verdict.CORRECT else self.loss


def question_from(decision: TableDecision, advice: Advice) -> TableQuestion:
    def priced(at: int, action: Action) -> PricedAction:
        slight = advice.loss(action) < LEAST_MISTAKE * decision.hand.big_blind
        verdict = Verdict.CORRECT if slight else advice.grade(action)
        if verdict is not Verdict.CORRECT:
            verdict = verdict_of(100 * advice.loss(action) / max(advice.pot, LEAST_POT * advice.big_blind))
        return PricedAction(
            action, float(advice.ev[at]), float(advice.margin[at]), verdict, advice.supported[at]
        )

    options = tuple(priced(at, action) for at, action in enumerate(advice.actions))
    equity = None if np.isnan(advice.equity) else float(advice.equity)
    return TableQuestion(decision=decision, options=options, equity=equity)


class TableCard(NamedTuple):
    """An idea that is due for review, with the mistake that showed it."""

    key: str
    mistake: TableGrade
