"""Switches between the course's contents and an open lesson, and keeps the user's place in each."""

from contextlib import suppress
from functools import cached_property

from PySide6.QtWidgets import QStackedLayout, QStackedWidget, QWidget

from trainer.poker.errors import InputError
from trainer.study.course.lessons import Lesson, lesson
from trainer.ui.context import Context
from trainer.ui.navigation import TermLink
from trainer.ui.pages.learn.contents import Contents, LabList
from trainer.ui.pages.learn.glossary_view import GlossaryView
from trainer.ui.pages.learn.lesson_view import LessonView
from trainer.ui.pages.page import Page
from trainer.ui.widgets.basics import Segmented, page_layout


class LearnPage(Page):
    """Receives a `Lesson` or its id, or a `Term`."""

    grows = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.contents, self.reader = Contents(), LessonView(context)
        self.tabs = Segmented({"lessons": "Lessons", "labs": "Labs", "glossary": "Glossary"}, "Show")
        self._shelf, self._front, self._stack = QStackedWidget(), QWidget(), QStackedLayout(self)
        self._shelve(self.contents, "Lessons")
        subtitle = "Make a guess, try it out, then drill it"
        page_layout(self._front, "Learn", subtitle, self.tabs).addWidget(self._shelf, 1)
        self._stack.addWidget(self._front)
        self._stack.addWidget(self.reader)
        self._connect()

    @cached_property
    def labs(self) -> LabList:
        """Made when first shown, as it reads every lesson."""
        self._shelve(labs := LabList(), "Labs")
        return labs

    @cached_property
    def glossary(self) -> GlossaryView:
        self._shelve(glossary := GlossaryView(), "Glossary")
        return glossary

    @property
    def reading(self) -> bool:
        return self._stack.currentWidget() is self.reader

    def receive(self, payload: object) -> None:
        if isinstance(payload, TermLink):
            self.show_shelf("glossary")
            self.glossary.search.setText(payload.name)
        elif isinstance(payload, Lesson | str):
            self.open_lesson(payload if isinstance(payload, str) else payload.id)

    def entered(self) -> None:
        self._refresh()

    def open_lesson(self, lesson_id: str, step: int | None = None) -> None:
        """Without a step, a lesson that is not done goes on where it was left."""
        self.reader.open(lesson(lesson_id), self._refresh().get(lesson_id, 0) if step is None else step)
        self._stack.setCurrentWidget(self.reader)
        self.reader.setFocus()

    def show_shelf(self, name: str) -> None:
        self.tabs.set_value(name)
        shelf = self.labs if name == "labs" else self.glossary if name == "glossary" else self.contents
        self._shelf.setCurrentWidget(shelf)
        self._stack.setCurrentWidget(self._front)
        shelf.setFocus()

    def _shelve(self, shelf: Contents | LabList | GlossaryView, name: str) -> None:
        shelf.setAccessibleName(name)
        shelf.chosen.connect(self.open_lesson)
        self._shelf.addWidget(shelf)

    def _connect(self) -> None:
        self.tabs.chosen.connect(self.show_shelf)
        self.reader.closed.connect(self._close_lesson)
        self.reader.moved.connect(self._keep_place)
        self.context.profiles.switched.connect(self._start_afresh)

    def _close_lesson(self) -> None:
        self._refresh()
        self.show_shelf(self.tabs.value)

    def _keep_place(self, lesson_id: str, step: int) -> None:
        with suppress(InputError):  # the list of lessons reports a damaged profile
            self.context.profiles.profile.keep_place(lesson_id, step)

    def _start_afresh(self) -> None:
        self.reader.forget()
        self._refresh()
        self.show_shelf("lessons")

    def _refresh(self) -> dict[str, int]:
        """Returns the user's places in the lessons that they have begun."""
        done: set[str] = set()
        places: dict[str, int] = {}
        with self.context.notices.reporting():
            profile = self.context.profiles.profile
            done = profile.completed_lessons()
            places = {key: step for key, step in profile.lesson_places().items() if key not in done}
        self.contents.show_done(done, places)
        return places
