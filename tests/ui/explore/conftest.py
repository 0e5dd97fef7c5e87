import pytest
from PySide6.QtWidgets import QFileDialog

from trainer.poker.actions import parse_line
from trainer.ui.navigation import SpotLine


@pytest.fixture
def explore(window, settle):
    """Opens a spot in Explore, and waits until it is solved."""

    def explore(spot, line="", panel=None, **more):
        page = window.show_page("explore", SpotLine(spot, parse_line(line), **more))
        settle(window.context)
        if panel:
            page.tree.tabs.setCurrentWidget(page.tree.panels[panel])
            settle(window.context)
        return page

    return explore


@pytest.fixture
def export(monkeypatch, tmp_path):
    """Takes an entry of the Export menu, and returns the path that it was told to write."""

    def export(page, text, path=tmp_path / "saved"):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        page.exports.aboutToShow.emit()
        next(action for action in page.exports.actions() if action.text().startswith(text)).trigger()
        return path

    return export
