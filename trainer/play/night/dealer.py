"""Deals a night's hands, plays the opponents, and pays the pots. Importing it loads numba."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

import numpy as np

from trainer.play.night.guests import between_hands, open_night
from trainer.play.night.hand_in_play import HandInPlay, seen_by_hero, settle
from trainer.play.night.reads import noted
from trainer.play.night.records import YOU, Night, NightHand
from trainer.poker.cards import COMBO_COUNT, combo_cards, combo_of
from trainer.poker.played.hand import PlayedHand, Seated
from trainer.poker.played.stakes import Stakes
from trainer.poker.played.table import replay
from trainer.poker.sizes import PLACES
from trainer.pool.beliefs import sharpened
from trainer.pool.model import Belief, Pool, certain
from trainer.pool.ranges import PoolStrategy, RangeTracker
from trainer.strategies.preflop.games import CashGame

STRADDLES = 0.2  # assumed: how often an opponent in the first seat does, where they may choose
_MOST_REDEALS = 2000


def deal_next(night: Night, pool: Pool, now: datetime) -> Night:
    """The night's seed and the hand's number settle the cards."""
    number = night.hands + 1
    dice = np.random.default_rng([night.seed, number])
    deck, seed, straddles = (
        dice.permutation(52).tolist(),
        int(dice.integers(2**52)),
        dice.random() < STRADDLES,
    )
    night = between_hands(night, pool, dice) if night.hands else night
    game, guests, hero = night.game, night.players, night.order.index(0)
    stakes = Stakes(
        small_blind=game.small_blind,
        big_blind=game.big_blind,
        players=len(guests),
        straddle=game.straddle or 2 * game.big_blind * (night.straddlers and straddles and hero != 2),
        rake=game.rake,
    )
    cards = (combo_cards(combo_of(*deck[2 * seat : 2 * seat + 2])) for seat in night.order)
    hand = replace(
        stakes.new_hand([Seated(guest.name, guest.stack, next(cards)) for guest in guests]),
        id=f"table {night.id}/{number}",
        title=f"{game.name} practice, hand {number}",
        hero=hero,
        live=game.live,
        played=now.replace(tzinfo=None, microsecond=0),
    )
    styles = tuple(guest.style for guest in guests)
    playing = HandInPlay(hand=hand, runout=tuple(deck[-5:]), styles=styles, seed=seed, chip=game.chip)
    return replace(night, playing=playing)


def step(playing: HandInPlay, pool: Pool) -> HandInPlay:
    """The next cards, or the next opponent's action. They choose by what all can see, and their own cards."""
    if playing.moment.cards_due:
        return playing.deal()
    actor = playing.table.actor
    mix = PoolStrategy(pool, certain(playing.styles[actor]), playing.chip).mix(playing.moment)
    dice = np.random.default_rng([playing.seed, len(playing.hand.acts)])
    return playing.play(mix.sample(combo_of(*playing.hand.players[actor].cards), dice))


def play_on(playing: HandInPlay, pool: Pool) -> HandInPlay:
    """To the hero's next turn, or the end."""
    while not (playing.over or playing.heros_turn):
        playing = step(playing, pool)
    return playing


def finish(night: Night, pool: Pool) -> tuple[Night, NightHand]:
    """Pays the hand that is over, and takes note of what it showed."""
    playing = night.playing
    assert playing and playing.over
    hand, hero = playing.hand, playing.hero
    paid, shown, net = settle(hand, playing.table, playing.chip)
    seen = seen_by_hero(hand, shown)
    before = {guest.name: np.array(guest.belief) for guest in night.players if guest.belief}
    beliefs, seats = sharpened(pool, [seen], before), list(night.seats)
    for player, (seat, guest) in enumerate(zip(night.order, night.players, strict=True)):
        seats[seat] = guest = replace(guest, stack=paid.stacks[player])
        if guest.name != YOU:
            belief = tuple(np.round(beliefs.get(guest.name, pool.shares), 6).tolist())
            seats[seat] = replace(guest, notes=noted(guest.notes, seen, player), belief=belief)
    after = replace(
        night,
        seats=tuple(seats),
        playing=None,
        hands=night.hands + 1,
        won=round(night.won + net[hero], PLACES),
        rake=night.rake + paid.rake * paid.won[hero] / (sum(paid.won) or 1),
        squares=night.squares + net[hero] ** 2,
    )
    return after, NightHand(
        number=after.hands,
        hand=hand,
        shown=shown,
        won=net[hero],
        total=after.won,
        beliefs=night.beliefs,
        reads=night.reads,
    )


def rehearse(game: CashGame, pool: Pool, now: datetime) -> None:
    """Plays one hand to its end, which loads the kernels that play needs."""
    night = deal_next(open_night(game, pool, now, seed=0), pool, now)
    playing = night.playing
    assert playing
    while not playing.over:
        playing = step(playing, pool)
    finish(replace(night, playing=playing), pool)


def deal_afresh(
    seen: PlayedHand, pool: Pool, beliefs: Mapping[int, Belief], chip: float, dice: np.random.Generator
) -> HandInPlay:
    """Goes on from the hero's turn. The others get styles and cards that fit their play so far."""
    table = replay(seen)[-1]
    ranges = RangeTracker(seen, pool, beliefs).opponents(table.actor, table.left)
    sums = {player: weights.cumsum() for player, weights in ranges.items()}
    known = {*seen.board, *seen.players[table.actor].cards}
    players, styles = list(seen.players), [0] * len(seen.players)
    for attempt in range(_MOST_REDEALS):  # all again if two share a card; at last, only whoever clashes
        used = set(known)
        for player, each in sums.items():
            for _ in range(1 if attempt < _MOST_REDEALS - 1 else 10**6):
                styles[player], combo = divmod(int(each.searchsorted(dice.random() * each[-1])), COMBO_COUNT)
                if used.isdisjoint(combo_cards(combo)):
                    break
            players[player] = players[player]._replace(cards=combo_cards(combo))
            used.update(combo_cards(combo))
        if len(used) == len(known) + 2 * len(sums):
            break
    deck = [card for card in dice.permutation(52).tolist() if card not in used]
    return HandInPlay(
        hand=replace(seen, players=tuple(players)),
        runout=(*seen.board, *deck)[:5],
        styles=tuple(styles),
        seed=int(dice.integers(2**52)),
        chip=chip,
    )
