"""Where the three-player kernels are kept. Does not load numba."""

from trainer.kernel_cache.groups import KernelGroup

MULTIWAY_KERNELS = KernelGroup(
    "multiway",
    (
        "solver/multiway/kernels/*.py",
        "solver/multiway/records.py",
        "solver/kernels/vectors.py",
        "poker/strength.py",
    ),
)
