"""Nights played with no window."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from trainer.play.night.dealer import deal_next, finish, step
from trainer.play.night.guests import open_night
from trainer.pool.shipped import shipped_pools
from trainer.strategies.preflop.games import shipped_games

VEGAS, GAME = shipped_pools()["vegas"], shipped_games()[0]
EVENING = datetime(2030, 3, 1, 20, tzinfo=UTC)


def new_night(seed=1, game=GAME, **options):
    return replace(open_night(game, VEGAS, EVENING, seed=seed, **options), id=f"night{seed}")


def one_hand(night):
    """The user plays as one of the pool. Returns the night as it was dealt, and after, and the hand."""
    dealt = deal_next(night, VEGAS, EVENING)
    playing = dealt.playing
    while not playing.over:
        playing = step(playing, VEGAS)
    return dealt, *finish(replace(dealt, playing=playing), VEGAS)


@cache
def evening(hands=40):
    night, found = new_night(straddlers=True), []
    for _ in range(hands):
        found.append(one_hand(night))
        night = found[-1][1]
    return found
