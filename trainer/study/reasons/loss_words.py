"""What a graded answer loses, in words."""

from trainer.study.grading import Grade


def loss_text(grade: Grade) -> str:
    """In big blinds, or in chips where the spot has no blinds, and in percent of the pot."""
    amount = f"{grade.loss:.2f} chips" if grade.loss_bb is None else f"{grade.loss_bb:.2f} bb"
    return f"{amount}, {grade.loss_pct:.1f}% of the pot"
