"""The skills that readiness is made of, and the answers that show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from trainer.poker.verdict import CORRECT_LOSS, MIXED
from trainer.study.attempt import AttemptKind, Source

LEAST_POT = 10  # big blinds: a smaller pot makes no slip in it larger
RATED_KINDS = (AttemptKind.EQUILIBRIUM, AttemptKind.TABLE, AttemptKind.PREFLOP, AttemptKind.EXPLOIT)
# A review has been seen before, and a lesson's or a leak's drill gives its answers away.
RATED_SOURCES = (Source.DRILL, Source.PLACEMENT, Source.TABLE)


class Skill(StrEnum):
    """In the order of the money that is at stake in each."""

    PREFLOP = "preflop"
    VALUE = "value"
    FOLDING = "folding"
    MULTIWAY = "multiway"
    DRAWS = "draws"
    BLUFFING = "bluffing"
    READS = "reads"

    @property
    def label(self) -> str:
        return _ABOUT[self][0]

    @property
    def weight(self) -> float:
        """Its part of the rating. These are assumed, not measured."""
        return _ABOUT[self][1]


_ABOUT = {
    Skill.PREFLOP: ("Before the flop", 0.22),
    Skill.VALUE: ("Betting for value", 0.18),
    Skill.FOLDING: ("Calling and folding", 0.2),
    Skill.MULTIWAY: ("Multiway pots", 0.15),
    Skill.DRAWS: ("Playing draws", 0.08),
    Skill.BLUFFING: ("Checking and bluffing", 0.1),
    Skill.READS: ("Using a read", 0.07),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class RatedAnswer:
    """One answer, with what makes its question hard or easy."""

    at: datetime
    kind: AttemptKind
    placement: bool
    skill: Skill
    correct: bool
    luck: float  # the chance that a guess is right
    gap: float  # what the cheapest wrong answer loses, as a share of the pot


def skill_of(kind: AttemptKind, street: str, hand_group: str, *, facing: bool, players: int = 2) -> Skill:
    if street == "preflop":
        return Skill.PREFLOP
    if kind is AttemptKind.EXPLOIT:
        return Skill.READS
    if players > 2:
        return Skill.MULTIWAY
    if hand_group == "STRONG_DRAW":
        return Skill.DRAWS
    return Skill.FOLDING if facing else Skill.VALUE if hand_group == "STRONG" else Skill.BLUFFING


def right_answers(evs: Sequence[float], frequencies: Sequence[float], pot: float) -> list[int]:
    """For an answer that was stored without them."""
    played = frequencies or [0.0] * len(evs)
    return [
        at for at, ev in enumerate(evs) if 100 * (max(evs) - ev) <= CORRECT_LOSS * pot or played[at] >= MIXED
    ]


def hardness(
    evs: Sequence[float], right: Sequence[int], pot: float, big_blind: float
) -> tuple[float, float] | None:
    """A trial's `luck` and `gap`; None if the question cannot be got wrong."""
    losses = [max(evs) - ev for at, ev in enumerate(evs) if at not in right]
    if not losses or not right:
        return None
    return len(right) / len(evs), min(losses) / max(pot, LEAST_POT * big_blind)
