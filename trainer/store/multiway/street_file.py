"""A solved three-player street as bytes, and the key that says what it is the solution of.

See docs/three-way.md for the layout. The checksum of xz finds damage.
"""

import hashlib
import json
import lzma
import math
from dataclasses import asdict, replace
from typing import Any, NamedTuple

import numpy as np

from trainer.poker.actions import Street, line_text
from trainer.poker.cards import COMBO_COUNT, COMBOS, SUIT_MAPS, Floats, SuitMap, map_card
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.ranges import CELL_OF_COMBO
from trainer.solver.multiway.solution import EXACT, Grain, MultiwayReport, MultiwaySolution, SolvedChoice
from trainer.store.solution_file import MOST_BYTES, opened_street

VERSION = 1
# Hands that differ only in suits lie together, so that the step from one to the next is small.
_ORDER = np.lexsort((CELL_OF_COMBO, COMBOS[:, 1] >> 2, COMBOS[:, 0] >> 2))


class StreetAsked(NamedTuple):
    """`reach` is given for a later street that is solved afresh."""

    start: MultiwaySituation
    reach: Floats | None = None

    @property
    def key(self) -> str:
        """A hash of all that defines the solve. It is a stored format: see the test that pins it."""
        spot = self.start.spot
        menus = [spot.menu(street) for street in Street]
        sizes = [
            [each is not None and sorted(map(str, each)) for each in (menu.bets, menu.raises)]
            for menu in menus
        ]
        amounts = (
            *(spot.pot, spot.chip, spot.big_blind or 0, spot.rake.rate, spot.rake.cap),
            *(spot.force_allin, spot.allin_behind, *(player.stack for player in spot.players)),
        )
        words = (
            *(sorted(spot.board), line_text(self.start.line), list(map(float, amounts)), spot.halves),
            *(spot.lookahead, spot.donk, spot.aggressor, sizes, [menu.max_raises for menu in menus]),
        )
        weights = spot.weights() if self.reach is None else self.reach
        return hashlib.sha256(json.dumps(words).encode() + weights.astype("<f8").tobytes()).hexdigest()[:32]


def standard_suits(spot: MultiwaySpot) -> tuple[MultiwaySpot, SuitMap]:
    """The one spot that stands for all its changes of suits and orders of the board, and the way there."""
    boards = {each: sorted((map_card(card, each) for card in spot.board), reverse=True) for each in SUIT_MAPS}
    highest = max(boards.values())
    candidates = [
        (replace(spot.with_suits(each), board=tuple(highest)), each)
        for each in SUIT_MAPS
        if boards[each] == highest
    ]
    return min(candidates, key=lambda pair: pair[0].weights().tobytes())


def dump_street(solution: MultiwaySolution, key: str, grain: Grain = EXACT) -> bytes:
    held = _held(solution.start)
    parts: list[list[Floats]] = [[], [], []]
    for situation in solution.start.decisions():
        node, own = solution.nodes[situation.line], held[situation.player]
        parts[0] += list(grain.strategy_steps(node.strategy[:, own])[1:])
        parts[1] += list(node.action_ev[:, own] / grain.ev_unit(situation.pot))
        parts[2] += [node.equity[player, held[player]] * grain.equity for player in situation.betting.left]
    steps: Any = np.diff(
        np.concatenate([row for part in parts for row in part]).round().astype(np.int64), prepend=0
    )
    planes = (steps << 1 ^ steps >> 63).astype("<u8").view(np.uint8).reshape(-1, 8).T
    header = {"version": VERSION, "key": key, "grain": grain} | asdict(solution.report)
    reach = solution.start_reach.astype("<f8").tobytes()
    return lzma.compress(json.dumps(header).encode() + b"\n" + reach + planes.tobytes(), preset=3)


def load_street(data: bytes, asked: StreetAsked) -> MultiwaySolution:
    """Refuses data that is damaged, from a newer version, or for another street."""
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=MOST_BYTES)
    with opened_street(data, unpacker, asked.key, VERSION) as (header, body):
        return _unpack(header, body, asked.start)


def _unpack(header: dict[str, Any], body: bytes, start: MultiwaySituation) -> MultiwaySolution:
    reach = np.frombuffer(body, "<f8", 3 * COMBO_COUNT).reshape(3, -1).astype(np.float64)
    folded = np.frombuffer(body, np.uint8, offset=reach.nbytes).reshape(8, -1).T.copy().view("<i8").ravel()
    numbers, grain = np.cumsum(folded >> 1 ^ -(folded & 1)), Grain(*map(int, header["grain"]))
    held, decisions, used = _held(start), list(start.decisions()), 0

    def take(players: list[int]) -> Floats:
        nonlocal used
        rows = np.zeros((len(players), COMBO_COUNT))
        for row, player in zip(rows, players, strict=True):
            row[held[player]] = numbers[used : used + len(held[player])].reshape(len(held[player]))
            used += len(held[player])
        return rows

    others = [take([each.player] * (len(each.actions) - 1)) * (1 / grain.strategy) for each in decisions]
    evs = [take([each.player] * len(each.actions)) * grain.ev_unit(each.pot) for each in decisions]
    nodes = {}
    for situation, rest, action_ev in zip(decisions, others, evs, strict=True):
        first, equity = np.zeros((1, COMBO_COUNT)), np.zeros((3, COMBO_COUNT))
        first[0, held[situation.player]] = 1
        equity[list(situation.betting.left)] = take(list(situation.betting.left)) * (1 / grain.equity)
        nodes[situation.line] = SolvedChoice(np.vstack([first - rest.sum(axis=0), rest]), action_ev, equity)
    report = MultiwayReport(
        iterations=int(header["iterations"]),
        seconds=float(header["seconds"]),
        memory_bytes=int(header["memory_bytes"]),
        exploitability=float(header["exploitability"]),
        gains=tuple(float(header["gains"][player]) for player in range(3)),
        ev=tuple(float(header["ev"][player]) for player in range(3)),
        approximate=bool(header["approximate"]),
    )
    figures = (report.seconds, report.exploitability, *report.gains, *report.ev, reach.sum())
    sound = all(node.strategy.min() >= 0 for node in nodes.values()) and reach.min() >= 0
    if used != len(numbers) or not sound or not all(map(math.isfinite, figures)):
        raise ValueError("its numbers do not fit the spot")
    return MultiwaySolution(start=start, start_reach=reach, dealt=(0, 1, 2), nodes=nodes, report=report)


def _held(start: MultiwaySituation) -> list[Any]:
    return [_ORDER[weights[_ORDER] > 0] for weights in start.spot.weights(start.board)]
