"""The one interface of all that answers "what does this hand do here?"."""

from collections.abc import Iterator
from typing import Protocol

from trainer.poker.cards import Floats
from trainer.poker.mix import Mix
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.moment import Moment, turns


class Strategy(Protocol):
    """Tracking a range is multiplying by its mixes, and playing is sampling from them."""

    def mix(self, moment: Moment) -> Mix:
        """What the player to act does with each combo. Raises InputError where it has nothing to say."""


def chances_taken(strategy: Strategy, hand: PlayedHand, player: int) -> Iterator[Floats]:
    """For each of the player's actions in turn, each combo's chance of taking it."""
    return (strategy.mix(moment).chance_of(action) for moment, action in turns(hand, player))
