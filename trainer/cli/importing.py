"""`bluffcatcher import`: spots from other solvers' settings and from hand histories."""

import argparse
import itertools
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from trainer.cli.command import Output, TerminalWatch, warn
from trainer.engine.hand_import import BATCH, ImportReport, import_hands
from trainer.formats.histories.found import Found, Skipped
from trainer.formats.histories.reading import files_under, read_hands, reason_for
from trainer.formats.recognise import parse_settings, recognise_file
from trainer.formats.spot_file import format_spot
from trainer.formats.text import read_text, tidy_name
from trainer.play.hand_spot import HeadsUp, hand_spot, heads_up, why_no_spot
from trainer.poker.cards import Board, cards_text
from trainer.poker.errors import InputError
from trainer.poker.played.hand import PlayedHand
from trainer.poker.sizes import amount_text
from trainer.poker.spot import Spot
from trainer.solver.watch import Progress
from trainer.store.files import write_atomically
from trainer.store.hands import Hands
from trainer.store.preflop import UserCharts
from trainer.store.profiles import Profiles
from trainer.strategies.preflop.charts import ChartBook
from trainer.study.hands.ranges import chart_ranges


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file, or a folder of them")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write a spot file for each spot there")
    parser.add_argument("--save", action="store_true", help="also add the hands to the window's Hands page")


def run(arguments: argparse.Namespace) -> Output:
    files = files_under(arguments.files)
    if not files:
        raise InputError(f"there are no files in {arguments.files[0]}")
    listing, report = _Listing(arguments.out), ImportReport()
    with ExitStack() as stack:
        watch = stack.enter_context(TerminalWatch())
        found = listing.read(files, alone=files == arguments.files[:1])
        if arguments.out or arguments.save:
            profile = stack.enter_context(Profiles().open())
            listing.book = UserCharts(profile).book()
        if arguments.save:
            import_hands(Hands(profile), found, report, watch)
        for count, (_, done) in enumerate(found, 1):
            if count % BATCH == 0:
                watch.report(Progress(text=f"Read {count:,} hands ({done:.0%})"))
    saved = {"added": report.added, "known": report.known} if arguments.save else {}
    lines = [*listing.lines(), *([f"Hands page: {report.text}"] if arguments.save else [])]
    return Output({"spots": listing.spots, "skipped": listing.skipped} | saved, "\n".join(lines))


class _Listing:
    """The spots and the skipped hands so far."""

    def __init__(self, out: Path | None) -> None:
        self.spots: list[dict[str, Any]] = []
        self.skipped: list[dict[str, str]] = []
        self.book = ChartBook()
        self._out, self._seen = out, set[str]()

    def read(self, files: list[Path], *, alone: bool) -> Iterator[tuple[Found, float]]:
        """Lists what the files hold, and passes their hands on. One file alone must be readable."""
        for number, path in enumerate(files):
            try:
                if not recognise_file(path).holds_hands:
                    self._add_settings(path)
                    continue
            except Exception as error:  # whatever one file does, the others are still read
                if alone or isinstance(error, OSError):  # which only writing to --out raises
                    raise
                self._skip(Skipped(tidy_name(path.name), reason_for(error)))
                continue
            for found, done in read_hands([path]):
                if isinstance(found, Skipped):
                    self._skip(found)
                else:
                    self._add_hand(found)
                yield found, (number + done) / len(files)

    def lines(self) -> Iterator[str]:
        for spot in self.spots:
            amounts = f"pot {amount_text(spot['pot'])}, stack {amount_text(spot['stack'])}"
            written = f" -> {spot['file']}" if "file" in spot else ""
            yield f"{spot['source']}: {spot['board']}, {amounts}{written}"
        yield from (f"{each['source']}: skipped: {each['reason']}" for each in self.skipped)
        yield f"{len(self.spots):,} spot{'s' * (len(self.spots) != 1)}, {len(self.skipped):,} skipped"

    def _skip(self, skipped: Skipped) -> None:
        self.skipped.append({"source": skipped.title, "reason": skipped.reason})

    def _add_settings(self, path: Path) -> None:
        imported = parse_settings(read_text(path))
        spot = imported.spot
        for note in imported.notes:
            warn(f"{path.name}: {note}")
        entry = _entry(path.name, spot.board, spot.pot, spot.stack, list(imported.notes))
        self.spots.append(entry | self._write(path.stem, spot, entry["notes"]))

    def _add_hand(self, hand: PlayedHand) -> None:
        start = heads_up(hand)
        try:
            if hand.id in self._seen:
                raise InputError("the same hand was read before")
            self._seen.add(hand.id)
            if start is None:
                raise InputError(why_no_spot(hand))
            self.spots.append(self._hand_entry(hand, start))
        except InputError as error:
            self._skip(Skipped(hand.title, str(error)))

    def _hand_entry(self, hand: PlayedHand, start: HeadsUp) -> dict[str, Any]:
        notes = [f"The flop was multiway: this starts on the {start.street!s}."] * (len(start.board) > 3)
        entry = _entry(hand.title, start.board, start.pot, start.stack, notes)
        if self._out is None:
            return entry
        charts = chart_ranges(hand, self.book)
        notes += [charts[player].note for player in start.players if charts[player].note]
        spot = hand_spot(hand, start, {player: chart.hands for player, chart in charts.items()})
        return entry | self._write(hand.id, spot, [*notes, "The ranges are approximations from the charts."])

    def _write(self, name: str, spot: Spot, notes: list[str]) -> dict[str, str]:
        """Never over another file, and never the same file twice."""
        if self._out is None:
            return {}
        data = ("".join(f"# {note}\n" for note in notes) + format_spot(spot)).encode()
        stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:100] or "spot"
        names = (self._out / f"{stem}{f'-{n}' * (n > 1)}.toml" for n in itertools.count(1))
        path = next(path for path in names if not path.exists() or path.read_bytes() == data)
        if not path.exists():
            write_atomically(path, data)
        return {"file": str(path)}


def _entry(source: str, board: Board, pot: float, stack: float, notes: list[str]) -> dict[str, Any]:
    return {"source": source, "board": cards_text(board), "pot": pot, "stack": stack, "notes": notes}
