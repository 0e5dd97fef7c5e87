"""What each starting hand is worth, by case: a stored table, so that an answer takes no time."""

import io
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from trainer.paths import RESOURCES
from trainer.poker.cards import Floats
from trainer.poker.errors import InputError
from trainer.pool.advice import ActionValues
from trainer.strategies.preflop.cases import Setting, cases

VERSION = 1
WORTHS_FILE = RESOURCES / "charts" / "worths.npz"
CALLING, RAISING = 0, 1
_STEP = 0.02  # big blinds: what the file rounds to


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Worths:
    """In big blinds, or straddles, and after the rake. A fold is worth 0, and a call stands for a free check.

    Each is the mean over all the decisions of its case, with the playbook played from then on.
    """

    pools: tuple[str, ...]  # the one that grades comes first
    ev: Floats  # [setting, case, pool, move, cell]
    errors: (
        Floats  # [setting, case, pool, 3, cell]: standard errors of the call, the raise and their difference
    )
    rates: Floats  # [setting, case, pool]: decisions in a hand, for one who calls or raises any two cards

    def values(self, setting: Setting, case: int, cell: int, stake: float) -> dict[str, ActionValues]:
        """By pool, of a fold, a call and a raise, in chips. Nothing where the case has too few deals."""
        at, found = list(Setting).index(setting), {}
        for pool, name in enumerate(self.pools):
            call, raised, apart = (stake * self.errors[at, case, pool, :, cell]) ** 2
            shared = (call + raised - apart) / 2 if call < np.inf else 0
            covariance = np.array([[0, 0, 0], [0, call, shared], [0, shared, raised]])
            found[name] = ActionValues(
                np.r_[0, stake * self.ev[at, case, pool, :, cell]], covariance, np.nan, 1
            )
        return found if all(np.isfinite(each.covariance).all() for each in found.values()) else {}

    def packed(self) -> bytes:
        file = io.BytesIO()
        np.savez_compressed(
            file,
            version=VERSION,
            pools=self.pools,
            cases=_case_names(),
            ev=np.rint(self.ev / _STEP).astype(np.int16),
            errors=np.ceil(4 * np.log2(np.clip(self.errors / _STEP, 1, 2**31))).astype(np.int8),  # rounded up
            rates=self.rates.astype(np.float32),
        )
        return file.getvalue()


def read_worths(path: Path) -> Worths:
    with np.load(path) as stored:
        if stored["version"] != VERSION or stored["cases"].tolist() != _case_names():
            raise InputError(f"{path.name} is for other cases: run `bluffcatcher playbook --remake`")
        steps = stored["errors"].astype(np.float32)
        errors = np.where(steps < 124, _STEP * 2 ** (steps / 4), np.inf)
        pools = tuple(stored["pools"].tolist())
        return Worths(pools=pools, ev=stored["ev"] * np.float32(_STEP), errors=errors, rates=stored["rates"])


@cache
def shipped_worths() -> Worths:
    return read_worths(WORTHS_FILE)


def _case_names() -> list[str]:
    return [f"{case.facing}, {case.seats[0]!s} to {case.seats[1]!s}: {case.words}" for case in cases()]
