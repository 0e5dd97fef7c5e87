"""`bluffcatcher playbook`: shows the playbook, prices a copy, or makes the shipped one again."""

import argparse
from dataclasses import replace
from pathlib import Path

from trainer.cli.command import Output, TerminalWatch, add_threads
from trainer.cli.pool_options import add_seed, named_game, named_pool
from trainer.paths import RESOURCES, data_home
from trainer.poker.errors import InputError
from trainer.store.files import write_atomically
from trainer.store.playbooks import UserPlaybook
from trainer.store.profiles import Profiles
from trainer.strategies.playbook.documents import format_playbook, read_playbook
from trainer.strategies.playbook.price import USUAL_HANDS, PlaybookPrice, known_price, price_values
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.wording.playbook_page import page_text


def configure(parser: argparse.ArgumentParser) -> None:
    game = shipped_games()[0].id
    parser.add_argument("file", nargs="?", type=Path, help="a playbook file (default: your copy, or ours)")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write it as a new file, to edit")
    parser.add_argument("--game", default=game, metavar="ID", help=f"the stakes and rake (default {game})")
    work = parser.add_mutually_exclusive_group()
    work.add_argument("--price", action="store_true", help="price it, and your charts, by simulation")
    work.add_argument("--remake", action="store_true", help="compute the shipped playbook and charts again")
    pricing = parser.add_argument_group("with --price")
    pricing.add_argument(
        "--hands",
        type=int,
        default=USUAL_HANDS,
        metavar="N",
        help=f"against each pool (default {USUAL_HANDS:,})",
    )
    pricing.add_argument(
        "--pool", action="append", metavar="NAME", help="may be repeated (default: the shipped ones)"
    )
    remake = parser.add_argument_group("with --remake")
    remake.add_argument("--effort", type=float, default=1.0, metavar="X", help="scales the hands (default 1)")
    remake.add_argument("--work", type=Path, metavar="DIR", help="where the measurements are kept")
    remake.add_argument(
        "--into", type=Path, default=RESOURCES, metavar="DIR", help="default: the app's resources"
    )
    add_seed(parser)
    add_threads(parser)


def run(arguments: argparse.Namespace) -> Output:
    if arguments.remake:
        return _remake(arguments)
    game, strategy = named_game(arguments.game), own_strategy(arguments.file)
    text = format_playbook(strategy.playbook)
    if arguments.out:
        if arguments.out.exists():
            raise InputError(f"{arguments.out} is there already: choose another name with --out")
        write_atomically(arguments.out, text.encode())
    price = _price(arguments, game, strategy) if arguments.price else known_price(strategy, game)
    data = {"playbook": text, "price": price and price_values(price)}
    return Output(data, page_text(strategy, game, price))


def own_strategy(file: Path | None = None) -> PlaybookStrategy:
    """The user's charts, with their playbook or that of a file."""
    with Profiles().open() as profile:
        strategy = UserPlaybook(profile).strategy()
    return replace(strategy, playbook=read_playbook(file)) if file else strategy


def _price(arguments: argparse.Namespace, game: CashGame, strategy: PlaybookStrategy) -> PlaybookPrice:
    from trainer.engine.playbook.pricing import price_playbook
    from trainer.engine.playbook.trials import CardRoom, fresh_seed, plausible_pools

    pools = tuple(map(named_pool, dict.fromkeys(arguments.pool or ()))) or plausible_pools()
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    with TerminalWatch() as watch:
        room = CardRoom(game=game, pools=pools, seed=seed, threads=arguments.threads, watch=watch)
        return price_playbook(room, strategy.playbook, strategy.book, arguments.hands)


def _remake(arguments: argparse.Namespace) -> Output:
    from trainer.engine.playbook.remaking import Remake
    from trainer.engine.playbook.trials import CardRoom

    if not 0 < arguments.effort <= 100:
        raise InputError(f"the effort must be above 0 and at most 100, not {arguments.effort:g}", "effort")
    with TerminalWatch() as watch:
        room = CardRoom(seed=arguments.seed or 0, threads=arguments.threads, watch=watch)
        Remake(room, arguments.work or data_home() / "remake", arguments.effort).write(arguments.into)
    return Output({"into": str(arguments.into)}, f"Wrote the charts and the playbook into {arguments.into}.")
