"""The solver's exact values for a heads-up decision, with one of the pool's styles laid over the opponent."""

from dataclasses import replace

import numpy as np

from trainer.formats.spot_file import parse_sizes
from trainer.poker.actions import Player
from trainer.poker.cards import COMBO_COUNT
from trainer.poker.played.in_spot import situation_of
from trainer.poker.played.moment import moments
from trainer.poker.ranges import Range
from trainer.poker.spot import Spot, StreetRules
from trainer.pool.advising import advise
from trainer.pool.model import certain
from trainer.pool.ranges import RangeTracker
from trainer.solver.game import Game
from trainer.strategies.pool_in_tree import PoolInTree

BETS, RAISES = parse_sizes("33%, 50%, 70%, 100%, 140%"), parse_sizes("50%, 100%")
FEW_BETS, FEW_RAISES = parse_sizes("33%, 70%, 100%"), parse_sizes("70%")


def both_ways(hand, pool, style, **options):
    """The exact EV of each action with the best play afterwards, and the advice on the same actions.

    Nobody may have bet on this street yet. The style's sizes go to the nearest in the tree.
    """
    now = moments(hand)[-1]
    hero, table = now.table.actor, now.table
    (other,) = set(table.left) - {hero}
    before = replace(hand, acts=tuple(act for act in hand.acts if act.round < table.round))
    beliefs, me = {other: certain(style)}, Player(hero > other)
    reach = RangeTracker(before, pool, beliefs).opponents(hero, table.left)[other].sum(axis=0)
    # The slope keeps the solver from taking any suits as alike: the pool minds which card came last.
    theirs = Range(reach / reach.max() * (1 - 1e-9 * np.arange(COMBO_COUNT)))
    mine = Range(1.0 * (np.arange(COMBO_COUNT) == hand.combo(hero)))
    bets, raises = (BETS, RAISES) if len(hand.board) == 5 else (FEW_BETS, FEW_RAISES)
    rules = StreetRules(oop=bets, ip=bets, raises=raises, max_raises=2)
    spot = Spot(
        board=hand.board,
        pot=table.pot,
        stack=min(table.behind[player] for player in table.left),
        oop=theirs if me else mine,
        ip=mine if me else theirs,
        big_blind=hand.big_blind,
        lookahead="full",
        turn=rules,
        river=rules,
    )
    with Game(spot, threads=1) as game:
        game.lay_policy(me.other, PoolInTree(pool, style, spot, before))
        decision = game.read().at(situation_of(spot, now).line)
    advice = advise(hand, pool, menu=decision.actions, beliefs=beliefs, others=(), chip=spot.chip, **options)
    return decision.action_ev[:, hand.combo(hero)], advice
