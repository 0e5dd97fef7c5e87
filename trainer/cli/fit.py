"""`bluffcatcher fit`: a pool from hand histories."""

import argparse
import json
from pathlib import Path

from trainer.cli.command import Output, TerminalWatch
from trainer.cli.pool_options import add_pool, add_seed, hands_in, named_pool
from trainer.engine.pool_fitting import fit_hands
from trainer.pool.model import pool_values
from trainer.pool.shipped import FITTED_POOL
from trainer.store.files import write_atomically
from trainer.store.pools import UserPools, own_pool_name
from trainer.store.profiles import Profiles

_LISTED = 20  # skipped hands, in the text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file, or a folder of them")
    parser.add_argument("--name", required=True, help="replaces a pool of yours with this name")
    add_pool(parser, FITTED_POOL, "--base")
    parser.add_argument(
        "--afresh", action="store_true", help="lean on no base: for ten thousand hands or more"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the numbers there, and store nothing")
    add_seed(parser)


def run(arguments: argparse.Namespace) -> Output:
    name, base = own_pool_name(arguments.name), None if arguments.afresh else named_pool(arguments.pool)
    with TerminalWatch() as watch:
        fit, skipped = fit_hands(hands_in(arguments.files), name, base, watch, arguments.seed or 0)
    if arguments.out:
        write_atomically(arguments.out, json.dumps(pool_values(fit.pool), separators=(",", ":")).encode())
    else:
        with Profiles().open() as profile:
            UserPools(profile).save(fit.pool)
    styles = {style.name: float(share) for style, share in zip(fit.pool.styles, fit.pool.shares, strict=True)}
    lines = [
        *(f"{each.title}: skipped: {each.reason}" for each in skipped[:_LISTED]),
        f"Fitted '{name}' to {fit.decisions:,} decisions in {fit.hands:,} hands; {len(skipped):,} skipped.",
        f"On a tenth that was left out, an action held {fit.bits_per_action:.3f} bits of surprise.",
        *(f"{share:4.0%}  {style}" for style, share in styles.items()),
    ]
    data = {
        "name": name,
        "hands": fit.hands,
        "decisions": fit.decisions,
        "bits_per_action": fit.bits_per_action,
    }
    reasons = [{"source": each.title, "reason": each.reason} for each in skipped]
    return Output(data | {"styles": styles, "skipped": reasons}, "\n".join(lines))
