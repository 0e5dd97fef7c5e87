"""Text whose poker terms explain themselves: hover for the meaning, or click for a pop-up."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QFrame, QToolTip, QWidget

from trainer.study.course.lessons import lesson
from trainer.ui import theme
from trainer.ui.navigation import Navigator
from trainer.ui.widgets.basics import WrappingLabel, button, column, label, plain_tip, row
from trainer.wording.glossary import TERM_SCHEME, Term, link_terms, terms

POPUP_WIDTH = 340


class LinkedLabel(WrappingLabel):
    """Shows HTML that the app has made, in which the links are glossary terms."""

    def __init__(self) -> None:
        super().__init__()
        self._html = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.linkActivated.connect(self._open)
        self.linkHovered.connect(self._hint)
        theme.events().changed.connect(self._restyle)

    def set_html(self, html: str) -> None:
        self._html = html
        flags, linked = Qt.TextInteractionFlag, TERM_SCHEME in html
        self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if linked else Qt.FocusPolicy.NoFocus)
        self._restyle()

    def style_rules(self) -> str:
        return f"a {{ color: {theme.colors().accent}; text-decoration: none; }}"

    def _restyle(self) -> None:
        self.setText(f"<style>{self.style_rules()}</style>{self._html}" if self._html else "")

    def _open(self, link: str) -> None:
        QToolTip.hideText()
        show_term(link.removeprefix(TERM_SCHEME), self)

    def _hint(self, link: str) -> None:
        term = terms().get(link.removeprefix(TERM_SCHEME))
        QToolTip.showText(QCursor.pos(), plain_tip(term.meaning) if term else "", self)


class TermLabel(LinkedLabel):
    """Shows plain text, with the first mention of each term as a link."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.plain = text
        self.set_html(link_terms(text))


class TermPopup(QFrame):
    """Closes on Escape, or on a click outside it."""

    def __init__(self, term: Term, near: QWidget) -> None:
        super().__init__(near, Qt.WindowType.Popup)
        self.term, self._navigator = term, _navigator_of(near)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.setAccessibleName(f"{term.name}: {term.meaning}")
        self.lesson_button = button(
            "Read the lesson", self._read, role="quiet", tip=lesson(term.lesson).title
        )
        self.glossary_button = button("Glossary", self._look_up, role="quiet", tip="See all the terms")
        ways_on = row(self.lesson_button, self.glossary_button, None, spacing=0)
        self.setLayout(
            column(label(term.name, "heading"), label(term.meaning, wrap=True), ways_on, margin=14)
        )
        for way_on in (self.lesson_button, self.glossary_button):
            way_on.setVisible(self._navigator is not None)
        self.setFixedSize(POPUP_WIDTH, self.heightForWidth(POPUP_WIDTH))

    def _read(self) -> None:
        self.close()
        if self._navigator:
            self._navigator.go("learn", lesson(self.term.lesson))

    def _look_up(self) -> None:
        self.close()
        if self._navigator:
            self._navigator.show_term(self.term.name)


def show_term(key: str, near: QWidget) -> TermPopup:
    """Pops up under the pointer, or under the widget if the keyboard was used."""
    popup = TermPopup(terms()[key], near)
    corner = (
        QCursor.pos() + QPoint(-20, 14) if near.underMouse() else near.mapToGlobal(near.rect().bottomLeft())
    )
    room = near.screen().availableGeometry().adjusted(0, 0, -popup.width(), -popup.height())
    popup.move(
        max(room.left(), min(corner.x(), room.right())), max(room.top(), min(corner.y(), room.bottom()))
    )
    popup.show()
    return popup


def _navigator_of(widget: QWidget | None) -> Navigator | None:
    """That of the page or window around it: a term can stand in any text, however deep."""
    while widget is not None and not hasattr(widget, "navigator"):
        widget = widget.parentWidget()
    return getattr(widget, "navigator", None)
