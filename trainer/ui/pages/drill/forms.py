"""The two forms that describe a drill: which questions, and how they are asked."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLayout, QSizePolicy, QWidget

from trainer.poker.actions import Player, Street
from trainer.poker.hand_classes import HandClass
from trainer.poker.hand_groups import HandGroup
from trainer.poker.texture import FACETS
from trainer.strategies.player_types import PlayerType
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.strategies.preflop.scenarios import Scenario
from trainer.study.drill.catalog import MODES, Uses
from trainer.study.drill.interest import CLOSE_GAP
from trainer.study.drill.spec import LONGEST_CLOCK, SHORTEST_CLOCK, DrillSpec, Filters, Mode
from trainer.study.table.kinds import SituationKind
from trainer.ui.pages.drill.multi_choice import MultiChoice
from trainer.ui.widgets.basics import Panel, Segmented, button, column, describe, label, row
from trainer.ui.widgets.value_box import ValueBox

LENGTHS = {10: "10", 20: "20", 50: "50", 0: "Endless"}


class _Form(Panel):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.form = QFormLayout()
        self.form.setVerticalSpacing(11)
        self.form.setHorizontalSpacing(12)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.body.addLayout(self.form)
        self.body.addStretch(1)

    def add(self, name: str, field: QWidget | QLayout) -> None:
        caption = label(name, "muted")
        caption.setMinimumHeight(28 if name else 0)
        self.form.addRow(caption, field)


class FilterForm(_Form):
    def __init__(self) -> None:
        super().__init__("Which questions")
        self._from_library = True
        self.scenarios = MultiChoice("Scenario", "The game, the seats and the action before the flop")
        self.seat = Segmented({None: "Any", Player.OOP: "Out of position", Player.IP: "In position"}, "Seat")
        self.raiser = Segmented({None: "Any", True: "I raised", False: "I called"}, "Before the flop")
        self.streets = {street: button(str(street).capitalize(), role="chip") for street in Street}
        self.facing = Segmented({None: "Any", False: "Check or bet", True: "Facing a bet"}, "Decision")
        self.textures = MultiChoice("Board texture", "Of the flop. Ticks in different groups must all hold")
        self.textures.offer(*({tag.value: tag.label for tag in facet} for facet in FACETS.values()))
        self.hands = MultiChoice("Hand class", "What you hold, on the board as it stands")
        self.hands.offer(*({kind.name: kind.label for kind in kinds} for kinds in (HandGroup, HandClass)))
        self.close_only = QCheckBox("Close decisions only")
        describe(self.close_only, "", f"Two kinds of move are within {CLOSE_GAP:g}% of the pot of each other")
        for chip in self.streets.values():
            chip.setCheckable(True)
            describe(chip, "", "With no street picked, the drill chooses")
        self.add("Scenario", self.scenarios)
        self.add("Seat", self.seat)
        self.add("Preflop", self.raiser)
        self.add("Street", row(*self.streets.values(), None, spacing=6))
        self.add("Decision", self.facing)
        self.add("Board", self.textures)
        self.add("Hand", self.hands)
        self.add(
            "", row(self.close_only, None, button("Clear", self.clear, role="quiet", tip="Drop every filter"))
        )

    @property
    def filters(self) -> Filters:
        return Filters(
            scenarios=self.scenarios.values if self._from_library else (),
            seats=() if self.seat.value is None else (self.seat.value,),
            raiser=self.raiser.value,
            textures=self.textures.values if self._from_library else (),
            streets=tuple(street for street, chip in self.streets.items() if chip.isChecked()),
            facing=self.facing.value,
            hand_classes=self.hands.values,
            close=self.close_only.isChecked(),
        )

    def show_filters(self, filters: Filters) -> None:
        self.scenarios.set_values(filters.scenarios)
        self.seat.set_value(filters.seats[0] if len(filters.seats) == 1 else None)
        self.raiser.set_value(filters.raiser)
        self.facing.set_value(filters.facing)
        self.textures.set_values(filters.textures)
        self.hands.set_values(filters.hand_classes)
        self.close_only.setChecked(filters.close)
        for street, chip in self.streets.items():
            chip.setChecked(street in filters.streets)

    def clear(self) -> None:
        self.show_filters(Filters())

    def offer(self, scenarios: Sequence[Scenario]) -> None:
        self.scenarios.offer({each.id: f"{each.game.name}: {each.title}" for each in scenarios})

    def use_library(self, used: bool) -> None:
        self._from_library = used
        self.scenarios.setEnabled(used)
        self.textures.setEnabled(used)


class TableFilterForm(_Form):
    def __init__(self) -> None:
        super().__init__("Which questions")
        self.kinds = {kind: describe(QCheckBox(kind.words[0]), "", kind.words[1]) for kind in SituationKind}
        self.streets = {street: button(str(street).capitalize(), role="chip") for street in Street}
        for chip in self.streets.values():
            chip.setCheckable(True)
            describe(chip, "", "With no street picked, decisions before the flop come too")
        self.add("Only", column(*self.kinds.values()))
        self.add("Street", row(*self.streets.values(), None, spacing=6))

    @property
    def filters(self) -> Filters:
        return Filters(
            table_kinds=tuple(str(kind) for kind, box in self.kinds.items() if box.isChecked()),
            streets=tuple(street for street, chip in self.streets.items() if chip.isChecked()),
        )

    def show_filters(self, filters: Filters) -> None:
        for value, box in (*self.kinds.items(), *self.streets.items()):
            box.setChecked(value in (*filters.table_kinds, *filters.streets))


class OptionForm(_Form):
    def __init__(self) -> None:
        super().__init__("How they are asked")
        self.length = Segmented(LENGTHS, "Length")
        self.dealing = Segmented({False: "Chosen", True: "As they come"}, "Hands")
        describe(
            self.dealing,
            "Hands",
            "Chosen hands have something at stake. The others come at their natural frequencies",
        )
        self.clock = describe(QComboBox(), "Shot clock", "When it runs out, you check or fold")
        self.clock.addItem("Off", 0)
        for seconds in range(SHORTEST_CLOCK, LONGEST_CLOCK + 1):
            self.clock.addItem(f"{seconds} seconds", seconds)
        self.game: ValueBox[str] = ValueBox("Game", "The game that is asked about")
        self.offer_games(shipped_games())
        self.opponent: ValueBox[str] = ValueBox("Opponent", "Edit the types under Opponents, in Explore")
        self.opponent.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.offer(())
        self.dice = describe(
            QCheckBox("Roll dice for mixed hands"), "", "A roll of 1 to 100 says which action to take"
        )
        self.add("Length", self.length)
        self.add("Hands", self.dealing)
        self.add("Clock", self.clock)
        self.add("Game", self.game)
        self.add("Against", self.opponent)
        self.add("", self.dice)

    def offer(self, opponents: Sequence[PlayerType]) -> None:
        self.opponent.offer({"": "Any type"} | {each.id: each.name for each in opponents})

    def offer_games(self, games: Sequence[CashGame]) -> None:
        self.game.offer({"": "My game"} | {game.id: game.name for game in games})

    def applied_to(self, spec: DrillSpec) -> DrillSpec:
        return replace(
            spec,
            length=self.length.value,
            natural=self.dealing.value,
            clock=self.clock.currentData(),
            dice=self.dice.isChecked() and self.dice.isEnabled(),
            game=self.game.value if Uses.GAME in MODES[spec.mode].uses else "",
            opponent=self.opponent.value if Uses.OPPONENT in MODES[spec.mode].uses else "",
        )

    def show_spec(self, spec: DrillSpec) -> None:
        self.length.set_value(spec.length)
        self.dealing.set_value(spec.natural)
        self.clock.setCurrentIndex(self.clock.findData(spec.clock))
        self.game.set_value(spec.game)
        self.opponent.set_value(spec.opponent)
        self.dice.setChecked(spec.dice)

    def fit(self, mode: Mode) -> None:
        """Disables what the mode has no use for."""
        parts = (self.game, self.opponent, self.dice, self.clock, self.dealing)
        uses = (Uses.GAME, Uses.OPPONENT, Uses.DICE, Uses.CLOCK, Uses.NATURAL)
        for part, use in zip(parts, uses, strict=True):
            part.setEnabled(use in MODES[mode].uses)
