"""The discounts of Discounted CFR, and the weights of its average."""

from trainer.solver.kernels.records import AVERAGE, TRAIN, Step

ALPHA, GAMMA = 1.25, 4
# Negative regrets keep t / (t + 12) of themselves: early blunders are forgotten fast, later ones slowly.
# That takes a tenth fewer iterations than beta = 0.5. The cap keeps them within half precision's range.
FORGETTING, MOST_KEPT = 12, 0.97
HEAVIEST, SHRINK = 50_000, 1 / 64  # the weights' sum stays high in half precision's range, and within it
NEGLIGIBLE = 2e-5  # of the opponent's range, for each percent of accuracy


class Schedule:
    def __init__(self, accuracy: float) -> None:
        self.iterations = 0
        self._negligible = NEGLIGIBLE * min(accuracy, 1)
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
        positive, negative = done**ALPHA / (done**ALPHA + 1), min(done / (done + FORGETTING), MOST_KEPT)
        return Step(0, TRAIN, positive, negative, weight * shrink, 0.0, self._negligible), shrink

    def reading(self) -> Step:
        """A step that changes nothing and skips nothing."""
        faint = self._total * min(2 / self.iterations**2, 1e-3) if self.iterations else 1e-9
        return Step(0, AVERAGE, 0.0, 0.0, 0.0, faint, 0.0)
