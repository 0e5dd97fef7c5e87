"""The decorators of the pool's kernels. Those that only kernels call take their options from the caller."""

from typing import Any

import numpy as np

from trainer.kernel_cache.jit import cached, inlined, kernel
from trainer.pool.layout import KERNELS

__all__ = ["Array", "Record", "allocating_entry", "entry", "inlined", "kernel", "single", "whole"]

Array = Any
Record = Any  # one element of an array of the records in `layout`
whole: Any = np.int64  # keeps a constant from compiling a kernel once more
single: Any = np.float32

_REORDER = {"reassoc", "contract", "arcp", "nsz"}  # lets sums use vector instructions
entry = cached(KERNELS, _nrt=False, fastmath=_REORDER)
allocating_entry = cached(KERNELS, fastmath=_REORDER)
