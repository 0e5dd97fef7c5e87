"""Compiles numba kernels, and keeps them on disk. Only `jit` loads numba."""
