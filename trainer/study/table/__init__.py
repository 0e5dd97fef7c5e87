"""Decisions at a full table: how they are graded, kept, reviewed and asked again."""
