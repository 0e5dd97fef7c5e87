"""The people who share this computer: a folder each, with a name and a database in it."""

import json
import os
import shutil
import tempfile
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.formats.text import tidy_name
from trainer.paths import data_home
from trainer.poker.errors import InputError
from trainer.store.db.errors import DamagedError, NewerError, explained
from trainer.store.files import DRAFTS, scratch_in, write_atomically
from trainer.store.locking import turn_at
from trainer.store.profile import Profile
from trainer.study.attempt import local_now

FIRST_FOLDER, FIRST_NAME = "main", "Me"
DATABASE = "progress.sqlite"
LONGEST_NAME = 40
NOTE_VERSION = 1


class Profiles:
    """Names are kept beside the databases, so that a damaged or newer profile can still be listed."""

    def __init__(self, home: Path | None = None) -> None:
        self._root = (home or data_home()) / "profiles"

    def names(self) -> list[str]:
        return sorted(self._folders(), key=str.casefold)

    @property
    def current(self) -> str:
        """The profile that was chosen last."""
        folders, chosen = self._folders(), _read_note(self._root / "current.json")
        return next((name for name, folder in folders.items() if folder.name == chosen), next(iter(folders)))

    def find(self, name: str | None = None) -> str:
        """The name as it is stored, whatever its letter case."""
        if name is None:
            return self.current
        for known in self.names():
            if known.casefold() == tidy_name(name).casefold():
                return known
        raise InputError(f"there is no profile named '{name}'; there is {', '.join(self.names())}", "name")

    def path(self, name: str | None = None) -> Path:
        return self._folders()[self.find(name)] / DATABASE

    def open(self, name: str | None = None) -> Profile:
        path = self.path(name)
        with explained(path):
            if any(path.parent.glob("backups/*.sqlite")) and not (path.exists() and path.stat().st_size):
                raise DamagedError(path, "it is empty or missing")
        return Profile(path, self.find(name))

    def name_at(self, path: Path) -> str | None:
        """What the profile with this database is called now, if another window has not removed it."""
        return next((name for name, folder in self._folders().items() if folder == path.parent), None)

    @contextmanager
    def readable(self, name: str | None = None) -> Iterator[Profile]:
        """For reading only. SQLite writes beside a file to read it, so a read-only one is copied first."""
        path = self.path(name)
        if all(os.access(each, os.W_OK) for each in (path, *path.parents[:3]) if each.exists()):
            with self.open(name) as profile:
                yield profile
            return
        with tempfile.TemporaryDirectory() as scratch:
            with explained(path):
                for part in path.parent.glob(f"{DATABASE}*"):
                    if not part.name.endswith("-shm"):
                        shutil.copyfile(part, Path(scratch, part.name))
            with Profile(Path(scratch, DATABASE), self.find(name)) as profile:
                yield profile

    def select(self, name: str) -> None:
        _write_note(self._root / "current.json", self.path(name).parent.name)

    def create(self, name: str, prepare: Callable[[Profile], object] | None = None) -> str:
        """Returns the name as it is stored. The profile joins the list only once it is named and prepared."""
        self._check_new(name)
        with explained(self._root):
            self.path().parent.mkdir(parents=True, exist_ok=True)  # the first profile stays in the list
            with scratch_in(self._root) as draft:
                if prepare:
                    with Profile(draft / DATABASE, tidy_name(name)) as profile:
                        prepare(profile)
                with turn_at(self._root.parent):
                    _write_note(draft / "name.json", name := self._check_new(name))
                    draft.rename(self._root / uuid.uuid4().hex[:12])
        return name

    def rename(self, old: str, new: str) -> str:
        with explained(self._root), turn_at(self._root.parent):
            new = self._check_new(new, unless=self.find(old))
            _write_note(self.path(old).parent / "name.json", new)
        return new

    def remove(self, name: str) -> Path:
        """Moves the profile out of the list, and returns the folder in which it is kept."""
        folder = self.path(name).parent
        if len(self._folders()) == 1:
            raise InputError("the only profile cannot be removed: add another first")
        kept = self._root.parent / "removed-profiles" / f"{folder.name}-{local_now():%Y%m%d-%H%M%S}"
        with explained(folder):
            kept.parent.mkdir(exist_ok=True)
            return folder.rename(kept)

    def check_outside(self, target: Path) -> None:
        """Refuses to let a backup or an export be written over a folder or a profile's own files."""
        if target.is_dir():
            raise InputError(f"{target} is a folder: name a file")
        if target.resolve().is_relative_to(self._root.resolve()):
            raise InputError(f"{target} is inside the profiles' own folder: choose another place")

    def unused(self, name: str) -> str:
        """The name, with a number after it if it is taken."""
        return _numbered(tidy_name(name)[: LONGEST_NAME - 4] or FIRST_NAME, self.names())

    def _folders(self) -> dict[str, Path]:
        """Before anything is saved, there is one profile whose folder is still to be made."""
        folders: dict[str, Path] = {}
        for folder in sorted(self._root.glob("*/"), key=lambda path: (path.name != FIRST_FOLDER, path)):
            if folder.is_dir() and not folder.match(DRAFTS):
                fallback = FIRST_NAME if folder.name == FIRST_FOLDER else folder.name
                folders[_numbered(_read_note(folder / "name.json") or fallback, list(folders))] = folder
        return folders or {FIRST_NAME: self._root / FIRST_FOLDER}

    def _check_new(self, name: str, unless: str | None = None) -> str:
        name = tidy_name(name)
        if not name:
            raise InputError("a profile needs a name", "name")
        if len(name) > LONGEST_NAME:
            raise InputError(f"a profile's name can have at most {LONGEST_NAME} characters", "name")
        if name.casefold() in (known.casefold() for known in self.names() if known != unless):
            raise InputError(f"there is already a profile named '{name}'", "name")
        return name


def _numbered(name: str, taken: list[str]) -> str:
    folded = {other.casefold() for other in taken}
    candidates = [name, *(f"{name} {number}" for number in range(2, len(taken) + 2))]
    return next(candidate for candidate in candidates if candidate.casefold() not in folded)


def _read_note(path: Path) -> str:
    """A note that is missing or damaged reads as empty: no answer depends on one."""
    try:
        note = json.loads(path.read_bytes())
        return str(note["value"])
    except (OSError, ValueError, TypeError, KeyError):
        return ""


def _write_note(path: Path, value: str) -> None:
    try:
        version = int(json.loads(path.read_bytes())["version"])
    except (OSError, ValueError, TypeError, KeyError, OverflowError):
        version = NOTE_VERSION
    if version > NOTE_VERSION:
        raise NewerError(path, version, NOTE_VERSION)
    with explained(path):
        write_atomically(path, json.dumps({"version": NOTE_VERSION, "value": value}).encode())
