"""Choosing a profile, and looking after its data."""
