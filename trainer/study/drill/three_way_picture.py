"""A spot with named players, as a table is drawn."""

from trainer.poker.actions import Action, Move, street_start
from trainer.poker.cards import Combo, combo_cards
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.seats import Seat
from trainer.strategies.preflop.three_way import ThreeWayScenario
from trainer.study.drill.table_picture import FACE_DOWN, SeatPicture, TablePicture
from trainer.wording.multiway import multiway_story
from trainer.wording.units import Unit


def three_way_picture(
    at: MultiwaySituation, hand: Combo, unit: Unit, scenario: ThreeWayScenario | None
) -> TablePicture:
    """From the seat of the player to act."""
    hero, count, betting = at.player, len(at.spot.players), at.betting
    last = {
        before.player: step.move
        for before, step in at.steps()
        if isinstance(step, Action) and before.street is at.street
    }

    def place(player: int) -> SeatPicture:
        name, bet, move = at.spot.names[player], betting.bets[player], last.get(player)
        present, behind = player in betting.left, at.behind(player)
        return SeatPicture(
            name=f"You · {name}" if player == hero else name,
            stack="" if not present else unit.text(behind) if behind else "All-in",
            cards=combo_cards(hand) if player == hero else FACE_DOWN if present else (),
            bet=unit.text(bet) if bet else "",
            said="" if move in (None, Move.FOLD) else str(move).capitalize(),
            move=None if move is Move.FOLD else move,
            dealer=name == str(Seat.BTN),
            to_act=player == hero,
        )

    history = [("Preflop", f"{scenario.title}.")] if scenario and scenario.user == hero else []
    history += [(str(street).capitalize(), told) for street, told in multiway_story(at, hero, unit).items()]
    if at.line == street_start(at.line):
        history.append((str(at.street).capitalize(), "You are first to act."))
    pots = [f"{'Side' if index else 'Main'} {unit.text(pot.chips)}" for index, pot in enumerate(betting.pots)]
    return TablePicture(
        places=tuple(place((hero + step) % count) for step in range(count)),
        pot=unit.text(at.pot),
        pots="  ·  ".join(pots * (len(pots) > 1)),
        board=at.board,
        title=f"{scenario.game} · Three-way" if scenario else "",
        history=tuple(history),
    )
