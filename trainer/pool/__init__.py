"""How real players play: the fitted policy, their ranges, and the worth of a decision against them."""
