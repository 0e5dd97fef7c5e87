"""PioSOLVER's `add_line` rows, which say exactly which tree it built: ours is edited to match."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from trainer.formats.settings.pio_edits import size_to
from trainer.poker import betting
from trainer.poker.actions import Action, Move
from trainer.poker.sizes import PLACES, amount_text
from trainer.poker.spot import MOST_EDITS, MOST_SIZES, Edit, Spot
from trainer.poker.tree_place import TreePlace

PioLine = tuple[float, ...]  # after each action, all that its player has put in
MOST_LINES = 50_000
LONGEST_LINE = 100


def tree_lines(spot: Spot) -> Iterator[PioLine]:
    """Our tree as Pio lists one: each line that ends in a bet or raise after which nobody can bet."""
    waiting: list[tuple[TreePlace, PioLine]] = [(TreePlace.after(spot), ())]
    last_bet: PioLine = ()
    while waiting:
        place, line = waiting.pop()
        if place.actions and place.to_call:
            if line[: len(last_bet)] != last_bet:  # the walk is depth first, so nothing more extends it
                yield last_bet
            last_bet = line
        if len(line) <= LONGEST_LINE:
            going_on = (action for action in place.actions if action.move is not Move.FOLD)
            waiting += [(place.beyond(action), (*line, _total(place, action))) for action in going_on]
    if last_bet:
        yield last_bet


def with_listed_tree(spot: Spot, listed: set[PioLine]) -> Spot:
    """Edited wherever the rows offer other amounts; unchanged if that is more than a spot can hold."""
    if len(listed) > MOST_LINES or max(map(len, listed)) > LONGEST_LINE:
        return spot
    following: dict[PioLine, set[float]] = defaultdict(set)
    for row in listed:
        for depth, total in enumerate(row):
            following[row[:depth]].add(total)
    edits: list[Edit] = []
    waiting: list[tuple[TreePlace, PioLine]] = [(TreePlace.after(replace(spot, edits=())), ())]
    while waiting:
        place, line = waiting.pop()
        own = {round(place.betting.settled + place.amount_of(size), PLACES): size for size in place.sizes}
        totals = sorted(following[line]) if betting.may_add_chips(spot, place.betting) else []
        sizes = tuple(filter(None, (own.get(total) or size_to(place, total) for total in totals)))
        menu = betting.actions(spot, place.betting, sizes)
        if menu != place.actions:
            edits.append(Edit(place.line, sizes))
        if len(edits) > MOST_EDITS or len(sizes) > MOST_SIZES:
            return spot
        going_on = (action for action in menu if action.move is not Move.FOLD)
        waiting += [(place.beyond(action), (*line, _total(place, action))) for action in going_on]
    return replace(spot, edits=tuple(edits))


def _total(place: TreePlace, action: Action) -> float:
    return round(place.betting.settled + max(action.amount, *place.betting.bets), PLACES)


def line_differences(spot: Spot, listed: set[PioLine]) -> list[str]:
    """Sentences on how our tree differs from the listed one; none if they are the same."""
    ours = set(islice(tree_lines(spot), MOST_LINES + 1))
    if max(len(ours), len(listed)) > MOST_LINES:
        return [f"The tree has over {MOST_LINES:,} lines, so it was not checked against the add_line rows."]
    return [
        f"{words.format(len(lines))}, such as '{' '.join(map(amount_text, min(lines)))}'."
        for lines, words in (
            (listed - ours, "Our tree lacks {} of the add_line rows that Pio built"),
            (ours - listed, "Pio's add_line rows lack {} of the lines of our tree"),
        )
        if lines
    ]
