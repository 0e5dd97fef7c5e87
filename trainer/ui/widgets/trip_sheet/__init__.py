"""The one-page sheet for the trip."""
