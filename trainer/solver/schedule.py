"""The discounts of Discounted CFR, and the weights of its average."""

from trainer.solver.kernels.records import AVERAGE, DITHERS, TRAIN, Step

ALPHA, GAMMA = 1.25, 4
# Negative regrets keep t / (t + FORGETTING) of themselves, so early blunders are forgotten fastest.
# The cap keeps them within half precision's range.
FORGETTING, PACED_FORGETTING, MOST_KEPT = 12, 32, 0.97
HEAVIEST, SHRINK = 50_000, 1 / 64  # the weights' sum stays high in half precision's range, and within it
NEGLIGIBLE = 2e-6  # of the opponent's range, for each percent of accuracy
PACING, DEEP_PACING = (2, 0.01), (1, 1e-4)  # Step.roots and Step.rarest


class Schedule:
    def __init__(self, accuracy: float, depth: float = 1.0) -> None:
        """`depth` is how many times the largest pot exceeds a usual one."""
        self.iterations, self.paced = 0, False
        self._negligible = NEGLIGIBLE * min(accuracy, 1) / depth
        self._roots, self._rarest = PACING if depth <= 1 else DEEP_PACING
        self._scale, self._total = HEAVIEST * SHRINK, 0.0

    @property
    def state(self) -> tuple[float, ...]:
        """All that iterating changes. It is part of a saved solve."""
        return self.iterations, self._scale, self._total

    @state.setter
    def state(self, state: tuple[float, ...]) -> None:
        iterations, self._scale, self._total = state
        self.iterations = int(iterations)

    def advance(self) -> tuple[Step, float]:
        """The next iteration's step, and what the average must be multiplied by before it."""
        done = self.iterations
        self.iterations += 1
        weight = self._scale * self.iterations**GAMMA
        shrink = SHRINK if self._total + weight > HEAVIEST else 1.0
        self._scale *= shrink
        self._total = (self._total + weight) * shrink
        forgetting = PACED_FORGETTING if self.paced else FORGETTING
        positive, negative = done**ALPHA / (done**ALPHA + 1), min(done / (done + forgetting), MOST_KEPT)
        step = Step(
            0, TRAIN, positive, negative, weight * shrink, 0.0, self._negligible, dither=done % DITHERS
        )
        return step._replace(roots=self._roots * self.paced, rarest=self._rarest), shrink

    def reading(self) -> Step:
        """A step that changes nothing and skips nothing."""
        faint = self._total * min(2 / self.iterations**2, 1e-3) if self.iterations else 1e-9
        return Step(0, AVERAGE, 0.0, 0.0, 0.0, faint, 0.0)
