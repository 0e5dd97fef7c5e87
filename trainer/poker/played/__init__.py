"""A table of two to ten players: its rules, its payouts, and the record of a hand played at it."""
