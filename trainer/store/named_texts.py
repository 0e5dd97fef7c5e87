"""Parts of the Build form that a user has named and kept: ranges, and presets of the tree."""

from collections.abc import Mapping

from trainer.formats.text import quoted, tidy_name
from trainer.formats.versions import check_version
from trainer.poker.errors import InputError
from trainer.store.profile import Profile
from trainer.store.saved_spots import LONGEST_NAME

VERSION = 1
RANGES, TREES = "named-ranges", "tree-presets"


class NamedTexts:
    """Each is some fields' texts, by the fields' names. Names match whatever their letter case."""

    def __init__(self, profile: Profile, collection: str) -> None:
        self._documents = profile.documents(collection)

    def names(self) -> list[str]:
        return sorted(self._documents.keys(), key=str.casefold)

    def load(self, name: str) -> dict[str, str]:
        stored = self._documents.get(name)
        check_version(stored, VERSION, quoted(name))
        if not stored or not isinstance(stored.get("texts"), dict):
            raise InputError(f"{quoted(name)} is damaged: delete it and save it again")
        return {key: str(text) for key, text in stored["texts"].items()}

    def add(self, name: str, texts: Mapping[str, str]) -> None:
        name = tidy_name(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise InputError(f"a name needs from 1 to {LONGEST_NAME} characters", "name")
        if name.casefold() in map(str.casefold, self.names()):
            raise InputError(f"the name {quoted(name)} is taken: choose another, or delete that one", "name")
        self._documents.put(name, {"version": VERSION, "texts": dict(texts)})

    def delete(self, name: str) -> None:
        self._documents.delete(name)
