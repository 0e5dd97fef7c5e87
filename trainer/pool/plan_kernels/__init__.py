"""Kernels that try plans out. They are a group of their own, compiled only when a plan is priced."""

from trainer.kernel_cache.groups import KernelGroup
from trainer.pool.layout import KERNELS

PLAN_KERNELS = KernelGroup("plans", (*KERNELS.sources, "pool/plan_kernels/*.py"))  # loads no numba
