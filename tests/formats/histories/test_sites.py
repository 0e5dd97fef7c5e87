import json
from dataclasses import replace

import pytest

from tests.formats.histories.examples import GG, PHH, STARS
from tests.formats.histories.sites import (
    BETONLINE,
    EIGHTS,
    IGNITION,
    OLD_WPN,
    PARTY,
    POKERNOW_ENTRIES,
    SITES,
    WPN,
    ohh_text,
    pokernow_log,
)
from tests.formats.histories.test_reading import facts, flop, only, read
from tests.formats.mangling import SAVED_AS, manglings
from trainer.formats.histories.found import Skipped
from trainer.formats.histories.reading import parse_hands
from trainer.poker.cards import cards_text
from trainer.poker.played.table import replay

FLOP = ("Tc 7d 2s", 18.5, 31)  # worked out in the docstring of sites.py
each_site = pytest.mark.parametrize(("title", "text"), SITES.items(), ids=SITES)


@each_site
def test_each_site_gives_the_same_hand(title, text):
    hand = only(text)
    assert (hand.title, flop(hand), replay(hand)[-1].pot) == (title.strip(), FLOP, 38.5)
    assert [(act.player, str(act.action)) for act in hand.acts[:4]] == [
        (2, "raise 3"),
        (0, "fold"),
        (1, "raise 9"),
        (2, "call"),
    ]
    assert (hand.hero, cards_text(hand.players[2].cards)) == (2, "Ah Td")
    assert (hand.big_blind, hand.rake.cap, str(hand.played)) == (1, 1.5, "2026-05-04 20:15:30")
    assert hand.currency == ("" if text is OLD_WPN else "$")  # which names no money


@each_site
def test_each_site_reads_the_same_however_it_was_saved(title, text, tmp_path):
    for name, save in SAVED_AS.items():
        if "♥" not in text or name != "Windows-1252":
            (tmp_path / "hand").write_bytes(save(text))
            (hand,) = read(tmp_path)
            assert facts(replace(hand, id=hand.id.lower())) == facts(
                replace(only(text), id=hand.id.lower())
            ), name


@each_site
def test_a_mangled_hand_is_skipped_or_has_the_right_pot(title, text):
    hands = [hand for each in manglings(text, 200) for hand in parse_hands(each)]
    kept = [hand for hand in hands if not isinstance(hand, Skipped)]
    assert 0 < len(kept) < len(hands)
    # Where only the winnings are given, a changed small blind can hide in the rake.
    hidden = 1.5 if title.split()[0] in ("Ignition", "888", "partypoker", "PokerNow") else 0
    assert max(abs(flop(hand)[1] - FLOP[1]) for hand in kept if flop(hand)) <= hidden


def test_sites_may_share_a_file():
    texts = [STARS, IGNITION, WPN, OLD_WPN, EIGHTS, PARTY, BETONLINE, GG]
    assert list(parse_hands("\n".join(texts))) == list(map(only, texts))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (IGNITION.replace("result $37", "result $73"), "a pot of 38.5, but 73 is won"),
        (EIGHTS.replace("[ $37 ]", "[ $17 ]"), "a pot of 38.5, but 17 is won"),
        (WPN.replace("$36.75", "$36.50"), "the summary says 36.5"),
        (OLD_WPN.replace("Bets: 0.50", "Bets: 1"), "the summary says 39"),
        (BETONLINE.replace("37.00", "36.00"), "the summary says 36"),
        (ohh_text(pots=[{"amount": 40}]), "the summary says 40"),
        (pokernow_log(POKERNOW_ENTRIES.replace("calls 9.00", "calls 6.00")), "calls 3, but owes 6"),
        (PARTY.replace("** Dealing d", "Cy posts big blind [$1 USD].\n** Dealing d"), "'Cy' plays, but"),
        (WPN.replace("Bo calls posts the big blind $1.00", ""), "nobody posts the big blind"),
        (PARTY[: PARTY.index("Hero wins")], "cut off"),
        (ohh_text()[:-200], "cut off"),
        (IGNITION.replace("No Limit", "Pot Limit"), "another game"),
        (OLD_WPN.replace("0.50/1 ", "1/2 "), "fixed limit"),
        (PARTY.replace("NL Texas", "FL Texas"), "another game"),
        (EIGHTS.replace("Holdem", "Omaha"), "another game"),
        (ohh_text(game_type="Omaha"), "another game"),
        (ohh_text(players=7), "not of the kind"),
        (ohh_text().replace('"rounds"', '"streets"'), "lacks 'rounds'"),
        ('{"ohh": ' + "[" * 100_000, "nested too deeply"),
        (
            pokernow_log(POKERNOW_ENTRIES.replace("Turn:", "Flop (second board): [3c, 4c, 9d]\nTurn:")),
            "two boards",
        ),
    ],
    ids=lambda value: value[:16],
)
def test_a_hand_is_held_to_what_the_site_says(text, reason):
    assert reason in only(text).reason


