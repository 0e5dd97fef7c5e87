"""A line with named players, and how far to trust its solve, in words."""

from collections.abc import Sequence

from trainer.poker.actions import Action, Street
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.solver.multiway.solution import MultiwayDecision
from trainer.wording.actions import action_told, sentence
from trainer.wording.units import DOLLARS, Unit

NO_GUARANTEE = (
    "With three players, no player gains much by changing alone. That is all that equilibrium promises:"
    " one opponent's mistake can cost you, to the other's profit."
)


def step_told(at: MultiwaySituation, action: Action, viewer: int | None = None, unit: Unit = DOLLARS) -> str:
    """ "you bet $7", "BTN goes all-in for $190"."""
    told = action_told(at, action, unit)
    if at.player == viewer:
        return f"you {told}"
    verb, space, rest = told.partition(" ")
    return f"{at.name} {verb}{'es' if verb == 'go' else 's'}{space}{rest}"


def multiway_story(
    situation: MultiwaySituation, viewer: int | None = None, unit: Unit = DOLLARS
) -> dict[Street, str]:
    """The action so far on each street that has had any."""
    told: dict[Street, list[str]] = {}
    for at, step in situation.steps():
        if isinstance(step, Action):
            told.setdefault(at.street, []).append(step_told(at, step, viewer, unit))
    return {street: sentence(", ".join(parts)) for street, parts in told.items()}


def gains_text(names: Sequence[str], gains: Sequence[float]) -> str:
    """Empty for a heads-up solve, which gives only their mean."""
    each = ", ".join(f"{name} {gain:.2f}%" for name, gain in zip(names, gains, strict=False))
    return f"What each could gain by a best response, in percent of the pot: {each}." if gains else ""


def what_is_left_out(decision: MultiwayDecision) -> str:
    """Empty if the solve was exact."""
    spot = decision.situation.spot
    gone = [name for player, name in enumerate(spot.names) if player not in decision.dealt]
    if gone:
        return f"Solved heads-up, which leaves out that the cards {gone[0]} folded are not in the deck."
    if not decision.approximate:
        return ""
    if decision.situation.street is Street.FLOP and len(spot.players) > 2:
        return "Later streets are approximated: one bet on each, no raises, and river hands in groups."
    return "Later streets are approximated: they have fewer sizes."
