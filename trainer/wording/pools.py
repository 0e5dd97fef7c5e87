"""Pools, and their verdicts, in words."""

from trainer.poker.actions import Action
from trainer.pool.advice import Advice

_TITLES = {"fitted": "Home games", "vegas": "Las Vegas", "sticky": "Sticky Vegas", "tough": "Tough Vegas"}


def pool_title(name: str) -> str:
    """A pool of the user's own goes by its name."""
    return _TITLES.get(name, name)


def sound_words(advice: Advice, action: Action) -> str:
    sound, count = advice.sound_in(action), len(advice.pools)
    if len(sound) == 1:
        return pool_title(sound[0])
    return "every pool" if len(sound) == count else f"{len(sound)} of {count} pools" if sound else "no pool"
