"""Writes requirements/*.txt from pyproject.toml, at the versions that this environment has installed."""

import tomllib
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
HEADER = "# Written by packaging/pin.py from pyproject.toml.\n"
# The last releases for Python 3.11 have no wheels for 3.15, which takes these instead.
FOR_3_15 = {"numpy": "2.5.5", "scipy": "1.18.1"}


def pins(wanted: Iterable[str], extra: str = "") -> set[str]:
    """The packages and all that they need on this platform. Elsewhere pip adds what else is needed."""
    found: set[str] = set()
    for requirement in map(Requirement, wanted):
        if requirement.marker is None or requirement.marker.evaluate({"extra": extra}):
            package = distribution(requirement.name)
            found.add(f"{canonicalize_name(requirement.name)}=={package.version}")
            for chosen in ("", *requirement.extras):
                found |= pins(package.requires or (), chosen)
    return found


def lines(pin: str) -> str:
    name = pin.partition("==")[0]
    if name not in FOR_3_15:
        return f"{pin}\n"
    return f'{pin}; python_version < "3.15"\n{name}=={FOR_3_15[name]}; python_version >= "3.15"\n'


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    app = pins(project["dependencies"])
    lists = {"app": app, "dev": pins(extras["dev"] + extras["cluster"]) - app}
    for name, chosen in lists.items():
        text = HEADER + "".join(map(lines, sorted(chosen)))
        (ROOT / "requirements" / f"{name}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
