"""Every kind of write to the user's files, with the way to read it back."""

import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from tests.formats.histories.examples import GG, STARS
from tests.store.killing import Write, kill_at_every_step, killed
from tests.store.tiny_library import TINY, tiny_flop, tiny_pack
from tests.study.progress.attempts import SPOT, attempt
from tests.study.table.hands import played
from tests.study.test_trip import visit
from trainer.analysis.advantage.patterns import Advantage
from trainer.cli.main import run
from trainer.play.night.guests import open_night
from trainer.play.night.records import NightHand
from trainer.poker.actions import Player
from trainer.poker.flops import FLOP_COUNT
from trainer.pool.model import pool_values
from trainer.pool.shipped import shipped_pools
from trainer.solver.watch import Watch
from trainer.store import backup
from trainer.store.cache import SolutionCache
from trainer.store.db import schema
from trainer.store.db.database import check_pages, stored_version
from trainer.store.db.errors import DamagedError
from trainer.store.export import export_csv
from trainer.store.files import write_atomically
from trainer.store.flop_maps import FlopMaps
from trainer.store.flop_orders import FlopOrder, Orders, read_orders, write_orders
from trainer.store.hands import Hands
from trainer.store.library import Library
from trainer.store.nights import Nights
from trainer.store.packs import HEADS_UP_PACKS
from trainer.store.pools import UserPools
from trainer.store.profile import Profile
from trainer.store.profiles import Profiles
from trainer.store.saved_spots import SavedSpots
from trainer.store.settings import Settings
from trainer.store.trip_log import TripLog
from trainer.strategies.preflop.games import shipped_games

SETTINGS, QUEUE, FILE = Path("home/settings.json"), Path("home/flop-queue.json"), Path("file")


def kill_during(name, folder):
    return kill_at_every_step(WRITES[name], folder)


def command(text):
    assert run(text.split()) == 0


def answer(*ids, profiles=None):
    with (profiles or Profiles()).open() as profile:
        for id in ids:
            profile.record(attempt(id=id))


def answers_in(profile):
    check_pages(profile.path)
    ids = {each.id for each in profile.attempts() if each.spot == SPOT}
    assert len(ids) == profile.count()
    return ids


def everyone():
    """Each profile's answers."""
    found = {}
    for name in Profiles().names():
        with Profiles().open(name) as profile:
            found[name] = answers_in(profile)
    return found


def backed_up(path):
    with Profile(Path(shutil.copy(path, "copy"))) as copy:
        return answers_in(copy)


def grown(old, found, new):
    """For work that adds piece by piece: nothing is lost, and nothing is there that should not be."""
    return old <= found <= new


def as_set(profiles):
    return {(name, id) for name, ids in profiles.items() for id in (*ids, None)}


def own_library():
    return Library(shipped=None)


def flops():
    library = own_library()
    assert not library.problems
    return {one.solution(TINY).spot.board for one in library.read(TINY, library.solved(TINY))}


def packed():
    pack = HEADS_UP_PACKS.open(FILE)
    return [one.solution(TINY).spot.board for one in pack.read(pack.flops)]


def fill_library():
    for number in range(3):
        own_library().add(TINY, [tiny_flop(number)])
    tiny_pack(FILE, 1)


def cached():
    spot = tiny_flop(0).solution(TINY).spot
    return [bool(SolutionCache().get(spot, (), accuracy)) for accuracy in (1, 2)]


def cache(accuracy):
    """There is room for one entry."""
    SolutionCache(limit=len(tiny_flop(0).data) + 100).put(tiny_flop(0).solution(TINY), accuracy)


def old_cache():
    cache(1)
    os.utime(next(Path("home/solutions").iterdir()), (0, 0))


def save_map(equity):
    FlopMaps().save(TINY, [Advantage(Player.OOP, equity, 0.5, 0.5)] * FLOP_COUNT)


@contextmanager
def saved_spots():
    with Profiles().open() as profile:
        yield SavedSpots(profile)


def save_spot():
    with saved_spots() as spots:
        spots.save("old", SPOT)


def rename_spot():
    with saved_spots() as spots:
        spots.rename(spots.names()[0], "new")


def spots_saved():
    with saved_spots() as spots:
        return {name: spots.load(name) for name in spots.names()}


def imported():
    with Profiles().open() as profile:
        hands = frozenset(kept.hand.id for kept in Hands(profile).newest(9))
    return {(path.name, path.read_text()) for path in Path().glob("out/*.toml")} | ({hands} - {frozenset()})


def two_profiles():
    answer("a")
    Profiles().select(Profiles().create("Sam"))
    answer("b")


def if_there(name, then, otherwise=lambda: None):
    return lambda: then() if name in Profiles().names() else otherwise()


def backup_then_answer():
    answer("a")
    backup.back_up(Profiles(), "Me", FILE)
    answer("b")


def five_days():
    answer("a")
    for day in range(1, 6):
        backup.back_up_daily(Profiles(), "Me", date(2027, 1, day))
    answer("b")


def daily_backups():
    files = sorted(Path("home/profiles/main/backups").glob("daily-*"))[-5:]
    return {path.name: backed_up(path) for path in files}


def friends_backup():
    friend = Profiles(Path("friend"))
    answer("b", "c", profiles=friend)
    backup.back_up(friend, "Me", FILE)


def restore():
    backup.restore(Profiles(), FILE, Watch())


def crash_after_an_answer():
    """Leaves the answer in the write-ahead log only."""
    answer("a")

    def crash():
        with Profiles().open() as profile:
            profile.record(attempt(id="b"))
            os._exit(0)

    killed(crash, None)


def ruin():
    answer("a")
    backup.back_up_daily(Profiles(), "Me", date(2027, 1, 1))
    Profiles().path().write_bytes(b"junk" * 999)


