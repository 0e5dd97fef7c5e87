"""Whether a range is polar, condensed or capped."""

from dataclasses import dataclass

from trainer.analysis.advantage.matchup import TIE, TOP_TWO, Matchup, quantile
from trainer.poker.actions import Player

STRONG, WEAK = 0.70, 0.35  # equities that mark the two ends of a range
POLAR_END, POLAR_MIDDLE = 0.10, 0.25  # each end holds at least this much, and the middle at most that
BAND, IN_BAND = 0.15, 0.70  # a condensed range has this much within BAND of its median equity
MIDDLING = (0.15, 0.75)  # and that median lies between these
CAPPED_TENTH, CAPPED_TOP = 0.25, 0.10  # a capped range holds less than these of the top tenth and top 2%

SHAPE_RULES = (
    f"Polar: at least {POLAR_END:.0%} of the range has {STRONG:.0%} equity or more, at least "
    f"{POLAR_END:.0%} has {WEAK:.0%} or less, and at most {POLAR_MIDDLE:.0%} lies between.",
    f"Condensed: not polar, with {IN_BAND:.0%} of the range within {100 * BAND:.0f} points of its median "
    f"equity, and that median from {MIDDLING[0]:.0%} to {MIDDLING[1]:.0%}.",
    f"Capped: under {CAPPED_TENTH:.0%} of the top tenth and under {CAPPED_TOP:.0%} of the top 2%.",
)


@dataclass(frozen=True, slots=True)
class Shape:
    polar: bool
    condensed: bool
    capped: bool

    @property
    def label(self) -> str:
        words = (("polar", self.polar), ("condensed", self.condensed), ("capped", self.capped))
        return ", ".join(word for word, holds in words if holds) or "spread"

    @property
    def words(self) -> str:
        """Words that follow "The range is"."""
        form = "polar (strong or weak)" if self.polar else "condensed (middling)" if self.condensed else ""
        cap = "capped (few top hands)" if self.capped else ""
        return " and ".join(filter(None, (form, cap))) or "spread from weak to strong"


def range_shape(matchup: Matchup, player: Player) -> Shape:
    if not matchup.met:
        return Shape(False, False, False)
    share, equity = matchup.share[player], matchup.equity[player]
    strong, weak = share @ (equity >= STRONG - TIE), share @ (equity <= WEAK + TIE)
    polar = bool(min(strong, weak) >= POLAR_END and 1 - strong - weak <= POLAR_MIDDLE)
    median = quantile(equity, share, 0.5)
    bunched = bool(share @ (abs(equity - median) <= BAND) >= IN_BAND)
    return Shape(
        polar=polar,
        condensed=not polar and bunched and MIDDLING[0] <= median <= MIDDLING[1],
        capped=matchup.nut_share(player) < CAPPED_TENTH and matchup.nut_share(player, TOP_TWO) < CAPPED_TOP,
    )
