"""Builds the one-folder desktop app for this platform into dist/. Needs the `package` extra."""

import argparse
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice

from trainer.ui.widgets.icons import icon_image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SYSTEM_LICENCES = Path("/usr/share/common-licenses")  # Qt's wheels do not carry the LGPL's text


def png(pixels: int) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    icon_image("bluffcatcher", pixels).save(buffer, "PNG")  # type: ignore[call-overload]  # the stub says bytes
    return bytes(buffer.data().data())


def write_icon(folder: Path) -> Path | None:
    """The icon that Windows or macOS builds into the program. Linux reads it from the desktop entry."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        icon_image("bluffcatcher", 256).save(str(folder / "bluffcatcher.ico"))
        return folder / "bluffcatcher.ico"
    if sys.platform == "darwin":
        image = png(512)
        entry = b"ic09" + struct.pack(">I", 8 + len(image)) + image  # ic09 is a PNG of 512 pixels
        (folder / "bluffcatcher.icns").write_bytes(b"icns" + struct.pack(">I", 8 + len(entry)) + entry)
        return folder / "bluffcatcher.icns"
    return None


def licences() -> list[Path]:
    texts = [SYSTEM_LICENCES / "LGPL-3", SYSTEM_LICENCES / "GPL-3"]
    if not all(map(Path.exists, texts)):
        print("Before you pass this build on, add the LGPL-3 and the GPL-3 to its licences", file=sys.stderr)
    return [ROOT / "LICENSE", HERE / "THIRD-PARTY.txt", *filter(Path.exists, texts)]


def add_files(app: Path, texts: list[Path]) -> None:
    for source in texts:
        shutil.copy(source, app)
    if sys.platform == "linux":
        (app / "bluffcatcher.png").write_bytes(png(256))
        shutil.copy(HERE / "bluffcatcher.desktop", app)
        shutil.copy(HERE / "add-to-menu.sh", app)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT, help="where build/ and dist/ are made")
    into = parser.parse_args().into.resolve()
    icon, texts = write_icon(into / "build"), licences()
    given = {"BLUFFCATCHER_LICENCES": os.pathsep.join(map(str, texts))}
    places = ["--distpath", str(into / "dist"), "--workpath", str(into / "build")]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--noconfirm", *places, str(HERE / "bluffcatcher.spec")],
        env=os.environ | given | ({"BLUFFCATCHER_ICON": str(icon)} if icon else {}),
        check=True,
    )
    add_files(into / "dist" / "bluffcatcher", texts)


if __name__ == "__main__":
    main()
