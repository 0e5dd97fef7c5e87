"""Equilibrium for three players, on kernels of its own."""
