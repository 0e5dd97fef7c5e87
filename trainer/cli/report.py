"""`bluffcatcher report`: one decision of a spot's tree, over many flops, turns or rivers."""

import argparse
from contextlib import suppress
from pathlib import Path
from typing import Any

from trainer.analysis.board_lists import parse_boards, stands_for_all, varied_street
from trainer.cli.command import Output, TerminalWatch, add_accuracy, add_threads, warn, warn_if_rough
from trainer.cli.spot_input import add_spot, check_writable, load_spot, write_csv
from trainer.engine.reports import Reporter
from trainer.formats.text import read_text
from trainer.poker.actions import Line, Player, line_text
from trainer.poker.betting import Phase
from trainer.poker.cards import Board, cards_text
from trainer.poker.errors import InputError
from trainer.poker.short_lines import read_line
from trainer.poker.situation import decision_at, first_choice, situation_at
from trainer.poker.spot import Spot
from trainer.poker.texture import FACETS
from trainer.store.library import Library
from trainer.study.explore.board_report import (
    CARD_FACETS,
    FAVOURS_A_SUIT,
    BoardFigures,
    BoardRow,
    ReportOrder,
    boards_table,
    favours_a_suit,
    grouped,
    mean_of,
)

MOST_TRIED = 200  # boards, in search of one on which the spot and its line can be read


def configure(parser: argparse.ArgumentParser) -> None:
    add_spot(parser)
    parser.add_argument(
        "--boards",
        required=True,
        help='"Kd8s4h,6c5c4d" or a file of such; N weighted flops; all; or turns or rivers, to vary a card',
    )
    parser.add_argument("--line", help="the decision; by default the first that offers a choice")
    add_accuracy(parser)
    add_threads(parser)
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write a row for each board")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="solve on this Dask cluster")


def run(arguments: argparse.Namespace) -> Output:
    order = _order(arguments)
    check_writable(arguments.csv, arguments.spot)
    skipped = order.plan[1]
    if skipped:
        board, reason = skipped[0]
        warn(f"{_some_boards(len(skipped), board)} had to be left out: {reason}")
    if stands_for_all(order.boards) and favours_a_suit(order.spot):
        warn(FAVOURS_A_SUIT)
    reporter = Reporter.for_many_boards(Library(), arguments.threads)
    with TerminalWatch() as watch:
        if arguments.scheduler is not None:
            reporter.fetch(order, arguments.scheduler, arguments.threads, watch)
        rows = list(reporter.rows(order, watch))
    warn_if_rough(max(row.exploitability for row in rows), order.accuracy)
    if rare := [row.stop.board for row in rows if not row.figures.reliable]:
        warn(f"on {_some_boards(len(rare), rare[0])} this line is almost never played, so it is unreliable")
    if arguments.csv:
        write_csv(arguments.csv, boards_table(order, rows))
    actions, facets = list(map(str, order.place.actions)), CARD_FACETS if order.varied else FACETS
    groups = {facet: {name: mean_of(part) for name, part in grouped(rows, facet).items()} for facet in facets}
    data = {
        "line": line_text(order.line),
        "player": str(order.place.betting.player),
        "boards": [
            {"board": cards_text(row.stop.board), "exploitability": row.exploitability}
            | _data(row.figures, actions)
            for row in rows
        ],
        "mean": _data(mean_of(rows), actions),
        "mean_by_reach": _data(mean_of(rows, by_reach=True), actions),
        "groups": {
            facet.lower(): {name.lower(): _data(figures, actions) for name, figures in named.items()}
            for facet, named in groups.items()
        },
        "skipped": [{"board": cards_text(board), "reason": reason} for board, reason in skipped],
    }
    return Output(data, _text(order, rows, groups))


def _some_boards(count: int, first: Board) -> str:
    return cards_text(first) + f" and {count - 1:,} more" * (count > 1)


def _order(arguments: argparse.Namespace) -> ReportOrder:
    """The file's own board is not needed, unless a later card is varied."""
    boards = arguments.boards
    with suppress(OSError, ValueError):  # a long list is no file's name
        if not (stands_for_all(boards) or varied_street(boards)) and Path(boards).is_file():
            boards = read_text(Path(boards))
    tried = [None] if varied_street(boards) else [cards_text(each.board) for each in parse_boards(boards)]
    errors = []
    for board in tried[:MOST_TRIED]:
        try:
            spot = load_spot(arguments.spot, board)
            return ReportOrder(spot, boards, _line(spot, arguments.line, boards), arguments.accuracy)
        except InputError as error:
            errors.append(error)
    raise errors[0]


def _line(spot: Spot, text: str | None, boards: str) -> Line:
    """A line may stop just before the card that is varied."""
    at = situation_at(spot, read_line(spot, text or ""))
    if at.phase is Phase.DEAL and varied_street(boards) == at.street + 1:
        at = first_choice(at.play(next(card for card in range(52) if card not in at.board)))
    elif text is None:
        at = first_choice(at)
    return decision_at(spot, at.line).line


def _data(figures: BoardFigures, actions: list[str]) -> dict[str, Any]:
    return {
        "weight": figures.weight,
        "reach": figures.reach,
        "unreliable": not figures.reliable,
        "equity": {str(player): figures.equity[player] for player in Player},
        "ev": {str(player): figures.ev[player] for player in Player},
        "realisation": {str(player): figures.realisation(player) for player in Player},
        "actions": actions,
        "frequency": list(figures.frequency),
    }


def _text(order: ReportOrder, rows: list[BoardRow], groups: dict[str, dict[str, BoardFigures]]) -> str:
    player = order.place.betting.player

    def line(name: str, each: BoardFigures) -> str:
        realised = "–" if (share := each.realisation(player)) is None else f"{share:.0%}"
        frequencies = "".join(f"{often:>12.1%}" for often in each.frequency)
        own = f"{each.equity[player]:>9.1%}{each.ev[player]:>10.2f}{realised:>13}"
        return f"{name:<22}{each.weight:>7.1%}{each.reach:>7.0%}{frequencies}{own}"

    heads = "".join(f"{action!s:>12}" for action in order.place.actions)
    where = f"after '{line_text(order.place.line)}'" if order.line else "at the start"
    heads += f"   equity{order.ev_name:>10}  realisation"
    lines = [f"{player.name} {where}", f"{'':<22} weight  reach{heads}"]
    lines += [line(cards_text(row.stop.board), row.figures) for row in rows]
    for named in groups.values():
        lines += ["", *(line(name, figures) for name, figures in named.items())]
    return "\n".join([*lines, "", line("Mean", mean_of(rows))])
