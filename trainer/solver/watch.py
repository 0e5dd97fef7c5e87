"""How far a solve goes by default, and the watch that follows it."""

from trainer.poker.watch import Cancelled, PartWatch, Progress, Watch

__all__ = ["DEFAULT_ACCURACY", "MOST_ITERATIONS", "Cancelled", "PartWatch", "Progress", "Watch"]

DEFAULT_ACCURACY = 0.3  # percent of the pot
MOST_ITERATIONS = 10_000
