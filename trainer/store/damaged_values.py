"""Reading a collection in which one damaged value must not hide the rest."""

from collections.abc import Callable
from typing import Any, TypeVar

from trainer.formats.versions import NewerVersion
from trainer.poker.errors import InputError
from trainer.store.db.documents import Documents
from trainer.store.db.errors import DamagedError

T = TypeVar("T")


def readable(documents: Documents, what: str, decode: Callable[[Any], T]) -> tuple[list[T], str]:
    """The values that can be read, and a sentence on any that cannot. Those are left as they are."""
    found, problem = [], ""
    for key in list(documents.keys()):
        try:
            found.append(decode(documents.get(key)))
        except NewerVersion as error:
            problem = str(error)
        except (DamagedError, InputError, ValueError, TypeError, LookupError, OverflowError, AttributeError):
            problem = f"a stored {what} is damaged, and is left out: a backup may still hold it"
    return found, problem
