"""Every attempt of a profile as a CSV file, for a spreadsheet."""

import csv
import io
from pathlib import Path

from trainer.poker.actions import line_text
from trainer.poker.cards import cards_text, combo_text
from trainer.solver.watch import Progress, Watch
from trainer.store.db.errors import explained
from trainer.store.files import write_atomically
from trainer.store.profiles import Profiles
from trainer.study.attempt import Attempt

COLUMNS = (
    *("time", "kind", "source", "scenario", "street", "seat", "pot_type", "texture", "hand_class"),
    *("board", "line", "hand", "prompt", "chosen", "best", "grade", "correct", "loss", "pot", "big_blind"),
    *("charged_percent", "charged_blinds", "seconds", "actions", "frequencies", "evs", "id"),
)
_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def export_csv(profiles: Profiles, name: str, target: Path, watch: Watch) -> int:
    """Returns the number of attempts, which are written in the order in which they were stored."""
    profiles.check_outside(target)
    data, count = io.BytesIO(), 0
    text = io.TextIOWrapper(data, "utf-8-sig", newline="")  # the mark tells Excel that it is UTF-8
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    with profiles.readable(name) as profile:
        total = max(1, profile.count())
        for batch in profile.batches():
            watch.report(Progress(text="Exporting answers", fraction=count / total))
            writer.writerows(map(_row, batch))
            count += len(batch)
    text.flush()
    with explained(target):
        write_atomically(target, data.getvalue())
    return count


def _row(attempt: Attempt) -> list[object]:
    converted = {
        "time": attempt.at.isoformat(timespec="seconds"),
        "board": cards_text(attempt.spot.board) if attempt.spot else "",
        "line": line_text(attempt.line),
        "hand": "" if attempt.hand is None else combo_text(attempt.hand),
        "correct": int(attempt.correct),
    }
    return [
        csv_cell(converted.get(name, getattr(attempt.facets, name, getattr(attempt, name, None))))
        for name in COLUMNS
    ]


def csv_cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which keeps it text."""
    if isinstance(value, tuple):
        value = " | ".join(f"{part:.6g}" if isinstance(part, float) else str(part) for part in value)
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_SIGNS) else value
    return round(value, 6) if isinstance(value, float) else value
