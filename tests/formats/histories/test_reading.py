import gzip
import tracemalloc
from dataclasses import replace

import pytest

from tests.formats.histories.dealer import deal
from tests.formats.histories.examples import GG, PHH, STARS
from tests.formats.mangling import however_saved, manglings
from trainer.formats.histories.found import Skipped
from trainer.formats.histories.reading import files_under, parse_hands, read_hands
from trainer.play.hand_spot import heads_up, why_no_spot
from trainer.poker.actions import Move
from trainer.poker.cards import cards_text
from trainer.poker.played.table import replay
from trainer.poker.spot import Rake


def only(text):
    (found,) = parse_hands(text)
    return found


def read(*paths):
    return [found for found, _ in read_hands(files_under(paths))]


def flop(hand):
    start = heads_up(hand)
    return start and (cards_text(start.board), start.pot, start.stack)


def facts(hand):
    """All but the names, which follow the file's letter case."""
    return replace(hand, title="", players=tuple(player._replace(name="") for player in hand.players))


def test_a_pokerstars_hand():
    hand = only(STARS)
    assert flop(hand) == ("Qs 8h 4d", 13.6, 93.8)
    assert [(p.name, cards_text(p.cards)) for p in hand.players] == [
        ("Jörg [DE]", ""),
        ("sam: calls", "Qc Jc"),
        ("Hero", "Ah Qd"),
    ]
    assert (hand.hero, hand.currency, str(hand.played)) == (2, "€", "2024-03-08 18:14:22")


def test_a_ggpoker_hand_with_a_straddle_and_a_cash_drop():
    assert flop(only(GG)) == ("Ks 7h 5d", 9.75, 38)


def test_a_heads_up_phh_hand():
    hand = only(PHH)
    assert (flop(hand), hand.hero, list(map(str, hand.seats))) == (("Kd 8s 4h", 12, 144), 1, ["BB", "BTN"])


def test_a_phh_player_whose_name_is_blank_is_numbered():
    assert [player.name for player in only(PHH + 'players = ["Al", " "]').players] == ["Al", "p2"]


@pytest.mark.parametrize(("first", "second"), [("p1", "p2"), ("p2", "p1")])
def test_either_of_two_equal_blinds_may_start_a_phh_hand(first, second):
    text = PHH.replace('"p2 cbr 6 # opens",\n  "p1 cc",', f'"{first} cbr 6", "{second} cc",')
    assert flop(only(text.replace("[1, 2]", "[2, 2]"))) == ("Kd 8s 4h", 12, 144)
    assert isinstance(only(text), Skipped) == (first == "p1")


def test_phh_stakes_may_be_tiny():
    text = PHH.replace("[1, 2]", "[0.00001, 0.00002]").replace("min_bet = 2", "min_bet = 0.00002")
    assert (only(text).big_blind, flop(only(text))) == (0.00002, ("Kd 8s 4h", 12, 144))


def test_a_phh_bomb_pot_may_start_on_the_flop():
    text = PHH.replace("[0, 0]", "[6, 6]").replace("[1, 2]", "[0, 0]")
    hand = only(text.replace('"p2 cbr 6 # opens",\n  "p1 cc",', ""))
    assert hand.bomb_pot and flop(hand) == ("Kd 8s 4h", 12, 144)


def test_the_rake_is_the_least_that_takes_what_the_pot_paid():
    # Source: the summaries. 3 of 201.20 is 1.491%, and 0.20 of 9.75 is 2.051%.
    assert (only(STARS).rake, only(GG).rake) == (Rake(rate=0.015, cap=3), Rake(rate=0.0206, cap=0.2))
    assert only(STARS).rake.of(201.2) == 3


@pytest.mark.parametrize("summary", ["", " | Rake €0", " | Rake €3.0.0", " | Rake €300"])
def test_a_hand_with_no_usable_rake_is_read_without(summary):
    assert only(STARS.replace(" | Rake €3", summary)).rake == Rake()


def test_a_missed_small_blind_is_dead_money():
    back = "Seat 5: ee55 ($9 in chips)\nee55: posts small & big blinds $0.75\nHero: straddle $1\nee55: folds"
    assert flop(only(GG.replace("Hero: straddle $1", back).replace("9.75", "10.5")))[1] == 10.5


