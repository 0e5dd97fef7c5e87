"""Every expected value here is the naive twin's."""

import numpy as np
import pytest

from tests.solver.multiway.naive import Twin
from tests.solver.multiway.spots import menu, spot
from trainer.engine.multiway.engine import MultiwayEngine
from trainer.poker.multiway.situation import MultiwaySituation

RAKE = 'rake = { rate = "10%", cap = 14 }'
RIVER = menu("river", ["40%", "allin"], ["2.5x", "allin"], 2)
FEW = ("QQ,AKs,T9s", "TT,AJs", "KQs,JJ")


def lopsided(rest):
    """The heavy combos block each other, so that every deal holds a light one."""
    return f"AsKs,QQ:{rest},JJ:{rest}", f"AsQs,KK:{rest},TT:{rest}", "KsQs:0.5,99,AJs"


SPOTS = {
    "shared cards": spot("Qd Jh 6c 6s 2h", menus=RIVER),
    "three stacks and rake": spot("Ks 9s 4h 2d 7s", stacks=(150, 20, 70), top=RAKE, menus=RIVER),
    "an all-in short of a raise": spot("Ks 9s 4h 2d 7s", stacks=(100, 30, 100), menus=RIVER),
    "the short stack first": spot("Ah Td 8c 3s 3h", stacks=(10, 90, 45), top=RAKE, menus=RIVER),
    "the board plays": spot("Ah Kd Qc Js Th", stacks=(40, 100, 70), top=RAKE, menus=RIVER),
    "ties of two and three": spot("Ah Ad 7c 7s 2h", ranges=("KQ,22", "KJ,QQ", "KTs,KQs,A5s"), menus=RIVER),
    "one combo holds a range": spot("Qd 9h 6c 3s 2h", ranges=lopsided("0.01"), menus=RIVER),
    "and all but a millionth of it": spot("Qd 9h 6c 3s 2h", ranges=lopsided("0.000001"), menus=RIVER),
    "a side pot over two streets": spot(
        "Js 8s 4d 4c",
        stacks=(90, 25, 70),
        ranges=FEW,
        top=RAKE,
        menus=menu("turn", ["allin"]) + menu("river", ["allin"]),
    ),
    "a flop that is checked down": spot(
        "Qs Js 2s",
        stacks=(60, 60, 35),
        ranges=FEW,
        menus=menu("flop", ["67%"], ["allin"]) + menu("turn") + menu("river"),
    ),
}
ACCURACY = 0.1


@pytest.mark.parametrize("name", SPOTS)
def test_values_and_best_responses_are_those_of_every_deal(name):
    engine, root = MultiwayEngine(threads=2), MultiwaySituation.after(SPOTS[name])
    report = engine.solution(root, accuracy=ACCURACY).report

    def solved(at):
        return engine.solution(at, accuracy=ACCURACY).nodes[at.line]

    twin, pot = Twin(root.spot, lambda at: solved(at).strategy), root.pot
    assert not report.approximate and report.exploitability <= ACCURACY
    for player in range(3):
        ev, best = (twin.worth(player, root, best).sum() for best in (False, True))
        assert report.ev[player] == pytest.approx(ev, abs=1e-4 * pot)
        assert report.gains[player] == pytest.approx(100 * (best - ev) / pot, abs=0.01)
    compared = 0
    for at in [at for at in twin.action_evs if len(at.board) == len(root.board) or at.board[-1] % 16 == 3]:
        combos, known = twin.combos[at.player], ~np.isnan(twin.equities[at])
        if engine.chance(at, accuracy=ACCURACY) > 0.001:
            got, compared = solved(at), compared + 1
            evs, equity = got.action_ev[:, combos][:, known], got.equity[at.player, combos][known]
            np.testing.assert_allclose(evs, twin.action_evs[at][:, known], atol=1e-3 * at.pot)
            np.testing.assert_allclose(equity, twin.equities[at][known], atol=5e-4)
    engine.release()
    assert compared >= 3
