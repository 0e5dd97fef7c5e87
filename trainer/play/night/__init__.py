"""A night at a simulated table: the players, the hand in play, and what has been seen of them."""
