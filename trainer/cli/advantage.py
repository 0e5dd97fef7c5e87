"""`bluffcatcher advantage`: each range's equity and nut share, at the start or after a line."""

import argparse
from pathlib import Path
from typing import Any

from trainer.analysis.advantage.matchup import BUCKETS, TOP_TWO, Matchup, spot_matchup
from trainer.analysis.advantage.patterns import BettingSummary, advantage, betting_of
from trainer.analysis.advantage.shape import range_shape
from trainer.analysis.walk import Waypoint, node_at, source_line
from trainer.cli.command import (
    Output,
    TerminalWatch,
    add_accuracy,
    add_threads,
    warn,
    warn_if_rough,
)
from trainer.cli.multiway import advantage_multiway, by_players
from trainer.engine.engine import Engine
from trainer.poker.actions import Player, line_text
from trainer.poker.cards import cards_text
from trainer.poker.short_lines import read_line
from trainer.poker.situation import Situation, situation_at
from trainer.poker.spot import Spot
from trainer.store.cache import SolutionCache
from trainer.store.library import Library
from trainer.wording.advantage import shape_sentence, verdict_sentences


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spot", type=Path, metavar="SPOT", help="a spot file")
    parser.add_argument("--line", default="", help="such as 'check, bet 7'; with none, nothing is solved")
    add_accuracy(parser)
    add_threads(parser)


def run(arguments: argparse.Namespace) -> Output:
    return by_players(arguments, _heads_up, advantage_multiway)


def _heads_up(spot: Spot, arguments: argparse.Namespace) -> Output:
    situation = situation_at(spot, read_line(spot, arguments.line))
    if not situation.line:
        return _output(situation, spot_matchup(situation.spot), None)
    node = _solved(situation, arguments.accuracy, arguments.threads)
    if not node.matchup.met:
        warn("the solution never takes this line, so there are no ranges to compare")
    elif not node.reliable:
        warn("the solution almost never takes this line, so its ranges are unreliable")
    betting = betting_of(node.decision) if node.decision else None
    return _output(situation, node.matchup, betting, node.reliable)


def _solved(situation: Situation, accuracy: float, threads: int | None) -> Waypoint:
    engine = Engine(cache=SolutionCache(), library=Library(), threads=threads)
    with TerminalWatch() as watch:
        source = engine.decision(situation.spot, source_line(situation), accuracy=accuracy, watch=watch)
    engine.release()
    warn_if_rough(source.exploitability, accuracy)
    return node_at(situation, source)


def _output(
    situation: Situation, matchup: Matchup, betting: BettingSummary | None, reliable: bool = True
) -> Output:
    data: dict[str, Any] = {
        "line": line_text(situation.line),
        "reliable": reliable,
        "equity": {str(player): matchup.range_equity(player) for player in Player},
        "nut_share": {str(player): matchup.nut_share(player) for player in Player},
        "top_2_share": {str(player): matchup.nut_share(player, TOP_TWO) for player in Player},
        "buckets": {str(player): matchup.buckets(player).tolist() for player in Player},
        "shape": {str(player): range_shape(matchup, player).label for player in Player},
    }
    rows = {"Equity": data["equity"], "Top tenth": data["nut_share"], "Top 2%": data["top_2_share"]}
    for at, (name, least) in enumerate(BUCKETS):
        rows[f"{name} ({least:.0%}+)"] = {seat: shares[at] for seat, shares in data["buckets"].items()}
    lines = [
        cards_text(situation.board) + (f", after {data['line']}" if situation.line else ""),
        f"{'':14}{'OOP':>8}{'IP':>8}",
        *(f"{name:14}{row['oop']:8.1%}{row['ip']:8.1%}" for name, row in rows.items()),
    ]
    if matchup.met:
        lines += [shape_sentence(matchup), *verdict_sentences(advantage(matchup, situation.player), betting)]
    return Output(data, "\n".join(lines))
