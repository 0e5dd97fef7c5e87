"""Is the user ready? One rating, a line for each skill, and what to mend first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trainer.study.progress.rating import FEWEST_FOR_A_TREND, Rating, ratings, trend
from trainer.study.progress.skills import RatedAnswer, Skill

# The bar is our own judgement of what is enough to sit down with.
READY, SOUND_SKILL = 70, 55
FEWEST_TO_RATE, FEWEST_OF_A_SKILL, TESTED = 20, 5, 20  # answers
METHOD = (
    "0 is guessing, and 100 is knowing every question of typical difficulty. It comes from your latest new "
    "questions and table play, and allows for how hard they were. Reviews and lessons do not count. "
    f"“Ready” means {READY} or more beyond the margin, with every skill tested and at {SOUND_SKILL} or more. "
    "It is no promise of winning."
)
_TRENDS = {
    1: "You have improved by more than luck would explain.",
    0: "No improvement shows yet beyond what luck could bring.",
    -1: "Your answers have got worse, by more than luck would explain.",
}


@dataclass(frozen=True, slots=True)
class Readiness:
    rating: Rating
    skills: Mapping[Skill, Rating]
    trend: int  # 1 or -1 for a change beyond luck

    @property
    def rated(self) -> bool:
        return self.rating.answers >= FEWEST_TO_RATE

    @property
    def ready(self) -> bool:
        sound = all(each.answers >= TESTED and each.value >= SOUND_SKILL for each in self.skills.values())
        return sound and self.rating.value - self.rating.margin >= READY

    @property
    def title(self) -> str:
        if not self.rated:
            return "Not rated yet"
        return "Ready" if self.ready else "Nearly ready" if self.rating.value >= READY else "Not ready yet"

    @property
    def remark(self) -> str:
        if not self.rated:
            return f"Answer {FEWEST_TO_RATE - self.rating.answers} more new questions to get a rating."
        early = self.rating.answers < FEWEST_FOR_A_TREND
        aim = "" if self.ready else f"Aim for {READY}. "
        return aim + ("More answers will narrow the margin." if early else _TRENDS[self.trend])

    @property
    def to_mend(self) -> list[Skill]:
        """The three in which most is to be gained. One that is untested counts as far from sound."""

        def gain(skill: Skill) -> float:
            rating = self.skills[skill]
            return skill.weight * (
                100 - (rating.value if rating.answers >= TESTED else min(rating.value, SOUND_SKILL))
            )

        return sorted(Skill, key=gain, reverse=True)[:3]

    def shown(self, skill: Skill) -> Rating | None:
        return self.skills[skill] if self.skills[skill].answers >= FEWEST_OF_A_SKILL else None

    def line(self, skill: Skill) -> str:
        rating = self.skills[skill]
        count = f"{rating.answers} answer{'s' * (rating.answers != 1)}"
        if not self.shown(skill):
            return f"Only {count} so far" if rating.answers else "Not tested yet"
        word = "Sound" if rating.value >= READY else "Shaky" if rating.value >= SOUND_SKILL else "Weak"
        return (
            f"{word}, from {count}"
            if rating.answers >= TESTED
            else f"Looks {word.lower()}, from only {count}"
        )


def readiness_of(trials: Sequence[RatedAnswer] = ()) -> Readiness:
    """Trials come oldest first."""
    return Readiness(*ratings(trials), trend(trials))
