import random
from contextlib import suppress

import pytest

from tests.play.live import RIVER_BET, RIVER_RANGES, entered, live_hand
from trainer.play.entry_prompts import prompt
from trainer.play.hand_entry import EntryStage, HandEntry
from trainer.play.shorthand import answer, one_line
from trainer.poker.errors import InputError
from trainer.poker.played.stakes import Stakes
from trainer.poker.played.table import replay
from trainer.study.hands.editing import answers_of, corrected, stakes_of
from trainer.study.hands.findings import KeptHand

_HOLE_CARDS = ["AK", "AKs", "T9o", "99", "AsKd", "A Qs", "Ah Q", "7 7c", "J Ts suited"]
_TYPED = {
    EntryStage.STACKS: ["200", "~150 bb 85.50", "60 btn ~300"],
    EntryStage.CARDS: _HOLE_CARDS,
    EntryStage.SHOWDOWN: _HOLE_CARDS,
    EntryStage.BOARD: [
        "Q84",
        "Q84 two",
        "882 fd",
        "654 mono",
        "Kd8s4h",
        "K 8 4s",
        "K 8s 4 two",
        "2",
        "3h",
        "A",
    ],
    EntryStage.ACTION: ["c", "c", "c", "x", "half", "3x", "~20", "25", "a 40", "a ~70"],
}


def random_entry(seed):
    """Now and then it is left unfinished."""
    dice = random.Random(seed)
    players = dice.randint(2, 9)
    straddle = dice.choice([0, 0, 5]) * (players > 2)
    entry = HandEntry(Stakes(players=players, straddle=straddle, button_straddles=dice.random() < 0.5))
    while entry.stage is not EntryStage.DONE and not (entry.cards and dice.random() < 0.01):
        offered = [choice.typed for choice in prompt(entry).choices]
        with suppress(InputError):
            entry = answer(entry, dice.choice(offered + _TYPED.get(entry.stage, [])))
    return entry


def test_a_hand_is_written_as_one_would_type_it():
    hand = entered("btn 200 co 85 AQs, hj 10, me c, ., Q84 two, half, c, 2c").hand
    assert one_line(answers_of(hand)) == (
        "btn, 200 co 85, AQ suited, hj 10, me c, sb f, bb f, Q84 two, hj ~12, me c, 2c"
    )


def test_its_answers_enter_the_same_hand_again():
    for seed in range(40):
        hand = random_entry(seed).hand
        again = answer(HandEntry(stakes_of(hand)), one_line(answers_of(hand))).hand
        if all(act.move in table.moves for act, table in zip(hand.acts, replay(hand), strict=False)):
            assert again == hand
        assert replay(again)[-1].behind == replay(hand)[-1].behind


def test_a_raise_that_nobody_could_answer_comes_back_as_a_call():
    hand = entered("sb 200 AsKs, co 40, me 100, bb a 30").hand
    assert answers_of(hand)[-3:] == ["co 40", "me 100", "bb c"]
    hand = entered("sb 200 co 40 AsKs, co 40, me 100, bb a 30").hand
    assert answers_of(hand)[-3:] == ["co 40", "me c", "bb c"]


@pytest.mark.parametrize(
    ("old", "new", "ranges"), [("9d", "9h", RIVER_RANGES), ("hj 10", "hj 12", RIVER_RANGES), ("hj", "co", {})]
)
def test_a_correction_undoes_the_solve_and_keeps_the_ranges_that_still_fit(old, new, ranges):
    kept, hand = KeptHand(live_hand(RIVER_BET), RIVER_RANGES, ()), live_hand(RIVER_BET.replace(old, new))
    assert corrected(kept, hand) == KeptHand(hand, ranges)
    assert corrected(kept, live_hand(RIVER_BET)) == kept
