"""`bluffcatcher holdings`: what each player is likely to hold, by their actions."""

import argparse
import itertools
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from trainer.cli.command import Output, TerminalWatch
from trainer.cli.pool_options import add_pool, hands_in, named_pool
from trainer.formats.histories.found import Found, Skipped
from trainer.poker.actions import Move
from trainer.poker.cards import COMBO_COUNT, Floats, combo_text
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.watch import Progress
from trainer.pool.beliefs import sharpened
from trainer.pool.model import Belief, Pool
from trainer.pool.ranges import RangeTracker

MOST_HANDS = 200_000
_COMBOS = [combo_text(combo) for combo in range(COMBO_COUNT)]
_CLASSES = [f"{text[0]}{text[2]}{'' if text[0] == text[2] else 'os'[text[1] == text[3]]}" for text in _COMBOS]
_LISTED = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="hands, which may stop anywhere")
    add_pool(parser)
    parser.add_argument("--reads", action="store_true", help="judge each player's style by the earlier hands")


def run(arguments: argparse.Namespace) -> Output:
    pool = named_pool(arguments.pool)
    hands: list[Found] = []
    with TerminalWatch() as watch:
        for hand, done in hands_in([arguments.file]):
            if len(hands) == MOST_HANDS:
                raise InputError(f"{arguments.file} holds more than {MOST_HANDS:,} hands: split it")
            hands.append(hand)
            watch.report(Progress(text=f"Read {len(hands):,} hands ({done:.0%})"))
    skipped = [{"source": hand.title, "reason": hand.reason} for hand in hands if isinstance(hand, Skipped)]
    if len(skipped) == len(hands):
        raise InputError(skipped[0]["reason"] if skipped else f"there are no hands in {arguments.file}")
    read = zip(hands, _each_hand(hands, pool, arguments.reads), strict=True)
    if not arguments.json:
        return Output({}, "", itertools.starmap(_text, read))
    start = json.dumps({"pool": pool.name, "skipped": skipped}).removesuffix("}") + ', "hands": ['
    entries = ("," * (at > 0) + json.dumps(_entry(*each)) for at, each in enumerate(read))
    return Output({}, "", itertools.chain([start], entries, ["]}"]))


def _each_hand(hands: list[Found], pool: Pool, reads: bool) -> Iterator[dict[str, Floats]]:
    beliefs: dict[str, Belief] = {}
    for hand in hands:
        yield {} if isinstance(hand, Skipped) else _holdings(hand, pool, beliefs)
        if reads and not isinstance(hand, Skipped):
            beliefs = sharpened(pool, [hand], beliefs)


def _entry(hand: Found, holdings: dict[str, Floats]) -> dict[str, Any]:
    players = {
        name: {combo: chance for combo, chance in zip(_COMBOS, chances.tolist(), strict=True) if chance}
        for name, chances in holdings.items()
    }
    return {"source": hand.title, "players": players} | (
        {"skipped": hand.reason} if isinstance(hand, Skipped) else {}
    )


def _text(hand: Found, holdings: dict[str, Floats]) -> str:
    if isinstance(hand, Skipped):
        return f"{hand.title}: skipped: {hand.reason}"
    return "\n".join(
        [hand.title, *(f"  {name}: {_likeliest(chances)}" for name, chances in holdings.items())]
    )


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
