"""Why an action is right, in sentences computed from the solution. Nothing here solves or compiles."""

from trainer.study.reasons.side_remarks import notes, shortcut_of
from trainer.study.reasons.solver_facts import After, Reason

__all__ = ["After", "Reason", "notes", "shortcut_of"]
