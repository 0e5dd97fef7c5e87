"""What a night's grades add up to, beside its result. Does not load numba."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from trainer.play.night.records import Night, NightHand
from trainer.poker.actions import Action
from trainer.poker.played.hand import PlayedHand
from trainer.poker.verdict import Verdict
from trainer.pool.advice import Z95
from trainer.study.attempt import Attempt
from trainer.study.table.decision import TableDecision, hand_before
from trainer.wording.units import Unit

HANDS_AN_HOUR = 30
SWING, SWING_WEIGHT = 14, 100  # assumed: one hand's standard deviation in big blinds, and its weight in hands


class MadeDecision(NamedTuple):
    """A decision that the user has made, for the coach to grade."""

    id: str  # of its attempt
    run: str
    decision: TableDecision
    action: Action


def decision_id(hand: PlayedHand, at: int) -> str:
    return f"{hand.id}/{at}"


def made_in(
    night: Night,
    hand: PlayedHand,
    beliefs: Mapping[int, tuple[float, ...]],
    reads: Mapping[int, str],
) -> Iterator[MadeDecision]:
    for at in own_acts(hand):
        seen, chip = hand_before(hand, at), night.game.chip
        decision = TableDecision(hand=seen, pool=night.pool, beliefs=beliefs, reads=reads, chip=chip)
        yield MadeDecision(decision_id(hand, at), night.id, decision, hand.acts[at].action)


def own_acts(hand: PlayedHand) -> list[int]:
    return [at for at, act in enumerate(hand.acts) if act.player == hand.hero]


class GradedHand(NamedTuple):
    kept: NightHand
    attempts: dict[int, Attempt]  # by the index of the action; one that is still to be graded is missing

    @property
    def pending(self) -> int:
        return len(own_acts(self.kept.hand)) - len(self.attempts)

    @property
    def lost(self) -> float:
        return sum(attempt.charged or 0.0 for attempt in self.attempts.values())

    @property
    def key_act(self) -> int:
        """The costliest mistake, or else the user's last decision."""
        charged = {at: attempt.charged or 0.0 for at, attempt in self.attempts.items()}
        return max(own_acts(self.kept.hand), key=lambda at: (charged.get(at, 0.0), at))

    @property
    def worst(self) -> Verdict | None:
        return max(
            (Verdict(each.grade) for each in self.attempts.values()), key=list(Verdict).index, default=None
        )


def graded(kept: NightHand, find: Callable[[str], Attempt | None]) -> GradedHand:
    found = {at: find(decision_id(kept.hand, at)) for at in own_acts(kept.hand)}
    return GradedHand(kept, {at: attempt for at, attempt in found.items() if attempt})


@dataclass(frozen=True, slots=True)
class NightReview:
    night: Night
    hands: tuple[GradedHand, ...]

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for hand in self.hands for attempt in hand.attempts.values()]

    @property
    def lost(self) -> float:
        return sum(hand.lost for hand in self.hands)

    @property
    def pending(self) -> int:
        return sum(hand.pending for hand in self.hands)

    @property
    def costliest(self) -> list[GradedHand]:
        """The hands with mistakes, and then the others by the size of their result."""
        return sorted(self.hands, key=lambda hand: (-hand.lost, -abs(hand.kept.won)))

    @property
    def luck(self) -> float:
        """How far the cards move a result over this many hands, 19 times in 20."""
        night = self.night
        assumed = SWING_WEIGHT * (SWING * night.game.big_blind) ** 2
        return Z95 * math.sqrt(night.hands * (assumed + night.squares) / (SWING_WEIGHT + night.hands))

    def meaning(self, unit: Unit) -> str:
        night, lost = self.night, self.lost
        if not self.attempts:
            return "No decision has been graded yet."
        swing = unit.text(round(self.luck, -1))
        luck = f"Over {night.hands} hands, the cards alone move a result by up to {swing}"
        if not lost:
            return f"{luck}. The coach found no mistake, so judge the night by that, and not by the money."
        hourly = unit.text(round(lost * HANDS_AN_HOUR / night.hands))
        return (
            f"{luck}, so the result says little. The mistakes are the part that you control: at a live "
            f"table’s {HANDS_AN_HOUR} hands an hour, they would cost {hourly} an hour against this model."
        )

    def by_street(self) -> dict[str, float]:
        """What the mistakes of each street cost."""
        costs = dict.fromkeys(("preflop", "flop", "turn", "river"), 0.0)
        for attempt in self.attempts:
            costs[attempt.facets.street] += attempt.charged or 0.0
        return costs
