"""The style sheet. A widget chooses its look through its `role` property."""

import re
from dataclasses import asdict
from functools import cache
from string import Template

from PySide6.QtGui import QColor

from trainer.paths import RESOURCES
from trainer.ui.theme.palette import Palette

BODY_PIXELS = 13

_BODY = (
    "QLabel, QAbstractButton, QComboBox, QLineEdit, QTabBar, QListView, ActionBars "
    f"{{ font-size: {BODY_PIXELS}px; }}"
)
_SHEET = Template("""
QToolTip { background: $raised; color: $text; border: 1px solid $border; padding: 6px 8px; }
QLabel { background: transparent; }
QLabel:disabled { color: $faint; }
QLabel[role="title"] { font-size: 22px; font-weight: 700; }
QLabel[role="heading"] { font-size: 15px; font-weight: 600; }
QLabel[role="thought"] { font-size: 20px; font-weight: 600; }
QLabel[role="prose"] { font-size: 15px; }
QLabel[role="reading"] { font-size: 16px; }
QLabel[role="strong"] { font-weight: 600; }
QLabel[role="big"] { font-size: 28px; font-weight: 700; }
QLabel[role="step"] { color: $muted; font-size: 26px; font-weight: 600; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="caption"] { color: $muted; font-size: 11px; }
QLabel[role="good"] { color: $good; }
QLabel[role="warn"] { color: $warn; }
QLabel[role="bad"] { color: $bad; }

QFrame[role="panel"] { background: $surface; border: 1px solid $hairline; border-radius: 12px; }
QFrame[role="side"] { background: $side; border: none; border-right: 1px solid $hairline; }
QFrame[role="strip"] { background: $surface; border: none; border-top: 1px solid $border; }
QFrame[role="popup"] { background: $surface; border: 1px solid $border; }

QPushButton, QToolButton {
    background: $raised; color: $text; border: 1px solid $border; border-radius: 8px; padding: 7px 14px;
    outline: none;
}
QToolButton { padding: 5px 8px; }
QPushButton:hover, QToolButton:hover { background: $hover; }
QPushButton:pressed, QToolButton:pressed { background: $border; }
QPushButton:checked, QToolButton:checked { background: $tint; border-color: $accent; }
QPushButton[role="primary"] {
    background: $accent; color: $on_accent; border-color: $accent; font-weight: 600; padding: 7px 18px;
}
QPushButton[role="primary"]:hover { background: $accent_hover; }
QPushButton[role="quiet"] { background: transparent; border-color: transparent; color: $accent;
    padding: 6px 9px; }
QPushButton[role="quiet"]:hover, QPushButton[role="quiet"]:checked { background: $tint; }
QPushButton[role="danger"] { color: $bad; }
QPushButton[role="chip"] { border-radius: 12px; padding: 4px 11px; min-height: 16px; font-size: 12px; }
QFrame[role="segments"] { background: $field; border: 1px solid $border; border-radius: 9px; }
QPushButton[role="segment"] {
    background: transparent; border-color: transparent; border-radius: 6px; color: $muted; padding: 4px 9px;
    font-size: 12px;
}
QPushButton[role="segment"]:hover { color: $text; }
QPushButton[role="segment"]:checked { background: $tint; color: $text; }
QPushButton[role="nav"] {
    background: transparent; border-color: transparent; color: $muted; text-align: left; padding: 9px 12px;
    font-size: 14px;
}
QPushButton[role="nav"]:hover { background: $raised; color: $text; }
QPushButton[role="nav"]:checked { background: $tint; color: $text; font-weight: 600; }
QPushButton[keyboard="true"]:focus, QToolButton[keyboard="true"]:focus { border-color: $text; }
QPushButton:disabled, QToolButton:disabled, QPushButton[role="primary"]:disabled {
    color: $faint; background: $surface; border-color: $hairline;
}
QPushButton[role="quiet"]:disabled, QPushButton[role="segment"]:disabled {
    color: $faint; background: transparent; border-color: transparent;
}
QPushButton::menu-indicator { image: url("$icons/down.svg"); subcontrol-position: center right;
    width: 10px; right: 3px; }

QLineEdit, QPlainTextEdit, QTextEdit, QAbstractSpinBox, QComboBox {
    background: $field; color: $text; border: 1px solid $border; border-radius: 7px; padding: 5px 7px;
    selection-background-color: $accent; selection-color: $on_accent; placeholder-text-color: $faint;
}
QPlainTextEdit, QTextEdit { padding: 2px 3px; }
QLineEdit:focus, QPlainTextEdit:focus, QTextEdit:focus, QAbstractSpinBox:focus, QComboBox:focus {
    border-color: $accent;
}
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { color: $faint; border-color: $hairline; }
QLineEdit[invalid="true"], QPlainTextEdit[invalid="true"] { border-color: $bad; }
QTextBrowser, QTextBrowser:focus { background: transparent; border: none; }
QComboBox { padding-right: 22px; combobox-popup: 0; }
QComboBox::drop-down, QDateEdit::drop-down { border: none; width: 22px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url("$icons/down.svg"); width: 10px; }
QAbstractSpinBox::up-arrow { image: url("$icons/up.svg"); width: 10px; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 20px; }
QComboBox QAbstractItemView { background: $surface; border: 1px solid $border; border-radius: 0; }

QCheckBox, QRadioButton { spacing: 8px; outline: none; }
QCheckBox::indicator, QRadioButton::indicator, QAbstractItemView::indicator {
    width: 14px; height: 14px; border: 1px solid $faint; border-radius: 4px; background: $field;
}
QRadioButton::indicator { border-radius: 8px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QAbstractItemView::indicator:checked {
    background: $accent; border-color: $accent; image: url("$icons/tick-$name.svg");
}
QCheckBox::indicator:focus, QRadioButton::indicator:focus { border-color: $text; }
QSlider { min-height: 18px; }
QSlider::groove:horizontal { height: 4px; background: $border; border-radius: 2px; }
QSlider::sub-page:horizontal { background: $accent; border-radius: 2px; }
QSlider::handle:horizontal { background: $text; width: 14px; margin: -5px 0; border-radius: 7px; }
QSlider::handle:horizontal:focus { background: $accent; }
QProgressBar { background: $raised; border: none; border-radius: 3px; min-height: 6px; max-height: 6px;
    color: transparent; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }

QTabWidget::pane { border: none; border-top: 1px solid $border; top: -1px; }
QTabBar { outline: none; qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: $muted; padding: 7px 12px; border: none;
    border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTabBar::tab:selected:focus { color: $accent; }

QAbstractItemView {
    background: $surface; alternate-background-color: $window; border: 1px solid $hairline;
    border-radius: 8px; outline: none; gridline-color: $hairline;
    selection-background-color: $tint; selection-color: $text;
}
QAbstractItemView[keyboard="true"]:focus { border-color: $accent; }
QListView::item, QTreeView::item { padding: 5px 6px; border: none; }
QListView::item:hover, QTreeView::item:hover { background: $raised; }
QAbstractItemView::item:selected, QListView::item:selected, QTreeView::item:selected {
    background: $tint; color: $text;
}
QHeaderView { background: transparent; border: none; border-radius: 0; }
QHeaderView::section, QTableCornerButton::section {
    background: transparent; color: $muted; border: none; border-bottom: 1px solid $border; padding: 5px 6px;
    font-size: 12px;
}
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QMenu { background: $surface; border: 1px solid $border; padding: 4px; }
QMenu::item { padding: 6px 18px; border-radius: 5px; }
QMenu::item:selected { background: $tint; color: $text; }
QMenu::item:disabled { color: $faint; }

QScrollArea, QScrollArea > QWidget > QWidget[role="scrolled"] { background: transparent; border: none; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $border; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $faint; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QSplitter::handle { background: transparent; }
""")


def mix(start: QColor | str, end: QColor | str, share: float) -> QColor:
    """The colour that lies `share` of the way from one to the other."""
    first, second = QColor(start), QColor(end)
    return QColor(
        round(first.red() + share * (second.red() - first.red())),
        round(first.green() + share * (second.green() - first.green())),
        round(first.blue() + share * (second.blue() - first.blue())),
    )


@cache
def style_sheet(palette: Palette, zoom: float = 1.0) -> str:
    if zoom != 1:
        sizes = r"(?<=font-size: )\d+|(?<=padding: )\d+"
        return re.sub(sizes, lambda size: str(round(int(size[0]) * zoom)), _BODY + style_sheet(palette))
    return _SHEET.substitute(
        asdict(palette),
        icons=(RESOURCES / "icons").as_posix(),
        hairline=mix(palette.surface, palette.border, 0.6).name(),
        hover=mix(palette.raised, palette.text, 0.07).name(),
        faint=mix(palette.surface, palette.muted, 0.65).name(),
        tint=mix(palette.surface, palette.accent, 0.2).name(),
        accent_hover=mix(palette.accent, palette.text, 0.18).name(),
    )
