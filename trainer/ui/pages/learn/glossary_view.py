"""Every term, with a search box."""

import html

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QWidget

from trainer.study.course.lessons import lesson
from trainer.ui import theme
from trainer.ui.widgets.basics import EmptyState, column, describe
from trainer.wording.glossary import Term, find_terms


class GlossaryView(QWidget):
    chosen = Signal(str)  # a lesson's id

    def __init__(self) -> None:
        super().__init__()
        self.search = describe(
            QLineEdit(clearButtonEnabled=True),
            "Search the glossary",
            "Type part of a term, or of its meaning",
        )
        self.search.setPlaceholderText("Search for a word, such as blocker or SPR")
        self.entries = describe(QTextBrowser(openLinks=False), "Terms")
        self.entries.setFont(theme.font(14))
        self.nothing = EmptyState("No term matches", "Try a shorter word, or clear the box to see them all.")
        self.setLayout(column(self.search, (self.entries, 1), (self.nothing, 1)))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._show)
        self.entries.anchorClicked.connect(self._choose)
        theme.events().changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        found = find_terms(self.search.text())
        self.entries.setHtml(f"<table width='100%' cellpadding='7'>{''.join(map(_entry, found))}</table>")
        self.entries.setVisible(bool(found))
        self.nothing.setVisible(not found)

    def _choose(self, link: QUrl) -> None:
        self.chosen.emit(link.toString())


def _entry(term: Term) -> str:
    look = f"color: {theme.colors().accent}; text-decoration: none"
    link = f"<a href='{term.lesson}' style='{look}'>{html.escape(lesson(term.lesson).title)}</a>"
    name, meaning = html.escape(term.name), html.escape(term.meaning)
    return f"<tr><td width='21%'><b>{name}</b></td><td>{meaning}</td><td width='21%'>{link}</td></tr>"
