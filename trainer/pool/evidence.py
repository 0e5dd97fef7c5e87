"""Played hands, boiled down to what a fit or a read needs. Importing it loads numba."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.poker.actions import Move
from trainer.poker.played.hand import PlayedHand
from trainer.poker.strength import card_bits, strength
from trainer.pool.layout import FOLD_GATE, FOLDS, GATES, RAISE_GATE, RAISES, SIZE_GATE, STEP
from trainer.pool.tracing import Records, trace_hand

# One player's part in one hand. `bits` is the board, and `others` the other players' known cards.
TRACK = np.dtype(
    [(name, np.int64) for name in ("hand", "seat", "name", "steps", "gates", "combo", "beaten_by")]
    + [("bits", np.int64), ("others", np.int64), ("board", np.int8, 5), ("logger", "?"), ("shown", "?")],
    align=True,
)
GATE = np.dtype([("step", np.int32), ("street", np.int8), ("gate", np.int8), ("sign", np.int8)], align=True)


@dataclass(frozen=True, slots=True, eq=False)
class Evidence:
    """The tracks are in the order of the hands, and the gates in the order of the tracks."""

    names: tuple[str, ...]
    tracks: Records
    gates: Records
    situations: NDArray[np.float32]  # [step]

    def of(self, tracks: NDArray[np.intp]) -> "Evidence":
        """Some of the tracks, in the order given."""
        counts = self.tracks["gates"]
        starts, chosen = (np.cumsum(counts) - counts)[tracks], counts[tracks]
        gates = np.repeat(starts - np.cumsum(chosen) + chosen, chosen) + np.arange(chosen.sum())
        return Evidence(self.names, self.tracks[tracks], self.gates[gates], self.situations)

    def without_sizes(self) -> "Evidence":
        """What tells styles apart. The sizes of bets would only tell whose game a player sat in."""
        kept, tracks = self.gates["gate"] < SIZE_GATE, self.tracks.copy()
        owners = np.repeat(np.arange(len(tracks)), tracks["gates"])
        tracks["gates"] = np.bincount(owners[kept], minlength=len(tracks))
        return Evidence(self.names, tracks, self.gates[kept], self.situations)


def gate_signs(steps: Records) -> NDArray[np.int8]:
    """[step, gate]: 1 where the choice answered yes, -1 for no, and 0 where the gate was not asked."""
    signs, choice = np.zeros((len(steps), GATES), np.int8), steps["choice"]
    signs[:, FOLD_GATE] = steps["owes"] * np.where(choice == FOLDS, 1, -1)
    signs[:, RAISE_GATE] = (steps["lowest"] >= 0) * (choice != FOLDS) * np.where(choice >= RAISES, 1, -1)
    rung, rungs = (choice - RAISES)[:, None], np.arange(GATES - SIZE_GATE)
    asked = (rungs >= steps["lowest"][:, None]) & (rungs <= rung) & (rungs < steps["highest"][:, None])
    signs[:, SIZE_GATE:] = asked * np.where(rungs < rung, 1, -1)
    return signs


def gather(hands: Iterable[PlayedHand], open_scale: float) -> Evidence:
    names: dict[str, int] = {}
    tracks, steps = [np.zeros(0, TRACK)], [np.zeros(0, STEP)]
    for number, hand in enumerate(hands):
        found = trace_hand(hand, open_scale).steps
        steps.append(found[np.argsort(found["player"], kind="stable")])
        tracks.append(_tracks(hand, number, names))
    all_tracks, all_steps = np.concatenate(tracks, dtype=TRACK), np.concatenate(steps, dtype=STEP)
    signs = gate_signs(all_steps)
    step, gate = np.nonzero(signs)
    gates = np.zeros(len(step), GATE)
    gates["step"], gates["gate"], gates["sign"] = step, gate, signs[step, gate]
    gates["street"] = all_steps["street"][step]
    owners = np.repeat(np.arange(len(all_tracks)), all_tracks["steps"])
    all_tracks["gates"] = np.bincount(owners[step], minlength=len(all_tracks))
    return Evidence(tuple(names), all_tracks[all_tracks["gates"] > 0], gates, all_steps["situation"].copy())


def _tracks(hand: PlayedHand, number: int, names: dict[str, int]) -> Records:
    folded = {act.player for act in hand.acts if act.move is Move.FOLD}
    left = [player for player in range(len(hand.players)) if player not in folded]
    bits, board = card_bits(hand.board), (*hand.board, 0, 0, 0, 0, 0)[:5]
    cards = [card_bits(player.cards) if player.cards else 0 for player in hand.players]
    # Another player's cards are known only from a showdown, where those who show nothing are beaten.
    showdown = len(hand.board) == 5 and len(left) > 1
    best = max((strength(bits | cards[player]) for player in left if cards[player] and showdown), default=0)
    actors, rows = [act.player for act in hand.acts], []
    for seat, player in enumerate(hand.players):
        combo, present = hand.combo(seat), showdown and seat in left
        name = -1 if player.name == f"p{seat + 1}" else names.setdefault(player.name, len(names))
        seen = (-1, best * present) if combo is None else (combo, 0)
        flags = seat == hand.hero, present and combo is not None
        rows.append(
            (number, seat, name, actors.count(seat), 0, *seen, bits, sum(cards) - cards[seat], board, *flags)
        )
    return np.array(rows, TRACK)
