from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.mangling import however_saved, manglings
from trainer.engine.engine import Engine
from trainer.formats.range_text import parse_range
from trainer.formats.recognise import parse_settings
from trainer.formats.settings.pio import parse_pio
from trainer.formats.settings.pio_lines import tree_lines
from trainer.formats.spot_file import format_spot, parse_spot
from trainer.formats.text import decode, read_text
from trainer.poker.actions import line_text, parse_line
from trainer.poker.cards import parse_cards
from trainer.poker.errors import InputError
from trainer.poker.situation import situation_at
from trainer.poker.spot import Rake

PIO = """#TreeBuilding#V2
#Range0#AA,KK:0.5,76s
#Range1#QQ,AK
#Board#Ts 7h 2d
#Pot#100
#EffectiveStacks#1000
#AllinThreshold#67
#AddAllinOnlyIfLessThanThisTimesThePot#300
#Cap#0
#CapEnabled#False
#CapMode#NoLimit
#RemovedLines#
#ICM.Payouts#0\\n0
#FlopConfig.BetSize#25 20c, 2e75
#FlopConfig.RaiseSize#3x
#FlopConfig.AddAllin#True
#FlopConfigIP.BetSize#50
#FlopConfigIP.RaiseSize#100,a
#FlopConfigIP.Dont3bet#True
#TurnConfig.BetSize#50
#TurnConfig.AddAllin#True
#RiverConfig.DonkBetSize#10
#TurnConfigIP.BetSize#100
#Rake.Cap#30
#Rake.Fraction#0.05
#Rake.Enabled#True
"""
TEXAS = """set_pot 100
set_effective_stack 1000
set_board Ts,7h,2d
set_range_oop AA,KK:0.5
set_range_ip QQ,AK
set_bet_sizes oop,flop,bet,25,50
set_bet_sizes oop,flop,raise,10
set_bet_sizes ip,flop,bet,10
set_bet_sizes ip,flop,raise,10
set_bet_sizes oop,turn,bet,50
set_bet_sizes oop,turn,donk,10
set_bet_sizes oop,turn,allin
set_allin_threshold 1.0
build_tree
set_thread_num 4
start_solve
dump_result out.json
"""
RIVER = """#Type#NoLimit
#Range0#AA
#Range1#KK
#Board#Ts 7h 2d 3c 4c
#Pot#100
#EffectiveStacks#200
#RiverConfig.BetSize#50
#RiverConfig.RaiseSize#a
#RiverConfigIP.BetSize#100
"""


def menu(text, line):
    return line_text(situation_at(parse_settings(text).spot, parse_line(line)).actions)


@pytest.mark.parametrize(
    ("text", "line", "expected"),  # worked out by hand
    [
        (PIO, "", "check, bet 20, bet 25, bet 75"),
        (PIO, "bet 25", "fold, call, raise 175, raise 1000"),
        (PIO, "bet 25, raise 175", "fold, call, raise 475, raise 1000"),  # 25 + 3 * 150; under three pots
        (PIO, "bet 75, raise 325", "fold, call, raise 1000"),  # 825 is past the threshold
        (PIO, "check, bet 50", "fold, call, raise 150"),
        (PIO, "check, bet 50, raise 150", "fold, call"),
        (PIO, "bet 25, raise 175, call, 3c", "check"),  # no donk size, so no all-in either
        (PIO, "bet 25, call, 3c", "check, bet 75"),
        (PIO, "check, check, 3c, check, bet 100, call, 4c", "check, bet 30"),
        (PIO.replace("#Pot#100", "#Pot#10"), "", "check, bet 2, bet 8, bet 20"),  # 2.5 and 7.5 go to even
        (TEXAS, "", "check, bet 25, bet 50"),
        (TEXAS, "bet 25, raise 50, raise 75", "fold, call, raise 100"),
        (TEXAS, "bet 25, raise 50, raise 75, raise 100", "fold, call"),
        (TEXAS + "set_raise_limit 1", "bet 25", "fold, call"),
        (TEXAS, "check, bet 10, call, 3c", "check, bet 12, bet 990"),
        (TEXAS, "check, check, 3c, check", "check"),
    ],
    ids=lambda value: value[:25],
)
def test_the_tree_follows_the_settings(text, line, expected):
    assert menu(text, line) == expected


