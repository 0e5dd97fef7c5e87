"""`bluffcatcher advise`: what each action is worth against the pool, at the end of a hand."""

import argparse
import itertools
from pathlib import Path

from trainer.cli.command import Output, TerminalWatch, add_threads
from trainer.cli.pool_options import add_pool, add_seed, hands_in, named_game, named_pool
from trainer.formats.histories.found import Skipped
from trainer.poker.actions import parse_action
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.spot import Rake
from trainer.pool.advice import Advice
from trainer.pool.advising import advise
from trainer.strategies.playbook.plan import later_plan


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="one hand, which stops at the decision")
    add_pool(parser)
    parser.add_argument("--game", metavar="ID", help="the game whose rake is taken (default: no rake)")
    parser.add_argument("--action", help="grade this action too, such as 'bet 35'")
    add_seed(parser)
    add_threads(parser)


def run(arguments: argparse.Namespace) -> Output:
    pool, hand = named_pool(arguments.pool), _one_hand(arguments.file)
    rake = Rake() if arguments.game is None else named_game(arguments.game).rake
    chosen = None if arguments.action is None else parse_action(arguments.action)
    with TerminalWatch() as watch:
        advice = advise(
            hand,
            pool,
            chosen=chosen,
            rake=rake,
            plan=later_plan(hand),
            seed=arguments.seed,
            threads=arguments.threads,
            watch=watch,
        )
    data = {
        "pool": advice.pool,
        "actions": list(map(str, advice.actions)),
        "ev": advice.ev.tolist(),
        "margin": advice.margin.tolist(),
        "grade": [str(advice.grade(action)) for action in advice.actions],
        "supported": list(advice.supported),
        "best": str(advice.best),
        "equity": float(advice.equity),
        "pools": {name: values.ev.tolist() for name, values in advice.pools.items()},
    }
    return Output(data, _text(advice))


def _one_hand(path: Path) -> PlayedHand:
    found = [hand for hand, _ in itertools.islice(hands_in([path]), 2)]
    if len(found) != 1:
        raise InputError(f"advice is for one hand, and {path} holds {'several' if found else 'none'}")
    if isinstance(found[0], Skipped):
        raise InputError(f"{found[0].title}: {found[0].reason}")
    return found[0]


def _text(advice: Advice) -> str:
    others = list(advice.pools)[1:]
    lines = [
        f"Best against '{advice.pool}': {advice.best}. Equity {advice.equity:.1%}, pot {advice.pot:g}.",
        f"{'':<14}{'EV':>10}{'margin':>9}  {'grade':<11}" + "".join(f"{name:>10}" for name in others),
    ]
    for at, action in enumerate(advice.actions):
        row = f"{action!s:<14}{advice.ev[at]:>10.2f}{advice.margin[at]:>9.2f}  {advice.grade(action)!s:<11}"
        row += "".join(f"{advice.pools[name].ev[at]:>10.2f}" for name in others)
        lines.append(row + "  (real hands say little about this size)" * (not advice.supported[at]))
    return "\n".join(
        [*lines, "These are EVs against a model of the players. The margins cover its sampling alone."]
    )
