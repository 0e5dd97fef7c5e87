"""What a review says of each of the user's decisions, and the hand as it is kept with its review."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainer.poker.actions import Move
from trainer.poker.played.hand import PlayedHand
from trainer.poker.ranges import Range
from trainer.study.grading import Verdict, verdict_of


class ReviewedOption(NamedTuple):
    """One thing that the user could have done."""

    label: str
    move: Move
    frequency: float
    ev: float | None = None  # in chips; a chart has none
    chosen: bool = False
    size: float = 0.5  # of a bet or raise, in pots
    margin: float = 0.0  # of an EV against the pool
    sound: bool = False  # against the pool: whether it is graded correct


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """From the `pool` that it names; or, with a `loss`, from a solve; or else from a chart or the odds."""

    at: int  # the index of the action in the hand
    pool: str = ""
    verdict: Verdict | None = None
    loss: float | None = None  # chips, and nothing for an answer that counts as correct
    loss_pct: float = 0.0
    options: tuple[ReviewedOption, ...] = ()
    reasons: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    spot: str = ""  # of a solved decision, as a spot file: it is read only if the user goes there
    line: str = ""

    def excused_loss(self, pot: float) -> float:
        """What a fold gave up against the solver, if the first release passed it as "Fine live"."""
        chosen = next((option for option in self.options if option.chosen), None)
        if chosen is None or chosen.ev is None or chosen.move is not Move.FOLD or self.loss or self.pool:
            return 0.0
        loss = max(option.ev or 0.0 for option in self.options) - chosen.ev
        return 0.0 if verdict_of(100 * loss / pot, chosen.frequency) is Verdict.CORRECT else loss


@dataclass(frozen=True, slots=True)
class KeptHand:
    """`ranges` are from before the flop: those that the user edited, or all that its solve used."""

    hand: PlayedHand
    ranges: Mapping[int, Range] = field(default_factory=dict)
    solved: tuple[Finding, ...] | None = None  # None until it has been solved
    graded: tuple[Finding, ...] | None = None  # the same, against the pool
    three_way: tuple[Finding, ...] | None = None  # from a solve that the user asked for; they never count

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Those of the judge that counts come first: the pool in a live hand, and otherwise the solver."""
        solved, graded = self.solved or (), self.graded or ()
        return (*((*graded, *solved) if self.hand.live else (*solved, *graded)), *(self.three_way or ()))

    @property
    def counted(self) -> list[Finding]:
        """One for each decision."""
        counting = replace(self, three_way=None).findings
        return list({finding.at: finding for finding in reversed(counting)}.values())

    @property
    def loss(self) -> float | None:
        reviewed = self.solved is not None or self.graded is not None
        return sum(finding.loss or 0.0 for finding in self.counted) if reviewed else None

    @property
    def worst(self) -> Verdict | None:
        verdicts = [finding.verdict for finding in self.counted if finding.verdict]
        return max(verdicts, key=list(Verdict).index, default=None)

    def graded_by(self, pool: str) -> bool:
        return self.graded is not None and all(finding.pool == pool for finding in self.graded)