def test_settings_that_are_honoured_or_off_need_no_note():
    imported = parse_settings(PIO)
    assert (imported.notes, imported.spot.rake, imported.spot.oop.size) == ((), Rake(rate=0.05, cap=30), 13)
    assert parse_settings(PIO.replace("Rake.Enabled#True", "Rake.Enabled#False")).spot.rake == Rake()
    assert parse_settings(TEXAS).notes == ()


@pytest.mark.parametrize(
    "line",
    [
        "#ICM.Enabled#True",
        "#ExtraLines#Bet lots",
        "#RemovedLines_2#Bet 60",
        "#RemovedLines#Bet 50, Call\\0Bet 50, Fold",
        "#CapEnabled#True",
        "#ForceOOPBet#True",
        "#MergeSimilarBets#True",
        "#UseUnifiedBetAfterRaise#True",
        "#SomethingNew#7",
        "#RiverConfig.Novelty#7",
        "force_line 0 30",
    ],
)
def test_a_setting_that_is_not_honoured_is_named(line):
    (note,) = parse_settings(RIVER + line).notes
    assert line.strip("#").split("#")[0] in note


def test_an_unknown_texas_command_and_its_threshold_are_named():
    notes = parse_settings(TEXAS.replace("threshold 1.0", "threshold 0.67") + "set_rake 5").notes
    assert ["set_rake 5" in notes[0], "set_allin_threshold" in notes[1]] == [True, True]


def test_pios_own_lines_are_the_tree():
    same = parse_settings(RIVER + "add_line 50\nadd_line 0 100 200")
    assert (same.spot.edits, same.notes) == ((), ())
    other = parse_settings(RIVER + "#CapEnabled#True\nadd_line 60 200\nadd_line 0 100")
    assert (set(tree_lines(other.spot)), other.notes) == ({(60, 200), (0, 100)}, ())


def test_a_listed_line_that_is_not_legal_is_named():
    lacking, extra = parse_settings(RIVER + "add_line 50 60").notes
    assert ["'50 60'" in lacking, "'50 100'" in extra] == [True, True]


@pytest.mark.parametrize(
    ("lines", "built"),
    [
        ("#RemovedLines#Bet 50", {(0, 100, 200)}),
        ("#RemovedLines_2#Check, Bet 100, Raise a\\0Bet 50", {(0, 100)}),
        ("#RemovedLines#Check, Bet 100\\0Check, Bet 100, Allin", {(50,)}),
        ("remove_line 0 100", {(50,)}),
        ("#ExtraLines_2#Bet 50, Raise 3x", {(50, 150, 200), (0, 100, 200)}),
        ("#ExtraLines#0 30 90", {(50,), (0, 100, 200), (0, 30, 90), (0, 30, 200)}),
        ("#ExtraLines#Bet 20c\n#RemovedLines#Bet 50", {(20,), (0, 100, 200)}),
    ],
)
def test_lines_added_and_removed_by_hand_become_edits(lines, built):
    # Source: by hand, from RIVER's tree, which is a bet of 50, or a check, a bet of 100 and all-in.
    imported = parse_settings(RIVER + lines)
    assert (set(tree_lines(imported.spot)), imported.notes) == (built, ())
    assert parse_spot(format_spot(imported.spot)) == imported.spot


def test_a_removed_check_is_never_taken():
    spot = parse_spot(format_spot(parse_settings(RIVER + "#RemovedLines#Check").spot))
    assert Engine(threads=1).decision(spot).frequency == pytest.approx([0, 1], abs=1e-12)


