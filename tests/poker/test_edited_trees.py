from dataclasses import replace

import pytest

from trainer.formats.spot_file import format_spot, parse_sizes, parse_spot
from trainer.formats.typed_sizes import with_units
from trainer.poker.actions import line_text, parse_action, parse_line
from trainer.poker.errors import InputError
from trainer.poker.short_lines import read_line, short_text
from trainer.poker.situation import review_locks, situation_at
from trainer.poker.tree_edits import with_sizes, without_action
from trainer.poker.tree_place import TreePlace
from trainer.solver.tree import build_tree

TEXT = """
board = "Kd 8s 4h 2c"
pot = 100
stack = 300
chip = 1
oop = "KK,76s"
ip = "AA,QQ"
[turn]
oop = ["50%"]
ip = ["33%", "75%"]
max_raises = 1
[river]
oop = ["100%"]
ip = ["allin"]
max_raises = 0
"""
SPOT = parse_spot(TEXT)


def edited(*edits, more=""):
    return parse_spot(
        TEXT + "".join(f'[[edit]]\nline = "{line}"\nsizes = {sizes}\n' for line, sizes in edits) + more
    )


def menu(spot, line):
    return line_text(situation_at(spot, read_line(spot, line)).actions)


def test_an_edit_replaces_the_sizes_at_its_decision_alone():
    spot = edited(("check", ["50%", "allin"]), ("bet 50", []))
    assert menu(spot, "check") == "check, bet 50, bet 300"
    assert menu(spot, "bet 50") == "fold, call"
    assert menu(spot, "x, bet 50") == "fold, call, raise 150"
    assert parse_spot(format_spot(spot)) == spot


@pytest.mark.parametrize("line", ["x, x", "check, check, 9s"])
def test_an_edit_on_a_later_street_holds_on_every_card(line):
    spot = edited((line, ["25%"]))
    assert {menu(spot, f"x, x, {card}") for card in ("9s", "Ah")} == {"check, bet 25"}
    assert menu(spot, "bet 50, c, 9s") == "check, bet 200"


def test_edits_build_on_each_other_in_any_order_and_pass_the_limit_of_raises():
    spot = edited(("bet 20%, raise 3x", ["2x"]), ("", ["20%"]))
    assert menu(spot, "bet 20, raise 60") == "fold, call, raise 120"
    assert menu(spot, "bet 20, raise 60, raise 120") == "fold, call"


def test_the_solver_builds_the_tree_that_a_line_walks():
    # Both of these rivers start with the same pot, and so would share one subtree but for the edit.
    spot = edited(("x", ["50%"]), ("bet 50, c, x", ["10%"]), ("x, bet 50, c, x, allin", []))

    def check(subtree, node, place):
        if node.actions:
            assert node.actions == place.actions
        for action, child in zip(node.actions, node.children, strict=True):
            later = subtree.following[child.number] if child in subtree.deals else None
            check(later or subtree, later.root if later else child, place.play(action))

    tree = build_tree(spot)
    check(tree, tree.root, TreePlace.after(spot))


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([("check, bet 9", [])], "the edit at 'check, bet 9': 'bet 9' is not in the tree after 'check'"),
        ([("x, bet 60%", [])], "the edit at 'x, bet 60%'.*ip can check or bet 33 or bet 75"),
        ([("", []), ("bet 50", [])], "the edit at 'bet 50'"),
        ([("bet 50, fold", [])], "'bet 50, fold': nobody acts"),
        ([("x, x, x, allin", ["3x"])], "all-in, so nobody can raise"),
        ([("check", ["3x"])], "no bet to raise"),
        ([("check, 9s", [])], "no card is dealt where '9s' stands"),
        ([("check", ["big"])], "the edit at 'check'.*'big' is not a size"),
        ([("x, x, 9s", []), ("x, x, 9h", [])], "two edits have the line 'check, check'"),
    ],
)
def test_a_faulty_edit_is_named(edits, message):
    with pytest.raises(InputError, match=message) as caught:
        edited(*edits)
    assert caught.value.field == "edit"


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("X, Bet 75%, C, 9s, x, ALL-IN, f", "check, bet 75, call, 9s, check, bet 225, fold"),
        ("b50, r3x", "bet 50, raise 150"),
        ("bet 50 %, raise 50%, c, 10c", "bet 50, raise 150, call, Tc"),
        ("x, bet 33.3%", "check, bet 33"),
        ("x, x, Ac, bet 100c", "check, check, Ac, bet 100"),
    ],
)
def test_short_lines(short, whole):
    assert line_text(read_line(SPOT, short)) == whole


