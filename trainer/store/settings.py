"""The user's preferences: one small JSON file of keys and values."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from trainer.store.files import write_atomically
from trainer.store.locking import turn_at

FORMAT, VERSION = "bluffcatcher-settings", 1
_MOST_BYTES = 1_000_000

T = TypeVar("T")
_log = logging.getLogger(__name__)


class Settings:
    """Never stops the app: if the file is of no use, the defaults hold and `problem` says why."""

    def __init__(self, path: Path) -> None:
        self.problem = ""
        self._path, self._writable = path, True
        self._values = self._read()
        self._unsaved: dict[str, Any] = {}

    def get(self, key: str, default: T) -> T:
        """The stored value, if it is of the default's type."""
        value: Any = self._values.get(key, default)
        if type(default) is float and type(value) is int:
            value = float(value)
        elif type(default) is int and type(value) is float and value.is_integer():
            value = int(value)
        return value if default is None or type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        value = json.loads(json.dumps(value))  # a copy, as it will be read back
        if key in self._values and self._values[key] == value:
            return
        self._values[key] = value
        if self._writable:
            self._unsaved[key] = value
            try:
                self._save()
            except OSError as error:
                _log.warning("Settings were not saved: %s", error)

    def _save(self) -> None:
        """Writes only what this copy changed, over what any other has stored meanwhile."""
        with turn_at(self._path.parent):
            stored = Settings(self._path)
            if stored._writable:
                values = (stored._values or self._values) | self._unsaved
                document = {"format": FORMAT, "version": VERSION, "values": values}
                write_atomically(self._path, json.dumps(document, indent=1).encode())
                self._unsaved.clear()

    def _read(self) -> dict[str, Any]:
        try:
            with self._path.open("rb") as file:
                document = json.loads(file.read(_MOST_BYTES))
            if document["version"] > VERSION:
                self._writable = False
                self.problem = "The settings come from a newer Bluffcatcher, so changes will not be saved."
                return {}
            return dict(document["values"])
        except FileNotFoundError:
            return {}
        except OSError as error:
            self._writable = False
            self.problem = f"The settings cannot be read ({error.strerror}), so changes will not be saved."
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            self.problem = f"The settings file is damaged{where}, so the defaults are back."
            with suppress(OSError):  # it may be a slip of the hand, in a file that holds the Build form
                kept = self._path.replace(self._path.with_suffix(".damaged.json"))
                self.problem += f" It is kept as {kept}"
        return {}
