"""The rule of thumb that leads from two advantages to a way of betting, beside what the solver does."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from trainer.analysis.advantage.matchup import TOP_TWO, Matchup, matchup_of
from trainer.poker.actions import Move, Player
from trainer.solver.solution import Decision

RANGE_EDGE = 0.52  # equity from which a player has the range advantage
NUT_EDGE = 0.60  # the same for the nut advantage: the mean of the shares of the top tenth and the top 2%
OFTEN = 0.50  # share of the range that bets
SELDOM = 0.15  # under this, the size of the few bets says nothing
LARGE = 0.50  # mean bet, in pots

PATTERN_RULES = (
    f"Range advantage: at least {RANGE_EDGE:.0%} equity. Nut advantage: the shares of the top tenth and of "
    f"the top 2% average at least {NUT_EDGE:.0%}.",
    "The rule of thumb: bet often with the range advantage, and large with the nut advantage.",
    f"The solver bets often from {OFTEN:.0%} of its range, and large if it bets at least {SELDOM:.0%} of it "
    f"for {LARGE:.0%} of the pot or more on average.",
)


class Pattern(Enum):
    LARGE_OFTEN = "large and often"
    SMALL_OFTEN = "small and often"
    LARGE_SELDOM = "large and seldom"
    MOSTLY_CHECK = "mostly check"

    @property
    def label(self) -> str:
        return self.value

    @property
    def often(self) -> bool:
        return self in (Pattern.LARGE_OFTEN, Pattern.SMALL_OFTEN)

    @property
    def large(self) -> bool:
        return self in (Pattern.LARGE_OFTEN, Pattern.LARGE_SELDOM)

    @staticmethod
    def of(often: bool, large: bool) -> "Pattern":
        return next(pattern for pattern in Pattern if (pattern.often, pattern.large) == (often, large))


@dataclass(frozen=True, slots=True)
class Advantage:
    """How one player's range stands against the other's."""

    player: Player
    equity: float
    nut_share: float  # of the top tenth
    top_share: float  # of the top 2%

    @property
    def nut_score(self) -> float:
        return (self.nut_share + self.top_share) / 2

    @property
    def range_leader(self) -> Player | None:
        return self._leader(self.equity, RANGE_EDGE)

    @property
    def nut_leader(self) -> Player | None:
        return self._leader(self.nut_score, NUT_EDGE)

    @property
    def has_range(self) -> bool:
        return self.range_leader is self.player

    @property
    def has_nuts(self) -> bool:
        return self.nut_leader is self.player

    @property
    def pattern(self) -> Pattern:
        """What the rule of thumb predicts: range advantage sets how often, and nut advantage how large."""
        return Pattern.of(self.has_range, self.has_nuts)

    def seen_by(self, player: Player) -> "Advantage":
        if player is self.player:
            return self
        return Advantage(player, 1 - self.equity, 1 - self.nut_share, 1 - self.top_share)

    def _leader(self, share: float, edge: float) -> Player | None:
        return self.player if share >= edge else self.player.other if 1 - share >= edge else None


@dataclass(frozen=True, slots=True)
class BettingSummary:
    """How often a whole range bets, and its mean bet in pots."""

    frequency: float
    size: float

    @property
    def pattern(self) -> Pattern:
        return Pattern.of(self.frequency >= OFTEN, self.frequency >= SELDOM and self.size >= LARGE)


@dataclass(frozen=True, slots=True)
class RuleCheck:
    advantage: Advantage
    betting: BettingSummary | None

    @property
    def agrees(self) -> bool | None:
        return None if self.betting is None else self.betting.pattern is self.advantage.pattern


def advantage(matchup: Matchup, player: Player) -> Advantage:
    return Advantage(
        player, matchup.range_equity(player), matchup.nut_share(player), matchup.nut_share(player, TOP_TWO)
    )


def betting_of(decision: Decision) -> BettingSummary | None:
    """None where the player faces a bet, must check, or never arrives."""
    bets = np.array([action.move is Move.BET for action in decision.actions])
    frequencies = decision.frequency
    if not bets.any() or not frequencies.any():
        return None
    sizes = np.array([action.amount for action in decision.actions]) / decision.situation.pot
    frequency = float(frequencies[bets].sum())
    return BettingSummary(frequency, float(frequencies @ sizes) / frequency if frequency else 0.0)


def verdict(decision: Decision) -> RuleCheck:
    """For the player who is to act."""
    return RuleCheck(advantage(matchup_of(decision), decision.player), betting_of(decision))
