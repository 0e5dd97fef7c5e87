"""The application around the pages: start-up, the window and its side bar."""
