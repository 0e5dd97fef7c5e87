"""The compiled loops of the three-player solver."""
