"""Habits that cost money: the same wrong action, again and again, in the same kind of decision."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import comb
from typing import NamedTuple

from trainer.poker.actions import Move, Street, parse_action
from trainer.poker.errors import InputError
from trainer.study.answer import Answer
from trainer.study.attempt import Source
from trainer.study.drill.spec import DrillSpec, Filters
from trainer.study.progress.situations import DecisionKind, Holding, Rate, decision_kind, natural_rates

FEWEST_ANSWERS = 50  # in all
FEWEST_OF_A_KIND, FEWEST_SLIPS = 8, 3
LATEST_OF_A_KIND = 40  # older answers are left out, so that a mended leak goes away
SOUND_SLIPS, BY_CHANCE = 0.05, 0.01  # how often a sound player makes any one slip; the odds of a false alarm
MIX_LENGTH = 20


class Habit(Enum):
    FOLDS = "You fold to {bets} too often"
    CALLS = "You call {bets} too often"
    ONLY_CALLS = "You only call {bets} when you should raise"
    RAISES = "You raise {bets} too often"
    CHECKS = "You check{street} too often"
    BETS = "You bet{street} too often"
    TOO_SMALL = "You {verb} too small{on_street}"
    TOO_LARGE = "You {verb} too large{on_street}"


_PAIRS = (
    (Habit.FOLDS, Habit.CALLS),
    (Habit.ONLY_CALLS, Habit.RAISES),
    (Habit.CHECKS, Habit.BETS),
    (Habit.TOO_SMALL, Habit.TOO_LARGE),
)
_OPPOSITES = dict(_PAIRS) | {other: one for one, other in _PAIRS}


@dataclass(frozen=True, slots=True, kw_only=True)
class Leak:
    kind: DecisionKind
    habit: Habit
    answers: int  # of the decisions that its text names
    slips: int
    cost: float  # big blinds in 100 hands that see a flop
    others: tuple[DecisionKind, ...] = ()  # for a general habit, the other kinds of decision that show it

    @property
    def street(self) -> Street | None:
        """None if the habit shows on several."""
        return self.kind.street if all(each.street is self.kind.street for each in self.others) else None

    @property
    def holding(self) -> Holding | None:
        """None if the habit shows with several."""
        return self.kind.holding if all(each.holding is self.kind.holding for each in self.others) else None

    @property
    def text(self) -> str:
        street = "" if self.street is None else str(self.street)
        habit = self.habit.value.format(
            bets=f"{street} bets".strip(),
            street=street and f" the {street}",
            on_street=street and f" on the {street}",
            verb="raise" if self.kind.facing else "bet",
        )
        return f"{habit} with {self.holding}" if self.holding else habit

    @property
    def evidence(self) -> str:
        cost = f"{self.cost:.0f}" if self.cost >= 10 else f"{self.cost:.2g}"
        slips = f"{self.slips} of your last {self.answers} such decisions"
        return f"{slips}, costing about {cost} big blinds in 100 flops"

    @property
    def filters(self) -> Filters:
        filters = self.kind.filters
        return replace(
            filters,
            streets=() if self.street is None else filters.streets,
            hand_classes=filters.hand_classes if self.holding else (),
        )

    @property
    def drill(self) -> DrillSpec:
        return DrillSpec(name=self.text, filters=self.filters, tag=Source.LEAK.value)


class _Seen(NamedTuple):
    """What an answer says about habits."""

    kind: DecisionKind
    habit: Habit | None
    lost: float  # as a share of the pot


def habit_of(answer: Answer) -> Habit | None:
    """How a wrong answer differed from the equilibrium's usual action."""
    try:
        chosen, best = parse_action(answer.chosen), parse_action(answer.best)
    except InputError:
        return None
    if answer.correct or chosen == best:
        return None
    if chosen.move is best.move:
        return Habit.TOO_SMALL if chosen.amount < best.amount else Habit.TOO_LARGE
    if chosen.move is Move.CALL:
        return Habit.CALLS if best.move is Move.FOLD else Habit.ONLY_CALLS
    return {Move.FOLD: Habit.FOLDS, Move.CHECK: Habit.CHECKS, Move.BET: Habit.BETS}.get(
        chosen.move, Habit.RAISES
    )


