"""Says what a Linux system lacks when Qt cannot start on it. Imports no Qt."""

import ctypes
import os
import sys
from collections.abc import Callable

# What Qt's libraries link to, and the package that holds it on Debian and Ubuntu.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages() -> list[str]:
    return [package for library, package in LIBRARIES.items() if not _loads(library)]


def advice(cause: str, loads: Callable[[str], bool] = _loads) -> str:
    """What to do about a window that cannot open. `cause` is what Qt said."""
    remedies = []
    if sys.platform == "linux":
        if missing := [library for library in LIBRARIES if not loads(library)]:
            remedies += [
                "Qt needs system libraries that are missing. Install them:",
                f"  Debian, Ubuntu: sudo apt install {' '.join(LIBRARIES[name] for name in missing)}",
                "  Fedora:         sudo dnf install " + " ".join(f"'{name}()(64bit)'" for name in missing),
                f"  elsewhere:      the packages that hold {', '.join(missing)}",
            ]
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if not display:
            remedies.append("There is no display (DISPLAY is not set). Start it from a desktop session.")
        elif "could not connect to display" in cause and not missing:
            remedies.append(f"The display '{display}' does not answer. Start it from a desktop session.")
    return "\n".join(
        [
            "bluffcatcher: the window cannot open.",
            *(remedies or [cause.strip()]),
            "The commands need no window: see `bluffcatcher --help`.",
        ]
    )