def test_ohh_amounts_may_be_totals_and_hands_may_stand_in_a_list():
    assert only(ohh_text(reraise=9)) == only(ohh_text(reraise=9, call=9)) == only(ohh_text())
    both = [json.loads(ohh_text(game_number=number)) for number in (1, 2)]
    assert [hand.title for hand in parse_hands(json.dumps(both))] == ["Home #1", "Home #2"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_one_showdown_names_the_user_in_a_whole_pokernow_log(order, delimiter):
    unshown = POKERNOW_ENTRIES.rpartition("\n")[0].replace("#7", "#6").replace("(id: abc500)", "")
    hands = list(parse_hands(pokernow_log(unshown + "\n" + POKERNOW_ENTRIES, order, delimiter)))
    assert [(hand.title, hand.hero, flop(hand)) for hand in hands] == [
        (f"PokerNow #{n}", 2, FLOP) for n in "67"
    ]
    assert [player.name for player in hands[0].players] == ["Ann, B.", "Bo", "Hero"]
    assert only(pokernow_log(unshown)).hero is None


def test_an_ignition_tournament_lists_players_in_order_under_any_numbers():
    text = IGNITION.replace("Seat 1:", "Seat 907:").replace("Seat 6:", "Seat 12:").replace("$", "")
    hand = only(text.replace("TBL#7 HOLDEM No Limit", ": HOLDEM Tournament #4 TBL#1, Turbo- Level 1 (0.5/1)"))
    assert (flop(hand), hand.currency) == (FLOP, "")


def test_a_board_that_only_the_summary_gives():
    lines = [line for line in IGNITION.split("\n") if "FLOP" not in line and "TURN" not in line]
    assert only("\n".join(lines) + "Board [Tc 7d 2s 5h ]") == only(IGNITION)


def test_rupees():
    hand = only(STARS.replace(" EUR", " INR").replace("€", "Rs. "))
    assert (flop(hand), hand.currency, hand.rake.cap) == (flop(only(STARS)), "₹", 3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sam: calls: bets €20", "sam: calls: Bet & Muck €20"),
        ("Hero: raises €180 to €200", "Hero: Bet & Muck €180 to €200"),
        ("Uncalled", "Hero: Bet & Muck folds\nUncalled"),
        ("€1/€2", "€2/€4"),  # the next level
        ("Seat #5 is", "Seat #2 is"),
        ("#77:  Hold'em", "#77: Tournament #9, Sunday Omaha Stud Draw €6+€0.60 EUR Hold'em"),
        ("Hold'em No Limit", "No Limit Texas Holdem"),
        ("PokerStars Zoom Hand #77:", "PokerStars Hand Nr. 77 :"),
        ("Total pot €201.20", "Total pot: €198.20"),  # net of the rake
        ("Total pot €201.20", "Total pot €312.40"),  # with the uncalled bet
        ("[Qs 8h 4d 2c] [9s]", "[2c 4d Qs 8h] [9s]"),
        ("Hero: posts the ante €", "Hero : posts the ante of €"),
        ("Dealt to Hero", "Dealt to sam: calls [Qc Jc]\nDealt to Hero"),
    ],
    ids=lambda value: value[:16],
)
def test_other_ways_to_write_the_same_hand(old, new):
    assert old in STARS
    assert replace(only(STARS.replace(old, new)), currency="€") == only(STARS)


def test_a_converter_that_deals_to_everyone_and_has_no_hero_names_no_user():
    text = STARS.replace("Dealt to Hero", "Dealt to sam: calls [Qc Jc]\nDealt to Hero").replace("Hero", "Vi")
    assert only(text).hero is None


def test_an_unknown_stack_covers_the_known_one_and_is_marked():
    hand = only(PHH.replace("150", "inf"))
    assert (flop(hand)[2], [player.rough for player in hand.players]) == (194, [True, False])


@pytest.mark.parametrize("text", [IGNITION, WPN, PARTY, BETONLINE], ids=range(4))
def test_a_hand_may_stop_anywhere_if_asked(text):
    (hand,) = parse_hands(text[: text.rindex("\n", 0, text.index("15", text.index("5h")))], whole=False)
    assert replay(hand)[-1].actor == hand.hero
