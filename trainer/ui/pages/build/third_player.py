"""What Build shows with three players: their names and stacks, the scenarios, and who is ahead."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.analysis.three_ranges import Standings, exact_standings
from trainer.engine.worker import Priority
from trainer.poker.cards import cards_text
from trainer.poker.multiway.situation import MultiwaySituation
from trainer.poker.multiway.spot import LONGEST_NAME, MultiwaySpot
from trainer.poker.watch import Watch
from trainer.ui.compiling import THREE_WAY
from trainer.ui.context import Context
from trainer.ui.notices import error_text
from trainer.ui.pages.build.groups import FormFields
from trainer.ui.pages.build.three_form import USUAL_NAMES
from trainer.ui.tasks import Latest
from trainer.ui.widgets.basics import button, column, label, row
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.standings import StandingsTable
from trainer.ui.widgets.three_way_chooser import ThreeWayChooser


class SeatFields(FormFields):
    """One player's name and stack."""

    def __init__(self, place: str) -> None:
        super().__init__()
        usual = USUAL_NAMES[place]
        tip = "The players act from left to right"
        name = self.add_text(f"name.{place}", f"{usual} player's name", tip, usual)
        name.setMaxLength(LONGEST_NAME)
        tip = "The chips that this player has behind. Left empty, it is the Stack beside the pot"
        stack = self.add_text(f"stack.{place}", f"{usual} player's stack", tip, "as Stack")
        self.setLayout(row((name, 1), label("with", "muted"), (stack, 1), spacing=6))


class ThreeWayPicker(QWidget):
    chosen = Signal(object, str)  # a ThreeWayScenario; and a solved flop, or no text to keep the board

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.chooser = ThreeWayChooser(context.three_way_library)
        self.fill_button = button("Fill in", self._fill, tip="Fill in three ranges, the pot and the sizes")
        about = label("Ranges are approximate: your chart, and the pool's.", "caption")
        self.setLayout(row(self.chooser, self.fill_button, about, None))
        self.chooser.scenario_chosen.connect(lambda: self.chosen.emit(self.chooser.scenario, ""))
        self.chooser.flop_chosen.connect(self._fill)

    def _fill(self) -> None:
        self.chosen.emit(self.chooser.scenario, cards_text(self.chooser.flop))


class LiveStandings(QWidget):
    """Equity and nut share that follow the user's edits, with no solve."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._dealing = context, Latest(context.tasks, self)
        self._shown: object = None
        self.table, self.message = StandingsTable(), Message()
        self.setLayout(column(label("Who is ahead?", "strong"), self.message, (self.table, 1), spacing=4))

    def show_spot(self, spot: MultiwaySpot | None) -> None:
        wanted = spot and (spot.board, [(each.name, each.hands) for each in spot.players])
        if wanted and wanted == self._shown:
            return
        self._shown = wanted
        self._dealing.cancel()
        self.table.setEnabled(False)
        if spot is None:
            self.message.tell("Choose a flop and three ranges to see equity and nut share.", "muted")
            return

        def deal_out(watch: Watch) -> Standings:
            self._context.compiler.wait(watch, THREE_WAY)
            return exact_standings(MultiwaySituation.after(spot))

        def show(standings: Standings) -> None:
            self.message.tell("")
            self.table.setEnabled(True)
            self.table.show_standings(spot.names, standings)

        ready = THREE_WAY.is_done()
        self.message.tell("" if ready and self.table.rows else "Dealing out every card…", "muted")
        self._dealing.run(
            deal_out,
            show,
            on_error=lambda error: self.message.tell(error_text(error)),
            priority=Priority.AHEAD,
            light=ready,
        )
