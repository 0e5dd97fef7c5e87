import itertools

import pytest
from PySide6.QtGui import QColor

from trainer.formats.spot_file import spot_from_table
from trainer.poker.actions import Move
from trainer.poker.situation import situation_at
from trainer.ui import theme
from trainer.ui.theme.palette import PALETTES


def colors_of(sizes):
    table = {"board": "Kd 8s 4h", "pot": 100, "stack": 900, "oop": "AA", "ip": "QQ", "flop": {"oop": sizes}}
    return theme.action_colors(situation_at(spot_from_table(table)))


def test_contrast_runs_from_1_to_21():
    # Source: the ends of WCAG 2's scale, and its well-known lightest passing grey, #767676 at 4.54.
    assert theme.contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert theme.contrast(QColor("#767676"), QColor("white")) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_all_text_can_be_read(palette):
    inks = [
        getattr(palette, name) for name in ("text", "muted", "accent", "good", "warn", "bad", "oop", "ip")
    ]
    pairs = [*itertools.product([*inks, *palette.suits], (palette.window, palette.surface))]
    pairs.append((palette.on_accent, palette.accent))
    assert [pair for pair in pairs if theme.contrast(*map(QColor, pair)) < 4.5] == []  # WCAG AA


def test_a_size_keeps_its_colour_from_menu_to_menu():
    assert colors_of("33%, 67%")[1] == colors_of("33%, allin")[1] == theme.move_color(Move.BET, 0.33)


@pytest.mark.parametrize("sizes", ["33%, 67%, allin", "30%, 33%, 36%", "300%, 400%, allin"])
def test_a_larger_bet_is_visibly_darker(sizes):
    black = QColor("black")
    lightness = [theme.contrast(color, black) for color in colors_of(sizes)[1:]]
    assert all(smaller > 1.15 * larger for smaller, larger in itertools.pairwise(lightness))
