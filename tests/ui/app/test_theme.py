import itertools

import pytest
from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from trainer.formats.spot_file import spot_from_table
from trainer.poker.actions import Move
from trainer.poker.situation import situation_at
from trainer.ui import theme
from trainer.ui.theme.palette import PALETTES
from trainer.ui.widgets.basics import label
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.units import JOINER


def colors_of(sizes):
    table = {"board": "Kd 8s 4h", "pot": 100, "stack": 900, "oop": "AA", "ip": "QQ", "flop": {"oop": sizes}}
    return theme.action_colors(situation_at(spot_from_table(table)))


def test_contrast_runs_from_1_to_21():
    # Source: the ends of WCAG 2's scale, and its well-known lightest passing grey, #767676 at 4.54.
    assert theme.contrast_ratio(QColor("black"), QColor("white")) == pytest.approx(21)
    assert theme.contrast_ratio(QColor("#767676"), QColor("white")) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_all_text_can_be_read(palette):
    inks = [
        getattr(palette, name) for name in ("text", "muted", "accent", "good", "warn", "bad", "oop", "ip")
    ]
    pairs = [*itertools.product([*inks, *palette.suits], (palette.window, palette.surface))]
    pairs.append((palette.on_accent, palette.accent))
    assert [pair for pair in pairs if theme.contrast_ratio(*map(QColor, pair)) < 4.5] == []  # WCAG AA


def test_a_size_keeps_its_colour_from_menu_to_menu():
    assert colors_of("33%, 67%")[1] == colors_of("33%, allin")[1] == theme.move_color(Move.BET, 0.33)


@pytest.mark.parametrize("sizes", ["33%, 67%, allin", "30%, 33%, 36%", "300%, 400%, allin"])
def test_a_larger_bet_is_visibly_darker(sizes):
    black = QColor("black")
    lightness = [theme.contrast_ratio(color, black) for color in colors_of(sizes)[1:]]
    assert all(smaller > 1.15 * larger for smaller, larger in itertools.pairwise(lightness))


def test_the_two_colour_deck_is_red_and_black_and_is_remembered(window, open_window):
    def inks():
        return [theme.suit_color(suit, on_card=True).name() for suit in range(4)]

    four = inks()
    window.side_bar.deck.buttons[True].click()
    window.close()
    theme.use_deck(False)
    open_window()
    assert len(set(four)) == 4 and inks() == [four[3], four[2], four[2], four[3]]


def test_a_line_never_ends_between_a_sign_and_its_amount(qtbot):
    for made in (label("A call is worth −$3.50 here", wrap=True), TermLabel("A call is worth −$3.50 here")):
        drawn = QLabel.text(made)
        breaks = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, drawn)
        ends = [drawn[:at] for at in iter(breaks.toNextBoundary, -1)]
        assert "−$3.50" in made.text() and not any(end.rstrip(JOINER).endswith("−") for end in ends)


def test_text_grows_in_a_large_window_and_shrinks_again(window, qtbot):
    title, sizes = window.show_page("today").next_up.title, []
    for size in ((1280, 720), (1920, 1080), (1280, 720)):
        window.resize(*size)
        qtbot.wait(1)
        sizes.append(title.font().pixelSize())
    assert sizes == [22, 33, 22]