@pytest.mark.parametrize(
    "line", ["allin", "bet 51%", "raise 50%", "bet 3x", "c", "x, x, x", "bet 50, f, allin"]
)
def test_a_short_line_outside_the_tree_is_refused(line):
    with pytest.raises(InputError, match="is not in the tree"):
        read_line(SPOT, line)


def test_a_line_in_sizes_outlasts_a_change_of_pot():
    text = short_text(SPOT, parse_line("check, bet 75, raise 225"))
    assert line_text(read_line(replace(SPOT, pot=40), text)) == "check, bet 30, raise 90"


def test_removing_a_size_takes_its_edits_and_names_the_lock_that_it_breaks():
    spot = edited(
        ("x, bet 75", []), ("x, bet 33", []), more='[[lock]]\nline = "x, bet 75%"\nstrategy = { c = "KK" }'
    )
    left = without_action(TreePlace.after(spot, parse_line("check")), parse_action("bet 75"))
    assert [line_text(edit.line) for edit in left.spot.edits] == ["check", "check, bet 33"]
    assert not left.spot.locks and "the lock at 'check, bet 75'" in left.note
    back = with_sizes(left.spot, parse_line("check"), parse_sizes("75%, 33%")).spot
    assert [line_text(edit.line) for edit in back.edits] == ["check, bet 33"]


def test_a_lock_that_an_edit_breaks_is_named():
    with pytest.raises(InputError, match="the lock at 'bet 50'"):
        edited(("", ["25%"]), more='[[lock]]\nline = "bet 50"\nstrategy = { call = "AA" }')


def test_a_lock_must_leave_each_hand_an_action():
    lock = '[[lock]]\nline = "{}"\nstrategy = {{ call = "{}", fold = "KK:{}" }}'
    assert not review_locks(edited(more=lock.format("x, bet 33", "KK:0", 0)))  # the raise is left
    with pytest.raises(InputError, match="'check, bet 33' gives KsKh and 5 more no action"):
        build_tree(edited(("x, bet 33", []), more=lock.format("x, bet 33", "KK:0", 0)))
    (note,) = review_locks(edited(("x, bet 33", []), more=lock.format("x, bet 33", "KK:0.3", 0.2)))
    assert "sum to 0.5" in note and "KsKh" in note
    assert not review_locks(edited(("x, bet 33", []), more=lock.format("x, bet 33", "KK:0.3", 0.7)))


@pytest.mark.parametrize(
    ("typed", "sizes"),
    [
        ("25 75", "25% 75%"),
        ("25,75, a", "25% 75% allin"),
        ("33 %, 2.5 x; 50 all in", "33% 2.5x 50% allin"),
        ("50 e", "50% e"),
        ("2 e<=75% 20 c", "2e<=75% 20c"),
        ("60,3x", "60% 3x"),
        ("None", ""),
    ],
)
def test_sizes_as_they_are_typed_in_a_box(typed, sizes):
    assert " ".join(map(str, parse_sizes(with_units(typed)))) == sizes


@pytest.mark.parametrize(("typed", "message"), [("3", "needs its unit"), ("0.5", "unit"), ("2,5x", "point")])
def test_a_size_that_could_mean_two_things_is_refused(typed, message):
    with pytest.raises(InputError, match=message):
        parse_sizes(with_units(typed))
