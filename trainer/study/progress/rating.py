"""A rating from 0 to 100: how often a question of typical difficulty is known, and not guessed.

An answer is right if it is known, or else by luck. The log-odds of knowing are the user's level in that
skill, plus a slope times the log of what the nearest wrong answer costs. Levels lie around a common one.
All of them, and the slope, are summed out on a grid.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from trainer.poker.cards import Floats
from trainer.study.progress.skills import RatedAnswer, Skill
from trainer.study.progress.tally import Z_95

LATEST = 100  # answers of each skill
TYPICAL_GAP, GAPS = 0.07, (0.005, 1.0)  # in pots; gaps outside the pair count as its ends
SKILL_SPREAD, LEVEL_SPREAD = 0.8, 2.0  # in log-odds: of skills around the common level, and of that
USUAL_SLOPE, SLOPE_SPREAD = 0.6, 0.6
FEWEST_FOR_A_TREND, BEYOND_LUCK = 60, 3.3  # answers, and standard errors: the test is run again every day

_LEVELS, _SLOPES = np.linspace(-6, 6, 49), np.linspace(0, 2.1, 8)
_RATINGS = 100 / (1 + np.exp(-_LEVELS))
_AROUND = np.exp(-0.5 * ((_LEVELS[:, None] - _LEVELS) / SKILL_SPREAD) ** 2)  # [common level, skill's level]
_AROUND /= _AROUND.sum(axis=1, keepdims=True)


@dataclass(frozen=True, slots=True)
class Rating:
    value: float
    margin: float  # 95%
    answers: int

    @property
    def text(self) -> str:
        return f"{self.value:.0f} ± {self.margin:.0f}"


def ratings(trials: Sequence[RatedAnswer]) -> tuple[Rating, Mapping[Skill, Rating]]:
    """The whole, and each skill. Trials come oldest first."""
    latest = {skill: [each for each in trials if each.skill is skill][-LATEST:] for skill in Skill}
    likely = np.array([_likelihood(latest[skill]) for skill in Skill])  # [skill, slope, level]
    support, first, second = ((likely * _RATINGS**power) @ _AROUND.T + 1e-300 for power in range(3))
    means = first / support  # [skill, slope, common level]
    spreads = second / support - means**2
    prior = ((_SLOPES[:, None] - USUAL_SLOPE) / SLOPE_SPREAD) ** 2 + (_LEVELS / LEVEL_SPREAD) ** 2
    belief = np.log(support).sum(axis=0) - prior / 2
    belief = np.exp(belief - belief.max())
    belief /= belief.sum()

    def rating(mean: Floats, spread: Floats, answers: int) -> Rating:
        value = float((belief * mean).sum())
        return Rating(value, Z_95 * float((belief * (spread + (mean - value) ** 2)).sum()) ** 0.5, answers)

    weights = np.array([skill.weight for skill in Skill])
    whole = rating(
        np.tensordot(weights, means, 1), np.tensordot(weights**2, spreads, 1), sum(map(len, latest.values()))
    )
    return whole, {
        skill: rating(means[at], spreads[at], len(latest[skill])) for at, skill in enumerate(Skill)
    }


def trend(trials: Sequence[RatedAnswer]) -> int:
    """1 or -1 if answers have got better or worse beyond luck, else 0. Trials come oldest first.

    It regresses being right on time, within each skill and judge, allowing for how hard the questions were.
    """
    if len(trials) < FEWEST_FOR_A_TREND:
        return 0
    ease, luck = _ease(trials), np.array([each.luck for each in trials])
    groups = np.unique([f"{each.skill} {each.kind}" for each in trials], return_inverse=True)[1]
    known = np.column_stack([np.eye(groups.max() + 1)[groups], ease, ease**2, ease**3, luck, luck * ease])
    asked = np.column_stack([np.linspace(0, 1, len(trials)), [each.correct for each in trials]])
    time, right = (asked - known @ np.linalg.lstsq(known, asked, rcond=None)[0]).T
    spread = (
        max(((time * right) ** 2).sum(), (time**2).sum() * right.var())
        * len(trials)
        / (len(trials) - known.shape[1])
    )
    score = float(time @ right / np.sqrt(spread + 1e-12))
    return int(np.sign(score)) * (abs(score) >= BEYOND_LUCK)


def _ease(trials: Sequence[RatedAnswer]) -> Floats:
    return np.asarray(np.log(np.clip([each.gap for each in trials], *GAPS) / TYPICAL_GAP))


def _likelihood(trials: Sequence[RatedAnswer]) -> Floats:
    """[slope, level], on any scale."""
    luck, correct = (
        np.array([each.luck for each in trials]),
        np.array([each.correct for each in trials], bool),
    )
    unknown = 1 / (1 + np.exp(_LEVELS[:, None] + _SLOPES[:, None, None] * _ease(trials)))
    wrong = (1 - luck) * unknown
    logs = np.log(np.where(correct, 1 - wrong, wrong)).sum(axis=-1)
    return np.asarray(np.exp(logs - logs.max()))
