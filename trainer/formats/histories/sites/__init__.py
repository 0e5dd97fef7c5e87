"""The sites that write text. To add one, describe its Dialect in a file here, and list it below."""

import re
from collections.abc import Sequence

from trainer.formats.histories.dialect import transcribe
from trainer.formats.histories.found import Found, Skipped
from trainer.formats.histories.sites.betonline import BETONLINE
from trainer.formats.histories.sites.ignition import IGNITION
from trainer.formats.histories.sites.party import EIGHTS, PARTY
from trainer.formats.histories.sites.stars import GG, STARS
from trainer.formats.histories.sites.wpn import OLD_WPN, WPN
from trainer.poker.errors import InputError

DIALECTS = (STARS, GG, IGNITION, WPN, OLD_WPN, PARTY, EIGHTS, BETONLINE)
HEADER = re.compile("|".join(dialect.header.replace("?P<id>", "?:") for dialect in DIALECTS), re.I)


def parse_site_hand(lines: Sequence[str], *, whole: bool = True) -> Found:
    """Reads one hand from its header on. The lines have single spaces, and none at their ends."""
    dialect = next(dialect for dialect in DIALECTS if dialect.starts.match(lines[0]))
    header = dialect.starts.match("\n".join(lines[:2]))
    number = (header and header["id"]) or ""
    title = f"{dialect.name} #{number.upper()}"
    try:
        return transcribe(dialect, title, lines).hand(whole)
    except InputError as error:
        return Skipped(title, str(error))