def test_what_sites_allow_is_forgiven():
    free_fold = only(PHH.replace('"p1 cc",\n  "p2 cbr 4",', ""))
    assert replay(free_fold)[-1].left == (1,)
    blind_first = GG.replace("aa11: folds\n", "").replace("dd44: raises", "aa11: folds\ndd44: raises")
    assert flop(only(blind_first)) == flop(only(GG))


@pytest.mark.parametrize(
    ("text", "actor"),
    [
        (STARS[: STARS.index("Hero: raises")], "Hero"),
        (GG[: GG.index("dd44: raises")], "dd44"),
        (STARS[: STARS.index("*** RIVER")], "sam: calls"),
        (PHH.replace('"p1 f",', ""), "p1"),
    ],
    ids=range(4),
)
def test_a_hand_may_stop_anywhere_if_asked(text, actor):
    (hand,) = parse_hands(text, whole=False)
    assert hand.players[replay(hand)[-1].actor].name == actor
    assert "idle" not in [player.name for player in hand.players]


def test_a_gzipped_history_is_read_and_a_damaged_one_is_named(tmp_path):
    packed = gzip.compress(STARS.encode())
    (tmp_path / "a").write_bytes(packed)
    (tmp_path / "b").write_bytes(packed[:-30])
    good, bad = read(tmp_path)
    assert good == only(STARS)
    assert "damaged or cut off" in bad.reason


def test_a_cap_is_the_stack():
    assert flop(only(GG.replace("$0.5)", "$0.5 - $10 Cap)")))[2] == 8


def test_with_no_small_blind_the_first_player_is_the_big_blind():
    lines = [line for line in GG.replace("9.75", "9.5").split("\n") if "aa11" not in line]
    assert list(map(str, only("\n".join(lines)).seats)) == ["BB", "CO", "BTN"]


def test_random_hands_replay_as_pokerkit_played_them():
    for dealt in map(deal, range(150)):
        for hand, unit in ((only(dealt.phh_text()), 1), (only(dealt.site_text()), 100)):
            if dealt.preflop_all_in:
                assert hand.reason == "all-in before the flop"
                continue
            *tables, end = replay(hand)
            assert round(end.pot * unit) == dealt.pot
            for table, (actor, pot, owed, least) in zip(tables, dealt.turns, strict=False):
                ours = table.actor, round(table.pot * unit), round(table.to_call(actor) * unit)
                assert ours == (actor, pot, owed)
                assert (round(table.least_raise * unit) if table.moves[-1] >= Move.BET else None) == least


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (STARS.replace("Hold'em No Limit", "Omaha Pot Limit"), "another game than no-limit hold'em: 'Omaha"),
        (STARS.replace("No Limit", "Limit"), "another game"),
        (STARS.replace("Hold'em", "6+ Hold'em"), "another game"),
        (PHH.replace("NT", "PO"), "another game"),
        (STARS.replace("*** SHOW", "*** SECOND RIVER *** [Qs 8h 4d 2c] [3s]\n*** SHOW"), "two boards"),
        (STARS[: STARS.index("*** RIVER")], "cut off"),
        (PHH.replace('"p1 f",', ""), "cut off"),
        (PHH[: PHH.index("actions")] + 'actions = ["p2 cbr 200", "p1 cc"]', "all-in before the flop"),
        (STARS.replace("Hero: posts the ante €0.20", ""), "a pot of 201, but the summary says 201.2"),
        (STARS.replace("calls €5", "calls €6"), "calls 6, but owes 5"),
        (STARS.replace("Hero: checks", "Jörg [DE]: checks"), "not their turn"),
        (STARS.replace("[Ah Qd]", "[Ah Qs]"), "Qs is dealt twice"),
        (GG.replace("$3.1\n", "$31\n").replace("$61.5", "$6.15"), "they have only 4.15"),
        (GG.replace("$3.1\n", "$3.1 and is all-in\n"), "said to be all-in"),
        (PHH.replace("cbr 6", "cbr 3"), "the least raise is to 4"),
        (PHH.replace('"p2 cbr 6 # opens"', '"p1 cbr 6"'), "not their turn"),
        (PHH.replace("150, 200", "inf, inf"), "not known"),
    ],
    ids=lambda value: value[:20],
)
def test_a_hand_that_cannot_be_used_is_skipped_with_its_reason(text, reason):
    assert reason in only(text).reason


