"""Why an action is right, in sentences computed from the solution. Nothing here solves or compiles."""

from trainer.study.reasons.facts import After, Reason
from trainer.study.reasons.notes import notes, shortcut_of

__all__ = ["After", "Reason", "notes", "shortcut_of"]
