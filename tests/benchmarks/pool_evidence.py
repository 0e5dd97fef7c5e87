"""Fits a pool afresh to some games, and judges it on others.

python -m tests.benchmarks.pool_evidence FILE... --test FILE... [--keep FIT.json]
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from trainer.engine.pool_fitting import fit_hands
from trainer.formats.histories.reading import read_hands
from trainer.poker.actions import Move
from trainer.poker.cards import blocked_by
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import replay
from trainer.poker.strength import card_bits, strength
from trainer.poker.watch import Watch
from trainer.pool.beliefs import sharpened
from trainer.pool.kernels.showdown import count_outcomes
from trainer.pool.model import pool_from, pool_values
from trainer.pool.ranges import RangeTracker

SIZES = (0.4, 0.7, 1.1, 2.0)


def showdown(hand):
    folded = {act.player for act in hand.acts if act.move is Move.FOLD}
    left = [player for player in range(len(hand.players)) if player not in folded]
    return left if len(left) > 1 and len(hand.board) == 5 else []


def bits_gained(hands, pool):
    """On each hand shown but the logger's, over a blind guess: by its actions alone, and with reads."""
    gains, beliefs = [], {}
    for hand in hands:
        blind = replace(hand, players=tuple(player._replace(cards=()) for player in hand.players))
        reads = {at: beliefs[each.name] for at, each in enumerate(hand.players) if each.name in beliefs}
        trackers, free = (
            (RangeTracker(blind, pool), RangeTracker(blind, pool, reads)),
            (~blocked_by(hand.board)).sum(),
        )
        for player in showdown(hand):
            if hand.players[player].cards and player != hand.hero:
                gains.append([np.log2(each.holdings(player)[hand.combo(player)] * free) for each in trackers])
        beliefs = sharpened(pool, [hand], beliefs)
    (alone, read), error = np.mean(gains, axis=0), np.std(gains, axis=0)[0] / len(gains) ** 0.5
    print(f"{alone:.2f} ± {error:.2f} bits gained on {len(gains):,} shown hands; {read:.2f} with reads")


def calibration(hands, pool):
    """From seats whose cards are seen win or lose: the logger's, and that of whoever must show first."""
    cases = []
    for hand in hands:
        if len(left := showdown(hand)) not in (2, 3):
            continue
        bettors = [act.player for act in hand.acts if act.round is Round.RIVER and act.move >= Move.BET]
        tracker, board = RangeTracker(hand, pool), card_bits(hand.board)
        known = {at: card_bits(hand.players[at].cards) for at in left if hand.players[at].cards}
        worths = {at: strength(board | cards) for at, cards in known.items()}
        for viewer in {hand.hero, (bettors[-1:] or left)[0]} & set(known):
            ranges = np.array([each.sum(axis=0) for each in tracker.opponents(viewer, left).values()])
            counts = count_outcomes(known[viewer], board, ranges)
            share = (counts[:2, :2] / [[1, 2], [2, 3]]).sum() / counts.sum()
            won = (worths[viewer] == max(worths.values())) / list(worths.values()).count(worths[viewer])
            cases.append((share, won))
    for fifth in np.array_split(np.array(sorted(cases)), 5):
        (said, won), error = fifth.mean(axis=0), fifth[:, 1].std() / len(fifth) ** 0.5
        print(f"{len(fifth)} showdowns: predicted {said:.1%}, won {won:.1%} ± {error:.1%}")


def folds(hands, pool):
    """After the flop, by the size faced as a share of the pot after calling."""
    cases = {}
    for hand in hands:
        faced = None
        for at, (act, table) in enumerate(zip(hand.acts, replay(hand), strict=False)):
            if act.round and table.to_call(act.player):
                fold = act._replace(move=Move.FOLD, amount=0.0)
                folding = RangeTracker(
                    replace(hand, acts=(*hand.acts[:at], fold), board=hand.board[: act.round]), pool
                )
                free = ~blocked_by(hand.board[: act.round])
                said = folding.reach(act.player).sum() / (folding.reach(act.player, at) @ free)
                cases.setdefault(faced, []).append((said, act.move is Move.FOLD))
            if act.move >= Move.BET:
                most = max(table.all_in(player) for player in table.left if player != act.player)
                size = (min(act.amount, most) - table.level) / (table.pot + table.to_call(act.player))
                faced = str(act.move), int(np.searchsorted(SIZES, size))
    for (move, size), found in sorted(cases.items()):
        said, real = np.mean(found, axis=0)
        print(
            f"{len(found):5} face a {move} over {(0, *SIZES)[size]:.0%}:"
            f" predicted to fold {said:.0%}, folded {real:.0%}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--test", nargs="+", type=Path, required=True)
    parser.add_argument("--keep", type=Path, help="where the fit is kept between runs")
    options = parser.parse_args()
    if options.keep and options.keep.exists():
        fitted = pool_from("test", json.loads(options.keep.read_bytes()))
    else:
        fitted = fit_hands(read_hands(options.files, whole=False), "test", None, Watch())[0].pool
        if options.keep:
            options.keep.write_text(json.dumps(pool_values(fitted)))
    left_out = [hand for hand, _ in read_hands(options.test, whole=False) if isinstance(hand, PlayedHand)]
    for measure in (bits_gained, calibration, folds):
        measure(left_out, fitted)
