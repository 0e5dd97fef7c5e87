"""What happens before the flop: games, charts, and the scenarios that they lead to."""
