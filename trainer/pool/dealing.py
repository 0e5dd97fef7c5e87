"""Deals and plays whole hands, many at a time. Importing it loads numba."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Move
from trainer.poker.cards import Floats, combo_cards
from trainer.poker.played.hand import Act, PlayedHand, Round, Seated
from trainer.poker.played.stakes import Stakes
from trainer.pool.hero_plan import HeroPlan, plan_records
from trainer.pool.kernels import playing
from trainer.pool.layout import ACT, FOLDS, MOST_ACTS, PLAYED, RAISES, STYLES, TABLE, UNIT
from trainer.pool.model import Pool
from trainer.pool.tracing import Records, deal_of, policy_of, start_of

_ROUNDS = tuple(Round)


@dataclass(frozen=True, slots=True, eq=False)
class DealtHands:
    """Seats are numbered as a `PlayedHand`'s players are, so the button is last."""

    stakes: Stakes
    stacks: Floats  # [hand, seat]
    played: Records  # [hand] of `PLAYED`
    acts: Records  # [hand, act] of `ACT`; each hand's count is in `played`

    @property
    def won(self) -> Floats:
        """[hand, seat], after the rake. Neither a split pot nor the rake is rounded to chips."""
        return self.played["won"][:, : self.stakes.players] / UNIT

    def hand(self, row: int) -> PlayedHand:
        """With everyone's cards. The players are named p1, p2 and so on."""
        played = self.played[row]
        seats = zip(self.stacks[row].tolist(), played["combos"].tolist(), strict=False)
        players = [Seated(f"p{at + 1}", stack, combo_cards(combo)) for at, (stack, combo) in enumerate(seats)]
        acts = tuple(_act(*act) for act in self.acts[row, : played["acts"]].tolist())
        board = tuple(played["board"][: played["dealt"]].tolist())
        return replace(self.stakes.new_hand(players), acts=acts, board=board)


def draw_styles(pool: Pool, shape: tuple[int, ...], dice: np.random.Generator) -> NDArray[np.int64]:
    return dice.choice(STYLES, shape, p=pool.shares)


def check_seating(
    stakes: Stakes, stacks: Floats, styles: NDArray[np.int64], heroes: NDArray[np.int64]
) -> None:
    """The kernels check nothing."""
    if not stacks.shape == styles.shape == (len(heroes), stakes.players):
        raise ValueError("each hand needs a hero, and each of its seats a stack and a style")
    if not ((stacks >= 1 / UNIT) & (styles >= 0) & (styles < STYLES)).all():
        raise ValueError("every seat needs chips, and one of the pool's styles")


def deal_hands(
    pool: Pool,
    stakes: Stakes,
    stacks: Floats,
    styles: NDArray[np.int64],
    seed: int,
    *,
    heroes: NDArray[np.int64] | None = None,
    plan: HeroPlan = (),
    chip: float | None = None,
) -> DealtHands:
    """One hand for each row of `stacks[hand, seat]` and `styles[hand, seat]`; `heroes[hand]` plays the plan.

    The same seed deals the same cards, and draws the same dice for the pool, whatever the plan. A hand takes
    6 kB, so deal a few thousand at a time. It releases the GIL.
    """
    count = len(stacks)
    heroes = np.full(count, -1) if heroes is None else heroes
    check_seating(stakes, stacks, styles, heroes)
    starts = start_of(stakes.new_hand([Seated("", 1.0)] * stakes.players), chip).repeat(count)
    starts["stacks"][:, : stakes.players] = np.rint(stacks * UNIT)
    dealt = DealtHands(stakes, stacks, np.zeros(count, PLAYED), np.zeros((count, MOST_ACTS), ACT))
    seats = np.ascontiguousarray(styles, np.int64), np.ascontiguousarray(heroes, np.int64)
    rules, key = plan_records(plan), np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
    scratch = np.zeros(1, TABLE), deal_of(())
    playing.play_hands(
        starts, *seats, policy_of(pool, stakes.rake), rules, key, *scratch, dealt.played, dealt.acts
    )
    return dealt


def _act(street: int, player: int, choice: int, faced: int, total: int) -> Act:
    if choice == RAISES:
        return Act(_ROUNDS[street], player, Move.RAISE if faced else Move.BET, total / UNIT)
    return Act(_ROUNDS[street], player, Move.FOLD if choice == FOLDS else Move.CALL if faced else Move.CHECK)
