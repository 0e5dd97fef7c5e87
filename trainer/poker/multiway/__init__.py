"""Spots with named players and a stack for each: the records, the betting and the pots."""
