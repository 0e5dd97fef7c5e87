"""Habits that cost money before the flop."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.strategies.preflop.pots import PotType
from trainer.study.answer import Answer
from trainer.study.attempt import Source
from trainer.study.drill.spec import DrillSpec, Filters, Mode
from trainer.study.progress.leaks import LATEST_OF_A_KIND, Habit, Leak, habit_of, is_habit, leak_drill

# Decisions like the drill's, with a hand that is played or nearly so, for 100 flops that are seen. It is
# rough.
_RATES = {PotType.LIMPED: 100, PotType.SINGLE_RAISED: 25, PotType.THREE_BET: 5}
_PLACES = {
    PotType.LIMPED: "when nobody has raised",
    PotType.SINGLE_RAISED: "against a raise",
    PotType.THREE_BET: "against a three-bet",
}
_HABITS = {
    Habit.FOLDS: "fold too many hands",
    Habit.CALLS: "call with too many hands",
    Habit.ONLY_CALLS: "only call with hands that should raise",
    Habit.CHECKS: "check hands that should raise",
    Habit.RAISES: "raise too many hands",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class PreflopLeak:
    pot_type: PotType  # as it stands before the decision
    habit: Habit
    answers: int
    slips: int
    lost: float  # in all, in big blinds

    @property
    def cost(self) -> float:
        """In big blinds, for 100 flops that are seen."""
        return self.lost / self.answers * _RATES[self.pot_type]

    @property
    def text(self) -> str:
        return f"You {_HABITS[self.habit]} before the flop, {_PLACES[self.pot_type]}"

    @property
    def evidence(self) -> str:
        slips = f"{self.slips} of your last {self.answers} such decisions"
        return f"{slips}, costing about {self.lost / self.slips:.1f} big blinds each time"

    @property
    def drill(self) -> DrillSpec:
        filters = Filters(pot_types=(str(self.pot_type),))
        return DrillSpec(name=self.text, mode=Mode.PREFLOP, filters=filters, tag=Source.LEAK.value)


AnyLeak = Leak | PreflopLeak


def costliest_drill(leaks: Sequence[AnyLeak]) -> DrillSpec:
    """The costliest comes first. Those after the flop share a drill."""
    later = [leak for leak in leaks if isinstance(leak, Leak)]
    return leaks[0].drill if isinstance(leaks[0], PreflopLeak) else leak_drill(later)


def find_preflop_leaks(answers: Sequence[Answer]) -> list[PreflopLeak]:
    """From answers that come newest first. Those with no EV are passed over."""
    leaks = []
    for pot_type in _RATES:
        own = (
            each for each in answers if each.facets.street == "preflop" and each.facets.pot_type == pot_type
        )
        latest = [each for each in own if each.charged_blinds is not None][:LATEST_OF_A_KIND]
        habits = list(map(habit_of, latest))
        for habit in (each for each in _HABITS if is_habit(each, habits)):
            lost = [
                each.charged_blinds or 0.0 for each, own in zip(latest, habits, strict=True) if own is habit
            ]
            leaks.append(
                PreflopLeak(
                    pot_type=pot_type, habit=habit, answers=len(latest), slips=len(lost), lost=sum(lost)
                )
            )
    return leaks
