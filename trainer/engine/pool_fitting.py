"""Fits a pool to hand histories, as one job that reports its progress and can be cancelled.

Importing it loads numba.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from trainer.formats.histories.found import Found, Skipped
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.watch import PartWatch, Progress, Watch
from trainer.pool.evidence import gather
from trainer.pool.fitting import PoolFit, fit_pool
from trainer.pool.model import Pool

MOST_HANDS = 200_000
_READING = 0.35  # of the whole job's time


def fit_hands(
    found: Iterable[tuple[Found, float]], name: str, base: Pool | None, watch: Watch, seed: int = 0
) -> tuple[PoolFit, list[Skipped]]:
    """`found` is as `read_hands(files, whole=False)` gives it. Nothing is stored."""
    skipped: list[Skipped] = []
    evidence = gather(_usable(found, skipped, watch), base.open_scale if base else 1.0)

    def report() -> None:
        watch.report(
            replace(part.progress, fraction=_READING + (1 - _READING) * (part.progress.fraction or 0))
        )

    part = PartWatch(report)
    try:
        fit = fit_pool(evidence, name, base, part, seed)
    except InputError as error:
        if not skipped:
            raise
        reason = Counter(each.reason for each in skipped).most_common(1)[0][0]
        raise InputError(f"{error}; {len(skipped):,} skipped, most often because: {reason}") from None
    return fit, skipped


def _usable(
    found: Iterable[tuple[Found, float]], skipped: list[Skipped], watch: Watch
) -> Iterator[PlayedHand]:
    seen: set[str] = set()
    count = 0
    for hand, done in found:
        watch.report(Progress(text=f"Read {count:,} hands", fraction=_READING * done))
        if isinstance(hand, Skipped):
            skipped.append(hand)
        elif hand.bomb_pot:
            skipped.append(Skipped(hand.title, "a bomb pot is not played like other hands"))
        elif hand.id in seen and _unmistakable(hand):
            skipped.append(Skipped(hand.title, "the same hand was read before"))
        elif count == MOST_HANDS:
            skipped.append(Skipped(hand.title, f"a fit takes the first {MOST_HANDS:,} hands, and no more"))
            return
        else:
            seen.add(hand.id)
            count += 1
            yield hand


def _unmistakable(hand: PlayedHand) -> bool:
    """With no date or board, and equal stacks, two hands may be alike by chance."""
    return bool(hand.played or hand.board) or len({player.stack for player in hand.players}) > 1
