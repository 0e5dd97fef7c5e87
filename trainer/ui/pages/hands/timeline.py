"""A hand street by street, with what the review says of each of the user's decisions."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from trainer.poker.played.hand import PlayedHand
from trainer.poker.played.table import replay
from trainer.study.grading import Verdict
from trainer.study.hands.findings import Finding, ReviewedOption
from trainer.ui import theme
from trainer.ui.widgets.bar_table import BarCell, BarRow, BarTable, Heading
from trainer.ui.widgets.basics import Panel, button, clear_layout, column, holding, label, row
from trainer.ui.widgets.cards import CardRow
from trainer.ui.widgets.glossary import TermLabel
from trainer.wording.actions import capitalised
from trainer.wording.played_hand import Told, act_words, tell
from trainer.wording.pools import estimate_text, pool_title
from trainer.wording.units import Unit

_OPTION_ROW, _OPTION_HEAD = 22, 35  # pixels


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
        """Of the findings on one action, the first counts. `links` are buttons, by the action's index."""
        clear_layout(self._streets)
        tables = replay(hand)
        for told in tell(hand, unit, every_fold=every_fold):
            panel = _street_panel(told, unit)
            here = (each for each in findings if hand.acts[each.at].round is told.round)
            for at, (first, *others) in groupby(here, key=lambda each: each.at):
                did, pot = capitalised(act_words(hand, hand.acts[at], tables[at], unit)), tables[at].pot
                panel.body.addSpacing(4)
                panel.body.addLayout(row(label(did, "strong"), (_verdict(first, pot, unit), 1)))
                panel.body.addWidget(_grounds(first, unit))
                for other in others:
                    panel.body.addLayout(_second_opinion(other, pot, unit))
                panel.body.addLayout(row(None, *(links or {}).get(at, ()), spacing=2))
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


def _verdict(finding: Finding, pot: float, unit: Unit) -> QLabel:
    words = label(_verdict_words(finding, pot, unit), theme.grade_role(finding.verdict), wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return words


def _grounds(finding: Finding, unit: Unit) -> QWidget:
    thought, *reasons = finding.reasons or ("",)
    words = [TermLabel(text) for text in (thought, " ".join(reasons)) if text]
    if finding.pool and reasons:
        words[0].setProperty("role", "strong")
    table = [_options_table(finding, unit)] if finding.options else []
    caveats = (label(caveat, "caption", wrap=True) for caveat in finding.caveats)
    return holding(column(*words, *table, *caveats, spacing=6))


def _second_opinion(finding: Finding, pot: float, unit: Unit) -> QVBoxLayout:
    """Another judge's verdict in a line, with its grounds one click away."""
    judge = "Against real players" if finding.pool else "Your chart" if finding.loss is None else "In theory"
    grounds = _grounds(finding, unit)
    why = button(judge, role="quiet", tip="Show or hide why. This verdict is not the one that counts")
    why.setCheckable(True)
    why.toggled.connect(grounds.setVisible)
    grounds.hide()
    return column(row(why, (_verdict(finding, pot, unit), 1)), grounds, spacing=4)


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
    worth = "What the action wins on average from here on"
    if finding.pool:
        sound = "A tick marks a play that is best, or close enough in some plausible pool"
        headings = [Heading("Action", tip=sound), Heading(f"EV, {pool_title(finding.pool)}", 150, worth)]
    else:
        judge = "Chart" if finding.loss is None else "Solver"
        headings = [Heading("Action"), Heading(judge, 90, "How often this hand takes the action")]
        headings += [Heading("EV", 70, worth)] * (finding.loss is not None)
    table = BarTable("Your choices", _OPTION_ROW)
    rows = [BarRow(at, _entries(finding, option, unit)) for at, option in enumerate(finding.options)]
    table.show_rows(headings, rows)
    table.setFixedHeight(_OPTION_HEAD + _OPTION_ROW * len(rows))
    table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return table


def _entries(finding: Finding, option: ReviewedOption, unit: Unit) -> list[BarCell]:
    name = BarCell(option.label + "  ✓" * option.sound + "  (you)" * option.chosen)
    color, ev = theme.move_color(option.move, option.size), option.ev or 0.0
    if finding.pool:
        most = max(each.ev or 0.0 for each in finding.options)
        bar = [(color, ev / most)] if ev > 0 else []
        return [name, BarCell(estimate_text(ev, option.margin, unit), bar)]
    played = BarCell(f"{option.frequency:.0%}", [(color, option.frequency)])
    return [name, played] if option.ev is None else [name, played, BarCell(unit.text(ev))]
