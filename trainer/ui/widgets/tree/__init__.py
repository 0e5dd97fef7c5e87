"""The betting tree, to look through and to edit."""
