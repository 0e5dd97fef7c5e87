"""Choosing the pool of players that grades, and fitting one to the user's own hands."""
