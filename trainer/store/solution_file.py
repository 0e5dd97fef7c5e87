"""A solved street as bytes.

Version 1 is zlib over one line of JSON and then float32 numbers, stored a byte plane at a time: both
players' reach at the start, and for each decision in turn its strategy, action EVs, equities and
EVs, over the hands held. The checksum of zlib finds damage.
"""

import json
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

import numpy as np

from trainer.formats.versions import check_version
from trainer.poker.actions import Line, Player, line_text, parse_line
from trainer.poker.betting import Phase
from trainer.poker.cards import COMBO_COUNT, Floats
from trainer.poker.errors import InputError
from trainer.poker.situation import Situation, decision_at
from trainer.poker.spot import Spot
from trainer.solver.solution import Report, Solution, Solved
from trainer.store.spot_key import spot_key

VERSION = 1
MOST_BYTES = 200_000_000  # unpacked
_NONSENSE = ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError


def dump_solution(solution: Solution) -> bytes:
    start = decision_at(solution.spot, solution.start)
    held = _held(start)
    rows = [solution.start_reach[player, held[player]] for player in Player] if solution.start else []
    for situation in _decisions(start):
        node, own = solution.nodes[situation.line], held[situation.player]
        rows += [node.strategy[:, own].ravel(), node.action_ev[:, own].ravel()]
        rows += [values[player, held[player]] for values in (node.equity, node.ev) for player in Player]
    header = {"version": VERSION, "key": spot_key(solution.spot), "start": line_text(solution.start)}
    planes = np.concatenate(rows).astype("<f4").view(np.uint8).reshape(-1, 4).T
    return zlib.compress(json.dumps(header | asdict(solution.report)).encode() + b"\n" + planes.tobytes())


def load_solution(data: bytes, spot: Spot) -> Solution:
    """Refuses data that is damaged, from a newer version, or for another spot."""
    with opened_street(data, zlib.decompressobj(), spot_key(spot)) as (header, planes):
        numbers = np.frombuffer(planes, np.uint8).reshape(4, -1).T.copy().view("<f4").ravel()
        return _unpack(header, numbers, spot)


@contextmanager
def opened_street(
    data: bytes, unpacker: Any, key: str, version: int = VERSION
) -> Iterator[tuple[Any, bytes]]:
    """The header, and what follows it. Whatever then goes wrong in reading them counts as damage."""
    try:
        text, _, body = unpacker.decompress(data, MOST_BYTES).partition(b"\n")
        if not unpacker.eof:
            raise ValueError("it is cut short, or too large")
        header = json.loads(text)
        check_version(header, version, "the saved solution")
        if header["key"] != key:
            raise InputError("the saved solution is for another spot")
        yield header, body
    except InputError:
        raise
    except (zlib.error, lzma.LZMAError, *_NONSENSE) as error:
        raise InputError(f"the saved solution is damaged: {error}") from None


def _unpack(header: dict[str, Any], numbers: np.ndarray, spot: Spot) -> Solution:
    start = decision_at(spot, parse_line(header["start"]))
    held, used = _held(start), 0

    def take(players: list[Player]) -> Floats:
        nonlocal used
        rows = np.zeros((len(players), COMBO_COUNT))
        for row, player in zip(rows, players, strict=True):
            row[held[player]] = numbers[used : used + len(held[player])].reshape(len(held[player]))
            used += len(held[player])
        return rows

    reach = (
        take(list(Player)) if start.line else np.array([spot.range_of(player).weights for player in Player])
    )
    nodes: dict[Line, Solved] = {}
    for situation in _decisions(start):
        each = [situation.player] * len(situation.actions)
        nodes[situation.line] = Solved(
            strategy=take(each), action_ev=take(each), equity=take(list(Player)), ev=take(list(Player))
        )
    oop, ip = map(float, header["ev"])
    report = Report(
        iterations=int(header["iterations"]),
        seconds=float(header["seconds"]),
        memory_bytes=int(header["memory_bytes"]),
        exploitability=float(header["exploitability"]),
        ev=(oop, ip),
    )
    if (
        used != len(numbers)
        or not np.isfinite([*report.ev, report.exploitability, numbers.sum(dtype=float)]).all()
    ):
        raise ValueError("its numbers do not fit the spot")
    return Solution(spot=spot, start=start.line, start_reach=reach, nodes=nodes, report=report)


def _held(start: Situation) -> list[np.ndarray]:
    return [start.spot.range_of(player).without(start.board).combos for player in Player]


def _decisions(situation: Situation) -> Iterator[Situation]:
    if situation.phase is Phase.ACT:
        yield situation
        for action in situation.actions:
            yield from _decisions(situation.play(action))
