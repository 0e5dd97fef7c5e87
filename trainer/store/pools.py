"""The pools that the user fitted, beside the shipped ones. They are in the profile, and so in its backups."""

from trainer.formats.text import quoted, tidy_name
from trainer.formats.versions import check_version
from trainer.poker.errors import InputError
from trainer.pool.model import VERSION, Pool, pool_from, pool_values
from trainer.pool.shipped import DEFAULT_POOL, shipped_pools, shipped_recipes
from trainer.store.profile import Profile

LONGEST_NAME = 60
CHOICE_VERSION = 1


class UserPools:
    """Names match in any letter case."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._documents = profile, profile.documents("pools")

    def names(self) -> tuple[str, ...]:
        """The shipped pools, and then the user's."""
        return *shipped_pools(), *self._documents.keys()

    def get(self, name: str) -> Pool:
        found = self._find(name)
        if found is None:
            raise InputError(
                f"there is no pool {quoted(name)}: choose one of {', '.join(self.names())}", "pool"
            )
        if found in shipped_pools():
            return shipped_pools()[found]
        values = self._documents.get(found)
        check_version(values, VERSION, f"the pool {quoted(found)}")
        return pool_from(found, values or {})

    def chosen(self) -> Pool:
        """The one that the window grades by: the default, until another is chosen or once that is deleted."""
        values = self._profile.documents("pool-choice").get("pool") or {"version": CHOICE_VERSION}
        check_version(values, CHOICE_VERSION, "the choice of a pool")
        return self.get_or_default(str(values.get("name", DEFAULT_POOL)))

    def get_or_default(self, name: str) -> Pool:
        return self.get(self._find(name) or DEFAULT_POOL)

    def choose(self, name: str) -> None:
        values = {"version": CHOICE_VERSION, "name": self.get(name).name}
        self._profile.documents("pool-choice").put("pool", values)

    def save(self, pool: Pool) -> None:
        """Replaces the user's pool of that name, if there is one."""
        name = own_pool_name(pool.name)
        with self._profile.transaction():
            self.delete(name)
            self._documents.put(name, pool_values(pool))

    def delete(self, name: str) -> None:
        self._documents.delete(self._find(name) or name)

    def _find(self, name: str) -> str | None:
        return next((each for each in self.names() if each.casefold() == tidy_name(name).casefold()), None)


def own_pool_name(name: str) -> str:
    """The name as it is stored, if a pool of the user's may have it."""
    name = tidy_name(name)
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise InputError(f"a pool needs a name of 1 to {LONGEST_NAME} printable characters", "name")
    if name.casefold() in shipped_recipes():
        raise InputError(f"{quoted(name)} is a shipped pool: choose another name", "name")
    return name
