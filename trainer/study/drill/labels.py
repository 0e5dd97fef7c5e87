"""What the modes, the drills and their scores are called."""

from trainer.study.drill.spec import DrillSpec, Mode
from trainer.study.drill.summary import Summary

MODE_WORDS = {
    Mode.DECISION: ("One decision", "A new board and hand every time"),
    Mode.STREET: ("One street", "Play until the next card comes"),
    Mode.HAND: ("Full hand", "To showdown, then a review"),
    Mode.ROUTINE: ("The routine", "Recap, advantage, range, hand"),
    Mode.PAINT: ("Paint your range", "An action for each kind of hand"),
    Mode.PREFLOP: ("Preflop", "Learn your charts by heart"),
    Mode.ARITHMETIC: ("Table arithmetic", "Pot odds, defence, bluff share"),
    Mode.FIRST_STRATEGY: ("First strategy", "Four groups, by heart"),
    Mode.EXPLOIT: ("Exploit a read", "Beat a type of player"),
    Mode.BLUFF_CATCH: ("Catch bluffs", "River calls, with a read"),
}


def score_figures(summary: Summary) -> list[tuple[str, str]]:
    """The headline figures, each with its caption. There are none before the first answer."""
    if not summary.asked:
        return []
    figures = [(f"{summary.right / summary.asked:.0%}", f"right: {summary.right} of {summary.asked}")]
    if summary.loss_bb is not None:
        figures.append((f"{summary.loss_bb:.2f} bb", "lost per decision"))
    if summary.loss_pct is not None:
        figures.append((f"{summary.loss_pct:.1f}%", "of the pot per decision"))
    return figures


def title_of(spec: DrillSpec) -> str:
    return spec.name or ("Reviews" if spec.reviews_only else MODE_WORDS[spec.mode][0])