def test_a_scripts_commands_count_and_its_header_does_not():
    script = "set_board Kd8s4h2c2d\nset_pot 0 0 60\nset_eff_stack 90\nset_range IP QQ\nset_rake 0.05 3\n"
    script += "set_range OOP AA\nclear_lines\nadd_line 0 30\nbuild_tree"
    for read in (parse_pio(RIVER + script), parse_pio(script)):
        spot = read.spot
        assert (spot.board, spot.pot, spot.stack) == (parse_cards("Kd8s4h2c2d"), 60, 90)
        assert (spot.ip, spot.rake, read.notes) == (parse_range("QQ"), Rake(rate=0.05, cap=3), ())
        assert list(tree_lines(spot)) == [(0, 30)]


@given(st.integers(20, 400), st.lists(st.integers(10, 200), min_size=1, max_size=3))
def test_both_solvers_words_for_one_tree_give_one_tree(pot, shares):
    sizes, pot = ",".join(map(str, shares)), 100 * pot  # no half chips, which they round differently
    pio = f"#Range0#AA\n#Range1#KK\n#Board#2c3c4c5c7d\n#Pot#{pot:,}\n#EffectiveStacks#$9,000\n"
    pio += f"#RiverConfig.BetSize#{sizes}\n#RiverConfigIP.BetSize#{sizes}"
    texas = (
        f"set_range_oop AA\nset_range_ip KK\nset_board 2c3c4c5c7d\nset_pot {pot}\nset_effective_stack 9000\n"
    )
    texas += f"set_allin_threshold 1\nset_bet_sizes oop,river,bet,{sizes}\nset_bet_sizes ip,river,bet,{sizes}"
    bets = {min(pot * share // 100, 9000) for share in shares}
    for text in (pio, texas):
        assert set(tree_lines(parse_settings(text).spot)) == {(b,) for b in bets} | {(0, b) for b in bets}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RIVER.replace("#Board#Ts 7h 2d 3c 4c", "#Board#"), "the board is missing"),
        (RIVER.replace("NoLimit", "Limit"), "only no-limit"),
        (RIVER + "#Pot#5", "given twice"),
        (RIVER.replace("BetSize#50", "BetSize#big"), "#RiverConfig.BetSize#: 'big' is not a size"),
        (RIVER.replace("RaiseSize#a", "RaiseSize#2,5x"), "decimal comma"),
        (RIVER + "#RiverConfig.AddAllin#maybe", "True or False"),
        (PIO.replace("0.05", "5"), "write a fraction"),
        (TEXAS.replace("set_pot 100", ""), "the pot is missing"),
        (TEXAS.replace("threshold 1.0", "threshold 67"), "write a fraction"),
        (TEXAS.replace("oop,turn,bet", "oop,trun,bet"), "should read like"),
        (TEXAS + TEXAS, "more than one tree"),
        ("Dear diary", "this is not a spot file"),
        ("AA,KK", "this is a range"),
    ],
    ids=lambda value: value[-25:],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_settings(text)


@however_saved
@pytest.mark.parametrize("text", [PIO, TEXAS], ids=["Pio", "Texas"])
def test_settings_read_the_same_however_they_were_saved(text, save):
    assert parse_settings(decode(save(text))) == parse_settings(text)


def test_mangled_settings_are_read_or_refused():
    for text in (*manglings(PIO), *manglings(TEXAS)):
        with suppress(InputError):
            spot = parse_settings(text).spot
            assert parse_spot(format_spot(spot)) == spot


@pytest.mark.parametrize(("name", "count"), [("lines_3bpot", 50), ("lines_4bpot", 29)])
def test_our_tree_has_exactly_the_lines_that_pio_built(shared, name, count):
    text = read_text(shared / f"samples/pio/{name}.txt")
    built = [tuple(map(int, row.split()[1:])) for row in text.splitlines() if row.startswith("add_line")]
    assert len(built) == count
    assert sorted(tree_lines(parse_settings(text).spot)) == sorted(built)
