"""Reviewing a played hand."""
