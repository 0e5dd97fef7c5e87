import random
from contextlib import suppress

import pytest

from tests.formats.mangling import manglings
from tests.play.live import RIVER_BET, entered
from trainer.play.entry_prompts import prompt
from trainer.play.hand_entry import EntryStage, HandEntry
from trainer.play.shorthand import answer
from trainer.poker.cards import cards_text
from trainer.poker.errors import InputError
from trainer.poker.played.stakes import Stakes
from trainer.wording.played_hand import guesses, tell
from trainer.wording.units import DOLLARS


def story(text, **stakes):
    return [(told.pot, told.text) for told in tell(entered(text, **stakes).hand, DOLLARS)]


def suits(text):
    hand = entered(text).hand
    return [card & 3 for card in (*hand.players[hand.hero].cards, *hand.board)]


def test_a_whole_hand_in_one_line():
    text = "co 300 bb 85 AsKs, utg limp, me raise to 12, bb c, f, Kd8s4s, x, 15, a, c, 2c, 9h, QsJs"
    assert story(text) == [  # pots counted by hand
        (3, "UTG calls $2, you raise to $12, BB calls $10, UTG folds"),
        (27, "BB checks, you bet $15, BB raises to $73 all-in, you call $58"),
        (173, ""),
        (173, ""),
    ]
    entry = entered(text)
    assert (entry.stage, entry.hand.rough, cards_text(entry.hand.players[1].cards)) == (
        EntryStage.DONE,
        False,
        "Qs Js",
    )


def test_rough_amounts_are_marked_and_made_legal():
    text = "btn ~200 AsKs, hj about 3, me 3x, ., Kd8s4h"
    assert story(text.replace(", .,", ", hj c,") + ", half, 2/3")[1] == (
        27,
        "HJ bets about $14, you raise to about $51",
    )
    assert story("btn ~200 AsKs, hj about 3")[0][1] == "HJ raises to about $4"
    assert (
        guesses(entered("btn ~200 AsKs, hj 10ish").hand)
        == "Guessed: the amounts marked 'about'; stack sizes."
    )


def test_an_all_in_amount_corrects_the_stack():
    entry = entered("btn 200 AsKs, hj 10, me c, ., Kd8s4h, a 350")
    assert (entry.hand.players[6].stack, entry.table.level, entry.table.to_call(8)) == (360, 350, 190)


@pytest.mark.parametrize(
    ("stakes", "first"),
    [
        ({}, "UTG"),
        ({"straddle": 5}, "UTG+1"),
        ({"straddle": 5, "button_straddles": True}, "SB"),
        ({"players": 2}, "BTN"),
    ],
)
def test_who_acts_first(stakes, first):
    entry = entered("bb 200 AA", **stakes)
    assert str(entry.seats[entry.table.actor]) == first


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("bb 200 AA, btn c, c", ["Check", "Raise to…", "All-in $200"]),
        ("utg 200 AA", ["Fold", "Call $2", "Raise to…", "All-in $200"]),
        ("bb 200 AA, btn a, f", ["Fold", "Call $198"]),
        ("bb 200 bb 12 AA, btn 10, f", ["Fold", "Call $8", "All-in $12"]),
        ("utg 200 btn 13 AA, 10, btn a, f, c", ["Fold", "Call $3"]),  # a short all-in reopens nothing
    ],
)
def test_only_legal_actions_are_offered(text, offered):
    assert [choice.label for choice in prompt(entered(text)).choices] == offered


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("moon", "name your seat"),
        ("btn lots", "'lots' is not an amount"),
        ("btn 0", "above zero"),
        ("btn 200 AsAs", "As is already dealt"),
        ("btn 200 AAs", "no suits fit"),
        ("btn 200 A", "2 cards are needed"),
        ("btn 200 AA, x", "cannot check here, only fold or call or raise"),
        ("btn 200 AA, 3", r"the least raise here is to \$4"),
        ("btn 200 AA, 250", "for an all-in, type 'a 250'"),
        ("btn 200 AA, r", "give the amount"),
        ("btn 200 AA, bb 10", "your turn first"),
        ("btn 200 AA, me 10, hj c", "not the turn of the hijack"),
        ("btn 200 AA, me 10, bb c, AAA", "no suits fit"),
        ("btn 200 AA, me f, c", "the hand is over"),
        ("btn 200 AA, dance", "'dance' is not an action"),
    ],
)
def test_what_cannot_be_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        entered(text)


def test_forgotten_suits_follow_what_is_remembered():
    def flop(cards, words):
        return suits(f"btn 200 {cards}, me 10, bb c, {words}")

    assert [len(set(flop(cards, "872")[:2])) for cards in ("AKs", "AKo", "AK", "ak suited")] == [1, 2, 2, 1]
    assert [len(set(flop("AK", words)[2:])) for words in ("872", "872r", "872 two", "8 7 2 mono")] == [
        3,
        3,
        2,
        1,
    ]
    assert max(map(flop("AKs", "872 fd").count, range(4))) == 4
    assert max(map(flop("AKs", "872 two").count, range(4))) == 2


def test_a_guess_gives_way_to_a_card_that_is_remembered_later():
    hand = entered("btn 200 AKs, me 10, bb c, As Ah Ad").hand
    assert cards_text(hand.players[8].cards) == cards_text(hand.guessed) == "Ac Kc"


def test_any_run_of_offered_answers_is_a_legal_hand():
    for seed in range(40):
        dice = random.Random(seed)
        entry, cards = HandEntry(Stakes(players=dice.randint(2, 9))), iter(["AK", "Q84", "2", "9"])
        while entry.stage is not EntryStage.DONE:
            choices = prompt(entry).choices
            typed = dice.choice(choices).typed if choices else next(cards)
            entry = answer(entry, typed + "half" * typed.endswith(" "))
        assert entry.table.pot + sum(entry.table.behind) == 200 * entry.stakes.players


def test_mangled_typing_is_taken_or_refused():
    for text in manglings(RIVER_BET):
        with suppress(InputError):
            assert prompt(entered(text)).question


def test_a_question_mark_is_a_blank_answer_in_a_line():
    entry = entered("btn, ?, AsAh, hj a, me c, bb c, Kd7h2c, ?, ?, QsQh")
    assert (entry.stage, entry.hand.rough_stacks, len(entry.hand.board)) == (EntryStage.DONE, True, 3)
    assert [cards_text(entry.hand.players[player].cards) for player in (1, 6)] == ["", "Qs Qh"]
