"""Why a range bets as it does: range and nut advantage, shape, replies to a bet, and blockers.

All of it reads a Decision's stored numbers. Only a matchup with no Decision needs compiled code.
"""
