"""Who sits down, rebuys and leaves. The rates are assumed. Does not load numba."""

import uuid
from dataclasses import replace
from datetime import datetime

import numpy as np

from trainer.play.night.records import YOU, Guest, Night
from trainer.play.seating import draw_stacks
from trainer.poker.money import money_text
from trainer.poker.sizes import PLACES
from trainer.pool.model import Pool
from trainer.strategies.preflop.games import CashGame

# As people are remembered at a table. A name says nothing of a style.
NAMES = (
    *("Red cap", "Hoodie", "Shades", "Coffee", "Cowboy", "Earbuds", "Beard", "Scarf", "Visor", "Jersey"),
    *("Tattoo", "Denim", "Bow tie", "Ponytail", "Sandals", "Blazer", "Beanie", "Lanyard", "Toothpick"),
    *("Gold ring", "Fedora", "Flannel", "Backpack", "Curls", "Poncho", "Cardigan", "Sequins", "Bandana"),
)
LEAVES, ARRIVES, REBUYS = 1 / 300, 0.4, 0.7  # the chance after each hand; the last, once the chips are gone
BROKE = 10  # big blinds
MOST_GONE = 6  # who are remembered for the review


def open_night(
    game: CashGame, pool: Pool, started: datetime, *, straddlers: bool = False, seed: int | None = None
) -> Night:
    seed = int(np.random.default_rng().integers(2**52)) if seed is None else seed
    dice = np.random.default_rng([seed, 0])
    night = Night(
        id=uuid.uuid4().hex[:16],
        started=started,
        seed=seed,
        game=game,
        pool=pool.name,
        straddlers=straddlers,
        button=int(dice.integers(game.players)),
        bought=game.stack,
        arrivals=game.players - 1,
    )
    others = (_newcomer(night, pool, number, dice) for number in range(night.arrivals))
    return replace(night, seats=(Guest(name=YOU, stack=game.stack), *others))


def between_hands(night: Night, pool: Pool, dice: np.random.Generator) -> Night:
    """At most one seat is empty at a time."""
    night = _topped_up(replace(night, news=()))
    seats, gone, news, arrivals = list(night.seats), list(night.gone), list(night.news), night.arrivals
    for seat, guest in enumerate(night.seats[1:], 1):
        broke = guest is not None and guest.stack < BROKE * night.game.big_blind
        if guest is None:
            if dice.random() < ARRIVES:
                seats[seat] = guest = _newcomer(night, pool, arrivals, dice)
                news.append(f"{guest.name} sits down with {money_text(guest.stack)}.")
                arrivals += 1
        elif all(seats) and dice.random() < (1 - REBUYS if broke else LEAVES):
            seats[seat] = None
            gone.append(guest)
            news.append(f"{guest.name} leaves.")
        elif broke:
            stack = float(draw_stacks(night.game, (1,), dice)[0])
            seats[seat] = replace(guest, stack=stack)
            news.append(f"{guest.name} rebuys to {money_text(stack)}.")
    best_known = tuple(sorted(gone, key=lambda guest: -guest.notes.hands)[:MOST_GONE])
    night = replace(night, seats=tuple(seats), gone=best_known, news=tuple(news), arrivals=arrivals)
    return replace(night, button=night.order[0])


def _topped_up(night: Night) -> Night:
    you, game = night.seats[0], night.game
    assert you
    more = round(game.stack - you.stack, PLACES)
    if more <= 0 or not (night.top_up or you.stack < BROKE * game.big_blind):
        return replace(night, top_up=False)
    return replace(
        night,
        seats=(replace(you, stack=game.stack), *night.seats[1:]),
        bought=round(night.bought + more, PLACES),
        top_up=False,
        news=(f"You buy {money_text(more)} more in chips.",),
    )


def _newcomer(night: Night, pool: Pool, number: int, dice: np.random.Generator) -> Guest:
    lap, place = divmod(number, len(NAMES))
    name = NAMES[np.random.default_rng(night.seed).permutation(len(NAMES))[place]]
    return Guest(
        name=f"{name} {lap + 1}" if lap else name,
        stack=float(draw_stacks(night.game, (1,), dice)[0]),
        style=int(dice.choice(len(pool.shares), p=pool.shares)),
    )
