"""Any hand, at any moment, as a table is drawn."""

from collections.abc import Mapping

from trainer.play.night.hand_in_play import Settlement
from trainer.play.night.story import MADE
from trainer.poker.actions import Move
from trainer.poker.cards import combo_of
from trainer.poker.draws import Draw, draw
from trainer.poker.hand_classes import HandClass, hand_class
from trainer.poker.played.hand import Forced, PlayedHand, Round
from trainer.poker.played.payouts import pots, showdown
from trainer.poker.played.table import TableState, replay
from trainer.poker.seats import Seat
from trainer.poker.strength import category
from trainer.study.drill.table_picture import FACE_DOWN, SeatPicture, TablePicture
from trainer.wording.played_hand import tell
from trainer.wording.units import Unit


def hand_picture(
    hand: PlayedHand,
    unit: Unit,
    *,
    named: bool = False,
    settlement: Settlement | None = None,
    tips: Mapping[int, str] | None = None,
) -> TablePicture:
    """From the hero's seat, with every card that the hand holds face up. A round's bets stay in front of the
    players until the next cards are out."""
    unit, tables = unit.at(hand.big_blind, hand.currency), replay(hand)
    table, street, count = tables[-1], Round(len(hand.board)), len(hand.players)
    bets, seats = _bets(hand, tables, street), hand.seats
    last = {act.player: act.move for act in hand.acts if act.round is street}
    verbs = _verbs(hand, street)
    strengths = showdown(hand) if settlement else {}

    def place(player: int) -> SeatPicture:
        seated, move, present = hand.players[player], last.get(player), player in table.left
        who = "You" if player == hand.hero else seated.name if named else ""
        stack, bet = (
            (settlement.paid.stacks[player], 0.0) if settlement else (table.behind[player], bets[player])
        )
        won = settlement.paid.won[player] if settlement else 0.0
        said = "All-in" if bet and not stack else verbs.get(player, "")
        shown = settlement is not None and player in settlement.shown
        own = (
            _holding(hand, player) if player == hand.hero and present and hand.board and seated.cards else ""
        )
        return SeatPicture(
            name=" · ".join(filter(None, (who, str(seats[player])))),
            stack=unit.text(stack) if stack or settlement else "All-in",
            cards=(seated.cards or FACE_DOWN) if present else (),
            bet=unit.text(won or bet) if won or bet else "",
            said="Wins" if won else "" if settlement else said,
            move=None if settlement or move is Move.FOLD else move,
            dealer=seats[player] is Seat.BTN,
            to_act=not table.over and table.round is street and table.actor == player,
            won=bool(won),
            note=MADE[category(strengths[player])].removeprefix("a ").capitalize() if shown else own,
            tip=(tips or {}).get(player, ""),
        )

    told = tell(hand, unit, named=named)
    return TablePicture(
        places=tuple(place(((hand.hero or 0) + step) % count) for step in range(count)),
        pot=unit.text(table.pot),
        pots=_pots_text(table, unit, settlement),
        board=hand.board,
        title=hand.title,
        history=tuple((each.round.name.capitalize(), f"{each.text}.") for each in told if each.text),
    )


def _holding(hand: PlayedHand, player: int) -> str:
    combo = combo_of(*hand.players[player].cards)
    made, drawing = hand_class(hand.board, combo), draw(hand.board, combo)
    if drawing > Draw.GUTSHOT:
        return made.label
    return (
        drawing.label
        if made >= HandClass.ACE_HIGH
        else f"{made.label.split(',')[0]}, {drawing.label.lower()}"
    )


def _bets(hand: PlayedHand, tables: list[TableState], street: Round) -> list[float]:
    if tables[-1].round is street and not tables[-1].over:
        return list(tables[-1].bets)
    if not hand.acts or hand.acts[-1].round is not street:
        return [0.0] * len(hand.players)
    return [now - before for now, before in zip(tables[-1].gathered, tables[-2].gathered, strict=True)]


def _verbs(hand: PlayedHand, street: Round) -> dict[int, str]:
    """What each player last did in the round."""
    verbs = {post.player: "Straddle" for post in hand.posts if post.kind is Forced.STRADDLE and not street}
    limping = street is Round.PREFLOP
    for act in (act for act in hand.acts if act.round is street):
        limping &= act.move is not Move.RAISE
        verbs[act.player] = "Limp" if limping and act.move is Move.CALL else str(act.move).capitalize()
        verbs[act.player] *= act.move is not Move.FOLD
    return verbs


def _pots_text(table: TableState, unit: Unit, settlement: Settlement | None) -> str:
    found = pots(table) if any(table.gathered) else ()
    parts = [f"{'Side' if at else 'Main'} {unit.text(pot.amount)}" for at, pot in enumerate(found)]
    rake = [f"Rake {unit.text(settlement.paid.rake)}"] if settlement and settlement.paid.rake else []
    return "  ·  ".join(parts * (len(parts) > 1) + rake)
