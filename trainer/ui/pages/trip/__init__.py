"""The Trip page."""

from trainer.ui.pages.trip.page import TripPage

__all__ = ["TripPage"]
