"""A betting tree in words: its steps, its menus and its size."""

from trainer.poker import betting
from trainer.poker.actions import CHECK, Action, Move, Street
from trainer.poker.sizes import amount_text
from trainer.poker.spot import Spot
from trainer.poker.tree_place import TreePlace
from trainer.solver.tree import build_tree, count_subtrees


def step_label(place: TreePlace, action: Action) -> str:
    """In chips, as lines are written, with a bet's share of the pot."""
    if not action.aggressive:
        return str(action)
    name = "all-in" if place.is_all_in(action) else "raise to" if action.move is Move.RAISE else "bet"
    share = betting.pot_share(place.spot, place.betting, action.amount)
    return f"{name} {amount_text(action.amount)} ({share:.0%})"


def amounts_text(place: TreePlace) -> str:
    amounts = [amount_text(action.amount) for action in place.actions if action.aggressive]
    if not amounts:
        return "no raise" if place.to_call else "checks"
    return f"{'raises to' if place.to_call else 'bets'} {', '.join(amounts)}"


def solved_sizes(spot: Spot) -> str:
    """What the first street's sizes come to, once they are rounded, merged and capped."""
    first = TreePlace.after(spot)
    text = f"OOP {amounts_text(first)}; IP {amounts_text(first.play(CHECK))}."
    if spot.lookahead == "full" or spot.street is Street.RIVER:
        return text
    ahead = "one raise size" if spot.street is Street.TURN else "one size"
    if spot.lookahead == "rich" and spot.street is Street.FLOP:
        ahead += " and the river's largest"
    name = spot.lookahead.capitalize()
    return f"{text} {name}: it looks ahead with {ahead}, and solves the others once a street is dealt."


def tree_size(spot: Spot) -> str:
    """The decisions of the tree that is solved, each counted once for all cards."""
    counts = [
        sum(times * len(subtree.choices) for subtree, times in street.items())
        for street in count_subtrees(build_tree(spot))
    ]
    parts = [f"{count:,} on the {Street(spot.street + later)!s}" for later, count in enumerate(counts)]
    lean = (
        f" (as the {spot.lookahead} solve looks ahead)"
        if spot.lookahead != "full" and len(counts) > 1
        else ""
    )
    return f"{sum(counts):,} decisions" + (f": {', '.join(parts)}{lean}" if len(counts) > 1 else "")