def find_leaks(answers: Sequence[Answer], rates: Mapping[DecisionKind, Rate] | None = None) -> list[Leak]:
    """The costliest first, from answers that come newest first. Too few answers give none.

    A drill asks about some decisions far more often than play brings them up, so a habit's mean loss,
    as a share of the pot, is priced at how often its decision really comes, and in how large a pot.
    """
    if len(answers) < FEWEST_ANSWERS:
        return []
    rates = natural_rates() if rates is None else rates
    seen = [
        _Seen(kind, habit_of(answer), answer.charged_percent / 100)
        for answer in answers
        if (kind := decision_kind(answer)) and kind in rates and answer.charged_percent is not None
    ]
    by_kind = _latest_by_kind(seen)
    leaks = []
    for facing in (False, True):
        latest = [each for each in seen if each.kind.facing == facing][:LATEST_OF_A_KIND]
        samples = [sample for kind, sample in by_kind.items() if kind.facing == facing]
        for habit in Habit:
            narrow = [_leak(habit, sample, rates) for sample in samples if _shows(habit, sample)]
            named = {leak.kind for leak in narrow}
            general = _is_general(habit, latest, named)
            leaks += [_leak(habit, latest, rates)] if general else narrow
    return sorted(leaks, key=lambda leak: -leak.cost)


def no_leaks_text(answers: int) -> str:
    if answers < FEWEST_ANSWERS:
        return f"Not enough yet. Answer {FEWEST_ANSWERS - answers} more hands, and leaks can begin to show."
    return "Not enough yet to name one. A leak is the same slip, made too often to be chance."


def leak_drill(leaks: Sequence[Leak]) -> DrillSpec:
    """Questions on all of the leaks, in turn, in proportion to what each costs."""
    asked, mix = [0] * len(leaks), []
    for _ in range(MIX_LENGTH):
        turn = max(range(len(leaks)), key=lambda at: leaks[at].cost / (2 * asked[at] + 1))
        asked[turn] += 1
        mix.append(leaks[turn].filters)
    return DrillSpec(name="Your costliest leaks", mix=tuple(mix), length=MIX_LENGTH, tag=Source.LEAK.value)


def _latest_by_kind(seen: Sequence[_Seen]) -> dict[DecisionKind, list[_Seen]]:
    by_kind: dict[DecisionKind, list[_Seen]] = defaultdict(list)
    for each in seen:
        by_kind[each.kind].append(each)
    return {kind: found[:LATEST_OF_A_KIND] for kind, found in by_kind.items()}


def _shows(habit: Habit, sample: Sequence[_Seen]) -> bool:
    return is_habit(habit, [each.habit for each in sample])


def is_habit(habit: Habit, slips_made: Sequence[Habit | None]) -> bool:
    """Whether the slip is too frequent for a sound player, and is more than guessing both ways."""
    counts, size = Counter(slips_made), len(slips_made)
    slips = counts[habit]
    if size < FEWEST_OF_A_KIND or slips < max(FEWEST_SLIPS, 2 * counts[_OPPOSITES[habit]]):
        return False
    fewer = sum(comb(size, k) * SOUND_SLIPS**k * (1 - SOUND_SLIPS) ** (size - k) for k in range(slips))
    return 1 - fewer < BY_CHANCE


def _is_general(habit: Habit, latest: Sequence[_Seen], named: set[DecisionKind]) -> bool:
    """Whether it shows across kinds of decision, apart from those in which it is named already."""
    rest = [each for each in latest if each.kind not in named]
    return len({each.kind for each in rest if each.habit is habit}) > 1 and _shows(habit, rest)


def _leak(habit: Habit, sample: Sequence[_Seen], rates: Mapping[DecisionKind, Rate]) -> Leak:
    asked, slips = Counter(each.kind for each in sample), [each for each in sample if each.habit is habit]
    cost = sum(
        each.lost / asked[each.kind] * rates[each.kind].pot * rates[each.kind].decisions for each in slips
    )
    kind, *others = dict.fromkeys(each.kind for each in slips)
    leak = Leak(kind=kind, habit=habit, answers=0, slips=len(slips), cost=cost, others=tuple(others))
    alike = (
        leak.street in (None, each.kind.street) and leak.holding in (None, each.kind.holding)
        for each in sample
    )
    return replace(leak, answers=sum(alike))
