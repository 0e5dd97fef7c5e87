"""Where the shipped resources and the user's data live."""

import os
import sys
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the resources inside the package; a checkout keeps them beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def data_home() -> Path:
    """The folder of the user's data. It may not exist yet."""
    chosen = os.environ.get("BLUFFCATCHER_HOME")
    if chosen:
        return Path(chosen).expanduser()
    usual = platformdirs.user_data_path("bluffcatcher", False)
    return windows_home(usual, Path.home(), sys.base_prefix) if sys.platform == "win32" else usual


def windows_home(usual: Path, user: Path, python: str) -> Path:
    """The Microsoft Store's Python sends what it writes in AppData to a private folder of its version.

    That is deleted with it, so there new data goes outside AppData. Every Python finds what another stored.
    """
    outside = user / ".bluffcatcher"
    private = usual.parent.glob("Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/bluffcatcher")
    for folder in (outside, usual, *sorted(private, key=os.path.getmtime, reverse=True)):
        if (folder / "profiles").exists() or (folder / "settings.json").exists():
            return folder.resolve()  # which undoes the redirection, so that messages name the real place
    return outside if "windowsapps" in python.lower() else usual


def kernel_home() -> Path:
    """The folder of compiled kernels, which can be deleted at any time."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return Path(chosen) if chosen else platformdirs.user_cache_path("bluffcatcher", False) / "kernels"
