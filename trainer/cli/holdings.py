"""`bluffcatcher holdings`: what each player is likely to hold, by their actions."""

import argparse
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from trainer.cli.command import Output, TerminalWatch
from trainer.cli.pool_options import add_pool, hands_in, named_pool
from trainer.formats.histories.found import Skipped
from trainer.poker.actions import Move
from trainer.poker.cards import COMBO_COUNT, Floats, combo_text
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.watch import Progress
from trainer.pool.beliefs import sharpened
from trainer.pool.model import Belief, Pool
from trainer.pool.ranges import RangeTracker

MOST_HANDS = 20_000  # each player's chances take 40 kB as JSON
_COMBOS = [combo_text(combo) for combo in range(COMBO_COUNT)]
_CLASSES = [f"{text[0]}{text[2]}{'' if text[0] == text[2] else 'os'[text[1] == text[3]]}" for text in _COMBOS]
_LISTED = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="hands, which may stop anywhere")
    add_pool(parser)
    parser.add_argument("--reads", action="store_true", help="judge each player's style by the earlier hands")


def run(arguments: argparse.Namespace) -> Output:
    pool, skipped, lines = named_pool(arguments.pool), [], []
    hands: list[dict[str, Any]] = []
    beliefs: dict[str, Belief] = {}
    with TerminalWatch() as watch:
        for hand, done in hands_in([arguments.file]):
            watch.report(Progress(text=f"Read {len(hands):,} hands ({done:.0%})"))
            if len(hands) == MOST_HANDS:
                raise InputError(f"{arguments.file} holds more than {MOST_HANDS:,} hands: split it")
            entry: dict[str, Any] = {"source": hand.title, "players": {}}
            hands.append(entry)
            if isinstance(hand, Skipped):
                entry["skipped"] = hand.reason
                skipped.append({"source": hand.title, "reason": hand.reason})
                lines.append(f"{hand.title}: skipped: {hand.reason}")
                continue
            lines.append(hand.title)
            for name, chances in _holdings(hand, pool, beliefs).items():
                if arguments.json:
                    entry["players"][name] = {
                        _COMBOS[at]: chance for at, chance in enumerate(chances.tolist()) if chance
                    }
                else:
                    lines.append(f"  {name}: {_likeliest(chances)}")
            if arguments.reads:
                beliefs = sharpened(pool, [hand], beliefs)
    if len(skipped) == len(hands):
        raise InputError(skipped[0]["reason"] if skipped else f"there are no hands in {arguments.file}")
    return Output({"pool": pool.name, "hands": hands, "skipped": skipped}, "\n".join(lines))


def _holdings(hand: PlayedHand, pool: Pool, beliefs: dict[str, Belief]) -> dict[str, Floats]:
    names = [player.name for player in hand.players]
    tracker = RangeTracker(
        hand, pool, {at: beliefs[name] for at, name in enumerate(names) if name in beliefs}
    )
    folded = {act.player for act in hand.acts if act.move is Move.FOLD}
    return {
        name if names.count(name) == 1 else f"{name} (p{at + 1})": tracker.holdings(at)
        for at, name in enumerate(names)
        if at not in folded and not hand.players[at].cards
    }


def _likeliest(chances: Floats) -> str:
    classes: Counter[str] = Counter()
    for name, chance in zip(_CLASSES, chances.tolist(), strict=True):
        classes[name] += chance
    most = int(np.searchsorted(np.sort(chances)[::-1].cumsum(), 0.9)) + 1
    listed = ", ".join(f"{name} {chance:.0%}" for name, chance in classes.most_common(_LISTED))
    return f"{listed}; nine times in ten, one of {most} combos"
