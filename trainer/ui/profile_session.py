"""The profile that the window is using."""

import threading

from PySide6.QtCore import QObject, Signal

from trainer.pool.model import Pool
from trainer.store.db.errors import StoreError
from trainer.store.pools import UserPools
from trainer.store.profile import Profile
from trainer.store.profiles import Profiles
from trainer.store.rule_tables import RuleTables
from trainer.strategies.player_types import PlayerType, fitted_types
from trainer.strategies.rule_tables.documents import TableKind
from trainer.study.attempt import Attempt


class ProfileSession(QObject):
    """Pages ask for `profile` each time and never keep it, since the user can switch."""

    recorded = Signal(object)  # an Attempt
    settling = Signal()  # write what is pending: the profile is about to be read or closed
    switched = Signal()  # to another profile, or to a restored or repaired one
    pool_changed = Signal()  # another pool grades now, or the same one was fitted again

    def __init__(self) -> None:
        super().__init__()
        self.profiles = Profiles()
        self._name = self.profiles.current
        self._path = self.profiles.path(self._name)
        self.repairing = False  # the file must stay closed: Windows cannot replace one that is open
        self._profile: Profile | None = None
        self._lock = threading.Lock()
        self._pool: Pool | None = None

    @property
    def name(self) -> str:
        """Follows a renaming in another window, where the old name may now be another profile's."""
        if (name := self.profiles.name_at(self._path)) is not None:
            self._name = name
        return name or f"{self._name} (removed)"

    @property
    def profile(self) -> Profile:
        """Raises StoreError while the file is damaged or too new."""
        with self._lock:
            if self.repairing:
                raise StoreError("the profile is being repaired: try again in a moment")
            if self._profile is None:
                self._profile = self.profiles.open(self.name)
            return self._profile

    @property
    def pool(self) -> Pool:
        """The one that the user chose."""
        pool = self._pool = self._pool or UserPools(self.profile).chosen()
        return pool

    def choose_pool(self, name: str) -> None:
        UserPools(self.profile).choose(name)
        self._pool = None
        self.pool_changed.emit()

    def player_types(self) -> tuple[PlayerType, ...]:
        """The styles of the chosen pool, and then the user's own."""
        return *fitted_types(self.pool), *self.rule_tables(TableKind.TYPES).all()

    def rule_tables(self, kind: TableKind) -> RuleTables:
        return RuleTables(self.profile, kind)

    def record(self, attempt: Attempt) -> None:
        self.profile.record(attempt)
        self.recorded.emit(attempt)

    def switch(self, name: str) -> None:
        self.profiles.select(name)
        self.close()
        self._name, self._path = name, self.profiles.path(name)
        self.switched.emit()

    def close(self) -> None:
        self.settling.emit()
        with self._lock:
            if self._profile is not None:
                self._profile.close()
            self._profile = self._pool = None
