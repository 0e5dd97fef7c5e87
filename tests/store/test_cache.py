import os
import zlib
from dataclasses import replace

import pytest

from tests.solver.spots import small_turn
from trainer.poker.errors import InputError
from trainer.poker.spot import Rake
from trainer.solver.solve import solve
from trainer.store.cache import SolutionCache
from trainer.store.solution_file import dump_solution, load_solution

SPOT = small_turn()


@pytest.fixture(scope="module")
def solution():
    return solve(SPOT, 1)


DAMAGE = {
    "cut short": lambda data: data[:-5],
    "one bit flipped": lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:],
    "empty": lambda data: b"",
    "numbers missing": lambda data: zlib.compress(zlib.decompress(data)[:-8]),
    "newer": lambda data: zlib.compress(zlib.decompress(data).replace(b'"version": 1', b'"version": 2')),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_damaged_or_newer_entry_is_never_trusted(name, solution, tmp_path):
    cache = SolutionCache(tmp_path)
    cache.put(solution, 1)
    assert cache.get(SPOT, (), 1).report == solution.report
    (path,) = tmp_path.iterdir()
    path.write_bytes(DAMAGE[name](path.read_bytes()))
    assert cache.get(SPOT, (), 1) is None


def test_a_solution_does_not_open_for_another_spot(solution):
    with pytest.raises(InputError, match="another spot"):
        load_solution(dump_solution(solution), replace(SPOT, rake=Rake(rate=0.05)))


def test_the_cache_drops_what_was_used_longest_ago(solution, tmp_path):
    cache = SolutionCache(tmp_path, limit=2 * len(dump_solution(solution)))
    for accuracy in (1, 2):
        cache.put(solution, accuracy)
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    cache.get(SPOT, (), 1)
    cache.put(solution, 3)
    assert [cache.get(SPOT, (), accuracy) is not None for accuracy in (1, 2, 3)] == [True, False, True]


def test_a_cache_that_cannot_be_written_is_no_error(solution, tmp_path):
    (tmp_path / "file").touch()
    cache = SolutionCache(tmp_path / "file" / "solutions")
    cache.put(solution, 1)
    assert cache.get(SPOT, (), 1) is None
