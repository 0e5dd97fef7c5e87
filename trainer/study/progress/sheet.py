"""What goes on the one page that the user takes to the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.poker import formulas
from trainer.poker.seats import Seat
from trainer.strategies.playbook.rules import RaiseSizes
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.chart_keys import ChartKey, Facing, Style, nearest_key
from trainer.strategies.preflop.chart_strategy import style_for
from trainer.strategies.preflop.charts import ORIGINS, Chart, ChartBook
from trainer.strategies.preflop.games import CashGame
from trainer.study.drill.catalog import ROUTINE
from trainer.study.progress.preflop_leaks import AnyLeak
from trainer.wording.chart_rows import CHART_HEADINGS, NOTATION, chart_rows, live_charts
from trainer.wording.playbook import DROP, TIERS, size_lines
from trainer.wording.playbook_page import Section, multiway_lines, sections

# The online charts differ for every seat and raiser: these come up most.
_ONLINE = (
    *((Facing.UNOPENED, seat, None) for seat in (Seat.LJ, Seat.HJ, Seat.CO, Seat.BTN, Seat.SB)),
    (Facing.RAISE, Seat.CO, Seat.LJ),
    (Facing.RAISE, Seat.BTN, Seat.CO),
    (Facing.RAISE, Seat.BB, Seat.BTN),
    (Facing.THREE_BET, Seat.CO, Seat.BTN),
)
_BETS = {"1/3 pot": 1 / 3, "1/2": 1 / 2, "2/3": 2 / 3, "pot": 1.0}
_AWAY = "Read this away from the table: card rooms may forbid notes during play."


class Block(NamedTuple):
    headings: tuple[str, ...]  # one for all the columns, or one for each
    rows: tuple[tuple[str, ...], ...]  # a row of one cell spans the columns
    shares: tuple[float, ...] = (1.0,)  # of the width, for each column


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    game: str
    profile: str
    charts: Block
    blocks: tuple[Block, ...]
    footnote: str


def sheet_for(name: str, game: CashGame, strategy: PlaybookStrategy, leaks: Sequence[AnyLeak]) -> Sheet:
    """The playbook is for live games, so an online sheet has none."""
    charts = live_charts(strategy.book) if game.live else _online_charts(strategy.book)
    found = [(f"{number}", f"{leak.text}.") for number, leak in enumerate(leaks, 1)]
    return Sheet(
        game=game.name,
        profile=name,
        charts=Block(CHART_HEADINGS, (*chart_rows(charts), (NOTATION,)), (0.3, 0.37, 0.33)),
        blocks=(
            *(_playbook(strategy, game) if game.live else _online_sizes(game)),
            Block(("At each decision",), (*ROUTINE, (_odds(),)), (0.14, 0.86)),
            Block(("Your leaks",), tuple(found or [("Not enough answers yet to name one.",)]), (0.06, 0.94)),
        ),
        footnote=f"{ORIGINS[style_for(game.live, True)]} No plan promises a win. {_AWAY}",
    )


def _playbook(strategy: PlaybookStrategy, game: CashGame) -> list[Block]:
    def block(section: Section) -> Block:
        rules = ((str(rule.number), rule.text) for rule in section.rules)
        return Block((section.title,), (*rules, (" ".join(section.notes),)), (0.06, 0.94))

    before, *later = map(block, sections(strategy.playbook, game.big_blind))
    tiers = (*((str(tier).capitalize(), text) for tier, text in TIERS.items()), (DROP,))
    multiway = Block(("With several opponents",), ((" ".join(multiway_lines(strategy.playbook)),),))
    return [before, Block(("Your hand, after the flop",), tiers, (0.24, 0.76)), *later, multiway]


def _online_sizes(game: CashGame) -> list[Block]:
    lines = size_lines(RaiseSizes(open=min(game.open_size / game.big_blind, 10)), game.big_blind)[:2]
    later = "After the flop, bet a third or two thirds of the pot. Raise to three times the bet."
    return [Block(("Sizes",), tuple((line,) for line in (*lines, later)))]


def _online_charts(book: ChartBook) -> list[tuple[str, Chart]]:
    keys = (nearest_key(ChartKey(Style.ONLINE, *wanted)) for wanted in _ONLINE)
    return [(key.title, book.chart(key)) for key in keys]


def _odds() -> str:
    needed = (f"{name} {formulas.equity_needed(bet):.0%}" for name, bet in _BETS.items())
    return f"To call a bet you must win this often: {', '.join(needed)}."
