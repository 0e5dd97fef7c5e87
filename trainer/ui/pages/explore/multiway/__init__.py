"""Explore, for a spot with three players."""
