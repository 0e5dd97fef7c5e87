"""The decorators that compile the solver's kernels."""

from trainer.kernel_cache.jit import cached, inlined, kernel
from trainer.solver.compiling import KERNELS

__all__ = ["allocating_entry", "entry", "inlined", "kernel"]

entry = cached(KERNELS, _nrt=False)
allocating_entry = cached(KERNELS)
