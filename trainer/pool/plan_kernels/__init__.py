"""Kernels that try plans out. They are a group of their own, compiled only when a plan is priced."""
