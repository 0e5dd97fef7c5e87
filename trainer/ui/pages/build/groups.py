"""The form's groups of fields: the board, the money, the bet sizes, and the rest."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QSizePolicy, QWidget

from trainer.formats.typed_sizes import NO_SIZES
from trainer.poker.actions import Street
from trainer.poker.betting import STUDY_BETS, STUDY_RAISES
from trainer.poker.cards import Board, cards_text
from trainer.poker.errors import InputError
from trainer.poker.sizes import ALL_IN
from trainer.ui import theme
from trainer.ui.pages.build.form import Form
from trainer.ui.widgets.basics import button, clear_layout, column, describe, label, row
from trainer.ui.widgets.card_picker import CardPicker
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.fields import Fields, titled

_SIZES_TIP = (
    "Sizes, such as 25 75 a:\n33 or 33%  of the pot\n3x  the bet faced (raises only)\n20c  chips\n"
    "2e  all-in after two equal shares of the pot\na  all-in\n\n"
    f"Type {NO_SIZES} for no size at all. Left empty, it takes the study sizes,\n"
    "which add all-in on any street that starts with under two pots behind."
)
_BETS = ", ".join(map(str, STUDY_BETS))
# For each key of a street: its title, its tip, and what an empty box means.
Columns = Mapping[str, tuple[str, str, str]]
SIZE_COLUMNS: Columns = {
    "oop": ("OOP bets", _SIZES_TIP, _BETS),
    "ip": ("IP bets", _SIZES_TIP, _BETS),
    "raise": ("Raises", _SIZES_TIP, ", ".join(map(str, STUDY_RAISES))),
    "max_raises": (
        "Max raises",
        "How many raises the street may have. Leave it empty for no limit.",
        "no limit",
    ),
}
OWN_COLUMNS: Columns = {
    "donk": (
        "Donk bets",
        f"OOP's bets after calling on the street before. Type {NO_SIZES} for none.",
        "as OOP bets",
    ),
    "oop_raise": ("OOP raises", "This player's own raise sizes", "as Raises"),
    "ip_raise": ("IP raises", "This player's own raise sizes", "as Raises"),
}
_MOST_LISTED = 50


class FormFields(Fields):
    """A fault only marks its control. The page says what it is in one place, so that nothing moves."""

    def show_errors(self, errors: Mapping[str, InputError]) -> None:
        for name, control in self.controls.items():
            theme.set_flag(control, "invalid", name in errors)


class BoardFields(FormFields):
    def __init__(self) -> None:
        super().__init__()
        self.cards, self.picker = CardRow(height=48, slots=Street.RIVER), CardPicker(name="Board cards")
        self.box = self.add_text(
            "board", "Board", "Three to five cards: type them, or click below", "Kd 8s 4h"
        )
        self.picker.setFixedHeight(4 * 24)
        self.picker.changed.connect(self._pick)
        clear = button("Clear", self.box.clear, role="quiet", tip="Remove the board's cards")
        head = row(label("Board", "heading"), None, self.cards)
        self.setLayout(column(head, self.picker, row((self.box, 1), clear, spacing=4), spacing=6))

    def show_board(self, board: Board) -> None:
        self.cards.set_cards(board)
        self.picker.set_cards(board)

    def _pick(self, cards: Board) -> None:
        self.box.setText(cards_text(cards))


class MoneyFields(FormFields):
    def __init__(self) -> None:
        super().__init__()
        amounts = (
            self.add_text("pot", "Pot", "The chips in the middle when the spot starts"),
            self.add_text("stack", "Stack", "The smaller of the two stacks, behind"),
            self.add_text("big_blind", "Big blind", "The smallest bet, and the unit of losses", "none"),
        )
        rake = (
            self.add_text("rake.rate", "Rake", "The house's share of the final pot, in percent", "0%"),
            self.add_text("rake.cap", "Rake cap", "The most that the house takes, in chips", "no cap"),
            self.add_text("chip", "Smallest chip", "Bets are rounded to this", "0.01"),
        )
        rows = [row(*((titled(box), 1) for box in boxes)) for boxes in (amounts, rake)]
        self.setLayout(column(*rows, spacing=6))


class SizeFields(FormFields):
    def __init__(self, columns: Columns) -> None:
        super().__init__()
        self._grid = grid = QGridLayout()
        self._titles: dict[str, QLabel] = {}
        grid.setSpacing(4)
        for line, street in enumerate(Street, 1):
            grid.addWidget(label(f"{street!s}  ".capitalize(), "muted"), line, 0)
        for at, (key, (title, _, _)) in enumerate(columns.items(), 1):
            self._titles[key] = label(title, "caption")
            grid.addWidget(self._titles[key], 0, at)
            grid.setColumnStretch(at, {"raise": 2, "max_raises": 0}.get(key, 4))
        for line, street in enumerate(Street, 1):
            for at, (key, (title, tip, hint)) in enumerate(columns.items(), 1):
                hint += f", {ALL_IN}" if hint == _BETS and street is Street.RIVER else ""
                box = self.add_text(f"{street!s}.{key}", f"{street.name.capitalize()}: {title}", tip, hint)
                box.setFont(theme.font(12))
                if key == "max_raises":
                    box.setMaximumWidth(8 * box.fontMetrics().averageCharWidth() + 18)
                grid.addWidget(box, line, at)
        self.setLayout(column(grid, None, spacing=4))

    def share_bets(self, shared: bool) -> None:
        """With three players, OOP's bets are everyone's."""
        self._titles["oop"].setText("Everyone's bets" if shared else SIZE_COLUMNS["oop"][0])
        self._grid.setColumnStretch(2, 4 * (not shared))
        for part in (self._titles["ip"], *(self.controls[f"{street!s}.ip"] for street in Street)):
            part.setVisible(not shared)

    def show_street(self, board: Board, faulty: Collection[str]) -> None:
        """Greys out the streets that are over, unless there is a fault to mend."""
        for name, box in self.controls.items():
            assert isinstance(box, QLineEdit)
            over = Street[name.partition(".")[0].upper()] < len(board)
            box.setEnabled(not over or name in faulty or box.hasFocus())


class RuleFields(FormFields):
    def __init__(self) -> None:
        super().__init__()
        later = self.add_choice(
            "lookahead",
            "Later streets",
            "Lean looks ahead with fewer sizes, and solves each street afresh when you reach it. "
            "Rich looks ahead with more, which grades deep flops better, in twice the time. "
            "Full solves every size at once, in several times the time and memory.",
            {"lean": "Lean (fast)", "rich": "Rich (deep flops)", "full": "Full tree"},
        )
        raiser = self.add_choice(
            "raiser",
            "Raised before the flop",
            "Used in drills and explanations. It changes no solve.",
            {"": "Not known", "oop": "Out of position", "ip": "In position"},
        )
        all_in = self.add_text(
            "force_allin",
            "All-in threshold",
            "A bet becomes all-in if it leaves at most this share of the called pot behind",
            "0%",
        )
        leads = self.add_switch(
            "donk",
            "OOP may bet first after calling on the street before",
            "Allows donk bets. Without them the tree is smaller.",
        )
        choices = row(*((titled(box), 1) for box in (later, raiser, all_in)))
        self.setLayout(column(choices, leads, None, spacing=10))


class KeptSettings(QWidget):
    """What the spot holds that no field shows. It takes part in the solve until it is removed."""

    removed = Signal(str, int)

    def __init__(self) -> None:
        super().__init__()
        self._rows = column(spacing=0)
        about = label("These are solved and saved with the spot.", "caption")
        self.setLayout(column(about, self._rows, None, spacing=2))

    def show_form(self, form: Form) -> None:
        clear_layout(self._rows)
        texts = list(form.kept_texts().items())
        for (key, number), words in texts[:_MOST_LISTED]:
            text = describe(label(words), "", words)
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            remove = button("Remove", partial(self.removed.emit, key, number), role="quiet")
            self._rows.addLayout(row((text, 1), describe(remove, f"Remove {words}", "Solve without this")))
        if more := len(texts[_MOST_LISTED:]):
            self._rows.addWidget(label(f"And {more:,} more. Tree… shows every edit.", "caption"))
