"""The decorator of the kernels that Python calls."""

from trainer.kernel_cache.groups import KernelGroup
from trainer.kernel_cache.jit import cached
from trainer.pool.layout import KERNELS

PLAN_KERNELS = KernelGroup("plans", (*KERNELS.sources, "pool/plan_kernels/*.py"))

entry = cached(PLAN_KERNELS, _nrt=False, fastmath={"reassoc", "contract", "arcp", "nsz"})
