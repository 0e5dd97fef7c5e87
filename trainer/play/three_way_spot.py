"""From a played hand to a three-way spot whose tree holds the line that was really played."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from trainer.play.hand_spot import NEAR, chip_of, holding_own
from trainer.poker.actions import Action, Move, Street
from trainer.poker.betting import STUDY_BETS, STUDY_RAISES
from trainer.poker.errors import InputError
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import Contender, MultiwaySpot, StreetMenu
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.played.table import TableState, replay
from trainer.poker.ranges import Range
from trainer.poker.sizes import ALL_IN, PLACES, Size

_ONE_RAISE = StreetMenu(max_raises=1)


class ThreeWayStart(NamedTuple):
    """The first street that three players start, all with chips."""

    first: int  # the index of its first action
    table: TableState
    last: int  # the index after the last action of a street that three start


def three_way_start(hand: PlayedHand) -> ThreeWayStart | None:
    tables = replay(hand)
    starts: dict[Round, int] = {}
    for at, table in enumerate(tables[:-1]):
        if table.round is not Round.PREFLOP and len(hand.board) >= table.round:
            starts.setdefault(table.round, at)
    threes = [at for at in starts.values() if len(tables[at].left) == 3]
    if not threes or not all(tables[threes[0]].behind[player] for player in tables[threes[0]].left):
        return None
    last = next((at for at in starts.values() if at > threes[-1]), len(hand.acts))
    return ThreeWayStart(threes[0], tables[threes[0]], last)


def three_way_line(
    hand: PlayedHand, start: ThreeWayStart, ranges: Mapping[int, Range]
) -> dict[int, tuple[MultiwaySituation, Action]]:
    """Each action of the three-way streets by its index in the hand, at its place in one spot's tree.

    A street has the sizes that were used on it, and those of the study sizes that are not near one.
    """
    table = start.table
    spot = MultiwaySpot(
        board=hand.board[: table.round],
        pot=table.pot,
        players=tuple(
            Contender(str(hand.seats[each]), holding_own(ranges[each], hand, each), table.behind[each])
            for each in table.left
        ),
        chip=chip_of(hand, table.pot),
        big_blind=hand.big_blind,
        rake=hand.rake,
        flop=_ONE_RAISE,
        turn=_ONE_RAISE,
        river=_ONE_RAISE,
    )
    at, lines = MultiwaySituation.after(spot), {}
    real: set[Size] = set()
    for index in range(start.first, start.last):
        act = hand.acts[index]
        if act.round > at.street:
            at = at.play(hand.board[act.round - 1])
        if act.move is Move.FOLD and not at.to_call:
            break
        action = act.action if act.move >= Move.BET else Action(act.move)
        if action.aggressive:
            at = replace(at, spot=_offering(at, action, real))
        if action not in at.actions:
            raise InputError(f"'{action}' on the {act.round!s} is not a legal amount")
        lines[index], at = (at.line, action), at.play(action)
    return {
        index: (MultiwaySituation.after(at.spot, line), action) for index, (line, action) in lines.items()
    }


def _offering(at: MultiwaySituation, action: Action, real: set[Size]) -> MultiwaySpot:
    """`real` gathers the sizes that must not give way."""
    menu, raising = at.spot.menu(at.street), action.move is Move.RAISE
    share = 100 * (action.amount - max(at.betting.bets)) / (at.pot + at.to_call)
    exact = (Size("%", round(share, places)) for places in range(PLACES + 1) if round(share, places))
    size = next((each for each in exact if at.amount_of(each) == action.amount), ALL_IN)
    real.add(size := ALL_IN if at.is_all_in(action) else size)
    study = (*STUDY_BETS, *[ALL_IN] * (at.street is Street.RIVER))
    listed = (menu.raises or STUDY_RAISES) if raising else (menu.bets or study)
    kept = [each for each in listed if each in real or abs(at.amount_of(each) / action.amount - 1) > NEAR]
    sizes = tuple(dict.fromkeys((*kept, size)))
    if raising:
        menu = replace(menu, raises=sizes, max_raises=max(menu.max_raises or 0, at.betting.raises + 1))
    else:
        menu = replace(menu, bets=sizes)
    return at.spot.with_menu(at.street, menu)
