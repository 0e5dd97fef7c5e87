"""The main window: a side bar, and pages that are built when they are first shown."""

import importlib
from pathlib import Path
from types import ModuleType

from PySide6.QtCore import QByteArray, QChildEvent, QMimeData, QObject, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeySequence,
    QPalette,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QWidget

from trainer.ui import theme
from trainer.ui.app.notice_bar import NoticeBar
from trainer.ui.app.page_area import PageArea
from trainer.ui.app.side_bar import SideBar
from trainer.ui.compiling import POOL, SOLVER
from trainer.ui.context import Context
from trainer.ui.pages.page import Page
from trainer.ui.widgets.basics import column, row
from trainer.ui.widgets.icons import icon

FIRST_SIZE, LEAST_SIZE = (1280, 720), (640, 520)


def _opening() -> ModuleType:
    return importlib.import_module("trainer.ui.app.file_opening")


def _as_window(child: QObject) -> QWidget | None:
    return child if isinstance(child, QWidget) and child.isWindow() else None


class MainWindow(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.navigator = context, context.navigator
        self.pages: dict[str, Page] = {}
        self.current: Page | None = None
        self.side_bar = SideBar(context.display, context.navigator)
        self.notice, self.compile_notice = NoticeBar(), NoticeBar()
        self.area = PageArea()
        body = column((self.area, 1), self.compile_notice, self.notice, spacing=0)
        self.setLayout(row(self.side_bar, (body, 1), spacing=0))
        self.setWindowTitle("Bluffcatcher")
        self.setWindowIcon(icon("bluffcatcher", pixels=256))
        self.setAcceptDrops(True)
        self.setMinimumSize(*LEAST_SIZE)
        self.resize(QSize(*FIRST_SIZE).boundedTo(self.screen().availableSize()))
        self.restoreGeometry(
            QByteArray.fromBase64(context.settings.get("window", "").encode(errors="ignore"))
        )
        self._connect()
        self._dress()
        if context.settings.problem:
            context.notices.notify(context.settings.problem, "bad")

    def show_page(self, name: str, payload: object = None) -> Page:
        page = self.pages.get(name) or self._build_page(name)
        if self.current and self.current is not page:
            self.current.left()
        self.current, self.navigator.page = page, name
        self.area.show_page(page)
        self.side_bar.entries[name].setChecked(True)
        if not page.isAncestorOf(self.focusWidget() or self):
            page.setFocus()
        with self.context.notices.reporting():
            if payload is not None:
                page.receive(payload)
        if self.current is page:  # unless it has passed the payload on
            page.entered()
        return page

    def show_last_page(self) -> Page:
        """The one that was in front when the window last closed, or else the first."""
        name = self.context.settings.get("page", "")
        return self.show_page(name if name in self.side_bar.entries else next(iter(self.side_bar.entries)))

    def start_background_work(self) -> None:
        """Compiles the solver and the pool if this is the first launch, and resumes flops and reports."""
        self.context.tasks.run(
            lambda _: list(map(self.context.compiler.start, (SOLVER, POOL))),
            lambda _: None,
            owner=self,
            light=True,
        )
        self.context.flop_queue.start()
        self.context.report_queue.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.settings.set("window", bytes(self.saveGeometry().toBase64().data()).decode())
        self.context.settings.set("page", self.navigator.page)
        self.hide()  # at once, however long the workers take to end
        try:
            while self.pages:
                self.pages.popitem()[1].shut_down()
        finally:
            self.context.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.fit(self.width(), self.height())

    def childEvent(self, event: QChildEvent) -> None:
        if event.polished() and (dialog := _as_window(event.child())):
            theme.dress(dialog)
            for box in dialog.findChildren(QDialogButtonBox):  # its buttons took their icons before that
                for each in box.buttons():
                    each.setIcon(QIcon())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._open(event.mimeData())

    def _connect(self) -> None:
        self.navigator.navigated.connect(self.show_page)
        self.context.notices.notified.connect(self.notice.tell)
        self.context.compiler.told.connect(self.compile_notice.tell)
        self.navigator.files_asked.connect(self._choose_files)
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)
        theme.events().changed.connect(self._dress)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._mark_focus)

    def _dress(self) -> None:
        """A hidden page is dressed when it is next shown."""
        self.setPalette(QPalette())  # takes the application's now, and not some events later
        bars = self.area.horizontalScrollBar(), self.area.verticalScrollBar()
        parts = (self.side_bar, self.notice, self.compile_notice, self.current, *bars)
        for part in filter(None, (*parts, *map(_as_window, self.children()))):
            theme.dress(part)

    def _mark_focus(self, left: QWidget | None, entered: QWidget | None) -> None:
        """The focus ring is for those who move by keyboard: after a click it would only distract."""
        if entered:
            by_tab = entered.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            theme.set_flag(entered, "keyboard", by_tab and not QApplication.mouseButtons())

    def _build_page(self, name: str) -> Page:
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            module = importlib.import_module(f"trainer.ui.pages.{name}")
            self.pages[name] = page = getattr(module, f"{name.capitalize()}Page")(self.context)
        finally:
            QApplication.restoreOverrideCursor()
        page.setAccessibleName(name.capitalize())
        return page

    def _choose_files(self, folder: bool) -> None:
        _opening().choose_files(self.context, self, folder=folder)

    def _paste(self) -> None:
        self._open(QApplication.clipboard().mimeData())

    def _open(self, given: QMimeData | None) -> None:
        if given is None:
            return
        if paths := [Path(url.toLocalFile()) for url in given.urls() if url.isLocalFile()]:
            _opening().open_paths(self.context, paths)
        elif given.text().strip():
            _opening().open_text(self.context, given.text())
