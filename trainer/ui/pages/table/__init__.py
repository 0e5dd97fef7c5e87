"""The Table page."""

from trainer.ui.pages.table.page import TablePage

__all__ = ["TablePage"]
