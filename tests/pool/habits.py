"""Counts the habits of the players in hands, real or simulated."""

from collections import defaultdict

import numpy as np

from trainer.poker.actions import Move
from trainer.poker.played.hand import Round
from trainer.poker.played.stakes import Stakes
from trainer.pool.dealing import deal_hands, draw_styles


def simulated(pool, count, seed, players=9, big_blinds=100, style=None):
    dice = np.random.default_rng(seed)
    for start in range(0, count, 2000):
        shape = min(2000, count - start), players
        styles = draw_styles(pool, shape, dice) if style is None else np.full(shape, style)
        stacks = np.full(shape, 2.0 * big_blinds)
        dealt = deal_hands(pool, Stakes(players=players), stacks, styles, int(dice.integers(2**32)))
        yield from map(dealt.hand, range(shape[0]))


def habits(hands):
    """In percent, but for the size of the open, which is its median in big blinds."""
    seen, opens = defaultdict(list), []
    for hand in hands:
        early = [act for act in hand.acts if act.round is Round.PREFLOP]
        raises = [act for act in early if act.move is Move.RAISE]
        entered = {act.player for act in early if act.move >= Move.CALL}
        seats, left = range(len(hand.players)), len(hand.players) - sum(a.move is Move.FOLD for a in early)
        seen["enters"] += [player in entered for player in seats]
        seen["raises"] += [any(act.player == player for act in raises) for player in seats]
        opens += [act.amount / hand.big_blind for act in raises[:1]]
        if hand.board:
            seen["flops that are multiway"].append(left > 2)
            seen["flops that are limped"].append(not raises)
        for street in (Round.FLOP, Round.TURN, Round.RIVER):
            bets, crowd = 0, "multiway" if left > 2 else "heads-up"
            for act in (act for act in hand.acts if act.round is street):
                if bets == 0:
                    seen[f"bets the {street!s}"].append(act.move is Move.BET)
                elif bets == 1:
                    seen[f"folds to a {street!s} bet, {crowd}"].append(act.move is Move.FOLD)
                    seen["raises a bet"].append(act.move is Move.RAISE)
                bets, left = bets + (act.move >= Move.BET), left - (act.move is Move.FOLD)
    return {name: 100 * np.mean(cases) for name, cases in sorted(seen.items())} | {
        "opens to": np.median(opens)
    }