def repair():
    backup.repair(Profiles(), "Me", Watch())


def after_repair():
    try:
        return everyone()
    except DamagedError:
        return "still damaged"


def upgrade():
    schema.STEPS.append(("CREATE TABLE later (a)", "CREATE TABLE latest (a)"))
    try:
        with Profiles().open() as profile:
            return answers_in(profile), profile.database.query("SELECT * FROM later, latest")
    finally:
        schema.STEPS.pop()


def upgraded():
    schema.STEPS.append(())
    try:
        version = stored_version(Profiles().path())
    finally:
        schema.STEPS.pop()
    saved = Profiles().path().parent / "backups/before-upgrade-1.sqlite"
    return (1, everyone()) if version == 1 else (upgrade(), backed_up(saved))


def save_night(hands):
    night = replace(
        open_night(shipped_games()[0], shipped_pools()["vegas"], datetime(2030, 3, 1), seed=1),
        id="a",
        hands=hands,
    )
    hand = played("f", cards={0: "As Ks", 1: "Qs Js"}, stacks=(200, 200), hero=1)
    kept = NightHand(number=hands, hand=hand, shown=(), won=-1, total=-hands, beliefs={}, reads={})
    with Profiles().open() as profile:
        Nights(profile).save(night, kept)


def night_saved():
    with Profiles().open() as profile:
        return Nights(profile).newest(), Nights(profile).hands("a")


def log_visit(won=None):
    with Profiles().open() as profile:
        if won is not None:
            TripLog(profile).save(visit(won=won, id="a"))
        return TripLog(profile).visits()


def fitted_pool(like=None):
    with Profiles().open() as profile:
        if like:
            UserPools(profile).save(replace(shipped_pools()[like], name="Friday"))
        return pool_values(UserPools(profile).get("Friday"))


WRITES = {
    "a fitted pool": Write(lambda: fitted_pool("tough"), lambda: fitted_pool("sticky"), fitted_pool),
    "a hand at the table": Write(lambda: save_night(1), lambda: save_night(2), night_saved),
    "the trip log": Write(lambda: log_visit(5), lambda: log_visit(80), log_visit),
    "an export of a spot, a table, a picture or a sheet": Write(
        lambda: FILE.write_bytes(b"old"), lambda: write_atomically(FILE, b"new" * 9999), FILE.read_bytes
    ),
    "settings": Write(
        lambda: Settings(SETTINGS).set("theme", "light"),
        lambda: Settings(SETTINGS).set("unit", "bb"),
        lambda: [Settings(SETTINGS).get(key, "") for key in ("theme", "unit")],
    ),
    "the flop queue": Write(
        lambda: write_orders(QUEUE, Orders((FlopOrder(TINY, 2),))),
        lambda: write_orders(QUEUE, Orders((FlopOrder(TINY, 3),), paused=True)),
        lambda: read_orders(QUEUE),
    ),
    "a map of flops": Write(lambda: save_map(0.4), lambda: save_map(0.6), lambda: FlopMaps().load(TINY)),
    "the import command": Write(
        lambda: (answer(), FILE.write_text(STARS + GG, "utf-8")),
        lambda: command("import file --out out --save"),
        imported,
        grown,
    ),
    "the first answer": Write(lambda: None, lambda: answer("a"), everyone),
    "a saved spot": Write(save_spot, rename_spot, spots_saved),
    "the CSV": Write(
        lambda: (answer("a"), FILE.write_text("old")),
        lambda: export_csv(Profiles(), "Me", FILE, Watch()),
        FILE.read_bytes,
    ),
    "creating a profile": Write(
        lambda: None, if_there("Sam", lambda: None, lambda: Profiles().create("Sam")), everyone
    ),
    "renaming a profile": Write(
        two_profiles, if_there("Sam", lambda: Profiles().rename("Sam", "Kim")), everyone
    ),
    "choosing a profile": Write(two_profiles, lambda: Profiles().select("Me"), lambda: Profiles().current),
    "removing a profile": Write(
        two_profiles,
        if_there("Sam", lambda: Profiles().remove("Sam")),
        lambda: (Profiles().current, everyone()),
    ),
    "a backup": Write(
        backup_then_answer, lambda: backup.back_up(Profiles(), "Me", FILE), lambda: backed_up(FILE)
    ),
    "the daily backup": Write(
        five_days, lambda: backup.back_up_daily(Profiles(), "Me", date(2027, 1, 6)), daily_backups
    ),
    "restoring on a new computer": Write(friends_backup, restore, lambda: as_set(everyone()), grown),
    "restoring as a new profile": Write(
        lambda: (answer("a"), friends_backup()), restore, lambda: as_set(everyone()), grown
    ),
    "repairing a ruined file": Write(ruin, repair, after_repair),
    "repairing after a crash": Write(
        crash_after_an_answer,
        repair,
        lambda: (everyone(), any(Path().glob("home/profiles/main/damaged/*"))),
    ),
    "an upgrade": Write(lambda: answer("a"), upgrade, upgraded),
    # These come last, since they load numba, which makes each fork slower.
    "the solution cache": Write(old_cache, lambda: cache(2), cached, lambda old, found, new: all(found)),
    "adding a pack": Write(lambda: tiny_pack(FILE), lambda: own_library().add_pack(FILE), flops),
    "exporting a pack": Write(fill_library, lambda: own_library().export(TINY, FILE), packed),
    "removing packs": Write(
        fill_library, lambda: own_library().remove(TINY), flops, lambda old, found, new: found < old
    ),
    "the pack command": Write(fill_library, lambda: command("pack tiny --flops 3 --out file"), packed),
}
