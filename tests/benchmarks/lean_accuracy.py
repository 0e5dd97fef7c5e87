"""Grades from a lean solve against the full tree's: `python -m tests.benchmarks.lean_accuracy [CASE...]`

An answer is one action with one hand at one decision. It swings when it is graded correct by one
tree, and by the other is not and loses over 2% of the pot. Hands count by their share of the range,
decisions by how often the full tree reaches them, and a decision's actions count alike.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from trainer.engine.engine import Engine
from trainer.formats.spot_file import parse_spot
from trainer.poker.betting import Phase
from trainer.poker.cards import parse_cards
from trainer.poker.seats import Seat
from trainer.poker.situation import situation_at
from trainer.store.cache import SolutionCache
from trainer.strategies.preflop.games import shipped_games
from trainer.strategies.preflop.pots import PotType
from trainer.strategies.preflop.scenarios import make_scenario
from trainer.study.grading import correct_actions, losses_pct

TURNS = 8  # drawn for each flop: lines as often as they are played, and any card
BUTTON_AGAINST_BIG_BLIND = """
board = "6c 5c 4d"
pot = 550
stack = 9750
chip = 1
oop = '''99-22,ATs-A6s,A5s-A2s:0.5,KTs-K2s,KJs:0.5,QTs-Q2s,QJs:0.5,J9s-J2s,JTs:0.5,T8s-T4s,T9s:0.5,98s-95s,
87s-85s,76s-74s,65s-63s,54s-53s,43s,AJo-A3o,KQo:0.5,KJo-K7o,QJo-Q8o,JTo-J8o,T9o-T8o,98o,87o,76o'''
ip = "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,87s,86s,76s,75s,65s,54s,A4o+,K8o+,Q9o+,J9o+,T8o+,98o"
force_allin = "20%"
donk = false
[flop]
oop = []
max_raises = 2
"""


def cases():
    games = {game.id: game for game in shipped_games()}

    def chart_spot(game, user, opponent, pot, board):
        return make_scenario(games[game], user, opponent, pot).spot(parse_cards(board))

    return {
        "live-three-bet": chart_spot("live-1-3", Seat.BTN, Seat.CO, PotType.THREE_BET, "Kh 8d 4c"),
        "online-three-bet": chart_spot("online", Seat.SB, Seat.BTN, PotType.THREE_BET, "Ts 9s 6h"),
        "live-call": chart_spot("live-1-2", Seat.BTN, Seat.HJ, PotType.SINGLE_RAISED, "7s 7h 2s"),
        "live-over-limper": chart_spot("live-1-2", Seat.CO, Seat.MP, PotType.OVER_LIMPER, "Qd Jd 5d"),
        "online-raise": parse_spot(BUTTON_AGAINST_BIG_BLIND),
    }


def verdicts(decision):
    correct = correct_actions(decision)
    return correct, ~correct & (losses_pct(decision) > 2)


def swing(full, lean):
    (right, wrong), (other_right, other_wrong) = verdicts(full), verdicts(lean)
    return (right & other_wrong | wrong & other_right).mean(axis=0) @ full.share(full.player)


def street_swing(full, lean):
    """The mean over one street's decisions, given as lists in the same order."""
    return np.average(list(map(swing, full, lean)), weights=[decision.chance for decision in full])


def choices(engine, spot, start):
    solution = engine.solution(spot, start)
    lines = [start + line[len(solution.start) :] for line in solution.nodes]
    decisions = [engine.decision(spot, line) for line in sorted(lines, key=str)]
    return [decision for decision in decisions if len(decision.actions) > 1]


def draw_turns(spot, solution):
    ends = [situation_at(spot, line).play(a) for line in solution.nodes for a in solution.at(line).actions]
    lines = sorted((end.line for end in ends if end.phase is Phase.DEAL and end.behind(end.player)), key=str)
    chances, dice = np.array([solution.chance_of(line) for line in lines]), np.random.default_rng(1)
    cards = dice.choice([card for card in range(52) if card not in spot.board], TURNS, replace=False)
    drawn = dice.choice(len(lines), TURNS, p=chances / chances.sum())
    return [(*lines[index], int(card)) for index, card in zip(drawn, cards, strict=True)]


def compare(name, spot, engine, lookahead):
    full, lean = replace(spot, lookahead="full"), replace(spot, lookahead=lookahead)
    starts = [(), *draw_turns(full, engine.solution(full))]
    theirs = [choices(engine, full, start) for start in starts]  # first, while its tables are alive
    flop, *turns = (
        street_swing(own, choices(engine, lean, at)) for own, at in zip(theirs, starts, strict=True)
    )
    big, small = engine.solution(full).report, engine.solution(lean).report
    print(
        f"{name:<18} flop {flop:.2%}, turns {np.mean(turns):.2%};"
        f" memory {big.memory_bytes / 1e6:.0f} MB / {small.memory_bytes / 1e6:.0f} MB"
        f" = {big.memory_bytes / small.memory_bytes:.1f}x; iterations {big.iterations} / {small.iterations};"
        f" time {big.seconds:.0f} s / {small.seconds:.0f} s = {big.seconds / small.seconds:.1f}x",
        flush=True,
    )


def main():
    spots = cases()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(spots)}; default: all")
    parser.add_argument("--keep", type=Path, help="a folder for the solutions, so that a run can resume")
    parser.add_argument("--lookahead", choices=("lean", "rich"), default="lean")
    parser.add_argument("--threads", type=int)
    arguments = parser.parse_args()
    engine = Engine(cache=arguments.keep and SolutionCache(arguments.keep), threads=arguments.threads)
    for name in arguments.cases or spots:
        compare(name, spots[name], engine, arguments.lookahead)


if __name__ == "__main__":
    main()
