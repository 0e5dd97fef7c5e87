"""What the commands that use a pool share."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from trainer.formats.histories.found import Found
from trainer.formats.histories.reading import files_under, read_hands
from trainer.poker.errors import InputError
from trainer.pool.model import Pool
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools, shipped_recipes
from trainer.store.pools import UserPools
from trainer.store.preflop import UserGames
from trainer.store.profiles import Profiles
from trainer.strategies.preflop.games import CashGame, find_game


def add_pool(parser: argparse.ArgumentParser, default: str = DEFAULT_POOL, flag: str = "--pool") -> None:
    names = ", ".join(shipped_recipes())
    parser.add_argument(
        flag,
        dest="pool",
        default=default,
        metavar="NAME",
        help=f"{names}, or one of yours (default {default})",
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same result")


def named_pool(name: str) -> Pool:
    if name in shipped_pools():
        return shipped_pools()[name]
    with Profiles().open() as profile:
        return UserPools(profile).get(name)


def named_game(name: str) -> CashGame:
    with Profiles().open() as profile:
        return find_game(UserGames(profile).games(), name)


def hands_in(paths: list[Path]) -> Iterator[tuple[Found, float]]:
    """They may stop anywhere."""
    files = files_under(paths)
    if not files:
        raise InputError(f"there are no files in {paths[0]}")
    return read_hands(files, whole=False)


def _seed(text: str) -> int:
    try:
        return int(text) % 2**64
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a whole number, not '{text}'") from None
