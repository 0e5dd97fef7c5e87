"""Solves the figures of the multiway lesson, which so needs no solver to be read.

Run it after the three-way library has changed. Each heads-up spot is the three-way one with a caller
taken out, so that the ranges, stacks and sizes are otherwise the same.
"""

import json
from dataclasses import replace
from typing import Any

import numpy as np

from trainer.engine.multiway.engine import MultiwayEngine
from trainer.poker.cards import Floats, parse_cards, parse_combo
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import MultiwaySpot
from trainer.poker.short_lines import read_from
from trainer.solver.multiway.solution import MultiwayDecision
from trainer.store.multiway.library import ThreeWayLibrary
from trainer.strategies.preflop.three_way import THREE_WAY_ACCURACY
from trainer.study.course.side_by_side import FIGURES, WHOLE_RANGE

SCENARIO, BOARD = "three-way-raised", "As Th 2d"
# For each decision: who is taken out, what the pot then is, the lines with two and with three, the hands.
DECISIONS = {
    "betting": ("BTN", 21, "x", "x", ("TcTd", "AcQd", "Ac5c", "KdKc", "JcTc", "KcQc", "8c7c")),
    "facing": ("BB", 23, "bet 67%", "x, bet 67%", ("AcJd", "Ac5d", "JcTd", "KcJd", "7c7d")),
}


def figures(decision: MultiwayDecision, hands: tuple[str, ...]) -> dict[str, Any]:
    moves = np.array([str(action.move) for action in decision.actions])

    def of(weights: Floats) -> dict[str, Any]:
        does, worth = decision.strategy @ weights, decision.action_ev @ weights
        return {
            "equity": round(decision.equity[decision.player] @ weights, 3),
            "does": {move: round(does[moves == move].sum(), 3) for move in moves.tolist()},
            "worth": {move: round(worth[moves == move].max(), 2) for move in moves.tolist()},
        }

    share = decision.share(decision.player)
    weights = {hand: 1.0 * (np.arange(len(share)) == parse_combo(hand)) for hand in hands}
    rows = {name: of(each) for name, each in (weights | {WHOLE_RANGE: share}).items()}
    return {"pot": decision.situation.pot, "to_call": decision.situation.to_call, "hands": rows}


def solved(engine: MultiwayEngine, spot: MultiwaySpot, line: str) -> MultiwayDecision:
    at = MultiwaySituation.after(spot, read_from(MultiwaySituation.after(spot), line))
    return engine.decision(at, accuracy=THREE_WAY_ACCURACY)


if __name__ == "__main__":
    library = ThreeWayLibrary()
    engine, three = MultiwayEngine(packs=library), library.scenario(SCENARIO).spot(parse_cards(BOARD))
    found = {}
    for name, (gone, pot, *lines, hands) in DECISIONS.items():
        two = replace(three, pot=pot, raiser=None, players=tuple(p for p in three.players if p.name != gone))
        pairs = zip((two, three), lines, strict=True)
        found[name] = [figures(solved(engine, spot, line), hands) for spot, line in pairs]
    FIGURES.write_text(json.dumps({"scenario": SCENARIO, "board": BOARD, "decisions": found}) + "\n", "utf-8")
