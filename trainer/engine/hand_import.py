"""Brings hand histories into a profile, in bounded memory."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from trainer.formats.histories.found import CUT_OFF, Found, Skipped
from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.solver.watch import Progress, Watch
from trainer.store.hands import Hands

BATCH = 200  # hands to a transaction, and between two reports
MOST_LISTED = 1000


@dataclass(slots=True)
class ImportReport:
    """Grows as the import goes, so it also tells what a cancelled one had done."""

    added: int = 0
    known: int = 0
    skipped: int = 0
    listed: list[Skipped] = field(default_factory=list)  # the first of the skipped
    first: str = ""  # the id of the first hand read

    @property
    def text(self) -> str:
        parts = [f"{self.added:,} {'hand' if self.added == 1 else 'hands'} added"]
        parts += [f"{self.known:,} already there"] if self.known else []
        return ", ".join(parts + ([f"{self.skipped:,} skipped"] if self.skipped else []))


def import_hands(
    store: Hands, found: Iterable[tuple[Found, float]], report: ImportReport, watch: Watch
) -> None:
    """What was added before a cancel stays."""
    for batch in _batches((_finished(each), done) for each, done in found):
        hands = [each for each, _ in batch if isinstance(each, PlayedHand)]
        skipped = [each for each, _ in batch if isinstance(each, Skipped)]
        added = len(store.add(hands))
        report.first = report.first or (hands[0].id if hands else "")
        report.added += added
        report.known += len(hands) - added
        report.skipped += len(skipped)
        report.listed += skipped[: MOST_LISTED - len(report.listed)]
        watch.report(Progress(text=f"Reading hands: {report.text}", fraction=batch[-1][1]))


def _finished(hand: Found) -> Found:
    """So that a reader may let every hand through, those that are all-in before the flop too."""
    if isinstance(hand, Skipped) or ((end := replay(hand)[-1]).over and len(hand.board) >= end.round):
        return hand
    return Skipped(hand.title, CUT_OFF)


def _batches(found: Iterator[tuple[Found, float]]) -> Iterator[list[tuple[Found, float]]]:
    while batch := list(islice(found, BATCH)):
        yield batch
