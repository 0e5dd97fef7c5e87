"""Backups of a profile, and the two ways back: restoring one, and repairing a damaged file."""

import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from trainer.poker.errors import InputError
from trainer.solver.watch import Progress, Watch
from trainer.store.db.database import Database, check_pages, copy_database, replace_database, stored_version
from trainer.store.db.errors import DamagedError, StoreError, explained
from trainer.store.db.merge import identity, merge
from trainer.store.files import scratch_in
from trainer.store.profile import Profile
from trainer.store.profiles import DATABASE, Profiles
from trainer.study.attempt import local_now

SUFFIX = ".bcbackup"
DAILY_BACKUPS = 5
LARGEST_BACKUP = 4 * 2**30


@dataclass(frozen=True, slots=True)
class Restored:
    name: str  # of the profile
    added: int  # attempts
    total: int

    @property
    def text(self) -> str:
        return f"Restored {self.added:,} answers to the profile {self.name}, which now has {self.total:,}."


@dataclass(frozen=True, slots=True)
class Repaired:
    total: int  # attempts
    kept: Path  # the folder that holds the damaged file

    @property
    def text(self) -> str:
        return f"The profile was rebuilt with {self.total:,} answers. The old file is kept in {self.kept}"


def back_up(profiles: Profiles, name: str, target: Path) -> None:
    profiles.check_outside(target)
    with profiles.readable(name) as profile:
        copy_database(profile.path, target, name=name)


def back_up_daily(profiles: Profiles, name: str, today: date) -> None:
    """Brings today's automatic backup up to date. A damaged file never replaces a good backup."""
    path = profiles.path(name)
    with profiles.open(name) as profile:
        if profile.empty:
            return
    folder = path.parent / "backups"
    latest = folder / f"daily-{today}.sqlite"
    copy_database(path, latest, name=name)
    with explained(folder):
        for old in sorted(set(folder.glob("daily-*.sqlite")) - {latest})[: 1 - DAILY_BACKUPS]:
            old.unlink(missing_ok=True)


def restore(profiles: Profiles, source: Path, watch: Watch) -> Restored:
    """Adds the backup to the profile that it came from, which keeps its later answers.

    Anyone else's backup becomes a new profile, unless the current one is still empty.
    """
    watch.report(Progress(text="Checking the backup"))
    _check_backup(source)
    about = identity(source)
    name = _home_of(profiles, about)
    with profiles.open(name) as profile:
        before = profile.count()
        _take_identity(profile.database, about)
        _merge_backup(profile.database, source, watch)
        return Restored(name, profile.count() - before, profile.count())


def repair(profiles: Profiles, name: str, watch: Watch) -> Repaired:
    """Rebuilds a profile from its automatic backups and all that can be read of it. Close it first."""
    path = profiles.path(name)
    with suppress(DamagedError):
        if path.exists():
            stored_version(path)  # a newer file is not a damaged one
    with explained(path):
        seen, kept = _stamp(path), _keep(path)
        with scratch_in(path.parent) as scratch:
            with Profile(scratch / DATABASE) as rebuilt:
                _gather(rebuilt.database, path.parent, watch)
                total = rebuilt.count()
            if _stamp(path) != seen:
                raise StoreError(
                    "the profile was in use during the repair: close any other copy and try again"
                )
            replace_database(rebuilt.path, path)
    return Repaired(total, kept)


def _parts(path: Path) -> list[Path]:
    return [part for part in (path, path.with_name(f"{path.name}-wal")) if part.exists()]


def _stamp(path: Path) -> list[tuple[int, int]]:
    """Changes with any write to the database."""
    return [(each.st_size, each.st_mtime_ns) for each in map(Path.stat, _parts(path)) if each.st_size]


def _keep(path: Path) -> Path:
    kept = path.parent / "damaged" / f"{local_now():%Y%m%d-%H%M%S-%f}"
    kept.mkdir(parents=True)
    for part in _parts(path):
        shutil.copyfile(part, kept / part.name)
    return kept


def _gather(target: Database, folder: Path, watch: Watch) -> None:
    """Sound copies come first, since the first copy of an attempt is the one that stays."""
    for backup in sorted(folder.glob("backups/*.sqlite"), reverse=True):
        with suppress(DamagedError):
            _merge_backup(target, backup, watch)
            _take_identity(target, identity(backup))
    for damaged in sorted(folder.glob(f"damaged/*/{DATABASE}")):  # an earlier repair may have been cut off
        merge(target, damaged, watch)
        _take_identity(target, identity(damaged))


def _merge_backup(target: Database, source: Path, watch: Watch) -> None:
    """By way of a copy, which opening brings up to the current version."""
    with explained(target.path), scratch_in(target.path.parent) as scratch:
        copy = scratch / DATABASE
        copy_database(source, copy)
        with closing(Database(copy)):
            merge(target, copy, watch)


def _check_backup(source: Path) -> None:
    if not source.is_file():
        raise InputError(f"there is no backup file at {source}")
    if source.stat().st_size > LARGEST_BACKUP:
        raise InputError(f"{source.name} is larger than {LARGEST_BACKUP >> 30} GB, the limit for a backup")
    try:
        if not stored_version(source):
            raise DamagedError(source, "it is empty")
        check_pages(source)
        if "identity" not in identity(source):
            raise DamagedError(source, "its tables are missing")
    except DamagedError as error:
        message = f"{source.name} is not a Bluffcatcher backup, or is damaged ({error.cause})"
        raise InputError(f"{message}. Nothing was changed") from error


def _home_of(profiles: Profiles, about: dict[str, str]) -> str:
    for name in profiles.names():
        if identity(profiles.path(name)).get("identity") == about["identity"]:
            with suppress(StoreError), profiles.open(name):
                return name
    with suppress(StoreError), profiles.open() as current:
        if current.empty:
            return current.name
    name = profiles.unused(about.get("name", "Restored"))
    return profiles.create(name, lambda new: _take_identity(new.database, about))  # for a second try to find


def _take_identity(target: Database, about: dict[str, str]) -> None:
    if "identity" in about:
        with target.transaction() as connection:
            connection.execute("REPLACE INTO about VALUES ('identity', ?)", (about["identity"],))
