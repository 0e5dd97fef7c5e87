"""How much memory a solve needs, and how much there is. Does not load numba."""

import math
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from trainer.poker.errors import InputError
from trainer.poker.spot import Spot
from trainer.solver.sizing import default_threads, plan_of
from trainer.solver.tree import WHAT_TO_CUT
from trainer.solver.watch import DEFAULT_ACCURACY

OVERRIDE = "BLUFFCATCHER_MEMORY_GB"  # macOS counts as taken much that it would compress or swap on demand
HEADROOM = 100_000_000  # for the kernels, and for reading the solution


class NotEnoughMemory(InputError):
    def __init__(self, message: str, needed: int = 0) -> None:
        self.needed, self.worth_trying = needed, needed < psutil.virtual_memory().total
        anyway = f". To try anyway, set {OVERRIDE} to {math.ceil((needed + HEADROOM) / 1e9)}"
        super().__init__(message + anyway * (self.worth_trying and needed > 0))


def estimate_memory(spot: Spot, accuracy: float = DEFAULT_ACCURACY, threads: int | None = None) -> int:
    """The bytes that a solve allocates, found without allocating them."""
    return plan_of(spot).memory_bytes(accuracy, threads or default_threads())


def free_memory() -> int:
    """What this process may still take, under the system's, its container's and its own limits."""
    if allowed := os.environ.get(OVERRIDE):
        return _gigabytes(allowed)
    free = [psutil.virtual_memory().available]
    if sys.platform == "linux":
        process = psutil.Process()
        limit = process.rlimit(psutil.RLIMIT_AS)[0]
        if limit != psutil.RLIM_INFINITY:
            free.append(limit - process.memory_info().vms)
        free += _free_in_control_groups()
    return max(min(free), 0)


def check_memory(spot: Spot, needed: int) -> None:
    check_room(needed, could_be_lean=spot.lookahead != "lean" and len(spot.board) < 5)


def check_room(needed: int, *, could_be_lean: bool) -> None:
    free = max(free_memory() - HEADROOM, 0)
    if needed > free:
        lean = ', or set lookahead = "lean"' * could_be_lean
        sizes = f"{bytes_text(needed)} of memory, and {bytes_text(free)} is free"
        raise NotEnoughMemory(f"this tree needs {sizes}: {WHAT_TO_CUT}{lean}", needed)


def allow_memory(needed: int) -> None:
    """Lets this process, and those that it starts, try a solve of that size whatever seems free."""
    os.environ[OVERRIDE] = str(math.ceil((needed + HEADROOM) / 1e9))


def _gigabytes(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]*)?", text.strip()):
        raise InputError(f"{OVERRIDE} must be a number of gigabytes, such as 12")
    return int(float(text) * 1e9)


def bytes_text(count: int) -> str:
    """
    >>> bytes_text(580_000_000), bytes_text(5_460_000_000)
    ('580 MB', '5.5 GB')
    """
    return f"{count / 1e9:,.1f} GB" if count >= 999_500_000 else f"{max(count / 1e6, 1):.0f} MB"


def _free_in_control_groups() -> list[int]:
    free = []
    with suppress(OSError):
        for entry in Path("/proc/self/cgroup").read_text().splitlines():
            _, controllers, group = entry.split(":", 2)
            if controllers not in ("", "memory"):
                continue
            limit, used = ("memory.limit_in_bytes", "total_rss") if controllers else ("memory.max", "anon")
            for level in (Path(group), *Path(group).parents):
                folder = Path("/sys/fs/cgroup", controllers, *level.parts[1:])
                with suppress(OSError, ValueError, KeyError):  # no such group here, or no limit
                    held = dict(line.split() for line in (folder / "memory.stat").read_text().splitlines())
                    free.append(int((folder / limit).read_text()) - int(held[used]))
    return free
