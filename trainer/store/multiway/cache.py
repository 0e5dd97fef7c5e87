"""Solved three-player streets in the cache of solutions, whose folder and limit they share."""

import hashlib
from contextlib import suppress

from trainer.poker.errors import InputError
from trainer.solver.multiway.solution import MultiwaySolution
from trainer.store.cache import SolutionCache
from trainer.store.multiway.street_file import StreetAsked, dump_street, load_street

THREE_WAY_EDITION = 1  # raise it when the solver's results change, to outdate every entry


def cached_street(cache: SolutionCache, asked: StreetAsked, accuracy: float) -> MultiwaySolution | None:
    if data := cache.read(_name(asked, accuracy)):
        with suppress(InputError):
            return load_street(data, asked)
    return None


def cache_street(
    cache: SolutionCache, asked: StreetAsked, accuracy: float, solution: MultiwaySolution
) -> None:
    cache.write(_name(asked, accuracy), dump_street(solution, asked.key))


def _name(asked: StreetAsked, accuracy: float) -> str:
    parts = f"three {THREE_WAY_EDITION} {asked.key} {float(accuracy)!r}"
    return hashlib.sha256(parts.encode()).hexdigest()[:32]
