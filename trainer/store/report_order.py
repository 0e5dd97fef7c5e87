"""The file in which a report that is being solved outlives a restart."""

import json
from pathlib import Path

from trainer.formats.spot_file import format_spot, parse_spot
from trainer.formats.toml_table import Table
from trainer.formats.versions import is_newer, read_versioned
from trainer.poker.actions import line_text, parse_line
from trainer.store.files import write_atomically
from trainer.study.explore.board_report import ReportOrder

VERSION = 1


def read_order(path: Path) -> ReportOrder | None:
    if (stored := read_versioned(path, VERSION)) is None:
        return None
    table = Table(stored, ("version", "spot", "boards", "line", "accuracy"))
    spot, line = parse_spot(table.text("spot")), parse_line(table.text("line"))
    return ReportOrder(spot, table.text("boards"), line, table.amount("accuracy"))


def write_order(path: Path, order: ReportOrder | None) -> None:
    """None removes the file. One from a newer version is left alone."""
    if is_newer(path, VERSION):
        return
    if order is None:
        path.unlink(missing_ok=True)
        return
    values = {"spot": format_spot(order.spot), "boards": order.boards, "line": line_text(order.line)}
    write_atomically(path, json.dumps({"version": VERSION, **values, "accuracy": order.accuracy}).encode())
