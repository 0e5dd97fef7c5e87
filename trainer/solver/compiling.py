"""Whether the solver's kernels are compiled for this processor. Does not load numba."""

from collections.abc import Callable
from pathlib import Path
from typing import ParamSpec, TypeVar

from trainer.kernel_cache.groups import UNUSED_SECONDS, KernelGroup
from trainer.kernel_cache.target import has_half_floats

__all__ = [
    "KERNELS",
    "UNUSED_SECONDS",
    "has_half_floats",
    "is_compiled",
    "kernel_folder",
    "mending_cache",
    "note_compiled",
]

P = ParamSpec("P")
T = TypeVar("T")

KERNELS = KernelGroup("solver", ("solver/kernels/*.py", "poker/strength.py", "kernel_cache/target.py"))


def kernel_folder() -> Path:
    return KERNELS.folder.parent


def is_compiled() -> bool:
    """Whether a warm-up has run to its end, so that the next one takes only a moment."""
    return KERNELS.is_compiled()


def note_compiled() -> None:
    KERNELS.note_compiled()


def mending_cache(work: Callable[P, T]) -> Callable[P, T]:
    """Kept for programs that use it. Every kernel checks its own file, so there is nothing to add."""
    return work
