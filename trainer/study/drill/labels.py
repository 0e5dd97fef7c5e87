"""What the drills and their scores are called."""

from trainer.study.drill.catalog import MODES
from trainer.study.drill.spec import DrillSpec
from trainer.study.drill.summary import Summary


def score_figures(summary: Summary) -> list[tuple[str, str]]:
    """The headline figures, each with its caption. There are none before the first answer."""
    if not summary.asked:
        return []
    figures = [(f"{summary.right / summary.asked:.0%}", f"right: {summary.right} of {summary.asked}")]
    if summary.loss_text:
        figures.append((summary.loss_text, "lost per decision"))
    if summary.loss_pct is not None:
        figures.append((f"{summary.loss_pct:.1f}%", "of the pot per decision"))
    return figures


def title_of(spec: DrillSpec) -> str:
    return spec.name or ("Reviews" if spec.reviews_only else MODES[spec.mode].name)
