"""A hand in motion: entered, or replayed through the solver."""
