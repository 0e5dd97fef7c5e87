"""Questions with three players: their grades, their reasons, and how they are dealt."""
