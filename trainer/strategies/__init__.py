"""Everything that answers "what does this hand do here?"."""
