"""A hand street by street, with what the review says of each of the user's decisions."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QVBoxLayout, QWidget

from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.study.grading import Verdict
from trainer.study.hands.findings import Finding, Option
from trainer.ui import theme
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import Panel, clear_layout, column, label, row
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.actions import capitalised
from trainer.wording.played_hand import Told, act_words, tell
from trainer.wording.units import Unit

_OPTION_ROW, _OPTION_HEAD = 22, 35  # pixels
_ROLES = {Verdict.CORRECT: "good", Verdict.INACCURACY: "warn", Verdict.MISTAKE: "bad", Verdict.BLUNDER: "bad"}


class Timeline(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._streets = column(spacing=10)
        self.setLayout(self._streets)

    def show_hand(
        self,
        hand: PlayedHand,
        unit: Unit,
        findings: Sequence[Finding] = (),
        links: Mapping[int, Sequence[QWidget]] | None = None,
        *,
        every_fold: bool = False,
    ) -> None:
        """`links` are buttons for the findings, by the index of their action."""
        clear_layout(self._streets)
        tables = replay(hand)
        for told in tell(hand, unit, every_fold=every_fold):
            panel = _street_panel(told, unit)
            for finding in (each for each in findings if hand.acts[each.at].round is told.round):
                did = act_words(hand, hand.acts[finding.at], tables[finding.at], unit)
                panel.body.addSpacing(4)
                verdict = _verdict_words(finding, tables[finding.at].pot, unit)
                panel.body.addLayout(_finding(finding, did, verdict, unit, (links or {}).get(finding.at, ())))
            self._streets.addWidget(panel)
            panel.show()  # at once, or the scroll area measures the timeline without it
        self._streets.addStretch(1)


def _street_panel(told: Told, unit: Unit) -> Panel:
    panel = Panel()
    pot = label(f"Pot {unit.text(told.pot)}" if told.round else "", "muted")
    title = label(str(told.round).capitalize(), "heading")
    panel.body.addLayout(row(title, CardRow(told.cards, 34 if told.cards else 0), None, pot, spacing=12))
    if told.text:
        panel.body.addWidget(label(told.text + ".", "muted", wrap=True))
    return panel


def _finding(finding: Finding, did: str, verdict: str, unit: Unit, links: Sequence[QWidget]) -> QVBoxLayout:
    graded = label(verdict, _ROLES[finding.verdict] if finding.verdict else "muted")
    parts = column(row(label(capitalised(did), "strong"), None, graded), spacing=6)
    if finding.options:
        parts.addWidget(_options_table(finding, unit))
    parts.addWidget(TermLabel(" ".join(finding.reasons)))
    for caveat in finding.caveats:
        parts.addWidget(label(caveat, "caption", wrap=True))
    if links:
        parts.addLayout(row(None, *links, spacing=2))
    return parts


def _verdict_words(finding: Finding, pot: float, unit: Unit) -> str:
    if finding.verdict is None:
        return "Not graded"
    if finding.loss is None:
        return "On the chart" if finding.verdict is Verdict.CORRECT else "Off the chart"
    if excused := finding.excused_loss(pot):
        return f"Fine live: in theory it loses {unit.text(excused)}"
    cost = f": lost {unit.text(finding.loss)}, {finding.loss_pct:.1f}% of the pot" if finding.loss else ""
    return finding.verdict.capitalize() + cost


def _options_table(finding: Finding, unit: Unit) -> BarTable:
    solved = finding.loss is not None
    headings = [
        Heading("Action", 190),
        Heading("Solver" if solved else "Chart", tip="How often this hand takes the action"),
        *[Heading("EV", 80, "What the action wins on average from here on")] * solved,
    ]
    table = BarTable("Your choices", _OPTION_ROW)
    rows = [BarRow(at, _entries(option, unit)) for at, option in enumerate(finding.options)]
    table.show_rows(headings, rows)
    table.setFixedHeight(_OPTION_HEAD + _OPTION_ROW * len(rows))
    table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return table


def _entries(option: Option, unit: Unit) -> list[BarCell]:
    bar: list[tuple[QColor, float]] = [(theme.move_color(option.move, option.size), option.frequency)]
    entries = [BarCell(option.label + "  (you)" * option.chosen), BarCell(f"{option.frequency:.0%}", bar)]
    return entries if option.ev is None else [*entries, BarCell(unit.text(option.ev))]
