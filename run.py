#!/usr/bin/env python3
"""Runs Bluffcatcher from a clone, with nothing but Python 3.11 or newer.

    python3 run.py            opens the window
    python3 run.py test ...   runs the tests, with any further words passed to pytest
    python3 run.py ...        runs a command, such as `solve spot.toml`

The first run makes .venv beside this file, and installs the pinned requirements into it.
"""

from __future__ import annotations

import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "requirements"
SIDE_BY_SIDE = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]  # for all the tests
NEWEST_PYTHON = (3, 15)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2] if part.isdigit())


def obstacle() -> str:
    """Why the pinned Qt and numba have no wheels for this computer, if that is so."""
    machine = platform.machine().lower()
    if sys.version_info[:2] > NEWEST_PYTHON or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "Qt has no build for this Python. Use a usual one, 3.11 to {}.{}.".format(*NEWEST_PYTHON)
    if sys.maxsize < 2**32 or machine not in ("x86_64", "amd64", "arm64", "aarch64"):
        return "Qt and numba need a 64-bit Python, on an x86-64 or ARM processor."
    if sys.platform == "darwin" and machine != "arm64":
        return "numba has no build for Intel Macs. On Apple silicon, install a Python made for that."
    if sys.platform == "darwin" and (10, 16) != numbers(platform.mac_ver()[0]) < (14,):
        return f"Qt needs macOS 14 or newer, and this is {platform.mac_ver()[0]}."
    if sys.platform == "linux":
        least, (library, version) = "2.39" if machine == "aarch64" else "2.34", platform.libc_ver()
        if library != "glibc" or numbers(version) < numbers(least):
            return f"Qt needs glibc {least} or newer here, and this has {version or 'another C library'}."
    return ""


def make_environment() -> None:
    """Also replaces one that is half made, or whose Python is gone."""
    made = ENVIRONMENT / "made"
    if made.exists() and PYTHON.exists():
        return
    if reason := obstacle():
        sys.exit(f"Bluffcatcher cannot be installed on this computer. {reason} See docs/install.md.")
    say(f"Setting up {ENVIRONMENT} (first run only)")
    try:
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
    except (subprocess.CalledProcessError, SystemExit):
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        sys.exit("This Python cannot make an environment. On Debian or Ubuntu: sudo apt install python3-venv")
    made.touch()


def forget_half_installed() -> None:
    """pip would take a package that it was killed in unpacking for a whole one. It writes INSTALLER last."""
    for record in ENVIRONMENT.glob("**/site-packages/*.dist-info"):
        if not (record / "INSTALLER").exists():
            shutil.rmtree(record)


def install(name: str, *more: str) -> None:
    """Does nothing while the pins are those that were last installed."""
    pins, installed = PINS / f"{name}.txt", ENVIRONMENT / f"installed-{name}.txt"
    if installed.exists() and installed.read_bytes() == pins.read_bytes():
        return
    say(f"Installing {pins.relative_to(ROOT)}; this needs the network, once")
    forget_half_installed()
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-r", str(pins)]
    if subprocess.call([*command, *more], stdout=sys.stderr):  # stdout is kept for a command's answer
        sys.exit("The install failed; see above. Run this again to carry on.")
    shutil.copyfile(pins, installed)


def hand_over(arguments: list[str]) -> None:
    """Names the clone in PYTHONPATH, so that it still runs after it has been moved."""
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name == "nt":  # where exec would return to the prompt while the program runs
        signal.signal(signal.SIGINT, lambda *_: None)  # the program gets Ctrl+C too, and ends in its own way
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(words: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Bluffcatcher needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    testing = words[:1] == ["test"]
    try:
        make_environment()
        install("app", "--editable", str(ROOT))
        if testing:
            install("dev")
    except OSError as error:
        sys.exit(f"Cannot set up {ENVIRONMENT}: {error}")
    except KeyboardInterrupt:
        sys.exit("Interrupted. Run this again to carry on.")
    if testing:
        os.chdir(ROOT)
    hand_over(["pytest", *(words[1:] or SIDE_BY_SIDE)] if testing else ["trainer", *words])


if __name__ == "__main__":
    main(sys.argv[1:])
