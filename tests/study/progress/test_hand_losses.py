from dataclasses import replace

from trainer.poker.actions import Move
from trainer.poker.played.hand import Act, Forced, PlayedHand, Post, Round, Seated
from trainer.study.hands.findings import Finding, KeptHand
from trainer.study.progress.hand_losses import loss_tables

SB, BB, BTN = range(3)
PRE, FLOP, TURN = Round.PREFLOP, Round.FLOP, Round.TURN
RAISED = PlayedHand(
    id="raised",
    title="",
    big_blind=2,
    players=(Seated("a", 200), Seated("b", 200), Seated("c", 200)),
    posts=(Post(SB, Forced.SMALL_BLIND, 1), Post(BB, Forced.BIG_BLIND, 2)),
    acts=(
        *(Act(PRE, BTN, Move.RAISE, 6), Act(PRE, SB, Move.FOLD), Act(PRE, BB, Move.CALL)),
        *(Act(street, player, Move.CHECK) for street in (FLOP, TURN) for player in (BB, BTN)),
    ),
)
LIMPED = replace(
    RAISED,
    id="limped",
    big_blind=10,
    acts=(
        Act(PRE, BTN, Move.CALL),
        Act(PRE, SB, Move.CALL),
        Act(PRE, BB, Move.CHECK),
        Act(FLOP, SB, Move.CHECK),
    ),
)


def test_losses_add_up_in_big_blinds_by_street_seat_and_pot():
    # Source: by hand. The button loses 0 and 6 chips at a big blind of 2, and the small blind 10 at 10.
    tables = loss_tables(
        [
            KeptHand(RAISED, solved=(Finding(at=0), Finding(at=4, loss=0.0), Finding(at=6, loss=6))),
            KeptHand(LIMPED, solved=(Finding(at=3, loss=10),)),
            KeptHand(replace(RAISED, id="unsolved")),
        ]
    )
    assert tables["Street"].rows == (("Flop", 2, 2, 1, 1, 0.5, 0.25), ("Turn", 1, 1, 1, 3, 3, 0.75))
    assert {row[0]: row[4] for row in tables["Seat"].rows} == {"BTN": 3, "SB": 1}
    assert {row[0]: row[4] for row in tables["Pot type"].rows} == {"Limped, multiway": 1, "Single-raised": 3}
    assert loss_tables([KeptHand(RAISED)]) == {}
