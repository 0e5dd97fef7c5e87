"""Taking turns with other running copies over a small file that is read, changed and written back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE_SECONDS = 5


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """The system lets go of the lock if its holder is killed. Raises OSError if the turn does not come."""
    from filelock import FileLock  # slow to import, and starting the window needs none of it

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "windows.lock", timeout=PATIENCE_SECONDS):
        yield
