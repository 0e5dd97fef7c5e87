"""`bluffcatcher simulate`: plays hands against a pool, and says what the hero won."""

import argparse
import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from trainer.cli.command import Output, TerminalWatch, add_threads
from trainer.cli.playbook import own_strategy
from trainer.cli.pool_options import add_pool, add_seed, named_game, named_pool
from trainer.formats.histories.phh_writing import format_phh
from trainer.play.simulation import Batch, simulate
from trainer.poker.errors import InputError
from trainer.poker.spot import Rake
from trainer.pool.hero_plan import HeroPlan
from trainer.store.files import draft_in
from trainer.store.profiles import Profiles
from trainer.strategies.playbook.plan import plan_of
from trainer.strategies.preflop.games import shipped_games

HEROES = ("pool", "playbook")


def configure(parser: argparse.ArgumentParser) -> None:
    game = shipped_games()[0].id
    parser.add_argument("--hands", type=_count, required=True, metavar="N", help="how many to play")
    parser.add_argument("--game", default=game, metavar="ID", help=f"the stakes and rake (default {game})")
    add_pool(parser)
    parser.add_argument(
        "--hero", default="pool", choices=HEROES, help="how the hero plays (default: as one more of the pool)"
    )
    parser.add_argument("--playbook", type=Path, metavar="FILE", help="with --hero playbook: play this one")
    parser.add_argument("--no-rake", action="store_true", help="take no rake")
    parser.add_argument("--out", type=Path, metavar="FILE.phhs", help="write every hand, with all cards")
    add_seed(parser)
    add_threads(parser)


def run(arguments: argparse.Namespace) -> Output:
    game, pool = named_game(arguments.game), named_pool(arguments.pool)
    game = replace(game, rake=Rake()) if arguments.no_rake else game
    with _writer(arguments.out) as write, TerminalWatch() as watch:
        rate = simulate(
            game,
            pool,
            arguments.hands,
            _plan(arguments),
            seed=arguments.seed,
            threads=arguments.threads,
            on_batch=write,
            watch=watch,
        )
    text = (
        f"{rate.hands:,} hands of {game.name}{', unraked,' * arguments.no_rake} in {rate.seconds:.1f} s.\n"
        f"The hero ({arguments.hero}) made {rate.bb_per_100:+.1f} big blinds per 100 hands, give or take "
        f"{rate.margin:.1f} (95%), against this model: the pool '{pool.name}'."
    )
    return Output({**rate._asdict(), "game": game.id, "pool": pool.name, "hero": arguments.hero}, text)


def _plan(arguments: argparse.Namespace) -> HeroPlan:
    if arguments.hero == "playbook":
        strategy = own_strategy(arguments.playbook)
        return plan_of(strategy.playbook, strategy.book)
    if arguments.playbook:
        raise InputError("--playbook needs --hero playbook")
    return ()


def _count(text: str) -> int:
    try:
        return int(text.replace(",", ""))
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a whole number, such as 20000, not '{text}'") from None


@contextmanager
def _writer(path: Path | None) -> Iterator[Callable[[Batch], None] | None]:
    """The file takes its name only once it is whole."""
    if path is None:
        yield None
        return
    Profiles().check_outside(path)
    numbers = itertools.count(1)

    def write(batch: Batch) -> None:
        stacks = (batch.dealt.stacks + batch.dealt.won).tolist()
        file.writelines(
            format_phh(batch.dealt.hand(row), next(numbers), each) for row, each in enumerate(stacks)
        )

    with draft_in(path.parent) as draft:
        with draft.open("x", encoding="utf-8") as file:
            yield write
        draft.replace(path)