def test_the_rest_go_on_after_a_bad_hand_or_file(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "a.txt").write_text("Hand #1:\n" + STARS[:400] + "\n\ufeff" + GG + STARS, "utf-8")
    (tmp_path / "b.png").write_bytes(b"\x89PNG\0\0")
    (tmp_path / "deep/c.phhs").write_text(
        f"# two\n[1]\n{PHH}\n[2]\n{PHH.replace('cbr 4', 'cbr 400')}", "utf-8"
    )
    (tmp_path / ".hidden").write_text(GG)
    found = read(tmp_path, tmp_path / "absent")
    assert [(each.title, isinstance(each, Skipped)) for each in found] == [
        ("PokerStars #77", True),
        ("GGPoker #RC55", False),
        ("PokerStars #77", False),
        ("b.png", True),
        ("c.phhs [1]", False),
        ("c.phhs [2]", True),
        ("absent", True),
    ]


@however_saved
@pytest.mark.parametrize("text", [STARS, GG, PHH], ids=["Stars", "GG", "PHH"])
def test_a_history_reads_the_same_however_it_was_saved(text, save, tmp_path):
    (tmp_path / "hand").write_bytes(save(text))
    assert list(map(facts, read(tmp_path))) == [facts(only(text))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_long_file_is_read_whole_in_bounded_memory(encoding, tmp_path):
    expected = only(STARS)
    padded, peaks = STARS + "~" * 3000 + "\n", []
    for count in (80, 240):
        (tmp_path / "hands").write_text(padded * count, encoding)
        tracemalloc.start()
        assert sum(hand == expected for hand, _ in read_hands([tmp_path / "hands"])) == count
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.3 * peaks[0]


@pytest.mark.parametrize("text", [STARS, GG], ids=["Stars", "GG"])
def test_a_mangled_hand_is_skipped_or_has_the_right_pot(text):
    pots = {
        flop(hand)[1]
        for each in manglings(text)
        for hand in parse_hands(each)
        if not isinstance(hand, Skipped)
    }
    assert pots == {flop(only(text))[1]}


def test_two_accidents_can_leave_a_legal_hand_that_has_no_spot():
    # With its stack cut and its fold lost, the big blind is all-in, and the sums still add up.
    hand = only(GG.replace("bb22 ($50", "bb22 (.50").replace("bb22: folds\n", ""))
    assert (flop(hand), why_no_spot(hand)[:8]) == (None, "multiway")


def test_a_mangled_phh_hand_is_skipped_or_can_be_played_out():
    hands = [hand for each in manglings(PHH) for hand in parse_hands(each) if not isinstance(hand, Skipped)]
    assert hands
    assert all(replay(hand)[-1].over for hand in hands)


@pytest.mark.parametrize(
    ("name", "flops"),  # counted from the files by a model, apart from the code
    [
        ("stars_hu_flop_antes.txt", [("Th Kh Ac", 0.81, 24.66)]),
        ("stars_hu_3bet_allin.txt", [("5c 4c 4h", 2.8, 10.94)]),
        ("stars_hu_name_with_colon.txt", [("3s 5h 2s", 0.6, 24.75)]),
        ("stars_hu_euro_hero.txt", [("6d 7c 6h", 15, 252.54)]),
        ("stars_cap_run_twice.txt", ["all-in before the flop"]),
        ("gg_hu_rush_and_cash.txt", [("Ks 7h 5d", 0.6, 21.7)]),
        ("gg_hu_straddle.txt", [("Th Jh 7d", 15, 96.5)]),
        ("gg_2025_session.txt", [None, ("Kc Tc 6d", 0.27, 6.35), ("6d 7c 9c", 0.31, 4.39), None]),
        ("dwan-ivey-2009.phh", [("Jc 3d 5c", 49500, 530000)]),
        ("pluribus-100-1.phh", [("7s 9c Tc", 470, 9790)]),
    ],
)
def test_real_histories(shared, name, flops):
    found = read(shared / "samples/hands" / name)
    assert [each.reason if isinstance(each, Skipped) else flop(each) for each in found] == flops
