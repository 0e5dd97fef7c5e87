"""A table as it is drawn: seats, stacks, pot, board, and the action so far."""

from dataclasses import dataclass

from trainer.poker.actions import Action, Move, Player, street_start
from trainer.poker.betting import Phase
from trainer.poker.cards import Board, Card, Combo, combo_cards
from trainer.poker.seats import Seat
from trainer.poker.situation import Situation
from trainer.strategies.preflop.scenarios import Scenario
from trainer.wording.actions import story
from trainer.wording.preflop import scenario_story
from trainer.wording.units import Unit

FACE_DOWN = (None, None)
_POSITIONS = ("out of position", "in position")


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatPicture:
    """One player. Without cards, they have folded; without a name, the seat is empty."""

    name: str
    stack: str = ""
    cards: tuple[Card | None, ...] = ()
    bet: str = ""  # the chips in front of them
    said: str = ""  # their last action, where it left no chips
    move: Move | None = None  # of that action
    dealer: bool = False
    to_act: bool = False
    won: bool = False  # the chips in front of them are a pot
    note: str = ""  # a few words under the name
    tip: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class TablePicture:
    places: tuple[SeatPicture, ...]  # clockwise, from the user's
    pot: str  # all the chips in the middle, bets included
    pots: str = ""  # the main and side pots, where there are several
    board: Board = ()
    title: str = ""
    history: tuple[tuple[str, str], ...] = ()  # a street's name, and what happened on it
    read: str = ""  # what is known of the opponent


def table_of(
    situation: Situation,
    hero: Player,
    hand: Combo | None,
    unit: Unit,
    scenario: Scenario | None = None,
    *,
    shown: Combo | None = None,
    read: str = "",
) -> TablePicture:
    """`shown` is the opponent's hand, once it is face up."""
    history = [("Preflop", scenario_story(scenario, unit, hero))] if scenario else []
    if not scenario and situation.spot.raiser is not None:
        history.append(("Preflop", "You raised." if situation.spot.raiser is hero else "They raised."))
    history += [(str(street).capitalize(), told) for street, told in story(situation, hero, unit).items()]
    if situation.phase is Phase.ACT and situation.line == street_start(situation.line):
        first = "You" if situation.player is hero else "They"
        history.append((str(situation.street).capitalize(), f"{first} are first to act."))
    return TablePicture(
        places=(
            _place(situation, hero, "You", hand, unit, scenario),
            _place(situation, hero.other, "Opponent", shown, unit, scenario),
        ),
        pot=unit.text(situation.pot),
        board=situation.board,
        title=f"{scenario.game.name} · {scenario.pot_type.label}" if scenario else "",
        history=tuple(history),
        read=read,
    )


def _place(
    situation: Situation,
    player: Player,
    who: str,
    hand: Combo | None,
    unit: Unit,
    scenario: Scenario | None,
) -> SeatPicture:
    bet, seat = situation.betting.bets[player], scenario.seat_of(player) if scenario else None
    behind, move = situation.behind(player), _last_move(situation, player)
    return SeatPicture(
        name=f"{who} · {_POSITIONS[player] if seat is None else str(seat)}",
        stack=unit.text(behind) if behind else "All-in",
        cards=FACE_DOWN if hand is None else combo_cards(hand),
        bet=unit.text(bet) if bet else "",
        said="" if move is None else str(move).capitalize(),
        move=move,
        dealer=player is Player.IP if seat is None else seat is Seat.BTN,
        to_act=situation.phase is Phase.ACT and situation.player is player,
    )


def _last_move(situation: Situation, player: Player) -> Move | None:
    own = ((at.street, step) for at, step in situation.steps() if at.player is player)
    moves = [step.move for street, step in own if street is situation.street and isinstance(step, Action)]
    return moves[-1] if moves else None
