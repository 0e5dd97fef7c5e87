# The PyInstaller recipe for every platform. Run it through build_app.py, which draws the icons first.
import os
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

HERE = Path(SPECPATH)
ROOT = HERE.parent
ICON = os.environ.get("BLUFFCATCHER_ICON")

# Pages and subcommands are imported by name, which PyInstaller cannot see.
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "trainer").rglob("*.py")
]

# Inside the app too, since a Mac's bundle is moved about alone, and is signed as it is made.
LICENCES = [(path, "licences") for path in os.environ["BLUFFCATCHER_LICENCES"].split(os.pathsep)]

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=MODULES,
    # The metadata holds each dependency's licence, and the version that names the folder of kernels.
    datas=[(str(ROOT / "resources"), "trainer/resources"), *copy_metadata("bluffcatcher", recursive=True), *LICENCES],
    excludes=["dask", "distributed", "hypothesis", "mypy", "pytest", "scipy", "setuptools", "tkinter"],
)
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


# On Windows a program has a console or a window, so the commands get a program of their own.
programs = [program("bluffcatcher", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("bluffcatcher-cli", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="bluffcatcher")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Bluffcatcher.app",
        icon=ICON,
        bundle_identifier="app.bluffcatcher",
        version=version("bluffcatcher"),
        info_plist={"NSHighResolutionCapable": True},
    )
