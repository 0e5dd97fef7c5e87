"""The decorator of the kernels that Python calls."""

from trainer.kernel_cache.jit import cached
from trainer.pool.plan_kernels import PLAN_KERNELS

entry = cached(PLAN_KERNELS, _nrt=False, fastmath={"reassoc", "contract", "arcp", "nsz"})
