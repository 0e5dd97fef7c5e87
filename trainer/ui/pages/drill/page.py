"""The Drill page: choose a drill, play it, read its summary."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtWidgets import QStackedLayout, QWidget

from trainer.study.drill.matching import CONDITIONS, NoMatch, relaxed
from trainer.study.drill.session import Session
from trainer.study.drill.spec import DrillSpec
from trainer.study.drill.steps import Answered, Chosen
from trainer.ui.context import Context
from trainer.ui.navigation import SpotLine, ThreeWayLine
from trainer.ui.notices import error_text
from trainer.ui.pages.drill.drill_view import DrillView
from trainer.ui.pages.drill.runner import sources_of
from trainer.ui.pages.drill.setup_view import SetupView
from trainer.ui.pages.drill.summary_view import SummaryView
from trainer.ui.pages.page import Page
from trainer.ui.widgets.basics import EmptyState, button


class DrillPage(Page):
    """It receives a DrillSpec, or a SpotLine to drill: the whole spot, or the one decision after a line."""

    grows = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._relaxed = DrillSpec()
        self._source = DrillSpec()  # the last one received, whose spot the setup goes on offering
        self.relax_button = button("", lambda: self.start(self._relaxed), role="primary")
        self.problem = EmptyState("", "", button("Choose another drill", self.show_setup), self.relax_button)
        self._views = QStackedLayout(self)
        self._views.addWidget(self.problem)
        self._view: QWidget | None = None
        context.profiles.switched.connect(self.show_setup)

    @cached_property
    def setup(self) -> SetupView:
        """Each view is made when it is first needed, so that the page opens sooner."""
        setup = SetupView(self.context.library, self.context.notices, self.context.profiles)
        setup.use_source(self._source)
        setup.started.connect(self.start)
        self._views.addWidget(setup)
        return setup

    @cached_property
    def play(self) -> DrillView:
        play = DrillView(self.context)
        play.finished.connect(self._finish)
        self._views.addWidget(play)
        return play

    @cached_property
    def summary(self) -> SummaryView:
        summary = SummaryView(self.context.navigator)
        summary.again.connect(self._again)
        summary.left.connect(self.show_setup)
        summary.reopened.connect(self._reopen)
        self._views.addWidget(summary)
        return summary

    @property
    def view(self) -> QWidget:
        return self._view or self.setup

    def receive(self, payload: object) -> None:
        if isinstance(payload, SpotLine):
            line = payload.line or None
            payload = DrillSpec(name=payload.title, spot=payload.spot, line=line, accuracy=payload.accuracy)
        if isinstance(payload, ThreeWayLine):
            self.start(payload.drill(payload.at.line or None))
        if isinstance(payload, DrillSpec):
            self._source = payload
            for setup in self.findChildren(SetupView):
                setup.use_source(payload)
            self.start(payload)

    def entered(self) -> None:
        if isinstance(self.view, SetupView):
            self.show_setup()
        self.view.setFocus()

    def shut_down(self) -> None:
        self._stop_playing()

    def start(self, spec: DrillSpec) -> None:
        with self.context.notices.reporting():
            session = Session(spec, sources_of(self.context))
            self._show(self.play)
            self.play.start(session)

    def show_setup(self) -> None:
        self._stop_playing()
        self.setup.refresh()
        self._show(self.setup)

    def _stop_playing(self) -> None:
        if isinstance(self._view, DrillView):
            self._view.stop()

    def _show(self, view: QWidget) -> None:
        self._view = view
        self._views.setCurrentWidget(view)
        if self.isVisible():
            view.setFocus()

    def _finish(self) -> None:
        self.play.stop()
        session, error = self.play.session, self.play.runner.error if self.play.runner else None
        if not session.score.empty:
            self.summary.show_summary(session.score.summary())
            self.summary.offer_ways_on(session.spec, passed=session.passed)
            self._show(self.summary)
            if error:
                self.context.notices.show_error(error)
        elif error:
            self._show_problem(session.spec, error)
        elif session.spec.reviews_only and session.step is None:
            self._offer(
                "No reviews are due",
                "Mistakes come back here on a spaced schedule.",
                "Drill new hands",
                DrillSpec(),
            )
        else:
            self.show_setup()

    def _show_problem(self, spec: DrillSpec, error: Exception) -> None:
        text = f"{error_text(error)}."
        if isinstance(error, NoMatch) and error.conditions and not spec.mix:
            wider = replace(spec, filters=relaxed(spec.filters, error.conditions[0]))
            self._offer("Nothing to ask", text, f"Drop “{CONDITIONS[error.conditions[0]]}” and start", wider)
        else:
            self._offer("This drill cannot start", text, "", spec)

    def _offer(self, title: str, text: str, way_on: str, spec: DrillSpec) -> None:
        self._relaxed = spec
        self.problem.set_text(title, text)
        self.relax_button.setText(way_on)
        self.relax_button.setVisible(bool(way_on))
        self._show(self.problem)

    def _again(self) -> None:
        self.start(self.play.session.spec)

    def _reopen(self, answered: Answered | Chosen) -> None:
        self._show(self.play)
        self.play.reopen(answered, lambda: self._show(self.summary))
