import numpy as np
import pytest

from tests.solver.multiway.spots import menu, spot
from trainer.poker.actions import parse_line
from trainer.poker.betting import Phase
from trainer.poker.cards import COMBOS
from trainer.poker.multiway.dealing import unblocked_deals
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.played.hand import Round
from trainer.poker.played.payouts import pots
from trainer.poker.played.table import TableState

MENUS = "".join(menu(each, ["10%", "60%", "allin"], ["2x", "allin"], 9) for each in ("flop", "turn", "river"))


@pytest.mark.parametrize("seed", range(60))
def test_a_random_line_is_played_as_at_the_table(seed):
    # Source: the table, which is tested against PokerKit.
    dice = np.random.default_rng(seed)
    stacks, none = tuple(dice.choice([3, 9, 20, 45, 110], 3).tolist()), (0.0,) * 3
    at = MultiwaySituation.after(spot("2c 3d 8h", pot=20, stacks=stacks, top="big_blind = 2", menus=MENUS))
    table = TableState(Round.FLOP, stacks, none, none, 20, (0, 1, 2), (0, 1, 2), 0, 2, 2)
    while at.phase in (Phase.ACT, Phase.DEAL):
        if at.phase is Phase.DEAL:
            at = at.play(51 - len(at.board))
            continue
        assert (at.player, at.to_call, at.pot) == (table.actor, table.to_call(table.actor), table.pot)
        assert {action.move for action in at.actions} == set(table.moves)
        action = at.actions[dice.integers(len(at.actions))]
        at, table = at.play(action), table.play(table.act(action))
    assert table.over
    assert list(map(tuple, at.betting.settled_pots())) == list(map(tuple, pots(table)))


def test_a_player_who_is_all_in_is_passed_over():
    start = spot("2c 3d 8h", pot=20, stacks=(100, 9, 100), menus=MENUS)
    at = MultiwaySituation.after(start, parse_line("bet 12, call, call, 5s, check"))
    assert (at.name, at.betting.pots) == ("BTN", ((47, (0, 1, 2)), (6, (0, 2))))


def test_deals_are_counted_as_by_trying_every_pair():
    x, y = np.random.default_rng(3).random((2, len(COMBOS))) ** 4
    bits = (1 << COMBOS.astype(np.int64)).sum(axis=1)
    apart = (bits[:, None] & bits == 0).astype(float)
    hands = [0, 77, 600, 1325]
    naive = [(x * apart[hand]) @ apart @ (y * apart[hand]) for hand in hands]
    np.testing.assert_allclose(unblocked_deals([x, y])[hands], naive, rtol=1e-10)
