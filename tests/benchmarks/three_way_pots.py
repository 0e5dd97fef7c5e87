"""Counts the ways in which three players see a flop: `python -m tests.benchmarks.three_way_pots [HANDS]`

The default pool plays the first live game. The three-way scenarios are the commonest of these.
"""

import sys
from collections import Counter

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.played.hand import Round
from trainer.pool.dealing import deal_hands, draw_styles
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools
from trainer.strategies.preflop.games import shipped_games


def three_way_pot(hand):
    """Its kind, and the seats that play it; None unless three see the flop."""
    acts = [act for act in hand.acts if act.round is Round.PREFLOP]
    left = sorted({act.player for act in acts} - {act.player for act in acts if act.move is Move.FOLD})
    if len(left) != 3:
        return None
    raises = [at for at, act in enumerate(acts) if act.move is Move.RAISE]
    blinds = f"{sum(player < 2 for player in left)} of the blinds"
    if len(raises) != 1:
        kind = f"{'re-raised' if raises else 'limped'}, {blinds}"
    else:
        over = " over a limp" * any(act.move is Move.CALL for act in acts[: raises[0]])
        place = ("first", "second", "last")[left.index(acts[raises[0]].player)]
        kind = f"raised{over}, raiser {place} to act, {blinds}"
    return kind, " ".join(str(hand.seats[player]) for player in left)


def main(count):
    pool, game, dice = shipped_pools()[DEFAULT_POOL], shipped_games()[0], np.random.default_rng(1)
    shape = count, game.players
    dealt = deal_hands(pool, game, np.full(shape, float(game.stack)), draw_styles(pool, shape, dice), 1)
    pots = Counter(filter(None, (three_way_pot(dealt.hand(row)) for row in range(count))))
    kinds = Counter(kind for kind, _ in pots.elements())
    print(f"{kinds.total():,} three-way flops in {count:,} hands of {game.name}")
    for start in ("raised,", "limped", "raised over a limp"):
        seen = sum(count for kind, count in kinds.items() if kind.startswith(start))
        print(f"{seen / kinds.total():4.0%}  all that are {start.rstrip(',')}")
    for kind, seen in kinds.most_common(8):
        seats = [each for (other, each), _ in pots.most_common() if other == kind][:3]
        print(f"{seen / kinds.total():4.0%}  {kind}: {'; '.join(seats)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
