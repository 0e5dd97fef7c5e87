"""The four grades of an answer, by the EV that it loses."""

from enum import StrEnum

# Losses are in percent of all the chips in the middle.
CORRECT_LOSS, INACCURACY_LOSS, MISTAKE_LOSS = 0.5, 2.5, 10.0
MIXED = 0.05  # an action that equilibrium takes this often with a hand is correct, whatever its EV


class Verdict(StrEnum):
    CORRECT = "correct"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def verdict_of(loss_pct: float, frequency: float = 0.0) -> Verdict:
    if loss_pct <= CORRECT_LOSS or frequency >= MIXED:
        return Verdict.CORRECT
    if loss_pct <= INACCURACY_LOSS:
        return Verdict.INACCURACY
    return Verdict.MISTAKE if loss_pct <= MISTAKE_LOSS else Verdict.BLUNDER
