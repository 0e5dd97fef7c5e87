"""What is said after an answer, whoever judged it: the solver, the pool or a chart."""

from dataclasses import dataclass

from trainer.poker.actions import Move
from trainer.poker.cards import Board, Combo, Floats
from trainer.study.grading import Verdict
from trainer.wording.units import DOLLARS, Unit


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Option:
    """One answer that could be given, and what it is worth."""

    label: str  # as on its button: "Call $14"
    move: Move
    right: bool
    amount: float = 0.0  # the player's total for the street, after a bet or raise
    ev: float | None = None  # in chips; a fold is worth 0
    margin: float | None = None  # of the EV, where it is an estimate
    frequency: float | None = None  # how often the judge plays it with this hand
    folds: tuple[Floats, ...] = ()  # for each opponent, each combo's chance of folding to this bet or raise

    @property
    def aggressive(self) -> bool:
        return self.move >= Move.BET


@dataclass(frozen=True, slots=True)
class RangeBar:
    label: str
    share: float
    about: str = ""  # what those hands chiefly are


@dataclass(frozen=True, slots=True, eq=False)
class OpposingRange:
    """One opponent's hands, as the user's hand sees them."""

    name: str
    bars: tuple[RangeBar, ...]
    weights: Floats


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class OwnRange:
    """What every hand that the user could hold does here."""

    caption: str
    strategy: Floats  # [option, combo]
    weights: Floats


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Feedback:
    """In the order in which it is shown. `options`, `details` and the grids are behind a click."""

    verdict: Verdict | None  # None where the answer is not graded
    title: str = ""  # in place of the verdict's name
    cost: str
    warnings: tuple[str, ...] = ()
    thought: str  # one sentence, to take to other hands
    because: tuple[str, ...] = ()
    rule: str = ""  # the playbook's
    ranges: tuple[OpposingRange, ...] = ()
    options: tuple[Option, ...] = ()
    chosen: int | None = None
    judge: str = "Solver plays"  # the heading of the options' frequencies
    details: tuple[str, ...] = ()
    own_range: OwnRange | None = None
    board: Board = ()
    hand: Combo | None = None
    unit: Unit = DOLLARS

    @property
    def text(self) -> str:
        """The explanation, as it is stored with the answer."""
        return " ".join(filter(None, (self.thought, *self.because, self.rule)))
