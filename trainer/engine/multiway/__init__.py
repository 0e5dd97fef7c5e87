"""Finds or solves any line of a spot with named players."""
