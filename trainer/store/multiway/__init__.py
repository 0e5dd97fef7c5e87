"""Solved three-player streets on disk: their bytes, the cache, and packs."""
