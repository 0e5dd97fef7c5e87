"""Numbers read from a decision: advantage, blockers, breakdowns, prices."""
